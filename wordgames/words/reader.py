"""Finding the words in a user's file: JSON, a workbook, a table or running text."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordgames.errors import WordListError
from wordgames.files import PathLike
from wordgames.words import decoding
from wordgames.words.columns import Column, Found, choose, from_rows, is_word
from wordgames.words.wordlist import MOST_WORDS, Skipped

INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
COMMENT = re.compile(r"(^|\s)(#|//).*")
HASH_CELL = re.compile(r"#([A-Z/0]+[!?]?)?[,;\t]\S")  # a heading, or an error such as #N/A
BULLET = re.compile(r"^\s*(\d+[.)]\s*(?=[^\W\d])|[-*•]\s+)")
CODE_LIST = re.compile(r"""[\w\s=]{0,80}\[((?:\s*+["'][^"'\n]*+["']\s*+,?+)++)\s*\][;\s]*""")
STEM = re.compile(r"[^\s/]+/\S+(\s.*)?")


def read_file(source: PathLike, column: Column, encoding: str | None) -> Found:
    """The file's entries, notes on how it was read, and the lines passed over."""
    try:
        path = Path(source).expanduser()
    except (TypeError, RuntimeError):
        raise WordListError(f"Expected a list's name or a file's path, not {source!r}.") from None
    data, notes = decoding.read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        notes.append("xlsx")
        found = _from_workbook(path, data, column)
    else:
        text, encoding = decoding.decode(path, data, encoding)
        notes.append(encoding)
        text = INVISIBLE.sub("", text)
        if re.match(r'\s*(\{\s*["}]|\[\s*["\[\]{])', text) or (
            ".json" in path.suffixes and text.strip()
        ):
            notes.append("JSON")
            found = _from_json(path, text, column)
        elif listed := CODE_LIST.fullmatch(text):
            found = Found(re.findall(r"""["']([^"']*)["']""", listed[1]), ["a list in code"], [])
        else:
            found = _from_text(path, text, column)
    _check_count(path, len(found.entries))
    return Found(found.entries, notes + found.notes, found.skipped)


def _check_count(path: Path, count: int) -> None:
    if count > MOST_WORDS:
        raise WordListError(f"{path} is over the limit of {MOST_WORDS:,} entries. Shorten it.")


def _from_text(path: Path, text: str, column: Column) -> Found:
    _check_count(path, max(text.count("\n"), text.count("\r")) - 1)
    if text.lstrip().lower().startswith(("<!doctype", "<html", "<?xml")):
        raise decoding.not_text(path)
    lines: list[str] = []
    skipped = []
    for line in text.splitlines():
        if not line.isalpha():
            if line.lstrip().startswith(("#", "//", "```")) and not HASH_CELL.match(line):
                skipped.append(Skipped(line, "comment"))
                continue
            line = BULLET.sub("", line if line.startswith("#") else COMMENT.sub("", line))
        if line and (lines or line.strip()):
            lines.append(line)
        elif lines and lines[-1]:
            lines.append("")
    if lines and (declared := re.fullmatch(r"sep=([^\s\"])", lines[0].strip('"'))):
        found = from_rows(path, _cells(path, lines[1:], declared[1]), column)
    elif _is_hunspell(path, lines):
        stems = [re.split(r"/|\t|\s+\w\w:", line)[0].strip() for line in lines]
        found = Found([s for s in stems if s and not s.isdecimal()], ["hunspell stems"], [])
    elif separator := _separator(lines):
        found = from_rows(path, _cells(path, lines, separator), column)
        found.notes.insert(0, f"split at {separator!r}")
    else:
        found = from_rows(path, [line.split() for line in lines], column, spaced=True)
    return Found(found.entries, found.notes, skipped + found.skipped)


def _is_hunspell(path: Path, lines: list[str]) -> bool:
    flagged = sum(bool(STEM.fullmatch(line)) for line in lines[:1000])
    if lines and lines[0].strip().isdecimal():
        return bool(flagged) or ".dic" in path.suffixes
    return flagged > len(lines[:1000]) / 3


