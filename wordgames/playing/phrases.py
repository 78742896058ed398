"""Numbers as a board says them."""

from decimal import Decimal


def amount(number: int) -> str:
    """The candidates of many boards multiply to more digits than anyone would read."""
    return f"{number:,}" if number < 10**15 else f"{Decimal(number):.1e}"


def counted(number: int, noun: str) -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{amount(number)} {noun}{'es' if noun.endswith('s') else 's'}"
