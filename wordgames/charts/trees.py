"""A strategy tree as a picture, growing from left to right."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from wordgames.charts import BLUE, GREY, INK, Chart, chart
from wordgames.errors import TooLargeError
from wordgames.letters import shout
from wordgames.walk import Node

if TYPE_CHECKING:
    from wordgames.tree import Tree

MOST_ROWS = 400


def draw_tree(tree: Tree, depth: int, branches: int, title: str | None) -> Chart:
    rows = count()
    boxes: list[tuple[int, float, str, str]] = []  # column, row, text, kind
    edges: list[tuple[int, float, float, str]] = []  # column, from row, to row, label

    def place(node: Node | str, column: int) -> float:
        if isinstance(node, str) or column >= depth:
            row = float(next(rows))
        else:
            ranked = sorted(node.branches.items(), key=lambda item: (-_size(item[1]), item[0]))
            ends = [(place(c, column + 1), f"{r} ({_size(c):,})") for r, c in ranked[:branches]]
            if rest := [_size(child) for _, child in ranked[branches:]]:
                ends.append((next(rows), f"{len(rest)} more ({sum(rest):,})"))
                boxes.append((column + 1, ends[-1][0], "...", "more"))
            row = (ends[0][0] + ends[-1][0]) / 2
            edges.extend((column, row, end, label) for end, label in ends)
        known = isinstance(node, str)
        text = node if isinstance(node, str) else node.guess
        boxes.append((column, row, shout(text), "known" if known else "guess"))
        return row

    place(tree.root, 0)
    height, columns = next(rows), max(box[0] for box in boxes)
    if height > MOST_ROWS:
        raise TooLargeError(f"That picture has {height:,} rows; lower `depth` or `branches`.")
    title = (
        title or f"{tree.game.name}: a total of {tree.total:,}, opening {shout(tree.root.guess)}"
    )
    box = 0.085 * max(len(text) for _, _, text, _ in boxes) + 0.25  # inches
    step = box + 0.078 * max((len(label) for *_, label in edges), default=0) + 0.45
    width = max(step * columns + box + 0.3, 8.5)
    step = max(step, (width - box - 0.6) / max(columns, 1))
    figure, axes = chart(title, size=(width, 0.3 * height + 1.2))
    for column, start, end, label in edges:
        left, fork = column * step, column * step + box + 0.1
        axes.plot([left, fork, fork, left + step], [start, start, end, end], color=GREY, lw=0.9)
        axes.text(
            fork + 0.08, end - 0.12, label.replace("_", "·"), family="monospace", size=9, color=INK
        )
    for column, row, text, kind in boxes:
        fill, edge = {"guess": ("#dcecf7", BLUE), "known": ("white", INK)}.get(kind, ("white",) * 2)
        shape = {"boxstyle": "round" if kind == "guess" else "square", "fc": fill, "ec": edge}
        axes.text(column * step, row, text, va="center", family="monospace", size=9.5, bbox=shape)
    axes.set(xlim=(-0.1, width - 0.2), ylim=(height - 0.4, -0.8))
    axes.set_axis_off()
    figure.supxlabel(
        "Rounded: the guess to play. Square: the target is known. Lines: reply (targets).", size=9
    )
    return figure


def _size(node: Node | str) -> int:
    return 1 if isinstance(node, str) else sum(map(_size, node.branches.values()))
