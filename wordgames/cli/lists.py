"""The options that name a word list and say how to read it."""

import sys
from argparse import ArgumentParser, Namespace

from wordgames.words import NAMES, WordList, load_words


def add_list_options(parser: ArgumentParser, flag: str = "--words") -> None:
    group = parser.add_argument_group("word list")
    group.add_argument(flag, metavar="LIST", help=f"a file, or one of: {', '.join(NAMES)}")
    group.add_argument(
        "--without", metavar="LIST", help="words that stay legal guesses but are not targets"
    )
    group.add_argument("--column", help="the column, key or sheet that holds the words, or all")
    group.add_argument("--drop-capitalised", action="store_true", help="skip entries like Boston")
    group.add_argument("--fold-accents", action="store_true", help="read é as e")
    group.add_argument(
        "--language", metavar="CODE", help="such as es or tr: sets capitals, order and own letters"
    )
    group.add_argument(
        "--keep-letters", metavar="LETTERS", default="", help="letters not to fold, such as ñ"
    )
    group.add_argument("--encoding", help="the file's encoding, if it cannot be detected")


def read_list(
    options: Namespace, length: int | None = None, option: str = "words", default: str = "common"
) -> WordList | None:
    """The list that the options name, if any. A file's reading is reported in one line.

    `--without` on its own takes its words from the `default` list.
    """
    source = getattr(options, option)
    without = options.without if option == "words" else None
    if source is None and without is None:
        return None
    words = load_words(
        default if source is None else source,
        length,
        column=options.column,
        drop_capitalised=options.drop_capitalised,
        fold_accents=options.fold_accents,
        encoding=options.encoding,
        language=options.language,
        keep_letters=options.keep_letters,
        without=without,
    )
    if words.source not in NAMES or without is not None:
        print(words.report, file=sys.stderr)
    return words
