"""The lists that have a name: the shipped ones, and Wordle's, which may not be shipped."""

import hashlib
import os
import re
import tempfile
from functools import cache
from pathlib import Path

from wordgames._util.files import CACHE, DATA
from wordgames.errors import WordListError

WORDLE_URL = (
    "https://raw.githubusercontent.com/alex1770/wordle/8fd3f1bdf884ff6757c24ad1227dc561fab7787d/"
)
WORDLE_FILES = {
    "wordle-answers": (
        "wordlist_orig_hidden",
        "f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee",
    ),
    "wordle-guesses": (
        "wordlist_orig_all",
        "fb66d9b47e0dad70e7c6c886cf76a6f453af3aa75003dcfa129c8326938e7c66",
    ),
    "wordle-answers-2023": (
        "wordlist_nyt20230701_hidden",
        "3e443482b78dee0f6f8de4f74dbb67537db781524279b1d40ca3353c592b03ce",
    ),
    "wordle-guesses-2023": (
        "wordlist_nyt20220830_all",
        "ba86911aea83d038d53c0999fe6cbe310c8f59d2b79626c73bd0cd0773adc320",
    ),
}
USUAL_LENGTHS = range(3, 16)  # those that the hangman article studies
SHIPPED = ("scowl", "common", "nltk", "wide")
NAMES = (*SHIPPED, *WORDLE_FILES)


def read_named(name: str) -> list[str]:
    """Return the entries of a named list, which is downloaded first if need be."""
    if name in WORDLE_FILES:
        return _wordle_file(*WORDLE_FILES[name]).read_text("utf-8").split()
    if name == "wide":
        return list(dict.fromkeys([*read_named("scowl"), *scowl_levels()]))
    if name == "nltk":
        return list(_nltk_words())
    return list(_scowl_words(name))


@cache
def _scowl_words(name: str) -> list[str]:
    return (DATA / "scowl" / f"{name}.txt").read_text("utf-8").split()


@cache
def scowl_levels() -> dict[str, int]:
    """Return SCOWL's size level for each word of `wide`, leaving out `scowl`'s at level 80."""
    _, *parts = re.split(r"(\d+)\n", (DATA / "scowl" / "levels.txt").read_text("utf-8"))
    levels = zip(map(int, parts[::2]), parts[1::2], strict=True)
    return {word: level for level, words in levels for word in words.split()}


@cache
def _nltk_words() -> list[str]:
    import nltk
    from nltk.corpus.reader import WordListCorpusReader

    # nltk reads only below nltk.data.path, and refuses the hard links that uv and conda install.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "en").write_bytes((DATA / "nltk" / "en").read_bytes())
        nltk.data.path.append(folder)
        try:
            return list(WordListCorpusReader(folder, ["en"]).words("en"))
        finally:
            nltk.data.path.remove(folder)


def _wordle_file(name: str, sha256: str) -> Path:
    path = Path(os.environ.get("WORDGAMES_DATA") or CACHE).expanduser() / name
    if path.is_file():
        if hashlib.sha256(path.read_bytes()).hexdigest() != sha256:
            raise WordListError(
                f"{path} is damaged: its sha256 is not {sha256}. Delete it to download it again."
            )
        return path

    import pooch

    try:
        pooch.retrieve(WORDLE_URL + name, f"sha256:{sha256}", name, path.parent)
    except (OSError, ValueError) as error:  # requests raises OSError; a wrong hash, ValueError
        cause = "its sha256 is wrong" if isinstance(error, ValueError) else type(error).__name__
        raise WordListError(
            f"Cannot download {WORDLE_URL}{name} ({cause}). Save that file as {path}, "
            "or set WORDGAMES_DATA to a folder that holds it."
        ) from error
    return path
