"""The file that `WordList.to_json` writes. It is read exactly, and nothing is guessed."""

import json
import re
from pathlib import Path

from wordgames.errors import WordListError
from wordgames.letters import Letters
from wordgames.words.reading.choosing import Found
from wordgames.words.wordlist import FORMAT, VERSION


def is_saved(text: str) -> bool:
    """Tell whether a text starts as a saved list does."""
    return bool(re.match(rf'\s*{{\s*"format":\s*"{FORMAT}"', text))


def read_saved(path: Path, text: str) -> Found:
    """Return the words, counts and letters that were saved."""
    try:
        saved = json.loads(text)
        if saved["version"] <= VERSION:
            words = list(map(str.strip, saved["words"]))
            left_out = list(map(str.strip, saved["left_out"]))
            counts = [float(saved["counts"][word]) for word in words if saved["counts"]]
            return Found(words, ["a saved list"], [], counts, Letters(**saved["letters"]), left_out)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        raise WordListError(f"{path} is a saved list, but damaged. Save it again.") from None
    raise WordListError(f"{path} was saved by a newer wordgames. Upgrade to read it.")
