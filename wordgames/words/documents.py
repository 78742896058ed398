"""The lists in JSON, JavaScript and Python."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordgames.errors import WordListError
from wordgames.words.columns import Column
from wordgames.words.wordlist import is_word

MOST_KEYS = 200  # an object with more is a dictionary of words, not a set of lists
Lists = Iterator[tuple[str, list[str]]]
OPENING = r"""\s*(?:["'\[{]|/[/*]|#|\w+\s*:)"""
CODE = re.compile(
    rf"(\A\s*\[|^.{{1,99}}(=|<-|default)[\w .(]{{0,30}}[\[({{]){OPENING}|^(const|let|var) \w+ ?=",
    re.M,
)
JSON = re.compile(r'\s*(\{\s*["}]|\[\s*(["\[{]|\]\s*$))')


def from_json(path: Path, text: str) -> list[Column]:
    try:
        try:
            document = json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                return from_code(path, text)  # which allows comments and trailing commas
            document = [json.loads(line) for line in text.splitlines() if line.strip()]
        return _columns(document)
    except (ValueError, RecursionError) as error:
        raise WordListError(f"{path} is not valid JSON ({error}). Mend or save it again.") from None


def from_code(path: Path, text: str) -> list[Column]:
    """Each literal list is a table, named after its variable. Nothing is run."""
    try:
        try:
            literals = list(_python_literals(text))
        except SyntaxError:
            literals = list(_javascript_literals(text))
        if not literals:
            raise ValueError("it has no list in square brackets")
        tables = [(name, _columns(value, "")) for name, value in literals]
    except (ValueError, TypeError, RecursionError) as error:
        raise WordListError(
            f"{path} is not valid JSON, nor a plain list in JavaScript or Python ({error}). "
            "Mend it, or save the words alone."
        ) from None
    for number, (name, columns) in enumerate(tables):
        repeated = name in [earlier for earlier, _ in tables[:number]]
        for column in columns:
            column.table = f"{name}{number + 1}" if repeated else name
    return [column for _, columns in tables for column in columns]


def _python_literals(text: str) -> Iterator[tuple[str, Any]]:
    with warnings.catch_warnings(action="ignore"):  # about escapes in the user's strings
        statements = ast.parse(text.strip()).body
    for statement in statements:
        value = getattr(statement, "value", None)
        if value and any(
            isinstance(n, ast.List | ast.Tuple | ast.Set | ast.Dict) for n in ast.walk(value)
        ):
            names = [node.id for node in ast.walk(statement) if isinstance(node, ast.Name)]
            yield next(iter(names), ""), ast.literal_eval(value)


def _javascript_literals(text: str) -> Iterator[tuple[str, Any]]:
    import json5

    name, place = "", 0
    sought = re.compile(rf"//.*|/\*[\s\S]*?\*/|(\w+)(?::[^=\n]*)?\s*=|([\[{{])(?={OPENING})")
    while found := sought.search(text, place):
        name, place = found[1] or name, found.end()
        if found[2]:
            value, error, end = json5.parse(text, start=found.start(), consume_trailing=False)
            if error and found[2] == "[":  # a brace may open a block of code instead
                raise ValueError(error)
            if not error:
                place = end or place
                yield name, value


def _columns(document: Any, name: str = "words") -> list[Column]:
    lists = sorted(_lists(document, name), key=lambda named: not any(map(is_word, named[1][:50])))
    return [
        Column(cells, "" if key.isdecimal() else key, int(key) if key.isdecimal() else number)
        for number, (key, cells) in enumerate(lists, 1)
    ]


def _lists(value: Any, name: str, depth: int = 0) -> Lists:
    """Every run of cells that could be the words or their counts, under its key."""
    if isinstance(value, dict):
        keys, items = list(map(str, value)), list(value.values())
        keys_are_words = all(map(is_word, keys)) and len(keys) > 2 and "words" not in keys
        nested = [item for item in items if isinstance(item, list | tuple | dict)]
        if all(map(str.isdecimal, keys)) or (nested and all(len(key) == 1 for key in keys)):
            # Numbered, or grouped by length or initial: one list.
            flat = [cell for item in items for cell in (item if isinstance(item, list) else [item])]
            yield from _lists(flat, name, depth + 1)
        elif not nested or len(keys) > MOST_KEYS:
            yield name, [key.strip() for key in keys]
            yield "2", list(map(_cell, items))
        elif keys_are_words and len(nested) == len(items) and _alike(items):
            yield name, keys
        else:
            for key, item in zip(keys, items, strict=True):
                yield from _lists(item, key if depth == 0 else f"{name}.{key}", depth + 1)
    elif isinstance(value, list | tuple | set):
        fields: dict[str, list[str]] = {}
        for item in value:
            if isinstance(item, list | tuple):
                item = dict(enumerate(item, 1))
            for key, cell in item.items() if isinstance(item, dict) else [(name, item)]:
                fields.setdefault(str(key), []).append(_cell(cell))
        yield from fields.items()


def _cell(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value))
    return str(value).strip() if type(value) in (str, int, float) else ""


def _alike(items: list[Any]) -> bool:
    """Whether these are the records or definitions of words, rather than word lists."""
    if all(isinstance(item, dict) for item in items):
        return not any(
            isinstance(part, list) and _worded(part) and len(part) > 3 for part in items[0].values()
        )
    return not _worded([cell for item in items for cell in item])


def _worded(cells: list[Any]) -> bool:
    return 2 * sum(isinstance(cell, str) and is_word(cell) for cell in cells) > len(cells)
