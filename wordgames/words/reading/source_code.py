"""The data in JSON, and the lists in a program. Nothing is run."""

import ast
import io
import json
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from wordgames.words.reading.cells import mostly
from wordgames.words.reading.columns import Table
from wordgames.words.reading.decoding import unknown_format
from wordgames.words.reading.nested_data import CONTAINERS, LOOSE, from_nested, listed_in
from wordgames.words.wordlist import Skipped, is_word

SUFFIXES = {".json", ".js", ".mjs", ".ts", ".py"}
OPENING = r"""\s*(?:["'\[{]|/[/*]|#|\w+\s*:)"""  # what may follow the bracket that opens data
CODE = re.compile(
    rf"(\A\s*\[|^.{{1,99}}(=|<-|default)[\w .(\[\]<>!&@]{{0,30}}[\[({{]){OPENING}"
    r"|^(const|let|var) \w+ ?="
    r'|\A\s*\{\s*["}]',
    re.MULTILINE,
)
COMMENT = r"//.*+|/\*[\s\S]*?(?:\*/|\Z)"
STRING = r""""(?:\\.|[^"\n])*+"|'(?:\\.|[^'\n])*+'"""
TOKEN = re.compile(
    rf"{COMMENT}|(?<!\w)(?P<name>\w++)(?::[^=\n]{{0,99}}|\[\d*\])?\s*(?::?=|<-)"
    rf"|(?P<bracket>[\[({{])(?={OPENING})|(?P<string>{STRING}|(?<!`)`[^`]+`)"
)
# Two or more strings in any kind of brackets, which is a list in most languages.
SPACE = rf"(?:\s++|{COMMENT}|#.*+)*+"
STRINGS = re.compile(rf"[\[({{](?:{SPACE}(?:{STRING}){SPACE}[,;]?){{2,}}+{SPACE}[\])}}]")
STRING_OR_COMMENT = re.compile(rf"({STRING})|{COMMENT}|#.*")


def is_code(path: Path, text: str) -> bool:
    """Tell whether a file is JSON or a program, from its name or from how it starts."""
    if not SUFFIXES.isdisjoint(path.suffixes):
        return True
    start = text[:10_000]
    # Only literals are read from code, so words that stand outside quotes would be lost.
    is_list = mostly([is_word(line.strip(" \t-*")) for line in start.splitlines() if line])
    return bool(CODE.search(start)) and not is_list


def from_code(path: Path, text: str) -> Table:
    """Return the columns of each list. The words in a variable's other strings are one more."""
    try:
        return _table(list(_literals(text)))
    except (ValueError, RecursionError) as error:
        raise unknown_format(path, f"is not valid JSON, Python or JavaScript ({error})") from None


def _table(literals: list[tuple[str, Any]]) -> Table:
    lists = [(name, value) for name, value in literals if isinstance(value, CONTAINERS)]
    aside = []
    for name, group in groupby(literals, key=itemgetter(0)):
        strings = [value for _, value in group if isinstance(value, str)]
        words = [word for string in strings for word in listed_in(string)]
        if name and len(words) > 1:
            lists.append((name, words))
            strings = [string for string in strings if not listed_in(string)]
        aside += [Skipped(string, LOOSE) for string in strings if any(map(str.isalpha, string))]
    columns = []
    seen: Counter[str] = Counter()
    for number, (name, value) in enumerate(lists, 1):
        table = from_nested(value, f"{name}{number}" if seen[name] else name)
        seen[name] += 1
        columns += table.columns
        aside += table.aside
    return Table(columns, aside)


def _literals(text: str) -> Iterable[tuple[str, Any]]:
    """Return each value that is written out in the text, with the name of its variable."""
    with suppress(ValueError):
        return [("", json.loads(text))]
    with suppress(ValueError):  # a document on each line
        return [("", [json.loads(line) for line in text.splitlines() if line.strip()])]
    with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):  # about escapes
        return _python_literals(ast.parse(text.strip()))
    return _other_literals(text)


def _python_literals(node: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(node, ast.stmt):
        name = next((part.id for part in ast.walk(node) if isinstance(part, ast.Name)), "")
    try:
        yield name, ast.literal_eval(node)
    except (ValueError, TypeError):
        for child in ast.iter_child_nodes(node):
            yield from _python_literals(child, name)


def _other_literals(text: str) -> Iterator[tuple[str, Any]]:
    """Find the data in JavaScript, and the strings and lists of strings in similar languages."""
    import pyjson5

    stream = io.StringIO(text, newline="")
    name = ""
    place = 0
    while token := TOKEN.search(text, place):
        place = token.end()
        if token["name"]:
            name = token["name"]
        elif token["string"]:
            yield name, token["string"][1:-1].replace("\\n", "\n")
        elif token["bracket"]:
            stream.seek(token.start())
            try:
                yield name, pyjson5.decode_io(stream, some=True)
                place = stream.tell()
            except pyjson5.Json5Exception:
                if strings := STRINGS.match(text, token.start()):
                    quoted = filter(None, STRING_OR_COMMENT.findall(strings[0]))
                    yield name, [string[1:-1] for string in quoted]
                    place = strings.end()
                elif token["bracket"] == "[" or token.start() == 0:  # other brackets may hold code
                    line = text.count("\n", 0, stream.tell() - 1) + 1
                    raise ValueError(f"line {line} has something that is not data") from None
