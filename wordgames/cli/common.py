"""What the commands share: word-list options, and errors without tracebacks."""

import atexit
import gc
import io
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence

from wordgames.errors import WordGamesError
from wordgames.words import NAMES, WordList, load_words

Parser = ArgumentParser


def run(parser: Parser, arguments: Sequence[str] | None) -> int:
    for stream in (sys.stdin, sys.stdout):  # a terminal may not speak the list's alphabet
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    atexit.register(gc.freeze)  # collecting numba's objects at exit is slower than a hint
    options, rest = parser.parse_known_args(arguments)
    if "clues" in options and not any(word.startswith("--") for word in rest):
        options.clues += rest  # argparse drops the clues that follow an option
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        status = int(options.run(options) or 0)
        sys.stdout.flush()
    except WordGamesError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:  # as in `wordgames words scowl | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def add_list_options(parser: Parser, flag: str = "--words") -> None:
    group = parser.add_argument_group("word list")
    group.add_argument(flag, metavar="LIST", help=f"a file, or one of: {', '.join(NAMES)}")
    group.add_argument("--column", help="the column, JSON key or sheet that holds the words")
    group.add_argument("--drop-capitalised", action="store_true", help="skip entries like Boston")
    group.add_argument("--fold-accents", action="store_true", help="read é as e")
    group.add_argument("--encoding", help="the file's encoding, if it cannot be detected")


def read_list(
    options: Namespace, length: int | None = None, option: str = "words"
) -> WordList | None:
    """The list that the options name, if any. A file's reading is reported in one line."""
    source = getattr(options, option)
    if source is None:
        return None
    words = load_words(
        source,
        length,
        column=options.column,
        drop_capitalised=options.drop_capitalised,
        fold_accents=options.fold_accents,
        encoding=options.encoding,
    )
    if source not in NAMES:
        print(words.report, file=sys.stderr)
    return words
