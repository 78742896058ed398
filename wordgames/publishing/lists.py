"""A reader's word lists, which are copied beside the notebooks so that the folder can be moved."""

import os
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from wordgames._util.files import write_atomically
from wordgames.errors import WordListError
from wordgames.publishing.settings import Typed
from wordgames.words import NAMES, USUAL_LENGTHS, WordList, load_words

LISTS = "lists"  # the folder, beside the notebooks, that holds the copies
MORE_LISTS = ("OTHER_LISTS", "SAMPLE_WORDS")  # the settings, besides WORDS, that may name files


class ListCopies:
    """The copies of a reader's lists that the notebooks in `folder` will need.

    `files` holds each copy under its path from that folder, such as "lists/mine.json".
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[str, bytes] = {}

    def add_those_beside(self, notebooks: Mapping[Path, Any]) -> None:
        """Take the lists that these notebooks name in a folder `lists` of their own."""
        for path, notebook in notebooks.items():
            if path.parent.resolve() == self.folder.resolve():
                continue
            for file in sorted(path.parent.glob(f"{LISTS}/[!.]*")):
                if file.is_file() and _mentions([notebook], file.stem):
                    self.files[f"{LISTS}/{file.name}"] = file.read_bytes()

    def settings_for(
        self, words: WordList | None, settings: Mapping[str, Any], prefix: str = ""
    ) -> dict[str, Any]:
        """Copy the list, and the files that the settings name. Return settings for the copies.

        The path of each copy starts with `prefix`.
        """
        changed = dict(settings)
        if words is not None:
            changed["WORDS"] = self._setting_for_words(words, prefix)
        for name in MORE_LISTS:
            if isinstance(settings.get(name), Typed):
                changed[name] = self._setting_for_typed(settings[name], prefix)
        return changed

    def needed_by(self, notebooks: Collection[Any]) -> dict[str, bytes]:
        """Return the copies that these notebooks name."""
        return {
            name: content
            for name, content in self.files.items()
            if _mentions(notebooks, Path(name).stem)
        }

    def _setting_for_words(self, words: WordList, prefix: str) -> str:
        if not any(len(word) in USUAL_LENGTHS for word in words):
            raise WordListError(f"{words.source} has no word of 3 to 15 letters to analyse.")
        document = words.to_json()
        if words.source in NAMES and load_words(words.source).to_json() == document:
            return words.source
        stem = Path(words.source).stem or "words"
        return prefix + self._add(Path(f"{stem}.json"), document.encode())

    def _setting_for_typed(self, typed: Typed, prefix: str) -> Typed | list[str]:
        """Copy the files in a typed value, whose paths start from the current folder."""
        parts = [part.strip(" '\"") for part in typed.strip("[]").split(",")]
        if len(parts) == 1 and not _is_file(parts[0]):
            return typed
        for place, part in enumerate(parts):
            if _is_file(part):
                parts[place] = prefix + self._add_file(Path(part))
        return Typed(parts[0]) if len(parts) == 1 else parts

    def _add_file(self, path: Path) -> str:
        name = self._add(path, path.read_bytes())
        affixes = path.with_suffix(".aff")  # a Hunspell dictionary cannot be read without them
        if path.suffix == ".dic" and affixes.is_file():
            self.files[f"{name.removesuffix('.dic')}.aff"] = affixes.read_bytes()
        return name

    def _add(self, path: Path, content: bytes) -> str:
        """Add a copy under the file's own name, or a numbered one if another list has that."""
        name = f"{LISTS}/{path.name}"
        for number in count(2):
            if self._content_of(name) in (None, content):
                break
            name = f"{LISTS}/{path.stem}-{number}{path.suffix}"
        self.files[name] = content
        return name

    def _content_of(self, name: str) -> bytes | None:
        if name in self.files:
            return self.files[name]
        path = self.folder / name
        return path.read_bytes() if path.is_file() else None


def keep_out_of_git(folder: Path) -> None:
    """Have git ignore everything in a folder, whichever repository the folder is in."""
    path = folder / ".gitignore"
    lines = path.read_bytes().splitlines() if path.is_file() else []
    if b"*" not in lines:
        write_atomically(path, b"\n".join([b"*", *lines, b""]))


def _is_file(text: str) -> bool:
    return text not in NAMES and os.path.isfile(text)  # noqa: PTH113 (Path's can raise an error)


def _mentions(notebooks: Iterable[Any], text: str) -> bool:
    cells = (cell for notebook in notebooks for cell in notebook.cells)
    return any(text in cell.source for cell in cells if cell.cell_type == "code")
