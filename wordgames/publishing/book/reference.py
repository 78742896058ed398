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
    "errors": "Handle an error",
}
# A constant has no docstring. One that is not described here is only listed.
CONSTANTS = {
    "NAMES": "The names of the lists that `load_words` knows.",
    "SHIPPED": "The names of the lists that come with the package.",
    "USUAL_LENGTHS": "The lengths of word that the notebooks study, 3 to 15.",
    "STRATEGIES": "The built-in strategies, as a dictionary from each name to its function.",
    "Strategy": "The type of a strategy: a function that takes a `Position` and returns a guess.",
    "FOLDER": "The folder of the stored results.",
    "GRADES": "The grades of a puzzle: easy, medium and hard.",
    "GAMES": "The names of the built-in games.",
    "GUESSERS": "The strategies with which the computer guesses your word at hangman.",
    "FIGURES": "The environment variable by which a rerun tells a notebook where figures go.",
    "COLOURS": "The colours of a chart's series, in order. They suit colour-blind readers.",
    "INK": "The colour of a chart's text.",
    "STYLE": "The settings for matplotlib that every chart uses.",
    **dict.fromkeys(["HOLDS", "FAILS", "DIFFERS", "UNTESTED"], "A verdict that `Claims` gives."),
}


def sections() -> str:
    """Return reStructuredText that describes every exported name."""
    top = _exports("wordgames")
    lines = []
    for package, heading in SECTIONS.items():
        lines += [heading, "-" * len(heading), "", ".. currentmodule:: wordgames", ""]
        lines += [_entry(name, item) for name, item in top.items() if _home(item) == package]
        if package == CORE:
            continue
        lines += [f".. module:: wordgames.{package}", ""]
        exports = _exports(f"wordgames.{package}")
        lines += [_entry(name, item) for name, item in exports.items() if name not in top]
    return "\n".join(lines)


def _exports(module_name: str) -> dict[str, Any]:
    """Return what a module exports: its `__all__`, or else its classes. Constants come last."""
    module = import_module(module_name)
    if hasattr(module, "__all__"):
        items = {name: getattr(module, name) for name in module.__all__}
    else:
        classes = inspect.getmembers(module, inspect.isclass)
        items = {name: item for name, item in classes if item.__module__ == module_name}
    return dict(sorted(items.items(), key=lambda pair: _directive(pair[1]) == "data"))


def _home(item: Any) -> str:
    package = getattr(item, "__module__", "").removeprefix("wordgames.").partition(".")[0]
    return package if package in SECTIONS else CORE


def _directive(item: Any) -> str:
    if inspect.isclass(item):
        return "autoexception" if issubclass(item, Exception) else "autoclass"
    return "autofunction" if inspect.isroutine(inspect.unwrap(item)) else "data"


def _entry(name: str, item: Any) -> str:
    if _directive(item) != "data":
        return f".. {_directive(item)}:: {name}\n"
    if inspect.ismodule(item):
        description = (item.__doc__ or "").partition("\n")[0]
    else:
        description = CONSTANTS.get(name, "")
    return f".. data:: {name}\n\n   {description}\n"
