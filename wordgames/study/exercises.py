"""Checks on a reader's answers to the exercises. A check never stops the notebook."""

import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from math import isclose
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from wordgames.study.prose import plain, say

NOT_ATTEMPTED = "*This exercise is not attempted yet.*"
RIGHT = "✓ That is right."


def check_function(function: Callable[..., Any], examples: Iterable[Sequence[Any]]) -> None:
    """Try a reader's function on small examples, and say how it did.

    A function that returns None for every example has not been attempted.

    Parameters
    ----------
    function : callable
        The reader's answer.
    examples : list of tuple
        Each holds the arguments, and then the result that is expected.

    Examples
    --------
    >>> from wordgames.study import check_function
    >>> check_function(len, [("see", 2)])
    ✗ Not yet: len('see') gives 3, but should give 2.
    """
    name = getattr(function, "__name__", "your function")
    results = []
    faults = []
    for *arguments, expected in examples:
        call = f"{name}({', '.join(map(_short, arguments))})"
        try:
            result = function(*deepcopy(arguments))
        except Exception as error:
            say(f"✗ Not yet: {plain(call)} raises {plain(repr(error))}.")
            return
        results.append(result)
        if not _same(result, expected):
            faults.append(f"{call} gives {_short(result)}, but should give {_short(expected)}")
    if all(result is None for result in results):
        say(NOT_ATTEMPTED)
    elif faults:
        say(f"✗ Not yet: {plain(faults[0])}.")
    else:
        say(RIGHT)


def check_value(answer: object, expected: object) -> None:
    """Say whether a reader's answer is right, without giving the right one away.

    Parameters
    ----------
    answer : object
        The reader's answer, or None if there is none yet.
    expected : object
        The right answer.

    Examples
    --------
    >>> from wordgames.study import check_value
    >>> check_value(15, 17)
    ✗ Not yet: 15 is too small.
    """
    if answer is None or answer is ...:
        say(NOT_ATTEMPTED)
    elif _same(answer, expected):
        say(RIGHT)
    elif isinstance(answer, Real) and isinstance(expected, Real):
        size = "small" if float(answer) < float(expected) else "large"
        say(f"✗ Not yet: {answer} is too {size}.")
    else:
        say(f"✗ Not yet: the answer is not {plain(_short(answer))}.")


def _same(ours: Any, theirs: Any) -> bool:
    """Compare loosely: a list may stand for a tuple or an array, and decimals may be rounded."""
    ours = _built_in(ours)
    theirs = _built_in(theirs)
    if isinstance(ours, Mapping) and isinstance(theirs, Mapping):
        return set(ours) == set(theirs) and all(_same(ours[key], theirs[key]) for key in ours)
    if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
        return len(ours) == len(theirs) and all(map(_same, ours, theirs))
    if isinstance(ours, Real) and isinstance(theirs, float):
        return isclose(ours, theirs, rel_tol=1e-3, abs_tol=1e-9)
    return bool(ours == theirs)


def _built_in(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic | pd.Index):
        return value.tolist()
    if isinstance(value, pd.Series | pd.DataFrame):
        return value.to_dict()
    return value


def _short(value: Any) -> str:
    shortener = reprlib.Repr()
    shortener.maxlist = shortener.maxtuple = shortener.maxset = shortener.maxdict = 12
    shortener.maxstring = shortener.maxother = 60
    return shortener.repr(_built_in(value))
