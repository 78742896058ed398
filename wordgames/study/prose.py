"""Computed sentences."""

from collections.abc import Iterable

from IPython.display import display

from wordgames.solving import Solution


def say(text: str) -> None:
    """Show a computed sentence as prose."""
    display({"text/markdown": text, "text/plain": text}, raw=True)  # type: ignore[no-untyped-call]


def standing(best: Solution) -> str:
    return "proven optimal" if best.proven else f"not proven; at least {best.lower_bound:,}"


def listing(items: Iterable[object]) -> str:
    """'a, b and c'."""
    *most, last = [*map(str, items)] or ["none"]
    return f"{', '.join(most)} and {last}" if most else last
