"""The imports in tools/ run one way: no module is in a cycle, and none imports from a layer above its own."""

import ast
import graphlib
import importlib.util

import pytest

from harness.environments import ROOT

TOOLS = ROOT / "tools"

# From the bottom up. A module belongs to the longest name that it starts with.
LAYERS = [
    "paddle_stubs_profile wheels paddle_stubs",
    "harness",
    "generator",  # the model of the API, and the inputs
    "generator.read",
    "generator.api",
    "generator.rules generator.emit",
    "generator.surface generator.changes generator.explain generator.follow",
    "generator.__main__",
    "gates",
    "benchmarks",
]
PLACES = {name: height for height, layer in enumerate(LAYERS) for name in layer.split()}


def imports(tools):
    """What each module imports from the others, also inside functions and for type checkers only."""
    files = {".".join(file.relative_to(tools).with_suffix("").parts): file for file in tools.rglob("*.py")}
    modules = {name.removesuffix(".__init__") for name in files}
    graph = {}
    for name, file in files.items():
        found = graph[name.removesuffix(".__init__")] = set()
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                found.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = importlib.util.resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                found.update(full if (full := f"{base}.{alias.name}") in modules else base for alias in node.names)
        found &= modules
    return graph


def cycle(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def place(module):
    return max((name for name in PLACES if f"{module}.".startswith(f"{name}.")), key=len)


def upward(graph):
    """Imports from a higher layer, or from a neighbour in the same one."""
    pairs = ((module, other) for module, others in graph.items() for other in others if place(module) != place(other))
    return sorted(
        f"{module} imports {other}" for module, other in pairs if PLACES[place(other)] >= PLACES[place(module)]
    )


@pytest.fixture(scope="module")
def graph():
    return imports(TOOLS)


def test_no_module_is_in_a_cycle(graph):
    assert cycle(graph) == []


def test_no_module_imports_from_a_layer_above(graph):
    assert upward(graph) == []


def test_every_layer_exists(graph):
    assert PLACES.keys() <= graph.keys()


def test_planted_faults_are_seen(tmp_path):
    (tmp_path / "harness.py").write_text("def late():\n    from gates import one\n")
    (tmp_path / "gates").mkdir()
    (tmp_path / "gates/one.py").write_text("from .two import name\n")
    (tmp_path / "gates/two.py").write_text("import harness\n")
    graph = imports(tmp_path)
    assert set(cycle(graph)) == {"harness", "gates.one", "gates.two"}
    assert upward(graph) == ["harness imports gates.one"]
