"""The answers that a game played elsewhere may have, and how likely each is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from wordgames.game import Game, altered
from wordgames.playing.catalogue import info_of
from wordgames.playing.setups import Setup
from wordgames.position import Position, Weights
from wordgames.words import NAMES, SHIPPED, WordList, commonness, decent, is_english

Source = Game | Setup
WIDEST = "wide"


class AnswerPool:
    """The possible answers, with their weights.

    A dictionary is weighed by commonness, and a file by its counts. Any other list is taken to be
    the game's own answers, which are equally likely.
    """

    def __init__(self, source: Source, weights: Weights | None = None) -> None:
        self.words: WordList | None = None
        if isinstance(source, Game):
            game = source
        elif source.info.takes("words"):
            source = replace(source, words=WIDEST) if source.words is None else source
            self.words = source.targets().of_length(source.chosen_length())
            game = source.game(polite=self.words.source in SHIPPED)
        else:
            game = source.game()
        self.source, self.notation = source, info_of(game).notation
        self.game = self.notation.elsewhere(game)
        self.board = self.game.start().boards[0].game
        self.name = self.words.source if self.words else ""
        counted = getattr(self.words or self.board.targets, "counts", None)
        if weights is None and (self.name in SHIPPED or counted):
            weights = self.usage
        self.game.start().weighted(weights)  # refuses weights that lack a target
        self.weights = weights

    @cached_property
    def usage(self) -> Weights:
        """How common each answer is."""
        return commonness(self.words or self.board)

    @cached_property
    def wider(self) -> AnswerPool | None:
        """The pool with every legal guess as an answer, if that adds any."""
        if isinstance(self.source, Game):
            game = self.source.widened()
            return None if game is None else weighed_by_use(game)
        if not self.words or len(legal := self.source.legal()) == len(self.source.targets()):
            return None
        every = replace(self.source, length=len(self.words[0]), words=legal, guesses=legal)
        return weighed_by_use(every.game(polite=legal.source in SHIPPED))

    def start(self, answers: Sequence[str], guesses: Iterable[str]) -> Position:
        """Return the first position of a game that allowed these words, listed or not."""
        start = self.notation.including(self.game, answers, guesses).start()
        if self.weights is None:
            return start
        lightest = min(self.weights.values())
        return start.weighted(defaultdict(lambda: lightest, self.weights))

    def likeliest(self, board: Position) -> list[str]:
        """Return the candidates that are fit to show, by chance and then by commonness."""
        chances = dict(zip(board.candidates, board.chances.tolist(), strict=True))
        shown = board.game.letters.sort(decent(chances, self.board) or chances)
        return sorted(shown, key=lambda word: (-chances[word], -self.usage.get(word, 0)))

    def other_lists(self, available: Sequence[str]) -> str:
        """Say which of the available lists could hold the answer, after a space; or nothing."""
        wordles = ["wordle-guesses-2023"] if len(self.board.targets[0]) == 5 else []
        names = [
            name for name in [WIDEST, *wordles, "nltk"] if name in available and name != self.name
        ]
        files = available is NAMES  # a board has only the lists of its menu
        if names and is_english(self.board):
            return f" Lists that could help: {', '.join(names)}{', or a file of your own' * files}."
        return " A longer list of words could help." if files else ""


def weighed_by_use(game: Game) -> AnswerPool:
    """Return the pool of a game's targets, weighed by how common they are."""
    return AnswerPool(game, commonness(game.start().boards[0].game))


def in_hard_mode(source: Source) -> Source:
    """Return the same game in hard mode, if it has one."""
    info = info_of(source) if isinstance(source, Game) else source.info
    if source.hard or not info.takes("hard"):
        return source
    return altered(source, hard=True) if isinstance(source, Game) else replace(source, hard=True)
