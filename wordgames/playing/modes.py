"""Starting a game in any mode."""

import datetime
import random
from collections.abc import Sequence

from wordgames.errors import IllegalMoveError, WordGamesError, check_counts
from wordgames.game import Game
from wordgames.playing.catalogue import info_of
from wordgames.playing.hangman_modes import GUESSERS, HangmanSession, Hosted, Watch
from wordgames.playing.session import Session
from wordgames.playing.setups import Setup, Source, polite_game
from wordgames.playing.targets import daily_target, fair_targets, random_target
from wordgames.playing.yinique_modes import (
    Clues,
    Maker,
    Race,
    Riddle,
    Solo,
    new_puzzle,
    read_clues,
    riddle_from,
)
from wordgames.puzzles import classroom
from wordgames.words import decent

PLAYER_HIDES = ("computer", "friend", "maker")  # modes in which a word of any length is typed in


def modes_of(game: Game) -> list[str]:
    """List the ways to play this game, the usual one first."""
    if game.adversarial:
        return ["evil"]
    return ["solo", *info_of(game).modes, "evil"]


def _target_of_the_day(game: Game, mode: str, day: datetime.date) -> str:
    """Pick a word that a class could be given. Each mode of a day hides a different one."""
    among: Sequence[str] = []
    if info_of(game).takes("words"):
        among = classroom(fair_targets(game.start().boards[0].game))
    modes = [other for other in modes_of(game) if other != "maker"]  # or every date would change
    return daily_target(game, day, among, modes.index(mode) * len(among) // len(modes))


def sized(source: Source, mode: str | None, word: str | None) -> Source:
    """Give a setup the length of a target or a clue, unless the mode takes words of any length."""
    if isinstance(source, Setup) and word and mode not in PLAYER_HIDES:
        return source.for_target(word)
    return source


def begin(
    source: Source,
    mode: str | None,
    chance: random.Random,
    *,
    target: str | None = None,
    lives: int | None = None,
    strategies: Sequence[str] = GUESSERS,
    day: datetime.date | None = None,
    clues: Clues | None = None,
) -> Session:
    """Start a game that a terminal or a program can play, without a board.

    Parameters
    ----------
    source : Game or Setup
        The game, or the choices to build it from.
    mode : str or None
        One of the modes that `wordgames.play` lists. None is the game's usual mode.
    chance : random.Random
        Where the target and a puzzle's clues are drawn from.
    target : str, optional
        The word to hide. By default it is drawn at random. In hangman it may be any word or
        phrase, listed or not.
    lives : int, optional
        The number of misses that loses the game. By default there is no limit.
    strategies : sequence of str, default ("v3", "v4", "likeliest")
        Who guesses in the mode "computer".
    day : datetime.date, optional
        Play the game of this day, which is the same for everyone.
    clues : dict or sequence of (str, str), optional
        The clues of Yinique's mode "puzzle" or "maker", as in ``{"day": "even"}``.

    Returns
    -------
    Session
        The game. Play it with `submit`, `undo`, `hint` and `give_up`, and read its `status`.

    Examples
    --------
    >>> import random
    >>> from wordgames.playing import Setup, begin
    >>> session = begin(Setup("yinique"), "solo", random.Random(1), target="see")
    >>> session.submit("say")
    >>> session.position.clues
    (('say', 'odd'),)
    """
    clues = read_clues(clues)
    source = sized(source, mode, clues[0][0] if clues else target)
    game = polite_game(source)
    if isinstance(source, Setup) and target and not decent(game.letters.read(target).split()):
        game = source.game()  # a word that is asked for by name is allowed
    mode = mode or modes_of(game)[0]
    if mode not in modes_of(game):
        raise WordGamesError(
            f"{game.name} has no mode {mode!r}; it has {', '.join(modes_of(game))}."
        )
    check_counts(lives=lives)
    if clues and (mode not in ("puzzle", "maker") or target or day):
        raise WordGamesError("Clues go with the mode puzzle or maker, and with no target or day.")
    if day is not None:
        if target is not None or mode == "evil" or mode in PLAYER_HIDES:
            raise WordGamesError("The day's game has a target of its own, hidden by a fair host.")
        target = _target_of_the_day(game, mode, day)
        chance = random.Random(str(day))

    is_unlisted = target is not None and game.letters.read(target) not in game.targets
    is_hosted = mode == "solo" and info_of(game).name == "hangman" and is_unlisted
    if mode in PLAYER_HIDES or is_hosted:
        session: Session
        if mode == "maker":
            session = Maker(source, chance, clues)
        elif mode == "computer":
            session = Watch(source, strategies)
        else:
            session = Hosted(source, lives)
        if target is not None:
            session.submit(target)
        if is_hosted and isinstance(source, Setup) and source.length:
            game.read_target(session.secret)  # refuses a target that is not of the chosen length
        return session
    if clues:
        return riddle_from(clues, game)
    return _against_the_host(game, mode, chance, target, lives)


def _against_the_host(
    game: Game, mode: str, chance: random.Random, target: str | None, lives: int | None
) -> Session:
    """Start a game in which the computer hides the target."""
    kind = Session
    if info_of(game).name == "yinique":
        kind = Solo
    elif info_of(game).name == "hangman":
        kind = HangmanSession

    if mode == "evil":
        if target is not None:
            raise WordGamesError("The evil host has no fixed target.")
        return kind(game, None, lives)
    if target is None:
        among = classroom(fair_targets(game)) if mode == "puzzle" else ()
        target = random_target(game, chance, among)
    else:
        target = game.read_target(target)
    if mode == "puzzle":
        puzzle = new_puzzle(game, target, chance.random())
        return Riddle(game, puzzle, puzzle.deduction())
    if target not in game.targets:
        raise IllegalMoveError(f"{game.letters.show(target)} is not among this game's targets.")
    if mode == "race":
        return Race(game, target)
    return kind(game, target, lives)
