"""`wordgames words`: see how a list is read."""

import sys
from argparse import Namespace
from typing import Any

from wordgames.cli.common import positive
from wordgames.cli.lists import add_list_options, read_list
from wordgames.words import NAMES


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("words", help="print a word list as it is read")
    add_list_options(parser, "words")
    parser.add_argument("--length", type=positive, help="only words of this length")
    parser.add_argument("--skipped", action="store_true", help="print what was skipped, and why")
    parser.set_defaults(run=show_words)


def show_words(options: Namespace) -> None:
    words = read_list(options, options.length)
    assert words is not None
    if options.words in NAMES and options.without is None:  # read_list reports the others
        print(words.report, file=sys.stderr)
    if options.skipped:
        lines = [f"{why}: {entry!r}" for entry, why in words.skipped]
    else:
        lines = words.letters.sort(words)
    sys.stdout.write("".join(f"{line}\n" for line in lines))
