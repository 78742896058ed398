"""`wordgames rerun` and `wordgames lab`."""

import os
import subprocess
import sys
import tempfile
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
from wordgames.words import WordList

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
    _add_settings(parser)

    parser = add_command(
        commands, "lab", open_lab, "copy the notebooks to a folder and open JupyterLab"
    )
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--no-open", action="store_true", help="only copy the notebooks")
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


def _read_settings(options: Namespace) -> tuple[WordList | None, dict[str, Any]]:
    from wordgames.publishing import Typed

    settings = {name: Typed(value) for name, value in options.set}
    if "WORDS" in settings:
        if options.words is not None or [name for name, _ in options.set].count("WORDS") > 1:
            raise WordGamesError("Give the list once: with --words, or with --set WORDS.")
        options.words = settings.pop("WORDS").strip("\"'")
    return read_list(options, default="scowl"), settings


def rerun_notebooks(options: Namespace) -> None:
    from wordgames.publishing import choose_notebooks, rerun

    words, settings = _read_settings(options)
    folders = {path.resolve().parent for path in choose_notebooks(options.notebooks)}
    as_shipped = words is None and not settings and folders == {NOTEBOOKS}
    out = options.out or (ROOT if as_shipped and not INSTALLED else OWN_FOLDER)
    if out.resolve() == ROOT and not as_shipped:
        raise WordGamesError(
            "With --words, --set or notebooks of your own, --out must not be the project's own "
            "folder."
        )
    began = time.monotonic()

    def report(line: str) -> None:
        print(f"{line} ({time.monotonic() - began:.0f} s)", flush=True)

    print("Rerunning the notebooks.", flush=True)
    rerun(out, words, report, only=options.notebooks, settings=settings, book=not options.no_book)
    print(f"Notebooks are in {out / 'notebooks'}, and figures in {out / 'figures'}.")
    if not options.no_book:
        print(f"Start reading at {out / 'html' / 'index.html'}")


def open_lab(options: Namespace) -> int:
    from wordgames.publishing import copy_notebooks, study_environment

    words, settings = _read_settings(options)
    with tempfile.TemporaryDirectory() as scratch:
        environment = study_environment(words, Path(scratch))
        print(*copy_notebooks(options.folder, words, settings), sep="\n", flush=True)
        if options.no_open:
            return 0
        if find_spec("jupyterlab") is None:
            raise WordGamesError(
                "JupyterLab is not installed. Run `make lab`, or `pip install jupyterlab`."
            )
        command = [sys.executable, "-m", "jupyterlab", FIRST]
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
            command.append("--allow-root")
        lab = subprocess.Popen(command, cwd=options.folder, env=environment)
        while True:
            with suppress(KeyboardInterrupt):  # JupyterLab gets it too, and asks before it stops
                return lab.wait()