def _separator(lines: list[str]) -> str | None:
    """The mark that ends the first cell of most lines, if there is one."""
    sample = [line for line in lines[:: len(lines) // 1000 + 1] if line.strip()]
    if 2 * sum(bool(re.search(r"\S *\t|^\t+\S+\t", line)) for line in sample) > len(sample):
        return "\t"
    marks = Counter[str]()
    for line in sample:
        line = re.sub(r'"[^"]*"', "x", line[:1000]).strip()
        if first := re.match(r"[^\s,;|:=~^]*\s*([,;|:=~^])", line):
            marks[first[1]] += 1
    for mark, count in marks.most_common(1):
        if mark == "," and all(";" in line for line in sample):  # a decimal comma came first
            return ";"
        if 2 * count >= len(sample):
            return mark
    return None


def _cells(path: Path, lines: list[str], separator: str) -> list[list[str]]:
    rows = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    try:
        table = [[cell.strip() for cell in row] for row in rows]
    except csv.Error as error:
        raise WordListError(
            f"{path} is not a readable table ({error}). Check its quotes."
        ) from None
    if table and sum(line.count('"') for line in lines) % 2 and len(table) < len(lines):
        raise WordListError(f"{path} has a quote that is never closed. Close or remove it.")
    return table


def _from_json(path: Path, text: str, column: Column) -> Found:
    try:
        try:
            document = json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            document = [json.loads(line) for line in text.splitlines() if line.strip()]
        lists = dict(_json_lists(document, "words"))
    except (ValueError, RecursionError) as error:
        raise WordListError(f"{path} is not valid JSON ({error}). Mend or save it again.") from None
    return choose(path, {name: cells for name, cells in lists.items() if cells}, column)


def _json_lists(value: Any, name: str, depth: int = 0) -> Iterator[tuple[str, list[str]]]:
    """Every run of strings that could be the word list, under its key."""
    if isinstance(value, dict):
        items = list(value.values())
        keys_are_words = all(map(is_word, value)) and len(value) > 2 and "words" not in value
        nested = [v for v in items if isinstance(v, list | dict)]
        if all(key.isdecimal() for key in value) or (nested and all(len(k) == 1 for k in value)):
            # Numbered, or grouped by length or initial: one list.
            flat = [cell for v in items for cell in (v if isinstance(v, list) else [v])]
            yield from _json_lists(flat, name, depth + 1)
        elif not nested or (keys_are_words and len(nested) == len(items) and _alike(items)):
            yield name, [key.strip() for key in value]
        else:
            for key, item in value.items():
                yield from _json_lists(item, key if depth == 0 else f"{name}.{key}", depth + 1)
    elif isinstance(value, list):
        if value and all(isinstance(item, list) for item in value):
            value = [{str(n): cell for n, cell in enumerate(item, 1)} for item in value]
        fields: dict[str, list[str]] = {}
        for item in value:
            for key, cell in item.items() if isinstance(item, dict) else [(name, item)]:
                if isinstance(cell, str):
                    fields.setdefault(key, []).append(cell.strip())
        yield from fields.items()


def _alike(items: list[Any]) -> bool:
    """Whether these are the records or definitions of words, rather than word lists."""
    if all(isinstance(item, dict) for item in items):
        return not any(key.isdecimal() for key in items[0])
    cells = [cell for item in items for cell in item]
    return 2 * sum(isinstance(cell, str) and is_word(cell) for cell in cells) <= len(cells)


def _from_workbook(path: Path, data: bytes, column: Column) -> Found:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > decoding.LARGEST_FILE:
                raise decoding.too_large(path, " once unzipped")
        with warnings.catch_warnings(action="ignore"):  # about styles, which play no part here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some writers declare a wrong size
            sheets = {
                sheet.title: [
                    ["" if cell is None else str(cell).strip() for cell in row]
                    for row in sheet.iter_rows(values_only=True)
                ]
                for sheet in book.worksheets
            }
    except WordListError:
        raise
    except Exception:  # openpyxl reports a bad file through many unrelated types
        raise decoding.not_text(path) from None
    found, errors = {}, []
    for title, rows in sheets.items():
        try:
            if any(map(any, rows)):
                found[title] = from_rows(path, rows, None if column == title else column)
        except WordListError as error:
            errors.append(error)
    worded = {t: f for t, f in found.items() if sum(map(is_word, f.entries))}
    if isinstance(column, str) and column in found:
        worded = {column: found[column]}
    elif errors and (column is None or not worded):
        raise errors[0]
    if len(worded) > 1:
        raise WordListError(
            f"{path} has words on several sheets: {', '.join(worded)}. Choose one by its name "
            "with --column (column= in Python)."
        )
    for title, (entries, notes, skipped) in worded.items():
        return Found(entries, [f"sheet {title!r}", *notes], skipped)
    return Found([], [], [])
