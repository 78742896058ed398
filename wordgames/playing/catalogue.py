"""The catalogue: for each game, all that playing it needs to know beyond its rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.games.absurdle import Absurdle
from wordgames.games.dordle import Dordle
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import POINTS, Permutle
from wordgames.games.primel import Primel
from wordgames.games.wordle import Wordle
from wordgames.games.worldle import Worldle
from wordgames.games.yinique import Yinique
from wordgames.playing.advice.notation import WHY, Boards, Calls, Colours, Directions, Notation
from wordgames.playing.phrase import Phrase
from wordgames.playing.views import tiles
from wordgames.playing.views.tiles import Keys, Panel
from wordgames.position import Clue


def words_of_length(words: Sequence[str], length: int) -> Sequence[str]:
    """Keep the words of one length, which are the legal guesses of most games.

    Parameters
    ----------
    words : sequence of str
        The legal words of every length.
    length : int
        The length of the targets.
    """
    return [word for word in words if len(word) == length]


def letters_of(words: Sequence[str], length: int) -> Sequence[str]:
    """List the letters of the words, which are the legal guesses of hangman."""
    return sorted(set("".join(words)))


@dataclass(frozen=True)
class GameInfo:
    """Tell boards and the terminal how to build, explain and draw a game.

    Parameters
    ----------
    name : str
        What `play` and `assist` call the game.
    game : type
        The game's class.
    rules : str, optional
        A line or two for the top of the board.
    example : (str, str), optional
        A guess and a target to show with the rules. The board works out the reply.
    length : int, optional
        The usual length of the game's words. With a length, the class is called as
        ``game(targets, guesses, **options)`` and the board has menus for the list and the length.
        Without one, it is called as ``game(**options)``.
    options : tuple of str, optional
        Which of "hard", "boards" and "rounding" the class takes.
    modes : tuple of str, optional
        The modes that it has besides "solo" and "evil".
    guesses : callable, optional
        Takes the legal words and a length, and returns the legal guesses.
    keys : callable, optional
        Takes the game, and returns its `Keys`.
    draw : callable, optional
        Takes the game, the clues and the keys, and returns a list of `Panel`.
    notation : Notation, optional
        How the assistant reads the clues that are typed.
    replies : tuple of str, optional
        All the replies, if they are few enough for the assistant to offer as buttons.
    colours : bool, default False
        Whether a reply has "G", "Y" or "-" for each tile, as in Wordle.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.playing import GameInfo
    >>> GameInfo("parity", wg.Yinique, "Odd or even?", length=4).takes("words")
    True
    """

    name: str
    game: type[Game]
    rules: str = "Find the hidden target. Each guess gets a reply."
    example: tuple[str, str] | None = None
    length: int | None = None
    options: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    guesses: Callable[[Sequence[str], int], Sequence[str]] = words_of_length
    keys: Callable[[Any], Keys] = tiles.spelled_keys
    draw: Callable[[Any, Sequence[Clue], Keys], list[Panel]] = tiles.noted
    notation: Notation = field(default_factory=Notation)
    replies: tuple[str, ...] = ()
    colours: bool = False

    def takes(self, option: str) -> bool:
        """Say whether the game has an option.

        Parameters
        ----------
        option : str
            The name of a parameter of `Setup`, such as "length" or "hard".

        Returns
        -------
        bool
            True if the game can be built with this option.
        """
        if option in ("length", "words", "guesses"):
            return self.length is not None
        return option in self.options


_WORDLE = GameInfo(
    "wordle",
    Wordle,
    "Find the word. A tile shows ✓ for the right letter in the right place, ↔ for a letter that "
    "belongs elsewhere, and × for neither.",
    ("crane", "cider"),
    length=5,
    options=("hard",),
    draw=tiles.coloured,
    notation=Colours(),
    colours=True,
)
_BUILT_IN = [
    GameInfo(
        "yinique",
        Yinique,
        "Find the word. A hit is the right letter in the right place, and you learn only whether "
        "a guess has an odd or an even number of hits. Zero hits counts as even.",
        ("fan", "fox"),
        length=3,
        modes=("race", "puzzle", "maker"),
        replies=("odd", "even", "win"),
    ),
    GameInfo(
        "hangman",
        Hangman,
        "Call one letter at a time. A hit shows every place where it stands, and a miss adds to "
        "the gallows.",
        ("p", "apple"),
        length=7,
        modes=("friend", "computer"),
        guesses=letters_of,
        draw=tiles.gallows,
        notation=Calls(),
    ),
    _WORDLE,
    replace(
        _WORDLE,
        name="absurdle",
        game=Absurdle,
        rules="Corner a host that has no fixed word. A tile shows ✓ for the right letter in the "
        "right place, ↔ for a letter that belongs elsewhere, and × for neither.",
    ),
    replace(
        _WORDLE,
        name="dordle",
        game=Dordle,
        rules="Find every board's word; each guess is played on all of them. ✓ is the right "
        "letter in the right place, ↔ belongs elsewhere, and × is neither.",
        options=("boards",),
        draw=tiles.side_by_side,
        notation=Boards(),
    ),
    replace(
        _WORDLE,
        name="permutle",
        game=Permutle,
        rules="Find five pairs of the digits 1 to 7. Linked pairs share one digit, and others "
        "share none. A whole pair is right (✓), belongs elsewhere (↔) or is absent (×).",
        example=("12 23 45 56 67", "23 13 45 57 67"),
        length=None,
        keys=lambda game: Keys(POINTS, game.length, per_tile=2),
        draw=tiles.paired,
    ),
    replace(
        _WORDLE,
        name="primel",
        game=Primel,
        rules="Find the five-digit prime, guessing only primes. ✓ is the right digit in the right "
        "place, ↔ belongs elsewhere, and × is neither.",
        example=("23761", "21089"),
        length=None,
    ),
    GameInfo(
        "worldle",
        Worldle,
        f"Find the country from its distance and direction. {WHY}",
        ("france", "italy"),
        options=("rounding",),
        draw=tiles.directions,
        notation=Directions(),
    ),
]
CATALOGUE = {info.name: info for info in _BUILT_IN}
GAMES = tuple(CATALOGUE)


def add_game(row: GameInfo) -> None:
    """Add a game to the catalogue, so that `play` and `assist` know it by name.

    Parameters
    ----------
    row : GameInfo
        The catalogue's new row. It replaces one that was added earlier with the same name.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.playing import GameInfo, add_game
    >>> class Shared(wg.Game):
    ...     def rule(self, guess, target):
    ...         return "win" if guess == target else len(set(guess) & set(target))
    >>> add_game(GameInfo("shared", Shared, "You learn how many letters are shared.", length=3))
    >>> wg.play("shared", target="cat").session.rules
    'You learn how many letters are shared.'
    """
    if not (isinstance(row.game, type) and issubclass(row.game, Game)):
        raise WordGamesError(f"The game of a GameInfo is a subclass of Game, not {row.game!r}.")
    name = row.name.strip().lower()
    if name in GAMES:
        raise WordGamesError(f"The name {name!r} is taken. Give your game another.")
    CATALOGUE.pop(name, None)  # a cell that is run again brings its entry up to date
    CATALOGUE[name] = replace(row, name=name)


def info_named(name: str) -> GameInfo:
    """Look a game up in the catalogue by its name."""
    if name not in CATALOGUE:
        raise WordGamesError(f"There is no game {name!r}. Choose from {', '.join(CATALOGUE)}.")
    return CATALOGUE[name]


def info_of(game: Game) -> GameInfo:
    """Look a game up in the catalogue.

    Parameters
    ----------
    game : Game
        Any game.

    Returns
    -------
    GameInfo
        The entry of its class, or of a parent class that has the same rule, or else a plain entry.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.playing import info_of
    >>> info_of(wg.Yinique(["day", "see"])).replies
    ('odd', 'even', 'win')
    """
    if isinstance(game, Phrase):
        return CATALOGUE["hangman"]
    known = {info.game: info for info in CATALOGUE.values()}
    for kind in type(game).__mro__:
        if kind in known:
            return known[kind]
        if "rule" in vars(kind):
            break
    return GameInfo(game.name.lower(), type(game))
