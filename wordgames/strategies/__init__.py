"""A strategy is a function from a `Position` to the next guess."""

from wordgames.errors import WordGamesError
from wordgames.strategies import letters, splitting
from wordgames.strategies.letter_model import LetterModel
from wordgames.strategies.lookahead import rollout
from wordgames.strategies.mixture import mixed_chances
from wordgames.strategies.splitting import random_consistent
from wordgames.walk import Strategy

__all__ = [
    "STRATEGIES",
    "LetterModel",
    "Strategy",
    "find_strategy",
    "mixed_chances",
    "random_consistent",
    "rollout",
]

STRATEGIES: dict[str, Strategy] = {
    "random": random_consistent,
    "entropy": splitting.entropy,
    "minimax": splitting.minimax,
    "expected_size": splitting.expected_size,
    "rollout": rollout,
    "likeliest": splitting.likeliest,
    "alphabetical": letters.alphabetical,
    "reverse": letters.reverse,
    "v3": letters.v3,
    "v4": letters.v4,
    "proximity": letters.proximity,
}
# Once only one candidate is left, these play what it needs and nothing else.
DIRECT = [
    STRATEGIES[name]
    for name in ("random", "entropy", "minimax", "expected_size", "rollout", "likeliest")
]


def strategy_name(text: str) -> str:
    """Spell a typed name, such as "Expected size", as the keys of STRATEGIES are spelled."""
    return str(text).strip().lower().replace("-", "_").replace(" ", "_")


def find_strategy(strategy: str | Strategy) -> Strategy:
    """Look up a strategy by its name.

    Parameters
    ----------
    strategy : str or callable
        A key of `STRATEGIES`, in any case. A function is returned as it is.

    Returns
    -------
    callable
        A function from a `Position` to a guess.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.strategies import find_strategy
    >>> find_strategy("V3")(wg.Hangman(["cat", "cot", "tot"]).start())
    't'
    """
    if callable(strategy):
        return strategy
    name = strategy_name(strategy)
    if name not in STRATEGIES:
        raise WordGamesError(
            f"There is no strategy {strategy!r}. Give a function or one of: "
            f"{', '.join(STRATEGIES)}."
        )
    return STRATEGIES[name]
