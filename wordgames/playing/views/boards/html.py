"""The parts of a board as HTML. All text is escaped here, and nothing relies on colour.

A still board must read with no styles at all, as on GitHub. So tiles and keys are `kbd` elements
with spaces between them, and a blank is an underscore. Colours are written inline, because an
untrusted notebook keeps those and drops the style sheet.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from itertools import groupby
from math import ceil, log2
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from wordgames._util.phrases import amount
from wordgames.letters import shout
from wordgames.playing.session import Session
from wordgames.playing.views.layout import is_blank
from wordgames.playing.views.tiles import (
    ABSENT,
    BLANK,
    ELSEWHERE,
    PLACED,
    PLAIN,
    USED,
    Panel,
    Tile,
    TileRow,
)

WEB = Path(__file__).parent / "web"
SCRIPTS = [WEB / name for name in ("elements.js", "marks.js", "steps.js", "board.js")]


class Look(NamedTuple):
    """How a mark is shown. Its outline differs from the others' as well as its colour."""

    sign: str
    name: str
    style: str | None


LOOKS = {
    PLACED: Look("✓", "right", "background-color:#0b62a4;color:#fff;border:2px solid #0b62a4"),
    ELSEWHERE: Look(
        "↔", "elsewhere", "background-color:#ffd58a;color:#222;border:2px dashed #8a5600"
    ),
    ABSENT: Look(
        "×", "absent", "background-color:rgba(128,128,128,.3);border:2px solid transparent"
    ),
    USED: Look("•", "used", "background-color:rgba(128,128,128,.16);border:2px solid #999"),
    PLAIN: Look("", "", None),
}
SPACE = " "  # the tile between the words of a phrase
MOST_SIDE_BY_SIDE = 4  # letters; with more, the two sides of a race stand one above the other
FRAME = "M8 116H72M24 116V6H76V22M24 28L46 6"
FIGURE = (
    "M76 22a11 11 0 1 0 .01 0",  # head
    "M76 44V76",  # body
    "M76 52L60 66",  # arms
    "M76 52L92 66",
    "M76 76L62 98",  # legs
    "M76 76L90 98",
)


def tag(name: str, inner: str = "", /, **attributes: object) -> str:
    """Write an element around `inner`, which is HTML already.

    The attribute `kind` is the class, `data_do` is data-do, and one that is None is left out.
    """
    start = name
    for key, value in attributes.items():
        if value is not None:
            attribute = "class" if key == "kind" else key.replace("_", "-")
            start += f' {attribute}="{escape(str(value))}"'
    if name in ("img", "input"):
        return f"<{start}>"
    return f"<{start}>{inner}</{name}>"


@cache
def style_sheet() -> str:
    return " ".join((WEB / "board.css").read_text("utf-8").split())


def joined(scripts: Iterable[Path]) -> str:
    """Join scripts into one module, for a widget, which cannot import files."""
    source = "\n".join(path.read_text("utf-8") for path in scripts)
    return re.sub(r'(?m)^import .* from "\./.*";$', "", source)


def listed(lines: Iterable[str]) -> str:
    return "".join(tag("div", escape(line), kind="wg-line") for line in lines)


def warning(text: str) -> str:
    return tag("div", escape(text), kind="wg-error", role="alert") if text else ""


def table(rows: Sequence[Sequence[str]]) -> str:
    if not rows:
        return ""
    headings, *moves = rows
    lines = ["".join(tag("th", escape(heading)) for heading in headings)]
    # A narrow board shows each cell after its heading, and no columns.
    for move in moves:
        cells = zip(headings, move, strict=True)
        lines.append("".join(tag("td", escape(text), data_label=label) for label, text in cells))
    inner = "".join(tag("tr", line) for line in lines)
    return tag("table", inner, kind="wg-review", aria_label="Review")


def bars(title: str, rows: Iterable[tuple[str, float, str]], width: int = 150) -> str:
    """Draw a bar for each (label, share of the full width, value)."""
    lines = []
    for label, share, value in rows:
        look = f"display:inline-block;background-color:#3d93cf;height:10px;width:{share:.0%}"
        name = tag("span", escape(label), style="display:inline-block;width:4em;text-align:right")
        bar = tag(
            "span",
            tag("span", style=look),
            kind="wg-track",
            style=f"display:inline-block;width:{width}px",
        )
        lines.append(tag("div", f"{name} {bar} {tag('span', escape(value), kind='wg-value')}"))
    return tag("div", tag("b", escape(title)) + "".join(lines), kind="wg-bars")


