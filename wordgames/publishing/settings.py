"""A notebook's settings: the plain assignments in its cell tagged `parameters`."""

import ast
import json
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.publishing.notebook_files import tagged


class Typed(str):
    """A value as it was typed after `--set NAME=`, which may or may not be meant as text.

    Examples
    --------
    >>> from wordgames.publishing import Typed
    >>> settings = {"LENGTHS": Typed("4,5"), "WORDS": Typed("common")}  # for `rerun`
    """


def read_settings(notebook: Any) -> dict[str, str]:
    """Return each setting's name, with the value that is in force as Python source."""
    settings = {}
    for cell in _settings_cells(notebook):
        for name, value in _assignments(cell):
            settings[name] = ast.unparse(value)
    return settings


def lists_studied(notebooks: Iterable[Any]) -> list[str]:
    """List the different names and paths that these notebooks have as their setting WORDS."""
    lists = set()
    for notebook in notebooks:
        try:
            value = value_of(read_settings(notebook).get("WORDS", ""))
        except ValueError:  # there is no such setting, or it is computed
            continue
        if isinstance(value, str):
            lists.add(value)
    return sorted(lists)


def check_names(settings: Iterable[str], notebooks: Iterable[Any]) -> None:
    """Refuse a setting that none of these notebooks has."""
    known = sorted({name for notebook in notebooks for name in read_settings(notebook)})
    for name in settings:
        if name in known:
            continue
        near = get_close_matches(name.upper(), known, 1)
        if near:
            advice = f"Did you mean {near[0]}?"
        elif known:
            advice = f"They have: {', '.join(known)}."
        else:
            advice = "Settings are the assignments in a cell that is tagged `parameters`."
        raise WordGamesError(f"None of these notebooks has a setting {name}. {advice}")


def change_settings(notebook: Any, settings: Mapping[str, Any]) -> bool:
    """Rewrite those of these settings that the notebook has. Return True if anything changed."""
    before = read_settings(notebook)
    for cell in _settings_cells(notebook):
        # From the end, so that a change does not move the assignments that are still to come.
        for name, old in reversed(_assignments(cell)):
            if name in settings:
                cell.source = _replace(cell.source, old, _as_source(name, settings[name], old))
    return read_settings(notebook) != before


def _replace(source: str, node: ast.expr, new: str) -> str:
    encoded = source.encode()  # ast counts columns in bytes
    lines = encoded.splitlines(keepends=True)
    start = len(b"".join(lines[: node.lineno - 1])) + node.col_offset
    end = len(b"".join(lines[: (node.end_lineno or 1) - 1])) + (node.end_col_offset or 0)
    return encoded[:start].decode() + new + encoded[end:].decode()


def value_of(source: str) -> Any:
    """Evaluate a literal, or a `range` of literals. Anything else is a ValueError."""
    try:
        node = ast.parse(source.strip(), mode="eval").body
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "range":
            return range(*map(ast.literal_eval, node.args))
        return ast.literal_eval(node)
    except (SyntaxError, TypeError, RecursionError) as error:
        raise ValueError(source) from error


def _as_source(name: str, value: Any, old: ast.expr) -> str:
    if isinstance(value, Typed):
        value = _meant(name, value, old)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _meant(name: str, typed: Typed, old: ast.expr) -> Any:
    """Read a typed value, going by the old one: text needs no quotes, and a list no brackets."""
    takes_list = isinstance(old, ast.List)
    item = old.elts[0] if isinstance(old, ast.List) and old.elts else old
    takes_text = isinstance(item, ast.Constant) and isinstance(item.value, str | None)
    try:
        value = value_of(typed)
    except ValueError:
        if takes_text and takes_list:
            return [part.strip() for part in typed.strip("[]").split(",") if part.strip()]
        if takes_text:
            return str(typed)
        raise WordGamesError(
            f"Cannot read {name}={typed}. Write the value as in Python, like the notebook's own: "
            f"{name}={ast.unparse(old)}"
        ) from None
    if takes_list and isinstance(value, str | int | float):
        return [value]
    if isinstance(old, ast.Constant) and isinstance(old.value, str) and isinstance(value, int):
        return str(typed)  # such as Mastermind's colours, 123456
    return value


def _settings_cells(notebook: Any) -> list[Any]:
    """List the cell of settings, and after it the one that papermill adds to override them."""
    return tagged(notebook, "parameters")[:1] + tagged(notebook, "injected-parameters")


def _assignments(cell: Any) -> list[tuple[str, ast.expr]]:
    try:
        statements = ast.parse(cell.source).body
    except SyntaxError:  # running the cell will say where
        return []
    found = []
    for statement in statements:
        match statement:
            case ast.Assign(targets=[ast.Name(name), *_], value=value):
                found.append((name, value))
            case ast.AnnAssign(target=ast.Name(name), value=ast.expr() as value):
                found.append((name, value))
    return found
