"""Telling one walk over a tree from the next, so that what it keeps can end with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Inside `one_walk`, this holds an object that stands for that walk and no other.
current_walk = ContextVar[object]("current_walk", default=None)


@contextmanager
def one_walk() -> Iterator[None]:
    """Set `current_walk`. A walk inside another, as in a roll-out, is part of the outer one."""
    token = current_walk.set(current_walk.get() or object())
    try:
        yield
    finally:
        current_walk.reset(token)
