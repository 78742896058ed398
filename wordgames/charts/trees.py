"""A strategy tree as a picture: an outline, with each reply indented under its guess."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import matplotlib.style
import pandas as pd

from wordgames.charts.figure import WIDTH, Chart, chart
from wordgames.charts.style import BLUE, GREY, INK, STYLE
from wordgames.errors import TooLargeError
from wordgames.walk import Node

if TYPE_CHECKING:
    from wordgames.tree import Tree

MOST_ROWS = 400
INDENT = 0.45  # inches, as are the next two
LETTER = 0.097
ROW = 0.33
TYPE = {"va": "center", "family": "monospace", "size": 11.5}
BOXES = {
    "guess": {"boxstyle": "round", "fc": "#dcecf7", "ec": BLUE},
    "known": {"boxstyle": "square", "fc": "white", "ec": INK},
}


class Line(NamedTuple):
    """One line of the outline."""

    depth: int
    reply: str
    targets: int
    word: str
    kind: str  # a `guess` to play, a `known` target, or `more` replies that are not drawn


@matplotlib.style.context(STYLE)  # in which a `$` in a target is text, and not a formula
def draw_tree(tree: Tree, depth: int, branches: int, title: str | None) -> Chart:
    """Draw the first `depth` turns of a tree, with the commonest `branches` replies of each."""
    show = tree.game.letters.show
    rows = list(_outline(tree.root, "start", 0, depth, branches))
    if len(rows) > MOST_ROWS:
        raise TooLargeError(f"That picture has {len(rows):,} rows; lower `depth` or `branches`.")
    labels = [f"{row.reply.replace('_', '·')} ({row.targets:,})" for row in rows]
    ends = [
        row.depth * INDENT + LETTER * (len(label) + len(row.word) + 4)
        for row, label in zip(rows, labels, strict=True)
    ]
    width = max(WIDTH, max(ends) + 0.2)
    if not title:
        title = f"{tree.game.name}: a total of {tree.total:,}, opening {show(rows[0].word)}"
    figure, axes = chart(title, size=(width, ROW * len(rows) + 1.3))
    latest = {}  # the last row at each depth, which is the parent of the next rows one deeper
    for y, (row, label) in enumerate(zip(rows, labels, strict=True)):
        x = row.depth * INDENT
        latest[row.depth] = y
        if row.depth:
            top = latest[row.depth - 1] + 0.4
            axes.plot([x - 0.3, x - 0.3, x - 0.06], [top, y, y], color=GREY, linewidth=0.9)
        axes.text(x, y, label, color=INK, **TYPE)
        if row.kind in BOXES:
            axes.text(
                x + LETTER * (len(label) + 2), y, show(row.word), bbox=BOXES[row.kind], **TYPE
            )
    axes.set(xlim=(0, width - 0.1), ylim=(len(rows) - 0.5, -0.6))
    axes.set_axis_off()
    caption = "Each line: a reply, how many targets give it, and what to play next."
    if any(row.kind == "known" for row in rows):
        caption += "\nA square box means that the target is known."
    figure.supxlabel(caption, size=10.5)
    figure.table = pd.DataFrame(rows)
    return figure


def _outline(node: Node | str, reply: str, level: int, depth: int, branches: int) -> Iterator[Line]:
    if isinstance(node, str):
        yield Line(level, reply, 1, node, "known")
        return
    yield Line(level, reply, _size(node), node.guess, "guess")
    if level < depth:
        ranked = sorted(node.branches.items(), key=lambda item: (-_size(item[1]), str(item[0])))
        for given, child in ranked[:branches]:
            yield from _outline(child, str(given), level + 1, depth, branches)
        rest = [_size(child) for _, child in ranked[branches:]]
        if rest:
            yield Line(level + 1, f"{len(rest)} more", sum(rest), "", "more")


def _size(node: Node | str) -> int:
    return 1 if isinstance(node, str) else sum(map(_size, node.branches.values()))
