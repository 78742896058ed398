"""`wordgames words`: see how a list is read."""

import sys
from argparse import Namespace
from typing import Any

from wordgames.cli.common import add_command, positive
from wordgames.cli.lists import add_list_options, read_list


def add_commands(commands: Any) -> None:
    """Add the `words` command."""
    parser = add_command(commands, "words", show_words, "print a word list as it is read")
    add_list_options(parser, "words")
    parser.add_argument("--length", type=positive, help="only words of this length")
    parser.add_argument("--skipped", action="store_true", help="print what was skipped, and why")


def show_words(options: Namespace) -> None:
    """Print the words, or the entries that were skipped."""
    words = read_list(options, options.length)
    assert words is not None
    if not words.how_read:  # for a file, read_list has already printed this
        print(words.report, file=sys.stderr)
    if options.skipped:
        lines = [f"{why}: {entry!r}" for entry, why in words.skipped]
    else:
        lines = words.letters.sort(words)
    sys.stdout.write("".join(f"{line}\n" for line in lines))
