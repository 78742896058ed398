"""Computed sentences, and the small words that they need."""

import html
import math
import re
from collections.abc import Iterable
from typing import Any

import pandas as pd
from IPython.core.getipython import get_ipython
from IPython.display import display

from wordgames._util.phrases import listing

# The characters that Markdown reads, and those that would turn an address into a link.
MARKUP = re.compile(r"[\\`*_\[\]<>&|~#@]|:(?=//)|(?<=www)\.")


def say(text: str) -> None:
    """Show a computed sentence as prose.

    Parameters
    ----------
    text : str
        The sentence. It may hold Markdown, so pass a label or a file's name through `plain`.

    Examples
    --------
    >>> from wordgames.study import say
    >>> say(f"There are {26**3:,} strings of three letters.")
    There are 17,576 strings of three letters.
    """
    put_markdown(text)


def put_markdown(text: str, **about: object) -> None:
    """Show Markdown, with notes about it for a rerun and for the book."""
    forms = {"text/markdown": text, "text/plain": html.unescape(text)}
    put(forms, {"wordgames": about} if about else None)


def put(forms: dict[str, Any], metadata: dict[str, Any] | None = None) -> None:
    """Show an output that has several forms. Outside a notebook, print its plain text."""
    if get_ipython() is None:
        print(forms["text/plain"])
    else:
        display(forms, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]


def plain(text: object) -> str:
    """Escape text, so that `say` shows it as it is and does not read it as Markdown.

    Parameters
    ----------
    text : object
        A label, a file's name or anything else that the reader chose.

    Returns
    -------
    str
        The text on one line, ready to be part of a sentence.

    Examples
    --------
    >>> from wordgames.study import plain, say
    >>> say(f"The winner is {plain('*mine*')}.")
    The winner is *mine*.
    """
    line = " ".join(str(text).split())
    line = MARKUP.sub(lambda match: f"&#{ord(match[0])};", line)
    # Jupyter looks for formulas even in escaped text, but not in code.
    return re.sub(r"\$+", r"`\g<0>`", line)


def span(numbers: Iterable[int]) -> str:
    """Write whole numbers as a list, with a range wherever three or more run on.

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
    >>> span(range(3, 16)), span([8, 3, 5]), span([4, 6, 7, 8])
    ('3 to 15', '3, 5 and 8', '4 and 6 to 8')
    """
    runs: list[list[int]] = []
    for value in sorted(numbers):
        if runs and value == runs[-1][-1] + 1:
            runs[-1].append(value)
        else:
            runs.append([value])
    parts: list[str] = []
    for run in runs:
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run)
    return listing(parts)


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
