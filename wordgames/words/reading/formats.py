"""Telling a file's format, and reading its words."""

import os
import re
from pathlib import Path

from wordgames._util.files import PathLike
from wordgames.errors import WordListError
from wordgames.words.reading import decoding, hunspell
from wordgames.words.reading.choosing import Found, choose
from wordgames.words.reading.options import ON_REQUEST, Options
from wordgames.words.reading.plain_text import from_text
from wordgames.words.reading.saved import is_saved, read_saved
from wordgames.words.reading.source_code import from_code, is_code
from wordgames.words.reading.workbook import from_workbook
from wordgames.words.wordlist import MOST_WORDS, Skipped


def read_file(source: PathLike, options: Options) -> Found:
    """Return the file's entries, notes on how it was read, and all that was passed over."""
    if not isinstance(source, str | os.PathLike):
        raise WordListError(f"Expected a list's name or a file's path, not {source!r}.")
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (pathlib raises on "~list.txt")
    data, notes = decoding.read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        notes.append("xlsx")
        found = choose(path, from_workbook(path, data, options), options)
    elif _is_crowded(data):
        raise decoding.too_large(path, f"{MOST_WORDS:,} entries")
    elif hunspell.has_affix_file(path):
        found = hunspell.read_with_affix_file(path)
    else:
        text, encoding = decoding.decode(path, data, options.encoding)
        if options.column is None and is_saved(text):
            return read_saved(path, text)
        notes.append(encoding)
        found = _read_text(path, decoding.INVISIBLE.sub("", text), options)
    if len(found.entries) > MOST_WORDS:
        raise decoding.too_large(path, f"{MOST_WORDS:,} entries")
    return found._replace(notes=[*notes, *found.notes])


def _is_crowded(data: bytes) -> bool:
    """Tell whether there are too many entries, before any memory is spent on splitting them."""
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_WORDS + 1:
        return True
    most_cells = 3 * MOST_WORDS  # each word may have a rank and a count
    return bool(re.match(rb"(?:[^\s,;|]*+[\s,;|]++){%d}+" % (most_cells + 1), data))


def _read_text(path: Path, text: str, options: Options) -> Found:
    unwanted = []
    if options.skip_lines:
        lines = text.splitlines()
        for place, line in enumerate(lines):
            if place + 1 in options.skip_lines and line:
                unwanted.append(Skipped(line, ON_REQUEST))
                lines[place] = ""  # so that the other lines keep their numbers
        text = "\n".join(lines)
    if hunspell.is_hunspell(path, text):
        found = hunspell.read_alone(path, text, options)
    elif is_code(path, text):
        found = choose(path, from_code(path, text), options)
    else:
        found = choose(path, from_text(path, text, options.column), options)
    return found._replace(skipped=unwanted + found.skipped)
