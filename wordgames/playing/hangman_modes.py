"""The ways to play hangman: alone, against a friend, and with the computer guessing."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

import numpy as np

from wordgames._util.phrases import plural
from wordgames.errors import IllegalMoveError
from wordgames.game import Game, Words, altered
from wordgames.playing.advice.guesser import CARRIES_ON, Guesser
from wordgames.playing.advice.hints import advise, judge, verdict_table
from wordgames.playing.phrase import BLANK, Phrase, is_one_word, read_phrase, shape_of
from wordgames.playing.session import Session
from wordgames.playing.setups import Source, polite_game
from wordgames.position import Clue, Position
from wordgames.strategies import find_strategy
from wordgames.words import commonness

GUESSERS = ("v3", "v4", "likeliest")
HOW_THEY_GUESS = {
    "v3": "V3 calls the letters from the most frequent to the least.",
    "v4": "V4 takes turns between the most frequent and the least frequent letter left.",
    "likeliest": "Likeliest calls the letter that is in most of the listed words that fit. When "
    "few or none fit, it also goes by which letters go together.",
}
FIXED_ORDERS = ("v3", "v4", "alphabetical", "reverse")  # strategies that need no word to fit


class HangmanSession(Session):
    """You call letters. You may also try the whole word, which costs a life if it is wrong."""

    def __init__(self, game: Game, target: str | None = None, lives: int | None = None) -> None:
        super().__init__(game, target, lives)
        self.moves: list[Clue] = []  # the letters and the whole words; `position` has only letters

    @property
    def rules(self) -> str:
        return f"{super().rules} A wrong guess at the whole word counts as a miss."

    @property
    def prompt(self) -> str:
        return "Letter or whole word"

    @property
    def misses(self) -> int:
        return sum(guess not in reply for guess, reply in self.moves)

    @property
    def won(self) -> bool:
        return super().won or any(guess == reply for guess, reply in self.moves)

    def tried(self) -> Sequence[Clue]:
        return tuple(self.moves)

    def submit(self, text: str) -> None:
        typed = [letter for letter in self.game.letters.read(text) if letter.isalpha()]
        if len(typed) > 1:
            self._try_word(typed)
        else:
            super().submit(text)
            self.moves.append(self.position.clues[-1])

    def _try_word(self, typed: list[str]) -> None:
        """Try a whole word or phrase. Its spaces and punctuation need not be typed."""
        self.require_unfinished()
        shape = shape_of(self.secret)
        if len(typed) != shape.count(BLANK):
            size = plural(shape.count(BLANK), "letter")
            raise IllegalMoveError(f"Call one letter, or try the whole answer, which has {size}.")
        letters = iter(typed)
        word = "".join(next(letters) if mark == BLANK else mark for mark in shape)
        self.require_new(word)

        plain = self.game.letters.plain
        can_dodge = self.target is None and self.position.size > 1
        if plain(word) == plain(self.secret) and not can_dodge:
            self.moves.append((self.secret, self.secret))
            self.history.append(self.position)
        else:
            self.moves.append((word, shape))
            self.history.append(_without(self.position, word))

    def undo(self) -> None:
        super().undo()
        del self.moves[len(self.history) - 1 :]

    def lives_for_letters(self, turn: int) -> int | None:
        """Return the lives, less those that wrong words cost in the first `turn` moves."""
        if self.lives is None:
            return None
        return self.lives - sum(len(guess) > 1 for guess, _ in self.moves[:turn])

    def hint_lines(self) -> list[str]:
        return advise(self.position, self.lives_for_letters(len(self.moves))).lines()

    def review(self) -> list[list[str]]:
        verdicts = []
        for turn in range(len(self.moves)):
            verdicts += judge(self.history[turn : turn + 2], self.lives_for_letters(turn))
        return verdict_table(self.game, verdicts)


class Hosted(HangmanSession):
    """One person hides any word or phrase, and a friend guesses it."""

    def __init__(self, source: Source, lives: int | None = None) -> None:
        super().__init__(polite_game(source), None, lives)
        self.guesser = Guesser(source)

    @property
    def asks_for_secret(self) -> bool:
        return self.target is None

    @property
    def prompt(self) -> str:
        return "Word or phrase to hide" if self.asks_for_secret else super().prompt

    @property
    def scored(self) -> bool:
        return self.over and not self.asks_for_secret

    @property
    def status(self) -> str:
        if not self.asks_for_secret:
            return super().status
        return "No word was given." if self.over else "Hide a word or a phrase for a friend."

    def submit(self, text: str) -> None:
        if not self.asks_for_secret:
            super().submit(text)
            return
        self.require_unfinished()
        self.game, self.target = _hide(self.guesser, text)
        self.history = [self.game.start()]
        if self.game.targets:  # people choose common words
            self.history = [self.game.start().weighted(commonness(self.game))]

    def hint_lines(self) -> list[str]:
        if self.asks_for_secret:
            return ["Names and titles will do: the word need not be in any list."]
        lives = self.lives_for_letters(len(self.moves))
        return self.guesser.advise(self.position, lives).lines(certain=False)

    def counts(self) -> list[int]:
        if self.asks_for_secret or isinstance(self.game, Phrase):
            return []
        return super().counts()


class Watch(Session):
    """The computer guesses your word, call by call, with several strategies side by side."""

    shows_candidates = False
    scored = False
    takes_any_text = True

    def __init__(self, source: Source, strategies: Sequence[str]) -> None:
        super().__init__(polite_game(source))
        self.guesser = Guesser(source)
        self.strategies = {name: find_strategy(name) for name in strategies}
        self.rounds: list[dict[str, Position]] = []

    @property
    def automatic(self) -> bool:
        return bool(self.rounds)

    @property
    def over(self) -> bool:
        if self.gave_up:
            return True
        return self.automatic and all(map(self._is_whole, self.rounds[-1].values()))

    @property
    def prompt(self) -> str:
        return "Enter for the next call" if self.automatic else "Your word or phrase"

    @property
    def rules(self) -> str:
        aim = "Give any word or phrase, and see which strategy needs the fewest attempts."
        how = [text for name, text in HOW_THEY_GUESS.items() if name in self.strategies]
        return " ".join([aim, *how])

    @property
    def status(self) -> str:
        if not self.automatic:
            return "No word was given." if self.over else "Think of a word or a phrase."
        positions = self.rounds[-1]
        if self.over:
            scores = ", ".join(f"{name} {len(one.clues)}" for name, one in positions.items())
            return f"Attempts to find {self.answer}: {scores}."
        status = f"Calls so far: {len(self.rounds) - 1}."
        if not isinstance(self.game, Phrase) and any(map(self._needs_model, positions)):
            status += f" {CARRIES_ON}"
        return status

    def submit(self, text: str) -> None:
        self.require_unfinished()
        if self.automatic:
            self.rounds.append({name: self._after_call(name) for name in self.strategies})
        else:
            self.game, self.target = _hide(self.guesser, text)
            self.rounds.append(dict.fromkeys(self.strategies, self.game.start()))

    def _is_whole(self, position: Position) -> bool:
        return not self.game.remaining(self.secret, position.clues)

    def _needs_model(self, name: str) -> bool:
        """Say whether a strategy chooses among the candidates, and has run out of them."""
        position = self.rounds[-1][name]
        if position.size or self._is_whole(position):
            return False
        return self.strategies[name] not in map(find_strategy, FIXED_ORDERS)

    def _after_call(self, name: str) -> Position:
        position = self.rounds[-1][name]
        if self._is_whole(position):
            return position
        strategy = self.strategies[name]
        if strategy is find_strategy("likeliest") or self._needs_model(name):
            letter = next(iter(self.guesser.chances(position)))
        else:
            letter = strategy(position)
        return position.follow(letter, self.game.rule(letter, self.secret))

    def undo(self) -> None:
        if self.rounds:
            self.rounds.pop()
        else:
            super().undo()

    def give_up(self) -> None:
        """Skip to the end, since there is nothing to concede."""
        while self.automatic and not self.over:
            self.submit("")
        super().give_up()

    def hint(self) -> list[str]:
        return ["Short words with many neighbours are the hardest to guess."]


def _hide(guesser: Guesser, text: str) -> tuple[Game, str]:
    """Read a word or a phrase to hide, and return a game in which it can be guessed with it."""
    letters = guesser.words.letters
    target = read_phrase(text, letters)
    if BLANK in target:
        raise IllegalMoveError("Give the word in full, with no blanks.")
    shape = shape_of(target)
    game: Game = guesser.game_for(shape)

    # An accent that the list never uses is dropped, so that E finds the last letter of José.
    alphabet = "".join(game.guesses)
    target = replace(letters, fold_accents=True, keep=alphabet).read(target)
    if is_one_word(shape):
        target = game.read_target(target)
    lacking = set(game.needs(target)).difference(alphabet)
    if lacking.intersection(ascii_lowercase):  # or the keys would give the letter away
        lacking.update(ascii_lowercase)
    if lacking:
        game = altered(game, guesses=Words.of([*alphabet, *lacking], letters))
    return game, target


def _without(position: Position, word: str) -> Position:
    """Rule one word out of the candidates."""
    game = position.game
    plain = game.letters.plain
    is_other = np.array([plain(other) != plain(word) for other in position.candidates], bool)
    if is_other.all():
        return position
    weights = np.ones(len(game.targets)) if position.weights is None else position.weights.copy()
    weights[position.fits[~is_other]] = 0
    return replace(position, fits=position.fits[is_other], weights=weights)
