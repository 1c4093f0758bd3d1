"""Writes under a tensor condition that Paddle does not see."""

import paddle
from paddle import Tensor, nn
from paddle.jit import to_static


@to_static(full_graph=True)
def breaks_closure(x: Tensor):
    total = x

    def bump():
        nonlocal total
        total = total + 1

    if x.sum() > 0:
        bump()  # expect: outer-write
    return total


@to_static(full_graph=True)
def fine_closure_returns_the_value(x: Tensor):
    total = x

    def bumped():
        return total + 1

    if x.sum() > 0:
        total = bumped()
    return total


@to_static(full_graph=True)
def fine_closure_under_a_python_condition(x: Tensor):
    total = x

    def bump():
        nonlocal total
        total = total + 1

    if x.ndim > 0:
        bump()
    return total


@to_static(full_graph=True)
def fine_condition_inside_the_closure(x: Tensor):
    total = x

    def bump():
        nonlocal total
        if x.sum() > 0:
            total = total + 1

    bump()
    return total


@to_static(full_graph=True)
def fine_closure_writes_its_own_local(x: Tensor):
    total = x

    def bump():
        total = x + 1
        return total

    if x.sum() > 0:
        bump()
    return total


@to_static(full_graph=True)
def fine_branch_assigns_the_name_too(x: Tensor):
    total = x

    def bump():
        nonlocal total
        total = total + 1

    if x.sum() > 0:
        bump()
    else:
        total = total * 2
    return total


@to_static(full_graph=True)
def fine_written_value_stays_in_the_branch(x: Tensor):
    total = x

    def bump():
        nonlocal total
        total = total + 1

    if x.sum() > 0:
        bump()
        x = total
    return x


@to_static(full_graph=True)
def breaks_read_by_the_other_branch(x: Tensor):
    total = x

    def bump():
        nonlocal total
        total = total + 1

    if x.sum() > 0:
        bump()  # expect: outer-write
    else:
        x = total * 2
    return x


@to_static(full_graph=True)
def breaks_closure_through_a_closure(x: Tensor):
    total = x

    def bump():
        nonlocal total
        total = total + 1

    def twice():
        bump()
        bump()

    if x.sum() > 0:
        twice()  # expect: outer-write
    return total


@to_static(full_graph=True)
def breaks_closure_in_a_while(x: Tensor):
    total = x

    def bump():
        nonlocal total
        total = total + 1

    while total.sum() < 5:
        bump()  # expect: outer-write
    return total


@to_static(full_graph=True)
def breaks_closure_counts(x: Tensor):
    total = 0

    def bump():
        nonlocal total
        total = total + 1

    if x.sum() > 0:
        bump()  # expect: outer-write
    return x + total


@to_static(full_graph=True)
def breaks_closure_sets_an_item(x: Tensor):
    box = [x]

    def bump():
        box[0] = box[0] + 1

    if x.sum() > 0:
        bump()  # expect: outer-write
    return box[0]


@to_static(full_graph=True)
def fine_branch_sets_an_item(x: Tensor):
    box = [x]
    if x.sum() > 0:
        box[0] = box[0] + 1
    return box[0]


@to_static(full_graph=True)
def breaks_closure_appends(x: Tensor):
    parts = [x]

    def add():
        parts.append(x + 1)

    if x.sum() > 0:
        add()  # expect: outer-write
    return paddle.concat(parts)


@to_static(full_graph=True)
def breaks_extend(x: Tensor):
    parts = [x]
    if x.sum() > 0:
        parts.extend([x])  # expect: outer-write
    return paddle.concat(parts)


TOTAL = paddle.ones([2])


@to_static(full_graph=True)
def breaks_global(x: Tensor):
    global TOTAL
    if x.sum() > 0:  # expect: outer-write
        TOTAL = TOTAL * 1
    return x


class breaks_method_writes_an_attribute(nn.Layer):
    def bump(self):
        self.total = self.total + 1

    @to_static(full_graph=True)
    def forward(self, x: Tensor):
        self.total: Tensor = x
        if x.sum() > 0:
            self.bump()  # expect: outer-write
        return self.total


class fine_branch_writes_an_attribute(nn.Layer):
    @to_static(full_graph=True)
    def forward(self, x: Tensor):
        self.total = x
        if x.sum() > 0:
            self.total = self.total + 1
        return self.total
