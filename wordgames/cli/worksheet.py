"""`wordgames worksheet`: puzzles to print."""

import secrets
from argparse import Namespace
from pathlib import Path
from typing import Any

from wordgames._util.files import write_atomically
from wordgames.cli.common import add_command, add_list_options, add_options, positive, read_list
from wordgames.errors import WordGamesError

MARK = b"<title>Odd or even?</title>"
GRADES = ["easy", "medium", "hard"]
OPTIONS = {
    "--out": {
        "type": Path,
        "metavar": "FILE",
        "help": "an HTML file (default: worksheet-SEED.html)",
    },
    "--seed": {"type": int, "help": "repeats a sheet (default: a new one)"},
    "--count": {"type": positive, "default": 6, "help": "how many puzzles (default: 6)"},
    "--length": {
        "type": int,
        "nargs": "+",
        "choices": [3, 4],
        "default": [3, 4],
        "help": "default: both",
    },
    "--grade": {"nargs": "+", "choices": GRADES, "default": GRADES, "help": "default: all"},
}


def add_commands(commands: Any) -> None:
    """Add the command and its options."""
    parser = add_command(
        commands, "worksheet", write_worksheet, "write a page of odd-or-even puzzles to print"
    )
    add_options(parser, OPTIONS)
    add_list_options(parser)


def write_worksheet(options: Namespace) -> None:
    """Write the page, unless that would replace a file that is not a worksheet."""
    from wordgames.puzzles import worksheet

    seed = secrets.randbelow(100_000) if options.seed is None else options.seed
    out = options.out or Path(f"worksheet-{seed}.html")
    if out.suffix.lower() not in (".html", ".htm"):
        raise WordGamesError(
            f"A worksheet is a web page, so end its name in .html, unlike {out}. "
            "A browser can print it or save it as PDF."
        )
    if out.is_file() and out.stat().st_size and MARK not in out.read_bytes():
        raise WordGamesError(f"{out} exists and is not a worksheet. Choose another name.")
    write_atomically(
        out, worksheet(seed, options.count, options.length, options.grade, read_list(options))
    )
    print(f"Wrote {out}. Open it in a browser to print it. --seed {seed} repeats it.")
