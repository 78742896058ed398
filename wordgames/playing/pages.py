"""A session as HTML. All text is escaped here, and nothing relies on colour or on the theme."""

from collections.abc import Iterable, Sequence
from html import escape
from math import log2

from wordgames.playing.layout import ABSENT, ELSEWHERE, PLACED, PLAIN, USED, Panel, Tile
from wordgames.playing.session import Session

# For each mark: its sign, its name, and a look whose outline differs as well as its colour.
LOOKS = {
    PLACED: ("✓", "right", "background:#0b62a4;color:#fff;border:2px solid #0b62a4"),
    ELSEWHERE: ("↔", "elsewhere", "background:#ffd58a;color:#222;border:2px dashed #8a5600"),
    ABSENT: ("×", "absent", "background:#8883;border:2px solid transparent"),
    USED: ("•", "used", "background:#8883;border:2px solid #888"),
    PLAIN: ("", "", "border:2px solid #8888"),
}
FLEX = "display:flex;flex-wrap:wrap;align-items"


def page(session: Session) -> str:
    boards = "".join(map(_panel, session.panels()))
    counts = session.counts()
    labels = ["start", *(f"after {n}" for n in range(1, len(counts)))]
    # A full bar is the start; each halving of the candidates takes off the same length.
    shares = [(1 + log2(count)) / (1 + log2(max(counts))) for count in counts if count]
    chart = bars(
        "Candidates left (log scale)", zip(labels, shares, (f"{n:,}" for n in counts), strict=False)
    )
    return framed(
        f'<div style="{FLEX}:flex-start;gap:8px 32px">{boards}{chart * bool(counts)}</div>'
        f'<p class="wg-status" role="status" style="margin:8px 0">'
        f"<b>{escape(session.status)}</b></p>" + listed(session.remarks())
    )


def framed(html: str) -> str:
    return f'<div style="color:var(--jp-content-font-color1,inherit);line-height:1.4">{html}</div>'


def listed(lines: Iterable[str]) -> str:
    return "".join(f"<div>{escape(line)}</div>" for line in lines)


def warning(text: str) -> str:
    style = "border-left:4px solid #d55e00;padding-left:8px"
    return f'<div class="wg-error" role="alert" style="{style}">{escape(text)}</div>'


def table(rows: Sequence[Sequence[str]]) -> str:
    def row(cells: Sequence[str], tag: str) -> str:
        style = "padding:1px 10px;text-align:right"
        return (
            "<tr>" + "".join(f'<{tag} style="{style}">{escape(c)}</{tag}>' for c in cells) + "</tr>"
        )

    body = "".join(row(cells, "td" if number else "th") for number, cells in enumerate(rows))
    return f'<table class="wg-review">{body}</table>' if rows else ""


def bars(title: str, rows: Iterable[tuple[str, float, str]], width: int = 150) -> str:
    """A bar for each (label, share of the full width, value)."""
    lines = "".join(
        f'<div style="{FLEX}:center;gap:6px"><span style="width:4.2em;text-align:right">'
        f'{escape(label)}</span> <span style="background:#3d93cf;height:11px;'
        f'width:{share * width:.0f}px"></span> <span>{escape(value)}</span></div>'
        for label, share, value in rows
    )
    return f'<div class="wg-bars"><b>{escape(title)}</b>{lines}</div>'


def _panel(panel: Panel) -> str:
    title = f'<b style="font-family:monospace;white-space:pre">{escape(panel.title)}</b>'
    rows = "".join(
        f'<div class="wg-row" style="{FLEX}:center;gap:4px;margin:4px 0">'
        + "".join(_tile(tile, 18) for tile in row.tiles)
        + f'<span style="margin-left:6px">{escape(row.note)}</span></div>'
        for row in panel.rows
    )
    key = "".join(_tile(tile, 11) for tile in panel.key)
    tiles = [*panel.key, *(tile for row in panel.rows for tile in row.tiles)]
    used = {tile.mark for tile in tiles if panel.key}
    legend = "&emsp;".join(
        f"{LOOKS[mark][0]} {LOOKS[mark][1]}" for mark in LOOKS if mark and mark in used
    )
    return (
        f'<div>{title}{rows}<div class="wg-key" style="{FLEX}:center;gap:3px;max-width:300px;'
        f'margin-top:8px">{key}</div><small>{legend}</small></div>'
    )


def _tile(tile: Tile, size: int) -> str:
    sign, name, look = LOOKS[tile.mark]
    return (
        f'<span title="{name}" style="{look};border-radius:{size // 2}px;'
        f"min-width:{2 * size + 4}px;"
        f"box-sizing:border-box;padding:0 3px;text-align:center;font:bold {size}px/1.8 monospace;"
        f'white-space:nowrap">{escape(tile.text)}<sup style="font-size:{max(size // 2 + 2, 9)}px;'
        f'line-height:0">{sign}</sup></span> '
    )
