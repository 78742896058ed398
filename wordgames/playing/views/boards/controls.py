"""What a board is worked with, as HTML. The view sends a control's `data-do` as a move."""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil
from typing import Any, NamedTuple

from wordgames.playing.session import Session
from wordgames.playing.views.boards.html import LOOKS, sign, tag
from wordgames.playing.views.layout import is_solved
from wordgames.playing.views.tiles import ABSENT, ELSEWHERE, PLACED, PLAIN, USED, Panel

QWERTY = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
MOST_IN_A_ROW = 10  # keys
MOST_SIGNS = 4  # on one key


class Menu(NamedTuple):
    label: str
    options: Mapping[str, Any]  # what is shown -> what it stands for
    value: Any

    @classmethod
    def of(cls, label: str, values: Sequence[Any], value: Any) -> "Menu":
        return cls(label, {str(option): option for option in values}, value)


def menu(name: str, shown: Menu) -> str:
    options = "".join(
        tag("option", escape(text), value=text, selected="" if value == shown.value else None)
        for text, value in shown.options.items()
    )
    select = tag("select", options, data_menu=name, aria_label=shown.label)
    return tag("label", tag("span", escape(shown.label)) + select)


def button(label: str, move: str, text: object = None, **attributes: object) -> str:
    return tag("button", escape(label), type="button", data_do=move, data_text=text, **attributes)


def entry(prompt: str, visible: bool, choices: Sequence[str] = ()) -> str:
    """Draw the text box. When tiles show the text, it is unseen and raises no phone's keyboard."""
    field = tag(
        "input",
        type="text",
        aria_label=prompt,
        placeholder=prompt,
        inputmode=None if visible else "none",
        autocomplete="off",
        autocapitalize="none",
        spellcheck="false",
        enterkeyhint="go",
    )
    if not visible:
        return tag("div", field, kind="wg-entry wg-unseen")
    offered = tag("datalist", "".join(tag("option", value=choice) for choice in choices))
    return tag("div", field + button("Enter", "enter") + offered, kind="wg-entry")


def keyboard(session: Session, shown: Sequence[Panel], live: bool, edits: bool) -> str:
    """Draw a key for each symbol, marked for every panel in play. `edits` adds Enter and Delete."""
    keyed = [panel for panel in shown if panel.key]
    unsolved = [panel for panel in keyed if not is_solved(panel)]
    marks: dict[str, list[str]] = {}
    for panel in unsolved if unsolved else keyed:
        for text, mark in panel.key:
            marks.setdefault(session.game.letters.show(text), []).append(mark)
    if not marks:
        return ""
    rows = [[_key(text, marks[text], live) for text in row] for row in _rows(list(marks))]
    if live and edits:
        if len(rows[-1]) > MOST_IN_A_ROW - 3:
            rows.append([])
        wide = {"kind": "wg-key wg-wide", "tabindex": -1}
        rows[-1].insert(0, button("Enter", "enter", **wide))
        rows[-1].append(button("⌫", "delete", aria_label="Delete", **wide))
    inner = "".join(tag("div", " ".join(row)) for row in rows)
    return tag("div", inner, kind="wg-keys", role="group", aria_label="Keys")


def _rows(symbols: list[str]) -> Sequence[Sequence[str]]:
    if set(symbols) == set("".join(QWERTY)):
        return QWERTY
    rows = ceil(len(symbols) / MOST_IN_A_ROW)
    width = ceil(len(symbols) / rows)
    return [symbols[start : start + width] for start in range(0, len(symbols), width)]


def _key(text: str, marks: list[str], live: bool) -> str:
    best = min(marks, key=(PLACED, ELSEWHERE, PLAIN, USED, ABSENT).index)
    if len(marks) > MOST_SIGNS or not any(marks):
        marks = [best]
    inner = escape(text) + sign(*marks)
    look = {"kind": "wg-key", "data_mark": best or None, "style": LOOKS[best].style}
    if not live:
        return tag("kbd", inner, **look)
    label = f"{text} {', '.join(LOOKS[mark].name for mark in marks)}".strip()
    return tag(
        "button",
        inner,
        type="button",
        **look,
        data_do="type",
        data_text=text,
        aria_label=label,
        tabindex=-1,
    )
