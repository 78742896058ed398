"""The options that name a word list and say how to read it."""

import sys
from argparse import Action, ArgumentParser, Namespace
from typing import Any

from wordgames.words import NAMES, WordList, load_words

FOR_FILES = ("column", "counts", "skip_lines", "encoding")
FOR_ANY_LIST = ("drop_capitalised", "fold_accents", "language", "keep_letters")


class _Once(Action):
    """An option that may not be repeated. By default argparse lets the last one win."""

    def __call__(self, parser: ArgumentParser, options: Namespace, value: Any, *_: Any) -> None:
        if getattr(options, self.dest) is not None:
            parser.error(f"give --{self.dest} once: a command works on one list at a time")
        setattr(options, self.dest, value)


def add_list_options(parser: ArgumentParser, flag: str = "--words") -> None:
    """Add the options that choose a list, which `read_list` reads."""
    group = parser.add_argument_group("word list")
    names = ", ".join(NAMES)
    group.add_argument(flag, action=_Once, metavar="LIST", help=f"a file, or one of: {names}")
    group.add_argument(
        "--without",
        action=_Once,
        metavar="LIST",
        help="words that stay legal guesses but are not targets",
    )
    group.add_argument("--column", help="the column, key or sheet that holds the words, or all")
    group.add_argument("--counts", metavar="COLUMN", help="the column of counts, or none")
    group.add_argument(
        "--skip-lines", metavar="LINES", help="lines that are not part of the list, as in 1-4,13"
    )
    group.add_argument("--drop-capitalised", action="store_true", help="skip entries like Boston")
    group.add_argument("--fold-accents", action="store_true", help="read é as e")
    group.add_argument(
        "--language", metavar="CODE", help="such as es or tr: sets capitals, order and own letters"
    )
    group.add_argument(
        "--keep-letters", metavar="LETTERS", default="", help="letters not to fold, such as ñ"
    )
    group.add_argument("--encoding", help="the file's encoding, in place of the one detected")


def read_list(
    options: Namespace, length: int | None = None, option: str = "words", default: str = "common"
) -> WordList | None:
    """Load the list that the options name, if any, and say in one line how a file was read.

    Options such as `--without` and `--fold-accents`, on their own, apply to the `default` list,
    or to the `default_list` that the command has set.
    """
    source = getattr(options, option)
    without = options.without if option == "words" else None
    every_list = {options.words, getattr(options, "guesses", None)}
    other_lists = every_list - {None, source}
    given = {name: getattr(options, name) for name in FOR_FILES + FOR_ANY_LIST}
    given = {name: value for name, value in given.items() if value}
    if source is None:
        changes_the_default = bool(given) and option == "words" and not other_lists
        if not without and not changes_the_default:
            return None
        source = getattr(options, "default_list", default)
    if source in NAMES and not other_lists <= set(NAMES):  # these are meant for the other list
        given = {name: value for name, value in given.items() if name not in FOR_FILES}
    words = load_words(source, length, without=without, **given)
    if words.how_read:
        print(words.how_read, file=sys.stderr)
    return words
