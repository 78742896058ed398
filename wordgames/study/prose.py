"""Computed sentences."""

from collections.abc import Iterable

from IPython.display import display


def say(text: str) -> None:
    """Show a computed sentence as prose."""
    display({"text/markdown": text, "text/plain": text}, raw=True)  # type: ignore[no-untyped-call]


def listing(items: Iterable[object]) -> str:
    """'a, b and c'."""
    *most, last = [*map(str, items)] or ["none"]
    return f"{', '.join(most)} and {last}" if most else last
