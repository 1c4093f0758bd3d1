"""Turn an exception into a finding: its kind, its place, and one line on what is wrong."""

from __future__ import annotations

import ast
import difflib
import inspect
import linecache
import re
from collections.abc import Iterable
from types import FrameType
from typing import Any

import paddle
from paddle_stubs.model import layers
from paddle_stubs.model.calls import Call, describe, is_builtin
from paddle_stubs.model.places import Sources, printed, raised, syntax_at
from paddle_stubs.model.records import CannotCheck, Fault, Place

_DTYPE = re.compile(r"dtype|data.?type|type of data|wrong type|type promotion|only support int|boolean Tensor", re.I)
_SHAPE = re.compile(r"shape|dim|size|axis|axes|rank|broadcast|channel|indices|width|unpack|[0-9]-?D\b", re.I)

# Paddle's words for a failure, and ours.
_PLAINER = {
    r"Broadcast dimension mismatch.*X = (\[.*?\]).*Y = (\[.*?\])": r"cannot broadcast \1 with \2",
    r"ReshapeOp is invalid.*X's shape = (\[.*?\]).*'shape' is (\[.*?\])": r"cannot reshape \1 to \2",
    r"index (-?\d+) of slice is out of bounds.*\[0, 0\)": r"there is no element \1: this is a scalar, or empty",
    r"OP\(embedding\) expected >= 0 and < (\d+), but got (-?\d+)": r"id \2 is outside its \1 rows",
    r"meta data must be valid when call the mutable": "a size is negative, as when an input is too small",
    r"has been modified by an inplace operation": "a tensor that the gradient needs was changed in place",
    r"Type promotion only.*x: (\w+), y: (\w+)": r"Paddle does not mix \1 and \2; cast one with `.astype`",
    r"trying to retrieve \((\w+)\).*data \((\w+)\)": r"the operands mix \1 and \2; cast one with `.astype`",
    r"kernel `(\w+)`.*wrong DataType `(\w+)`.*DataTypes: ([^.]*)": r"`\1` takes no \2, only \3",
}
_NUMPY = "NumPy cannot read a tensor of a graph; use Paddle's ops"
UNBOUND = "a name is bound on only some paths through a tensor condition or loop; bind it to a tensor before"
_NUMBER = "Python needs a number here, and gets a tensor of the graph (a dynamic size is one); use Paddle's ops"
_SIDES = "the sides of a tensor condition give different kinds of value; give both the same structure and dtypes"
_OLD_IR = (
    "it adds an op with `LayerHelper.append_op`, which the new IR of Paddle 3 lacks; call the op through "
    "`paddle._C_ops` as in eager mode, or leave this part out of the export, or export with `FLAGS_enable_pir_api=0`"
)
_EXPORT = {
    r"'(?:[\w.]+\.)?(?:Value|Variable)' object has no attribute '(\w+)'": r"a tensor has no `\1` in a graph",
    r"(int|float)\(Tensor\) is not supported|must be real number, not|cannot be interpreted as an integer": _NUMBER,
    r"indices must be integers|__index__|^.?Value\(define_op": _NUMBER,
    r"bool\(Tensor\) is not supported": "Python needs the truth of a tensor here, which a graph cannot give; use an "
    "`if` statement, `paddle.where`, `paddle.minimum` or `paddle.maximum`",
    r"while pred change from bool": "a Python loop is left under a tensor condition; loop on a tensor with `while`",
    r"only support '(\w+)\(\)' in dynamic graph": r"`\1` works only eagerly",
    r"tolist": "a graph has no values for `tolist()`; keep the tensor, and use Paddle's ops",
    r"viewed Tensor": "an in-place op writes to a view, or to a tensor that has one; `paddle.assign` it first",
    r"if/else have different|true_fn and false_fn|true_block&false_block": _SIDES,
    r"local variable '(\w+)'|UndefinedVar": UNBOUND,
    r"__array__|setting an array element": _NUMPY,
    r"could not get source code|got cython_function": "Paddle converts source code, and a function here has none",
}


