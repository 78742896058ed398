"""The lists that have a name: three shipped, and Wordle's two, which may not be shipped."""

import hashlib
import os
import tempfile
from functools import cache
from pathlib import Path

from wordgames.errors import WordListError
from wordgames.files import CACHE, DATA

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
}
SHIPPED = ("scowl", "common", "nltk")
NAMES = (*SHIPPED, *WORDLE_FILES)


def read_named(name: str) -> list[str]:
    if name in WORDLE_FILES:
        return _wordle_file(*WORDLE_FILES[name]).read_text("utf-8").split()
    if name == "nltk":
        return _nltk_words()
    return (DATA / "scowl" / f"{name}.txt").read_text("utf-8").split()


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
