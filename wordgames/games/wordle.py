"""Wordle's colouring rule and hard mode, which Permutle and Primel share."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

import numpy as np

from wordgames.errors import IllegalMoveError, WordGamesError
from wordgames.game import Codes, Game
from wordgames.games.spelled import Spelled
from wordgames.letters import tidy
from wordgames.position import Clue, Indices

MARKS = {
    **dict.fromkeys("g2🟩🟧", "G"),
    **dict.fromkeys("y1🟨🟦", "Y"),
    **dict.fromkeys("-b0_.x⬛⬜", "-"),
    **dict.fromkeys(" ,\ufe0e\ufe0f", ""),  # pasted squares may carry variation selectors
}


class Wordle(Spelled):
    """Guess a word in six tries. Each reply gives every letter a colour.

    ``G`` means that the letter is in the right place, ``Y`` that it is elsewhere in the target, and
    ``-`` that it is neither.

    Parameters
    ----------
    answers : iterable of str
        The words that may be hidden, all of one length.
    guesses : iterable of str, optional
        Further legal guesses.
    hard : bool or "ultra", default False
        In hard mode a guess must keep the greens in place and use the yellows. With "ultra", it
        must fit every clue so far.

    Examples
    --------
    >>> import wordgames as wg
    >>> game = wg.Wordle(["crane", "crate", "slate", "trace"])
    >>> game.reply("trace", "crane")
    '-GGYG'
    >>> game.candidates([("SLATE", "--ggg")])
    ['crate']
    """

    max_guesses: int | None = 6

    def __init__(
        self, answers: Iterable[str], guesses: Iterable[str] | None = None, hard: bool | str = False
    ) -> None:
        if isinstance(hard, str) and hard != "ultra":
            raise WordGamesError(f"hard must be True, False or 'ultra', not {hard!r}.")
        super().__init__(answers, guesses)
        self.hard = hard

    def rule(self, guess: str, target: str) -> str:
        """Mark the greens, and then yellows from the left. Each uses up one unmatched letter."""
        pairs = list(zip(self.symbols(guess), self.symbols(target), strict=True))
        unmatched = [t for g, t in pairs if g != t]
        reply = ""
        for g, t in pairs:
            if g == t:
                reply += "G"
            elif g in unmatched:
                reply += "Y"
                unmatched.remove(g)
            else:
                reply += "-"
        return reply

    def codes(self, guesses: Sequence[str], targets: Indices) -> Codes:
        """Work out many replies at once, as numbers in base 3.

        A symbol's colours depend only on its places in the guess and in the target. So each
        (symbol, places) is coloured once for all the targets, and a guess's rows are added up.
        """
        spelling = self.spell(guesses).astype(np.int64)
        same = spelling[:, :, None] == spelling[:, None, :]
        places = same @ (1 << np.arange(self.length))
        first = same.argmax(axis=2) == np.arange(self.length)
        kinds, rows = np.unique((spelling << 40 | places) * first, return_inverse=True)
        parts = np.zeros((len(kinds), len(targets)), np.min_scalar_type(3**self.length - 1))
        for part, kind in zip(parts, kinds.tolist(), strict=True):
            mine = kind % (1 << 40)
            theirs = self.places(kind >> 40)[targets]
            unmatched = np.bitwise_count(theirs) - np.bitwise_count(theirs & mine)
            for place in range(self.length):
                if not mine >> place & 1:
                    continue
                green = theirs & (1 << place) > 0
                yellow = ~green & (unmatched > 0)
                unmatched -= yellow
                part += (green.astype(parts.dtype) * 2 + yellow) * 3**place
        codes: Codes = parts[rows[:, 0]]
        for column in rows.T[1:]:
            codes += parts[column]
        return codes

    def features(self, word: str) -> Iterator[Hashable]:
        """Yield each (place, symbol), for greens, and each (symbol, nth copy), for yellows."""
        symbols = self.symbols(word)
        for place, symbol in enumerate(symbols):
            yield place, symbol
            yield symbol, symbols[:place].count(symbol)

    def objection(self, guess: str, clues: Sequence[Clue]) -> str | None:
        if unlisted := super().objection(guess, clues):
            return unlisted
        if not self.hard:
            return None
        symbols = self.symbols(guess)
        show = self.letters.show
        for earlier, reply in clues:
            if self.hard == "ultra" and self.rule(earlier, guess) != reply:
                return f"Ultra-hard mode: the guess must fit {show(earlier)}={reply}."
            marked = list(zip(self.symbols(earlier), str(reply), strict=False))
            for place, (symbol, mark) in enumerate(marked):
                if mark == "G" and symbols[place] != symbol:
                    return f"Hard mode: {show(symbol)} must stay in place {place + 1}."
            for symbol, count in Counter(s for s, mark in marked if mark in "GY").items():
                if symbols.count(symbol) < count:
                    times = f" {count} times" if count > 1 else ""
                    return f"Hard mode: the guess must use {show(symbol)}{times}."
        return None

    def could_give(self, guess: str, reply: str) -> bool:
        """Check that a symbol's yellows precede its greys, and that each has a place to go."""
        others = [
            (s, mark) for s, mark in zip(self.symbols(guess), reply, strict=True) if mark != "G"
        ]
        for symbol in {symbol for symbol, _ in others}:
            marks = "".join(mark for other, mark in others if other == symbol)
            if "-Y" in marks or marks.count("Y") > len(others) - len(marks):
                return False
        return True

    def widened(self) -> Game | None:
        wider = len(self.guesses) > len(self.targets)
        return type(self)(self.guesses, hard=self.hard) if wider else None

    def read_reply(self, guess: str, text: str) -> str:
        """Read `G-Y--`, `gbybb`, `20100` or pasted squares."""
        if stray := [mark for mark in tidy(text) if mark not in MARKS]:
            raise IllegalMoveError(
                f"{stray[0]!r} in {text.strip()!r} is not a colour. Use G, Y and - (or g y b, "
                "2 1 0, or pasted squares)."
            )
        reply = "".join(MARKS[mark] for mark in tidy(text))
        if len(reply) != self.length:
            raise IllegalMoveError(
                f"The reply {text.strip()!r} has {len(reply)} colours, not {self.length}."
            )
        return reply
