"""The doors of the rooms, the direction of imports, and the size of the core."""

import ast
import graphlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from wordgames.files import NOTEBOOKS, PACKAGE

ROOMS = ("search", "playing", "words", "study")
# A part may import from itself and from those before it. Anything not named is the core.
LAYERS = [
    ("errors", "files", "machine", "progress", "_released"),
    ("kernels",),
    ("core",),
    ("words",),
    ("search", "charts"),
    ("playing",),
    ("study",),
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


def through_a_wall(module, other):
    room = part_of(other)
    return room in ROOMS and room != part_of(module) and other != f"wordgames.{room}"


def test_rooms_are_entered_by_their_doors():
    # `from wordgames.playing import terminal` names a module, which the door then has to list.
    def listed(other):
        room, _, name = other.rpartition(".")
        return name in getattr(__import__(room, fromlist=["__all__"]), "__all__", ())

    assert [edge for edge in EDGES if through_a_wall(*edge) and not listed(edge[1])] == []
    assert [edge for edge in EDGES if edge[1] not in FILES] == []


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_notebooks_use_the_doors_and_no_old_path(path):
    cells = json.loads(path.read_text("utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    modules = set(imported(ast.parse(code)))
    assert [name for name in modules if name not in FILES or through_a_wall("", name)] == []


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
    assert sum(Path(FILES[name]).read_text("utf-8").count("\n") for name in own) < 2200


def test_the_core_plays_and_scores_with_numpy_alone():
    code = """
import sys
sys.modules.update(dict.fromkeys(["numba", "llvmlite", "pandas", "scipy", "tqdm", "psutil"]))
import wordgames as wg
game = wg.Yinique(wg.load_words("scowl", 3))
print(wg.replay(wg.build_tree(game, "expected_size")), wg.splits(game.start()).classes.max())
"""
    assert run(code) == ["13134", "3"]
