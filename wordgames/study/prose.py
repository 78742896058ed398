"""Computed sentences, and the small words that they need."""

import math
import re
from collections.abc import Iterable
from typing import Any

import pandas as pd
from IPython.core.getipython import get_ipython
from IPython.display import display

from wordgames._util.phrases import listing


def say(text: str) -> None:
    """Show a computed sentence as prose.

    Parameters
    ----------
    text : str
        The sentence. It may hold Markdown.

    Examples
    --------
    >>> from wordgames.study import say
    >>> say(f"There are {26**3:,} strings of three letters.")
    There are 17,576 strings of three letters.
    """
    put({"text/markdown": text, "text/plain": text})


def remark(text: str, kind: str) -> None:
    """Show a sentence that is marked with its kind, so that a rerun can count each kind."""
    put({"text/markdown": text, "text/plain": text}, {"wordgames": {"remark": kind}})


def put(forms: dict[str, Any], metadata: dict[str, Any] | None = None) -> None:
    """Show an output that has several forms. Outside a notebook, print its plain text."""
    if get_ipython() is None:
        print(forms["text/plain"])
    else:
        display(forms, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]


def without_markup(message: str) -> str:
    """Escape a message that may quote a user's file, but keep its code spans."""
    return re.sub(
        r"`[^`]*`|[<&*_$\[\\]", lambda m: m[0] if len(m[0]) > 1 else f"&#{ord(m[0])};", message
    )


def span(numbers: Iterable[int]) -> str:
    """Write whole numbers as a range if they run on, and otherwise as a list.

    Parameters
    ----------
    numbers : iterable of int
        The numbers, in any order.

    Returns
    -------
    str
        Words for a sentence.

    Examples
    --------
    >>> from wordgames.study import span
    >>> span(range(3, 16)), span([8, 3, 5])
    ('3 to 15', '3, 5 and 8')
    """
    ordered = sorted(numbers)
    if len(ordered) > 2 and ordered == list(range(ordered[0], ordered[-1] + 1)):
        return f"{ordered[0]} to {ordered[-1]}"
    return listing(ordered)


def number(value: float, digits: int = 2) -> str:
    """Write a figure for a sentence, so that it is never "-0.00" or "nan".

    Parameters
    ----------
    value : float
        The figure.
    digits : int, default 2
        The decimal places.

    Returns
    -------
    str
        The figure with commas, or "undefined".

    Examples
    --------
    >>> from wordgames.study import number
    >>> number(1234.567, digits=1), number(-0.001), number(float("nan"))
    ('1,234.6', '0.00', 'undefined')
    """
    return "undefined" if math.isnan(value) else f"{value:z,.{digits}f}"


def rounded(table: pd.DataFrame, digits: int = 2) -> pd.DataFrame:
    """Round a table for reading, with no negative zero and a blank where there is no value.

    Parameters
    ----------
    table : pandas.DataFrame
        The table, which is not changed.
    digits : int, default 2
        The decimal places.

    Returns
    -------
    pandas.DataFrame
        A copy in which the decimal numbers are text.

    Examples
    --------
    >>> import pandas as pd
    >>> from wordgames.study import rounded
    >>> rounded(pd.DataFrame({"r": [0.126, -0.001]}))
          r
    0  0.13
    1  0.00
    """
    cells = table.to_numpy(dtype=object, copy=True)
    for place, kind in enumerate(table.dtypes):
        if kind.kind == "f":
            values = table.iloc[:, place].to_numpy(float, na_value=math.nan)
            cells[:, place] = [number(value, digits) for value in values]
    cells[table.isna().to_numpy(bool)] = ""
    return pd.DataFrame(cells, index=table.index, columns=table.columns, dtype=object)
