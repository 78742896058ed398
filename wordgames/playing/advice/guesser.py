"""Hints for hangman when the word may be in no list, or may be a phrase."""

import re
from functools import cached_property, lru_cache
from typing import cast

from wordgames._util.phrases import plural
from wordgames.games.hangman import Hangman
from wordgames.games.spelled import LONGEST_WORD
from wordgames.letters import Letters
from wordgames.playing.advice.greedy import Suggestion, weigh
from wordgames.playing.advice.hints import Advice, advise
from wordgames.playing.advice.move_costs import AIMS, GREEDY, PROVEN, MoveCosts
from wordgames.playing.phrase import BLANK, Phrase, is_one_word
from wordgames.playing.setups import Setup, Source
from wordgames.position import Position
from wordgames.strategies import LetterModel, mixed_chances
from wordgames.words import WordList, commonness, decent, is_english

MIXED = "mixed"
MODEL = "model"
MANY = 100  # while this many listed words fit, the model would add too little to be worth learning
UNLISTED = 0.01  # the chance that a word is unlisted; with more, rare listed words are lost
TRUSTED = 0.9  # the list's best letter leads if the model leaves it this share of its chance
NEAR_CERTAIN = 0.99  # the answer may be unlisted, so no hit is sure
SUGGESTIONS = 5
# An English dictionary lists every letter as a word, and none of the endings after an apostrophe.
# The weights are rough guesses at how often each is used.
ONE_LETTER_WORDS = {"a": 2, "i": 1}
ENDINGS = {"s": 10, "t": 6, "m": 2, "d": 1, "re": 2, "ll": 1, "ve": 1}
CARRIES_ON = "No listed word fits, so a model of which letters go together carries on."