def candidates(counts: Sequence[int]) -> str:
    """Draw the candidates left as bars. Each halving takes off the same length."""
    if not counts:
        return ""
    rows = []
    for turn, count in enumerate(counts):
        label = f"after {turn}" if turn else "start"
        share = (1 + log2(count)) / (1 + log2(max(counts))) if count else 0
        rows.append((label, share, amount(count)))
    return bars("Candidates left (log scale)", rows)


def rules(session: Session, text: str) -> str:
    """Write the rules, and an example whose reply comes from the game's own rule."""
    game = session.game
    info = session.info
    if info.example:
        guess, target = info.example
    else:
        guess = game.guesses[len(game.guesses) // 3]
        target = game.targets[-1]
    reply = str(game.rule(guess, target))
    if info.colours:
        symbols = shout(guess).split() if " " in guess else shout(guess)
        marked = TileRow(list(map(Tile, symbols, reply)))
        tiles = " ".join(map(tile, marked.tiles))
        shown = tag("span", tiles, role="img", aria_label=spoken(marked))
    else:
        shown = f"{tag('b', escape(shout(guess)))} gets {tag('b', escape(reply))}."
    example = tag("span", f"If the answer is {escape(shout(target))}, {shown}", kind="wg-example")
    return tag("p", f"{escape(text)} {example}", kind="wg-rules")


def spoken(row: TileRow) -> str:
    """Write what a screen reader says for a row."""
    tiles = []
    for text, mark in row.tiles:
        if text == SPACE:
            text = "space"
        elif not text.strip(BLANK):
            text = "blank"
        tiles.append(f"{text} {LOOKS[mark].name}".strip())
    return f"{', '.join(tiles)}: {row.note}" if row.note else ", ".join(tiles)


def sign(*marks: str) -> str:
    signs = "".join(LOOKS[mark].sign for mark in marks)
    return tag("sup", signs, aria_hidden="true") if signs else ""


def tile(shown: Tile, apart: bool = False, name: str = "kbd", **attributes: object) -> str:
    text = shown.text.strip(BLANK)
    letter = tag("span", escape(text or BLANK), kind="wg-letter")
    kinds = ["wg-tile"]
    if not text:
        kinds.append("wg-empty")
    if len(text) > 2:
        kinds.append("wg-long")
    if apart:
        kinds.append("wg-apart")
    return tag(
        name,
        letter + sign(shown.mark),
        data_mark=shown.mark,
        style=LOOKS[shown.mark].style,
        **attributes,
        kind=" ".join(kinds),
    )


def panels(
    session: Session,
    shown: Sequence[Panel],
    entry: Sequence[int | None] = (),
    tap: bool = False,
    marks: str = "",
) -> str:
    """Draw the panels.

    `entry` has each panel's row for typing. With `tap`, coloured tiles and hangman's blanks are
    buttons. `marks` are the player's own, for a still board; a live one draws them itself.
    """
    show = session.game.letters.show
    drawn = []
    marked = {one[:-1]: one[-1] for one in marks.split() if one[-1] in (PLACED, ABSENT)}
    for number, panel in enumerate(shown):
        parts = []
        if panel.links:
            parts.append(_pattern(panel.links))
        elif panel.title:
            parts.append(tag("div", escape(panel.title), kind="wg-title"))
        if panel.misses is not None:
            parts.append(_gallows(panel.misses, session.lives))
        for turn, row in enumerate(panel.rows):
            own = marked if row.note in ("odd", "even") and not number else {}
            tiles = [
                Tile(show(text), own.get(f"{place}{text}", mark))
                for place, (text, mark) in enumerate(row.tiles)
            ]
            typed = number < len(entry) and entry[number] == turn
            address = f"{number} {turn}" if tap else None
            parts.append(_row(TileRow(tiles, row.note), panel, typed, address))
        kind = "wg-panel" if panel.misses is None else "wg-panel wg-hangman"
        drawn.append(tag("div", "".join(parts), kind=kind))
    return tag("div", "".join(drawn), kind="wg-panels", style=f"--across:{_across(shown)}")


def _across(shown: Sequence[Panel]) -> float:
    """Measure the board's width in tiles, so that the style sheet can fit it to a phone."""
    rows = [row for panel in shown for row in panel.rows]
    if any(panel.misses is not None for panel in shown):
        words = "".join(one.text for one in rows[0].tiles).split()
        if len(shown) > 1:
            fewest = 12
        elif len(words) > 1:
            fewest = 10
        else:
            fewest = 7
        return max(fewest, *map(len, words))
    widest = max((len(row.tiles) for row in rows), default=1)
    if not any(row.note for row in rows):
        return widest * min(len(shown), 2) + 0.6
    if len(shown) > 1 and widest <= MOST_SIDE_BY_SIDE:
        return 2 * widest + 3.2
    return widest + 3


def _row(shown: TileRow, panel: Panel, typed: bool, address: str | None) -> str:
    """Draw a row. `address` says where it is, if its tiles can be tapped."""
    tiles = []
    for place, one in enumerate(shown.tiles):
        apart = bool(place and panel.links and not panel.links[place - 1])
        blank = not one.text.strip(BLANK)
        if panel.misses is None:
            action = "Change colour"
            can_be_tapped = bool(one.mark) and (typed or not blank)
        else:
            action = "Choose this place"
            can_be_tapped = blank
        if address and can_be_tapped:
            control = {
                "type": "button",
                "data_do": "tap",
                "data_text": f"{address} {place}",
                "aria_label": f"Place {place + 1}, {spoken(TileRow([one]))}. {action}",
            }
            tiles.append(tile(one, apart, "button", **control))
        else:
            tiles.append(tile(one, apart))
    if panel.misses is not None:
        tiles = _in_words(shown.tiles, tiles)
    inner = tag("span", " ".join(tiles), kind="wg-tiles")
    if shown.note:
        inner += " " + tag("span", escape(shown.note), kind="wg-note", data_note=shown.note)
    kind = "wg-row wg-typing" if typed else "wg-row"
    if is_blank(shown):
        return tag("div", inner, kind=f"{kind} wg-blank", aria_hidden="true")
    role = "group" if address else "img"
    return tag("div", inner, kind=kind, role=role, aria_label=spoken(shown))


def _in_words(tiles: Sequence[Tile], drawn: Sequence[str]) -> list[str]:
    """Group hangman's drawn tiles, so that a phrase wraps only between its words."""
    words = []
    for is_space, places in groupby(range(len(tiles)), lambda place: tiles[place].text == SPACE):
        if is_space:
            words.append(tag("span", "/", kind="wg-unseen"))  # seen only where styles are dropped
            continue
        parts = []
        for place in places:
            text = tiles[place].text
            if text == BLANK or text.isalnum():
                parts.append(drawn[place])
            else:
                parts.append(tag("span", escape(text), kind="wg-letter wg-punctuation"))
        words.append(tag("span", " ".join(parts), kind="wg-word"))
    return words


def _pattern(links: Sequence[bool]) -> str:
    """Draw a stroke over each tile. Strokes that meet in a dot are pairs that share a digit."""
    kinds = ["wg-stroke" if linked else "wg-stroke wg-apart" for linked in [True, *links]]
    strokes = tag("span", "".join(tag("span", kind=kind) for kind in kinds), kind="wg-tiles")
    pairs = [f"{place} and {place + 1}" for place, linked in enumerate(links, 1) if linked]
    words = tag("span", f"These pairs share a digit: {', '.join(pairs)}.", kind="wg-unseen")
    return tag("div", strokes + words, kind="wg-pattern")


def _gallows(misses: int, lives: int | None) -> str:
    """Draw the gallows. The figure is whole on the last life, and not before."""
    parts = ceil(len(FIGURE) * misses / lives) if lives else misses
    if lives and misses < lives:
        parts = min(parts, len(FIGURE) - 1)
    picture = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 104 122' fill='none' "
        f"stroke-width='4' stroke-linecap='round'><path stroke='#888' d='{FRAME}'/>"
        f"<path stroke='#888' opacity='.18' d='{''.join(FIGURE)}'/>"
        f"<path stroke='#d55e00' d='{''.join(FIGURE[:parts])}'/></svg>"
    )
    label = f"The gallows. Misses: {misses}"
    if lives:
        label += f" of {lives}"
    return tag(
        "img",
        kind="wg-gallows",
        src=f"data:image/svg+xml,{quote(picture)}",
        alt=label,
        width=104,
        height=122,
    )
