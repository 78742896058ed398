"""The answers that a game played elsewhere may have, and how likely each is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from wordgames.game import Game, altered
from wordgames.games.spelled import LONGEST_WORD
from wordgames.playing.advice.guesser import Guesser
from wordgames.playing.catalogue import info_of
from wordgames.playing.phrase import BLANK, Phrase, check_length, is_one_word
from wordgames.playing.setups import Setup, Source
from wordgames.position import Position, Weights
from wordgames.words import NAMES, SHIPPED, WordList, commonness, decent, is_english

WIDEST = "wide"


class AnswerPool:
    """The possible answers, with their weights.

    A dictionary is weighed by commonness, and a file by its counts. Any other list is taken to be
    the game's own answers, which are equally likely. In hangman, `shape` is that of the board, if
    a typed board has shown it.
    """

    def __init__(self, source: Source, weights: Weights | None = None, shape: str = "") -> None:
        if isinstance(source, Setup) and source.info.takes("words") and source.words is None:
            source = replace(source, words=WIDEST)
        self.source = source
        self.shape = shape
        info = info_of(source) if isinstance(source, Game) else source.info
        self.notation = info.notation
        self.guesser = Guesser(source) if info.name == "hangman" else None

        game, self.words = self._build()
        self.game = self.notation.elsewhere(game)
        self.board = self.game.start().boards[0].game
        self.name = self.words.source if self.words else ""
        counted = getattr(self.words or self.board.targets, "counts", None)
        if weights is None and (self.name in SHIPPED or counted):
            weights = self.usage
        self.weights = weights
        self._start = self.game.start().weighted(weights)

    def _build(self) -> tuple[Game, WordList | None]:
        """Return the game, and the list of its targets if it was made from one."""
        source = self.source
        if self.guesser:
            shape = self.shape
            if isinstance(source, Setup) and not shape:
                check_length(source.chosen_length())
                shape = BLANK * source.chosen_length()
            if shape and not _has_words_of(source, shape):
                return self.guesser.phrase(shape), None
        if isinstance(source, Game):
            return source, None
        if not source.info.takes("words"):
            return source.game(), None
        if self.shape:
            source = replace(source, length=len(self.shape))
        words = source.targets().of_length(source.chosen_length())
        return source.game(polite=words.source in SHIPPED), words

    @cached_property
    def usage(self) -> Weights:
        """How common each answer is."""
        return commonness(self.words or self.board)

    @cached_property
    def wider(self) -> AnswerPool | None:
        """The pool with every legal guess as an answer, if that adds any."""
        if isinstance(self.game, Phrase):
            return None
        if isinstance(self.source, Game):
            game = self.source.widened()
            return None if game is None else weighed_by_use(game)
        if not self.words:
            return None
        legal = self.source.legal()
        if len(legal) == len(self.source.targets()):
            return None
        every = replace(self.source, length=len(self.words[0]), words=legal, guesses=legal)
        return weighed_by_use(every.game(polite=legal.source in SHIPPED))

    def start(self, answers: Sequence[str], guesses: Iterable[str]) -> Position:
        """Return the first position of a game that allowed these words, listed or not."""
        game = self.notation.including(self.game, answers, guesses)
        if game is self.game:
            return self._start
        if self.weights is None:
            return game.start()
        lightest = min(self.weights.values())
        return game.start().weighted(defaultdict(lambda: lightest, self.weights))

    def likeliest(self, board: Position) -> list[str]:
        """Return the candidates that are fit to show, by chance and then by commonness."""
        chances = dict(zip(board.candidates, board.chances.tolist(), strict=True))
        shown = board.game.letters.sort(decent(chances, self.board) or chances)
        return sorted(shown, key=lambda word: (-chances[word], -self.usage.get(word, 0)))

    def other_lists(self, available: Sequence[str]) -> str:
        """Say which of the available lists could hold the answer, after a space; or nothing."""
        names = [WIDEST, "nltk"]
        if len(self.board.targets[0]) == 5:
            names.insert(1, "wordle-guesses-2023")
        names = [name for name in names if name in available and name != self.name]
        takes_files = available is NAMES  # a board has only the lists of its menu
        if names and is_english(self.board):
            if takes_files:
                names.append("or a file of your own")
            return f" Lists that could help: {', '.join(names)}."
        return " A longer list of words could help." if takes_files else ""


def _has_words_of(source: Source, shape: str) -> bool:
    """Return True if some target has this shape, and is not too long for a game."""
    lengths = source.lengths() if isinstance(source, Setup) else [len(source.targets[0])]
    return is_one_word(shape) and len(shape) in lengths and len(shape) <= LONGEST_WORD


def weighed_by_use(game: Game) -> AnswerPool:
    """Return the pool of a game's targets, weighed by how common they are."""
    return AnswerPool(game, commonness(game.start().boards[0].game))


def in_hard_mode(source: Source) -> Source:
    """Return the same game in hard mode, if it has one."""
    info = info_of(source) if isinstance(source, Game) else source.info
    if source.hard or not info.takes("hard"):
        return source
    if isinstance(source, Game):
        return altered(source, hard=True)
    return replace(source, hard=True)
