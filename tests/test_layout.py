"""The public names of each package, the direction of imports, and the size of the code."""

import ast
import graphlib
import json
import subprocess
import sys
from collections import Counter
from importlib import import_module

import pytest

from wordgames.files import NOTEBOOKS, PACKAGE

# Other code imports these only through their `__init__.py`.
PACKAGES = ("words", "puzzles", "search", "results", "playing", "study", "publishing")
# A part may import from itself and from those before it. Anything not named is the core.
LAYERS = [
    ("errors", "files", "machine", "phrases", "progress", "_released"),
    ("kernels",),
    ("core",),
    ("words",),
    ("puzzles",),
    ("search",),
    ("results",),
    ("charts",),
    ("playing",),
    ("study",),
    ("publishing",),
    ("cli", "__main__"),
]
LEVEL = {part: level for level, parts in enumerate(LAYERS) for part in parts}
# `Tree.draw` is released, so a tree has to reach up for its picture.
UPWARD = {("wordgames.tree", "wordgames.charts.trees")}


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


FILES = {module_name(path): path for path in PACKAGE.rglob("*.py")}


def imported(node):
    """The package's modules that this code imports when it runs, in functions too."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names if alias.name.startswith("wordgames"))
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        if node.module.startswith("wordgames"):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in names)
    for child in ast.iter_child_nodes(node):
        yield from imported(child)


def part_of(module):
    part = [*module.split("."), "core"][1]
    return part if part in LEVEL else "core"


IMPORTS = {name: set(imported(ast.parse(path.read_text("utf-8")))) for name, path in FILES.items()}
EDGES = [(module, other) for module, others in IMPORTS.items() for other in sorted(others)]


def is_internal(module, other):
    """Whether `module` reaches into another package for something that it does not export."""
    package = part_of(other)
    if package not in PACKAGES or package == part_of(module) or other == f"wordgames.{package}":
        return False
    exported = import_module(f"wordgames.{package}").__all__
    return other.removeprefix(f"wordgames.{package}.") not in exported


def test_packages_are_used_by_their_public_names():
    assert [edge for edge in EDGES if is_internal(*edge)] == []
    assert [edge for edge in EDGES if edge[1] not in FILES] == []


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_notebooks_use_public_names_and_no_old_path(path):
    cells = json.loads(path.read_text("utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    modules = set(imported(ast.parse(code)))
    assert [name for name in modules if name not in FILES or is_internal("", name)] == []


def test_no_folder_is_crowded():
    files = Counter(path.parent for path in FILES.values() if not path.name.startswith("_"))
    assert [folder for folder, count in files.items() if count > 16] == []


def statements(modules):
    """Count statements, leaving out imports and docstrings."""
    count = 0
    for module in modules:
        for node in ast.walk(ast.parse(FILES[module].read_text("utf-8"))):
            is_import = isinstance(node, ast.Import | ast.ImportFrom)
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            count += isinstance(node, ast.stmt) and not is_import and not is_docstring
    return count


def test_the_module_stays_small():
    assert statements(FILES) < 9900
    assert statements(name for name in FILES if part_of(name) == "words") < 790


def test_imports_point_one_way():
    upward = {edge for edge in EDGES if LEVEL[part_of(edge[1])] > LEVEL[part_of(edge[0])]}
    assert {edge for edge in upward if edge[1] != "wordgames"} == UPWARD


def test_no_module_imports_itself_by_way_of_others():
    graphlib.TopologicalSorter(
        {name: others - {"wordgames"} for name, others in IMPORTS.items()}
    ).prepare()


def run(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_importing_loads_the_core_and_little_else():
    loaded = set(run("import sys, wordgames; print(*sys.modules)"))
    assert not {"numba", "nltk", "matplotlib", "ipywidgets", "pandas", "scipy", "tqdm"} & loaded
    own = loaded & FILES.keys()
    assert "wordgames.game" in own and max(LEVEL[part_of(name)] for name in own) == LEVEL["core"]
    assert statements(own) < 1300


def test_a_rerun_can_start_without_importing_numba():
    loaded = run("import sys, wordgames.cli, wordgames.publishing; print(*sys.modules)")
    assert "wordgames.publishing.rerunning" in loaded and "numba" not in loaded


def test_the_core_plays_and_scores_with_numpy_alone():
    code = """
import sys
sys.modules.update(dict.fromkeys(["numba", "llvmlite", "pandas", "scipy", "tqdm", "psutil"]))
import wordgames as wg
game = wg.Yinique(wg.load_words("scowl", 3))
print(wg.replay(wg.build_tree(game, "expected_size")), wg.splits(game.start()).classes.max())
"""
    assert run(code) == ["13134", "3"]
