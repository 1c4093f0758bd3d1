from gates.models import slips

SOURCE = """\
class Net(nn.Layer):
    def __init__(self):
        self.größe = nn.Conv2D(3, out_channels=8, stride=1)
        self.unused = nn.Linear(8, 2)

    def forward(self, x):
        y = self.größe(x)
        return y
"""


def test_each_kind_is_planted_in_turn_on_lines_that_run():
    chosen = slips.choose(SOURCE, {3, 7}, 4, "seed")
    assert {slip.kind for slip in chosen} == {"width", "option", "dtype", "axes"}
    assert {slip.line for slip in chosen} == {3, 7}
    assert chosen == slips.choose(SOURCE, {3, 7}, 4, "seed")


def test_a_slip_changes_one_expression_and_moves_no_line():
    [slip] = [slip for slip in slips.choose(SOURCE, {3}, 9, "seed") if slip.kind == "option"]
    assert slip.planted(SOURCE) == SOURCE.replace("stride=1", "stride=1 + 1")
