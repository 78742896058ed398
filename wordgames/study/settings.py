"""Reading and checking a notebook's settings."""

from collections.abc import Iterable
from typing import Any

from wordgames.errors import SettingsError


def require(condition: object, reason: str) -> None:
    """Stop the notebook with one sentence, unless its settings can work.

    Parameters
    ----------
    condition : object
        What the notebook needs from its settings.
    reason : str
        The sentence to show if the condition is false.

    Raises
    ------
    SettingsError
        If the condition is false. A rerun then leaves this notebook out, and runs the others.

    Examples
    --------
    >>> from wordgames.study import require
    >>> SEED = 7
    >>> require(SEED >= 0, "SEED must not be negative.")
    """
    if not condition:
        raise SettingsError(reason)


def several(value: Any) -> list[Any]:
    """Turn a setting that holds one thing, several things or None into a list.

    Parameters
    ----------
    value : object
        The setting. A string counts as one thing.

    Returns
    -------
    list
        The things that it holds.

    Examples
    --------
    >>> from wordgames.study import several
    >>> several("common"), several((1, 2)), several(None)
    (['common'], [1, 2], [])
    """
    if value is None:
        return []
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    return [value]
