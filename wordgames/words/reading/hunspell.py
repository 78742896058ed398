"""The stems in a spelling checker's dictionary."""

import re
import warnings
from pathlib import Path

from wordgames.errors import WordListError
from wordgames.words.reading.choosing import Found
from wordgames.words.reading.options import Options
from wordgames.words.wordlist import Skipped

COUNT = re.compile(r"\s*\d+[ \t]*[\r\n]")
FLAGGED = re.compile(r"[^\sA-Z/]/[A-Z\d,]+(?!\S)")
AFTER_STEM = re.compile(r"/|\t|\s+\w\w:")


def has_affix_file(path: Path) -> bool:
    """Tell whether this is a .dic file with its .aff file beside it."""
    return path.suffix == ".dic" and path.with_suffix(".aff").is_file()


def read_with_affix_file(path: Path) -> Found:
    """Return the stems that are words. The .aff file gives the encoding and the flags' meanings."""
    from spylls.hunspell import Dictionary

    try:
        # spylls leaves its files for Python to close.
        with warnings.catch_warnings(action="ignore", category=ResourceWarning):
            dictionary = Dictionary.from_files(str(path.with_suffix("")))
    except Exception as error:  # spylls has no errors of its own
        raise WordListError(
            f"{path} and its .aff file are not a Hunspell dictionary that can be read ({error}). "
            "Make a plain list with Hunspell's program unmunch."
        ) from None
    affixes = dictionary.aff
    forbidden = {word.stem for word in dictionary.dic.words if affixes.FORBIDDENWORD in word.flags}
    entries = []
    skipped = []
    for word in dictionary.dic.words:
        if word.stem in forbidden:
            skipped.append(Skipped(word.stem, "forbidden"))
        elif affixes.NEEDAFFIX in word.flags or affixes.ONLYINCOMPOUND in word.flags:
            skipped.append(Skipped(word.stem, "only part of a word"))
        else:
            entries.append(word.stem)
    return Found(entries, ["Hunspell stems", affixes.SET.lower()], skipped)


def is_hunspell(path: Path, text: str) -> bool:
    """Tell whether a text is stems with flags, which usually come after their number."""
    start = text[:10_000]
    flagged = len(FLAGGED.findall(start))
    if COUNT.match(start):
        return flagged > 0 or ".dic" in path.suffixes
    return 3 * flagged > len(start.splitlines())


def read_alone(path: Path, text: str, options: Options) -> Found:
    """Return every stem of a dictionary that has no .aff file, if that is safe or is asked for."""
    if not text.isascii() and options.column is None and options.encoding is None:
        number = next(n for n, line in enumerate(text.splitlines(), 1) if not line.isascii())
        raise WordListError(
            f"{path} is a Hunspell dictionary. Its .aff file gives the encoding, which line "
            f"{number} needs, and marks the entries that are not words. Put that file beside it, "
            "or take every stem with --column 1 (column= in Python)."
        )
    lines = [line for line in text.splitlines() if not line.strip().isdecimal()]
    stems = [AFTER_STEM.split(line)[0].strip() for line in lines]
    return Found([stem for stem in stems if stem], ["Hunspell stems with no .aff file"], [])