def gist(error: BaseException) -> str:
    """The error in one line, without Paddle's stacks and hints."""
    if isinstance(error, SystemExit):
        return f"it calls `sys.exit({'' if error.code is None else repr(error.code)})`"
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    if plain := _reworded(text, _PLAINER):
        return plain
    ours = re.search(r"(?:Invalid\w+|OutOfRange|NotFound|Unimplemented|Precondition\w+)(?:\)|Error:) (.*)", text)
    line = ours[1] if ours else next(iter(text.strip().splitlines()), "")
    line = " ".join(re.sub(r"\(at \S+:\d+\)", "", line).split()).rstrip(".")
    line = line if len(line) <= 240 else f"{line[:237]}..."
    return line if ours else f"{type(error).__name__}: {line}".rstrip(": ")


def suggestion(error: BaseException, names: Iterable[str]) -> str:
    wanted = re.search(r"(?:attribute|name) '(\w+)'", str(error))
    close = difflib.get_close_matches(wanted[1], list(names), 1, 0.7) if wanted else []
    return f"; did you mean `{close[0]}`?" if close else ""


def no_super(layer: object) -> str:
    return f"`{type(layer).__name__}` has not initialized its base; call `super().__init__()` first in `__init__`"


def missing_super(error: BaseException, sources: Sources) -> Fault | None:
    frames = raised(error)
    for frame in reversed(frames.values()):
        layer = frame.f_locals.get("self")
        bare = isinstance(layer, paddle.nn.Layer) and "_sub_layers" not in vars(layer)
        if bare and re.search(r"super\(|no attribute '(_|training)", str(error)):
            return Fault("attribute", no_super(layer), sources.innermost(frames), certain=True)
    return None


def eager(error: BaseException, call: Call | None, sources: Sources) -> Fault:
    """The fault behind an error of an eager run. `call` is the innermost that it left."""
    frames, text = raised(error), str(error)
    place = sources.innermost(frames)
    if isinstance(error, MemoryError) or "ResourceExhausted" in text:
        raise CannotCheck("the model does not fit in memory; try --no-weights, or smaller inputs", place) from error
    fault = error if isinstance(error, Fault) else missing_super(error, sources) or (call and layers.misfit(call))
    if fault:
        return Fault(fault.code, fault.message, place, certain=fault.certain, culprit=fault.culprit)
    if half := re.search(r"wrong DataType `(b?float16)`|kernel with key \(CPU.*(b?float16)\)", text):
        message = f"Paddle lacks a {half[1] or half[2]} kernel for this on the CPU; use float32, or --no-weights"
        raise CannotCheck(message, place) from error
    frame = next((frames[each] for each in reversed(frames) if sources.original(each) == place), None)
    if isinstance(error, AttributeError):
        owner = getattr(error, "obj", call and call.layer)
        by_data = re.match(r"'(NoneType|int|float|list)'", text)  # such as a sum that no loop has added to
        return Fault("attribute", _within(call, text + suggestion(error, dir(owner))), place, certain=not by_data)
    own = "NoneType" in text or not isinstance(error, (ValueError, TypeError, IndexError, RuntimeError, AssertionError))
    code = "error" if own else "dtype" if _DTYPE.search(text) else "shape" if _SHAPE.search(text) else "error"
    if call and is_builtin(call.layer) and not isinstance(call.layer, paddle.nn.Sequential):
        message = f"{call.name} fails on {', '.join(map(str, call.inputs)) or 'its arguments'}: {gist(error)}"
    else:
        operands = _operands(place, frame) if place and frame else ""
        message = _within(call, f"{gist(error)}{operands and f' ({operands})'}")
    refusal = place and _line(place).startswith(("raise ", "assert "))
    return Fault(code, message, place, certain=(code == "dtype" and not refusal) or type(error) is NameError)


def export(error: BaseException, call: Call | None, sources: Sources, step: str) -> Fault:
    """The fault behind an error of conversion, of saving, or of the exported model."""
    place = sources.innermost(raised(error)) or sources.innermost(printed(str(error)))
    if isinstance(error, Fault):
        return Fault(error.code, error.message, error.place or place)
    line = _line(place) if place else ""
    if line.startswith("raise "):
        reason = f"{gist(error)}; a graph is built from both sides of a tensor condition, so under one use `assert`"
    elif "append_op" in (frame.f_code.co_name for frame in raised(error).values()) and _has_new_ir():
        reason = _OLD_IR
    elif "bool(Tensor) is not supported" in str(error) and (
        truth := _truth_in_paddle(error) or _truth_in_a_condition(place)
    ):
        reason = truth
    else:
        reason = _reworded(str(error), _EXPORT) or (_NUMPY if re.search(r"\b(np|numpy)\.", line) else gist(error))
    return Fault("export", _within(call, f"{step}: {reason}"), place)


