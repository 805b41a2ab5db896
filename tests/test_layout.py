"""The package's imports run one way, as `docs/design.md` lays them out."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import wordladder

PACKAGE = Path(wordladder.__file__).parent
CORE = ["_native", "_support", "_sources", "_render", "_results", "_graph", "_site", "_word_graph"]
CORE += ["_small_graphs", "_solve", "_shortest"]
ROOMS = ["_worksheets", "_daily", "_students"]
LAYERS = [*([name] for name in CORE), ROOMS, ["_cli"], ["__main__"]]


def name_of(path):
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


FILES = {name_of(path): path for path in PACKAGE.rglob("*.py")}
TREES = {name: ast.parse(path.read_bytes()) for name, path in FILES.items()}


def imports_of(module):
    """Those inside functions count too."""
    package = module if FILES[module].stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                inner = f"{source}.{alias.name}"
                yield inner if inner in FILES or inner == "wordladder._native" else source


IMPORTS = {
    module: {name for name in imports_of(module) if name.startswith("wordladder")}
    for module in FILES
}
IMPORTS["wordladder"] = {f"wordladder.{home}" for home in wordladder._HOMES.values()}


def top_of(module):
    return [*module.split("."), None][1]


def test_no_modules_import_each_other():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) > 100


def test_a_folder_imports_only_from_the_layers_beneath_it():
    layer_of = {name: number for number, names in enumerate(LAYERS) for name in names}
    for module, imported in IMPORTS.items():
        top = top_of(module)
        for other in filter(None, map(top_of, imported)):
            assert top in (None, other) or layer_of[other] < layer_of[top], (module, other)


def test_no_room_reaches_past_the_graph_class():
    for module, tree in TREES.items():
        if top_of(module) in [*ROOMS, "_cli"]:
            attributes = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
            assert "_native" not in attributes, module


def test_type_checkers_see_the_names_that_python_does():
    stub = ast.parse((PACKAGE / "__init__.pyi").read_bytes())
    homes = {alias.asname: node.module for node in stub.body for alias in node.names}
    assert homes == {name: wordladder._HOMES[name] for name in [*wordladder.__all__, "__version__"]}
