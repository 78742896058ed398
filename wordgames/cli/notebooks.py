"""`wordgames rerun` and `wordgames lab`."""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from wordgames._util.files import INSTALLED, NOTEBOOKS, ROOT
from wordgames.cli.common import add_command
from wordgames.cli.lists import add_list_options, read_list
from wordgames.errors import WordGamesError

OWN_FOLDER = Path("wordgames-output")
FIRST = "00-start-here.ipynb"


def add_commands(commands: Any) -> None:
    parser = add_command(
        commands, "rerun", rerun_notebooks, "rerun the notebooks; write figures and the book"
    )
    parser.add_argument(
        "notebooks",
        nargs="*",
        metavar="NOTEBOOK",
        help="a number, part of a name, a file or a folder; default: all",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help=f"default: the checkout; with other settings or outside a checkout, {OWN_FOLDER}",
    )
    parser.add_argument("--no-book", action="store_true", help="write no html folder")
    book = parser.add_argument_group(
        "book", "--language also gives the language in which your own notebooks are written"
    )
    book.add_argument("--title", metavar="TEXT", help="the book's title")
    book.add_argument("--author", metavar="NAME", help="the name under the title")
    _add_settings(parser)

    parser = add_command(
        commands, "lab", open_lab, "copy the notebooks to a folder and open JupyterLab"
    )
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--no-open", action="store_true", help="only copy the notebooks")
    parser.add_argument(
        "--no-solutions", action="store_true", help="leave out the solutions of the exercises"
    )
    _add_settings(parser)


def _add_settings(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        type=_assignment,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change a setting of the first cell, as in SEED=7 or LENGTHS=4,5; may be repeated",
    )
    add_list_options(parser)


def _assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (equals and name.strip().isidentifier() and value.strip()):
        raise ArgumentTypeError(f"expected NAME=VALUE, such as SEED=7, not {text!r}")
    return name.strip(), value.strip()


def _read_settings(options: Namespace) -> dict[str, Any]:
    """Return the values of --set. If one is WORDS, it moves to the option --words."""
    from wordgames.publishing import Typed

    settings = {name: Typed(value) for name, value in options.set}
    if "WORDS" in settings:
        names = [name for name, _ in options.set]
        if options.words is not None or names.count("WORDS") > 1:
            raise WordGamesError("Give the list once: with --words, or with --set WORDS.")
        options.words = settings.pop("WORDS").strip("\"'")
    return settings


def rerun_notebooks(options: Namespace) -> None:
    from wordgames.publishing import choose_notebooks, rerun

    settings = _read_settings(options)
    folders = {path.resolve().parent for path in choose_notebooks(options.notebooks)}
    only_shipped = folders == {NOTEBOOKS}
    language = options.language or "en"
    if options.words is None:
        options.language = None  # it is the book's alone, and does not respell the shipped list
    elif only_shipped:
        language = "en"  # it is the list's alone, since the shipped notebooks are in English
    words = read_list(options, default="scowl")
    out = _output_folder(options.out, as_shipped=only_shipped and words is None and not settings)
    began = time.monotonic()

    def report(line: str) -> None:
        print(f"{line} ({time.monotonic() - began:.0f} s)", flush=True)

    print("Rerunning the notebooks.", flush=True)
    rerun(
        out,
        words,
        report,
        only=options.notebooks,
        settings=settings,
        book=not options.no_book,
        title=options.title,
        author=options.author,
        language=language,
    )
    print(f"Notebooks are in {out / 'notebooks'}, and figures in {out / 'figures'}.")
    if not options.no_book:
        print(f"Start reading at {out / 'html' / 'index.html'}")


def _output_folder(given: Path | None, as_shipped: bool) -> Path:
    """Choose where a rerun goes. Only the shipped analysis may replace the project's own."""
    if given is None:
        return ROOT if as_shipped and not INSTALLED else OWN_FOLDER
    if given.resolve() == ROOT and not as_shipped:
        raise WordGamesError(
            "With --words, --set or notebooks of your own, --out must not be the project's own "
            "folder."
        )
    return given


def open_lab(options: Namespace) -> int:
    from wordgames.publishing import copy_notebooks

    settings = _read_settings(options)
    words = read_list(options, default="scowl")
    report = copy_notebooks(options.folder, words, settings, solutions=not options.no_solutions)
    print(*report, sep="\n", flush=True)
    if options.no_open:
        return 0
    if find_spec("jupyterlab") is None:
        raise WordGamesError(
            "JupyterLab is not installed. Run `make lab`, or `pip install jupyterlab`."
        )
    command = [sys.executable, "-m", "jupyterlab", FIRST]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
        command.append("--allow-root")
    lab = subprocess.Popen(command, cwd=options.folder)
    while True:
        with suppress(KeyboardInterrupt):  # JupyterLab gets it too, and asks before it stops
            return lab.wait()
