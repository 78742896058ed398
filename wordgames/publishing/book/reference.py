"""The sections of the book's reference, which are made from what the packages export."""

import inspect
from importlib import import_module
from typing import Any

# The heading of each package's section. A name of `wordgames` itself goes with the package that
# defines it, and the core has the rest.
CORE = "core"
SECTIONS = {
    "words": "Choose a word list",
    "games": "Set up a game",
    CORE: "Follow a game, or define your own",
    "strategies": "Choose a strategy",
    "search": "Find the best play",
    "results": "Load a stored result",
    "puzzles": "Solve and make puzzles",
    "playing": "Play, or get a hint",
    "study": "Write a notebook",
    "charts": "Draw a chart",
    "publishing": "Rerun the notebooks and publish them",
}
ERRORS = """\
Handle an error
---------------

.. automodule:: wordgames.errors
   :exclude-members: WordGamesError, check_counts, check_seconds
"""


def sections() -> str:
    """Return reStructuredText that describes every exported function and class."""
    top = _exports("wordgames")
    lines = []
    for package, heading in SECTIONS.items():
        lines += [heading, "-" * len(heading), "", ".. currentmodule:: wordgames", ""]
        lines += [_entry(name, item) for name, item in top.items() if _home(item) == package]
        if package in (CORE, "games"):  # all of whose names are those of `wordgames` itself
            continue
        lines += [f".. module:: wordgames.{package}", ""]
        exports = _exports(f"wordgames.{package}")
        lines += [_entry(name, item) for name, item in exports.items() if name not in top]
    lines += [ERRORS]
    return "\n".join(lines)


def _exports(module_name: str) -> dict[str, Any]:
    """Return the functions and classes that a module exports."""
    module = import_module(module_name)
    items = {name: getattr(module, name) for name in module.__all__}
    return {name: item for name, item in items.items() if _directive(item)}


def _home(item: Any) -> str:
    package = item.__module__.removeprefix("wordgames.").partition(".")[0]
    return package if package in SECTIONS else CORE


def _directive(item: Any) -> str | None:
    """Name the directive of autodoc that describes a class or a function. Others have none."""
    if inspect.isclass(item):
        return "autoexception" if issubclass(item, Exception) else "autoclass"
    if inspect.isroutine(inspect.unwrap(item)):
        return "autofunction"
    return None


def _entry(name: str, item: Any) -> str:
    return f".. {_directive(item)}:: {name}\n"
