"""The one-line ways into JupyterLab's widgets, which are imported only when used."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.playing.hangman_modes import GUESSERS
from wordgames.playing.setups import Setup, Words
from wordgames.playing.yinique_modes import Clues

if TYPE_CHECKING:
    from wordgames.playing.views.jupyter.explorer import Explorer
    from wordgames.playing.views.jupyter.widgets import Board


def play(
    game: Game | str,
    mode: str | None = None,
    *,
    seed: int | None = None,
    target: str | None = None,
    lives: int | None = None,
    strategies: Sequence[str] = GUESSERS,
    clues: Clues | None = None,
    **setup: Any,
) -> Board:
    """Show a board on which to play a game in a notebook.

    Parameters
    ----------
    game : Game or str
        A game, or the name of one, such as "yinique".
    mode : str, optional
        Any game has "solo", which is the default, and "evil", in which the host has no fixed
        target. Yinique also has "race", "puzzle" and "maker". Hangman also has "friend" and
        "computer", in which you hide a word or a phrase.
    seed : int, optional
        The same seed gives the same game.
    target : str, optional
        The word to hide. If no length is given, the game takes this word's length. The target of
        hangman or of a puzzle may be a name, or any other word that is not in the list. In hangman
        it may also be a phrase.
    lives : int, optional
        The number of misses that loses the game. By default there is no limit.
    strategies : sequence of str, default ("v3", "v4", "likeliest")
        The strategies that guess your word in the mode "computer".
    clues : dict, optional
        The clues of a Yinique "puzzle" or "maker", as in ``{"day": "even", "say": "odd"}``.
    **setup
        With a game's name: `length`, `words`, `guesses`, `hard`, `boards` and `rounding`, as in
        `wordgames.playing.Setup`.

    Returns
    -------
    Board
        The board. A notebook shows it when it is the last line of a cell. A program can play on
        it with `submit`, `undo`, `hint`, `give_up` and `new`.

    Examples
    --------
    >>> import wordgames as wg
    >>> board = wg.play("yinique", "puzzle", target="anna")
    >>> board.submit("anna")
    >>> board.session.status
    'Right: ANNA.'
    """
    from wordgames.playing.views.jupyter.widgets import Board

    return Board(
        _source(game, setup),
        False,
        mode,
        seed,
        target=target,
        lives=lives,
        strategies=strategies,
        clues=clues,
    )


def assist(game: Game | str, *, lives: int | None = None, **setup: Any) -> Board:
    """Show an assistant for a game that you are playing elsewhere.

    Enter each guess with its reply. The assistant lists the words that fit, and suggests a guess.

    Parameters
    ----------
    game : Game or str
        A game, or the name of one, such as "wordle".
    lives : int, optional
        The number of misses that loses a game of hangman. The advice then aims to survive.
    **setup
        With a game's name: `length`, `words`, `guesses`, `hard`, `boards` and `rounding`, as in
        `wordgames.playing.Setup`.

    Returns
    -------
    Board
        The assistant's board. A program can give it clues with `submit`.

    Examples
    --------
    >>> import wordgames as wg
    >>> assistant = wg.assist("yinique", words=["day", "see", "sun"])
    >>> assistant.submit("ten=even")
    >>> list(assistant.session.position.candidates)
    ['day']
    """
    from wordgames.playing.views.jupyter.widgets import Board

    return Board(_source(game, setup), assisting=True, lives=lives)


def explore_letters(words: Words = "scowl", length: int | str | None = 5) -> Explorer:
    """Show letter frequencies, with menus for the list, the length and the position.

    Parameters
    ----------
    words : str, path or sequence of str, default "scowl"
        The name of a list, a file of words, or the words themselves.
    length : int or "any", default 5
        The length of the words to count at first.

    Returns
    -------
    Explorer
        The chart and its menus. Its method `counts` gives the numbers that are shown.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.explore_letters(["see", "set"], length=3).counts()
    [('e', 3), ('s', 2), ('t', 1)]
    """
    from wordgames.playing.views.jupyter.explorer import Explorer

    return Explorer(words, length)


def _source(game: Game | str, setup: dict[str, Any]) -> Game | Setup:
    if isinstance(game, str):
        return Setup(game.strip().lower(), **setup)
    if not isinstance(game, Game):
        raise WordGamesError(f"Expected a game such as Permutle(), or a game's name, not {game!r}.")
    if setup:
        raise WordGamesError(
            f"{', '.join(setup)} can go with a game's name, not with a built game."
        )
    return game
