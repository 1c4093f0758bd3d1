"""Reading `--input`, and the sizes and values that are made up for it."""

import pytest

from paddle_stubs.model import samples, sizes
from paddle_stubs.model.records import CannotCheck
from paddle_stubs.model.specs import parse_axes, parse_inputs


def attempts(*inputs, axes=()):
    arguments = parse_inputs(inputs)
    return sizes.attempts(arguments.specs, parse_axes(axes, arguments))


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (" float32[ ?, 3 ,-1, None, n ] ", "float32[?,3,?,?,n]"),
        ("bool[]", "bool[]"),
        ("{a: int64[2], 'b c': [uint8[?], None]}", "{'a': int64[2], 'b c': [uint8[?], None]}"),
        ("'x[]?'", "'x[]?'"),
        ("-0.5", "-0.5"),
    ],
)
def test_forms(text, read):
    assert repr(parse_inputs([text]).positional[0]) == read
    assert repr(parse_inputs([f"key={text}"]).keywords["key"]) == read


@pytest.mark.parametrize("text", ["float32[?,4]", "mask=bool[batch,4]", "{a: int64[2](0,5)}", "causal=True"])
def test_the_quotes_that_cmd_leaves_on_are_taken_off(text):
    assert repr(parse_inputs([f"'{text}'"])) == repr(parse_inputs([text]))
    assert parse_axes(["'n=2,3'"], None) == {"n": (2, 3)}


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        (["float[2]"], "`float` is no dtype"),
        (["'float[2]'"], "`float` is no dtype"),
        (["float32[2.5]"], "`2.5` is no size"),
        (["float32[-2]"], "`-2` is no size"),
        (["float32[2"], "expected DTYPE"),
        (["float32"], "expected DTYPE"),
        (["[?,3,224,224]"], "expected DTYPE"),
        (["1,3,224,224"], "expected DTYPE"),
        ([""], "expected DTYPE"),
        (["int64[2](9,0)"], "the lowest and the highest"),
        (["uint8[2](0,300)"], "uint8 holds"),
        (["a=bool[]", "a=bool[]"], "given twice"),
    ],
)
def test_bad_forms(inputs, cause):
    with pytest.raises(CannotCheck, match=cause):
        parse_inputs(inputs)


@pytest.mark.parametrize(("axis", "cause"), [("n=3", "two sizes"), ("n=0,2", "two sizes"), ("m=2,3", "named `m`")])
def test_bad_axes(axis, cause):
    with pytest.raises(CannotCheck, match=cause):
        attempts("float32[n]", axes=[axis])


def test_the_first_attempt_keeps_batch_height_and_width_apart():
    assert attempts("float32[?,3,?,?]", "int64[?]")[0] == (((2, 3, 64, 96), (2,)), ((3, 3, 96, 128), (3,)))


def test_named_axes_agree_and_differ_in_every_attempt():
    for pair in attempts("int64[b,source]", "int64[b,target]", "bool[target,source]"):
        for (batch, source), (again, target), mask in pair:
            assert (again, mask) == (batch, (target, source))
            assert source != target


def test_the_batch_keeps_its_sizes_in_any_position():
    assert attempts("float32[length,batch,4]")[0] == attempts("float32[?,batch,4]")[0] == (((5, 2, 4),), ((7, 3, 4),))


def test_batch_and_length_are_equal_only_in_the_last_attempts():
    equal = [one[0][0] == one[0][1] for one, _ in attempts("float32[?,?]")]
    assert equal == sorted(equal) and equal[-1]


def test_given_sizes_are_the_only_ones():
    assert attempts("float32[n,4]", axes=["n=8,24"]) == [(((8, 4),), ((24, 4),))]


def test_values_are_seeded_and_of_both_signs():
    specs = parse_inputs(["float32[2]", "int64[50]", "int32[50](3,5)"]).specs
    sample = samples.Sample(((2,), (50,), (50,)), "mixed")
    floats, ids, bounded = sample.arrays(specs)
    assert floats.min() < 0 < floats.max()
    assert (set(ids), set(bounded)) == ({0, 1}, {3, 4, 5})
    assert sample.arrays(specs)[0].tolist() == floats.tolist()
