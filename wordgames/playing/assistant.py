"""Help with a game played elsewhere: clues in, candidates and guesses out."""

import re
from collections.abc import Sequence

from wordgames.errors import IllegalMoveError, NoCandidatesError
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.letters import shout
from wordgames.playing.advice import suggest
from wordgames.playing.layout import Panel, panels
from wordgames.playing.session import Session, counted
from wordgames.playing.setups import Setup
from wordgames.position import Clue, Position

LISTED = 30


class Assistant(Session):
    """When none of the game's targets fits, it falls back to those of `wider`."""

    def __init__(self, game: Game, wider: Game | None = None) -> None:
        super().__init__(game)
        self.wider = wider

    @property
    def fell_back(self) -> bool:
        return self.position.game is not self.game

    @property
    def over(self) -> bool:
        return self.gave_up or self.position.won

    @property
    def prompt(self) -> str:
        return "Guess and reply"

    @property
    def status(self) -> str:
        size = self.position.size
        if self.position.won:
            return f"Solved: {shout(self.secret)}."
        fallback = "Not among the usual answers, so these come from all the legal guesses. "
        return fallback * self.fell_back + f"{counted(size, 'candidate')} fit{'s' * (size == 1)}."

    def submit(self, text: str) -> None:
        """One clue. The guess need not be listed, since the other game's list may differ."""
        position = self.position
        for clue in read_clues(self.game, text):
            position = position if clue in position.clues else self._after(position, clue)
        self.history.append(position)

    def _after(self, position: Position, clue: Clue) -> Position:
        if not self.game.could_give(*clue):
            raise NoCandidatesError(f"No word could give {_written([clue])}. Check that reply.")
        after = position.after(*clue)
        if not after.size:
            self.wider = self.wider or self.game.widened()
            after = _replayed(self.wider or self.game, after.clues)
        if not after.size:
            raise NoCandidatesError(_conflict(after.game, after.clues))
        return after

    def remarks(self) -> list[str]:
        if self.position.won or not self.position.clues:
            return []
        listed = ", ".join(map(shout, self.position.candidates[:LISTED]))
        more = f" and {self.position.size - LISTED:,} more" * (self.position.size > LISTED)
        return [f"Still possible: {listed}{more}", *map(str, suggest(self.position))]

    def panels(self) -> Sequence[Panel]:
        return panels(self.game, self.position.clues, empty_rows=not self.position.clues)


def assistant_for(source: Game | Setup) -> Assistant:
    if isinstance(source, Game):
        return Assistant(source)
    game = source.game()
    if not isinstance(game, Hangman):
        return Assistant(game)
    # Hangman's guesses are letters, so its wider list has to come from the setup.
    return Assistant(game, Hangman(source.legal().of_length(game.length), game.guesses))


def read_clues(game: Game, text: str) -> list[Clue]:
    """`guess=reply` or `guess reply`. In hangman a board such as `_p_le` speaks for each letter."""
    text = text.strip()
    if isinstance(game, Hangman):
        return _read_calls(game, text)
    cuts = [match.span() for match in re.finditer(r"=" if "=" in text else r"\s+", text)]
    if not cuts:
        raise IllegalMoveError(f"Give a guess and its reply, as GUESS=REPLY; not just {text!r}.")
    errors = []
    for start, end in cuts:
        try:
            guess = game.read_guess(text[:start])
        except IllegalMoveError as error:
            errors.append(error)
        else:
            return [(guess, game.read_reply(guess, text[end:]))]
    raise errors[-1]


def _read_calls(game: Hangman, text: str) -> list[Clue]:
    """`p=_pp__`, `z miss`, a board alone, or a board and its missed letters: `_pp__=zq`."""
    call = re.fullmatch(r"([^\W_])(?:\s*=\s*(.+)|\s+(\S+))", text)
    if not call:
        board, _, misses = text.partition("=")
        return game.read_board(board, misses)
    letter, reply = game.read_guess(call[1]), call[2] or call[3]
    own = (letter, game.read_reply(letter, reply))
    # A reply may be the whole board, and then it speaks for the other letters on it too.
    just_miss = reply.isalpha() and letter not in own[1]
    return [own, *([] if just_miss else game.read_board(reply))]


def _replayed(game: Game, clues: Sequence[Clue]) -> Position:
    position = game.start()
    for clue in clues:
        position = position.after(*clue)
    return position


def _conflict(game: Game, clues: Sequence[Clue]) -> str:
    """Name the last clue, and as few earlier ones as still contradict it."""
    *needed, last = clues
    for clue in list(needed):
        fewer = [other for other in needed if other != clue]
        if not _replayed(game, [*fewer, last]).size:
            needed = fewer
    if not needed:
        return (
            f"Nothing in the list gives {_written([last])}. Check that clue, or try another list."
        )
    return (
        f"{_written([last])} conflicts with {_written(needed)}: nothing in the list fits them all."
    )


def _written(clues: Sequence[Clue]) -> str:
    return " and ".join(f"{shout(guess)}={reply}" for guess, reply in clues)