def _has_new_ir() -> bool:
    return bool(paddle.get_flags("FLAGS_enable_pir_api").popitem()[1])


def _truth_in_paddle(error: BaseException) -> str:
    """One of Paddle's functions has tested an argument, as `conv2d` does with `groups`."""
    for frame in list(raised(error).values())[-2:-1]:
        if frame.f_globals.get("__name__", "").startswith(("paddle.nn.", "paddle.tensor.")):
            return (
                f"`{frame.f_code.co_name}` needs a Python number, and gets a tensor of the graph (a dynamic size is "
                "one); export with a fixed size for that axis"
            )
    return ""


def _truth_in_a_condition(place: Place | None) -> str:
    """Paddle converts a condition, but not the comparisons that Python makes inside a list or a tuple."""
    nodes = syntax_at(place)
    for node in nodes:
        sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
        if any(isinstance(side, (ast.List, ast.Tuple)) or ast.unparse(side).endswith("shape") for side in sides):
            return (
                f"`{ast.unparse(node)}` compares sizes one by one in Python, and a dynamic size is a tensor of the "
                "graph; compare only the fixed sizes, or do it under `if paddle.in_dynamic_mode():`"
            )
    if place and any(isinstance(node, (ast.If, ast.While)) and node.lineno == place.line for node in nodes):
        return "Python needs the truth of a tensor inside this condition; combine tensors with `&`, `|` and `.any()`"
    return ""


def is_of_machine(error: BaseException) -> bool:
    """Whether the error says that this machine lacks memory or a kernel, which is no fault of the model's."""
    return bool(re.search(r"ResourceExhausted|kernel .* is not registered|wrong DataType `b?float16`", str(error)))


def is_of_export(error: BaseException) -> bool:
    return bool(_reworded(str(error), _EXPORT)) or getattr(error, "code", None) == "export"


def _line(place: Place) -> str:
    return linecache.getline(place.path, place.line).strip()


def _within(call: Call | None, message: str) -> str:
    return f"in {call.name}, {message}" if call and call.path else message


def _reworded(text: str, words: dict[str, str]) -> str:
    matches = ((re.search(pattern, text, re.DOTALL), plain) for pattern, plain in words.items())
    return next((match.expand(plain) for match, plain in matches if match), "")


def _operands(place: Place, frame: FrameType) -> str:
    """The tensors that the failing expression names."""
    names = re.findall(r"(?<![\w.])[^\W\d][\w.]*(?:\[-?\d+\])?", place.text or _read_part(place))
    found = dict(filter(None, (_look_up(name, frame) for name in names)))
    return ", ".join(f"`{name}` is {spec}" for name, spec in list(found.items())[:4])


def _read_part(place: Place) -> str:
    line = _line(place)
    try:
        statement = ast.parse(line).body[0]
    except (SyntaxError, IndexError):  # one line of a longer statement
        return line
    return ast.unparse(statement.value) if isinstance(statement, ast.Assign) else line


def _look_up(dotted: str, frame: FrameType) -> tuple[str, object] | None:
    """The first tensor along `a.b[0]`, found without running any of the user's code."""
    value: Any = None
    for part in re.finditer(r"\[(-?\d+)\]|\w+", dotted):
        if not part.start():
            value = frame.f_locals.get(part[0], frame.f_globals.get(part[0]))
        elif part[1]:
            value = value[int(part[1])] if isinstance(value, (list, tuple)) and abs(int(part[1])) < len(value) else None
        else:
            held = {**value._parameters, **value._buffers} if isinstance(value, paddle.nn.Layer) else {}
            value = held.get(part[0], inspect.getattr_static(value, part[0], None))
        if spec := describe(value):
            return dotted[: part.end()], spec
    return None


def generalized(one: str, other: str) -> str:
    """`one`, with `?` for each size that `other`, the same text from a run at other sizes, has otherwise."""
    ours, theirs = (re.split(r"((?<=[\[, ])\d+(?=[,\]]))", text) for text in (one, other))
    if ours[::2] != theirs[::2]:
        return one
    return "".join(mine if mine == their else "?" for mine, their in zip(ours, theirs))