class Guesser:
    """Choose hangman's letters from the listed words that fit, mixed with a `LetterModel`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._starts: dict[int, Position] = {}

    @cached_property
    def words(self) -> WordList:
        """The listed words of every length."""
        if isinstance(self.source, Setup):
            return self.source.legal()
        return WordList(self.source.targets, letters=self.source.letters)

    @cached_property
    def model(self) -> LetterModel:
        return _learn(tuple(self.words), self.words.letters)

    @cached_property
    def _lengths(self) -> set[int]:
        return {length for length in map(len, self.words) if length <= LONGEST_WORD}

    @cached_property
    def _alphabet(self) -> set[str]:
        return set("".join(self.words) if isinstance(self.source, Setup) else self.source.guesses)

    def phrase(self, shape: str) -> Phrase:
        """Return the game with no candidates on a board of this shape."""
        return Phrase(shape, self.words, self._alphabet)

    def game_for(self, shape: str) -> Hangman:
        """Return the game on a board of this shape, with every listed word that has the shape."""
        if not (is_one_word(shape) and len(shape) in self._lengths):
            return self.phrase(shape)
        if isinstance(self.source, Hangman):
            return self.source
        return Hangman(self.words.of_length(len(shape)), self._alphabet)

    def chances(self, position: Position) -> dict[str, float]:
        """Return the chance of each uncalled letter, the likeliest first."""
        game = cast(Hangman, position.game)
        uncalled = [letter for letter in game.guesses if letter not in position.played]
        if position.size >= MANY:
            return {one.guess: one.hit_chance for one in weigh(position, uncalled)}

        board = game.board(position.clues)
        if isinstance(game, Phrase):
            chances = self._phrase_chances(position)
        else:
            missed = _absent(position, board)
            chances = mixed_chances(self.model, [position], board, missed, UNLISTED)
        for letter in uncalled:
            chances.setdefault(letter, 0)
        if not chances:  # the word has a letter that the list lacks
            words = " ".join(_open_words(position)).replace("'", "")
            return {self.model.best_letter(words, _absent(position, words)): 0}
        return chances

    def _phrase_chances(self, position: Position) -> dict[str, float]:
        """Find the chance that each letter is in some word, taking the words to be independent."""
        in_none: dict[str, float] = {}
        for word in _open_words(position):
            listed = self._start_for(word)
            games = [] if listed is None else [listed]
            missed = _absent(position, word)
            chances = mixed_chances(self.model, games, word.lstrip("'"), missed, UNLISTED)
            for letter, chance in chances.items():
                in_none[letter] = in_none.get(letter, 1) * (1 - chance)
        return {letter: 1 - in_none[letter] for letter in sorted(in_none, key=in_none.__getitem__)}

    def advise(self, position: Position, lives: int | None) -> Advice:
        """Suggest letters. The list's own advice leads for as long as the model agrees with it."""
        if not position.size:
            basis, why = self._basis(position)
            return self._by_chance(position, self.chances(position), basis, why)

        listed = advise(position, lives)
        if position.size >= MANY:
            return _assuming_the_list(listed)
        chances = self.chances(position)
        best = listed.suggestions[0]
        basis, _, aim, _ = listed.move_costs
        if basis != GREEDY and chances[best.guess] >= TRUSTED * best.hit_chance:
            return _assuming_the_list(listed)

        why = "The listed words that fit are mixed with a model of which letters go together."
        if basis == PROVEN:
            letter = position.game.letters.show(best.guess)
            proven = f"{letter} is proven to give {AIMS[aim]}"
            why += f" Assuming that the word is in the list, {proven}."
        return self._by_chance(position, chances, MIXED, why)

    def fitting(self, position: Position) -> dict[str, list[str]]:
        """List the words that fit each unfinished word of a phrase, the commonest first."""
        found: dict[str, list[str]] = {}
        for word in _open_words(position):
            found[word] = []
            left = self._start_for(word)
            if left is not None:
                for letter in position.played:
                    left = left.follow(letter, left.game.rule(letter, word.lstrip("'")))
                chances = dict(zip(left.candidates, left.chances.tolist(), strict=True))
                shown = decent(chances, left.game)
                found[word] = sorted(shown, key=chances.__getitem__, reverse=True)
        return found

    def _start_for(self, word: str) -> Position | None:
        """Return the weighted words that one word of a phrase may be, if there are any."""
        length = len(word.lstrip("'"))
        if length <= 2 and is_english(self.words):
            if word.startswith("'"):
                endings = {end: use for end, use in ENDINGS.items() if len(end) == length}
                return Hangman(list(endings)).start().weighted(endings)
            if length == 1:
                return Hangman(list(ONE_LETTER_WORDS)).start().weighted(ONE_LETTER_WORDS)
        if length not in self._lengths:
            return None
        if length not in self._starts:
            words = self.words.of_length(length)
            self._starts[length] = Hangman(words).start().weighted(commonness(words))
        return self._starts[length]

    def _basis(self, position: Position) -> tuple[str, str]:
        """Say what the advice rests on when the game itself has no candidates."""
        fitting = self.fitting(position) if isinstance(position.game, Phrase) else {}
        if not any(fitting.values()):
            return MODEL, CARRIES_ON
        why = (
            "For each word, the listed words that fit are mixed with a model of which letters go "
            "together."
        )
        unlisted = sum(not words for words in fitting.values())
        if unlisted:
            why += f" The model carries on alone for {plural(unlisted, 'word')}."
        return MIXED, why

    def _by_chance(
        self, position: Position, chances: dict[str, float], basis: str, why: str
    ) -> Advice:
        suggestions = []
        for letter in list(chances)[:SUGGESTIONS]:
            figures = weigh(position, [letter])[0] if position.size else Suggestion(letter)
            suggestions.append(figures._replace(hit_chance=min(chances[letter], NEAR_CERTAIN)))
        return Advice(suggestions, MoveCosts(basis, why, "", {}), position.game.letters)


def _open_words(position: Position) -> list[str]:
    """Return the board's words that have a blank. IT'S counts as the two words IT and 'S."""
    board = cast(Hangman, position.game).board(position.clues)
    words = re.findall(r"(?:\b')?[^\W\d]+", board)
    return [word for word in words if BLANK in word]


def _absent(position: Position, word: str) -> str:
    """Return the called letters that a word does not show."""
    return "".join(letter for letter, _ in position.clues if letter not in word)


def _assuming_the_list(advice: Advice) -> Advice:
    why = f"{advice.move_costs.why} This assumes that the word is in the list."
    return advice._replace(move_costs=advice.move_costs._replace(why=why))


@lru_cache(maxsize=2)  # learning takes seconds, and every new game asks for the same model
def _learn(words: tuple[str, ...], letters: Letters) -> LetterModel:
    return LetterModel(WordList(words, letters=letters))
