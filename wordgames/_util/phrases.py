"""Numbers and lists as they are written in a sentence."""

from collections.abc import Iterable
from decimal import Decimal


def amount(number: int) -> str:
    """Write a count with commas, or as a power of ten if it has too many digits to read."""
    return f"{number:,}" if number < 10**15 else f"{Decimal(number):.1e}"


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    """Write a count with its noun, which is plural unless the count is 1.

    Parameters
    ----------
    count : int
        How many there are.
    noun : str
        The singular form.
    nouns : str, optional
        The plural form, if it is not made by adding "s" or "es".

    Returns
    -------
    str
        The count and the noun.

    Examples
    --------
    >>> plural(1, "word"), plural(2315, "word"), plural(2, "miss"), plural(6, "life", "lives")
    ('1 word', '2,315 words', '2 misses', '6 lives')
    """
    if count == 1:
        return f"1 {noun}"
    if not nouns:
        nouns = noun + ("es" if noun.endswith("s") else "s")
    return f"{amount(count)} {nouns}"


def listing(items: Iterable[object], joint: str = "and") -> str:
    """Join items with commas, and with a word before the last.

    Parameters
    ----------
    items : iterable
        The things to list.
    joint : str, default "and"
        The word before the last item.

    Returns
    -------
    str
        The list as text, or "none" if it is empty.

    Examples
    --------
    >>> listing(["a", "b", "c"]), listing([3, 5], "or")
    ('a, b and c', '3 or 5')
    """
    texts = [str(item) for item in items]
    if not texts:
        return "none"
    if len(texts) == 1:
        return texts[0]
    return f"{', '.join(texts[:-1])} {joint} {texts[-1]}"
