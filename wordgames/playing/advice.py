"""Hints before a move, and the review after a game."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from wordgames.errors import NoCandidatesError
from wordgames.game import Game
from wordgames.letters import shout
from wordgames.position import Clue, Position
from wordgames.scoring import splits
from wordgames.strategies.splitting import sure_hit
from wordgames.words import decent

MOST_REPLIES = 45_000_000  # what can be scored in well under a second


class Suggestion(NamedTuple):
    guess: str
    classes: int
    bits: float
    worst_case: int
    hit_chance: float  # with several boards, the expected number of hits

    def __str__(self) -> str:
        classes = f"{self.classes:,} class{'es' * (self.classes > 1)}"
        return (
            f"{shout(self.guess)}: {classes}, {self.bits:.2f} bits, "
            f"worst case {self.worst_case:,}, {min(self.hit_chance, 1):.0%} to hit"
        )


class Move(NamedTuple):
    guess: str
    before: int  # candidates
    after: int
    best: str
    skill: float  # the guess's merit as a share of the best one's
    luck: float  # what the reply gave beyond expectation: bits, or in hangman hits


def suggest(position: Position, count: int = 5) -> list[Suggestion]:
    """The best guesses one move ahead. On a very large list, the best of an even sample."""
    if not position.size:
        raise NoCandidatesError("No target fits the clues.")
    if position.won:
        return []
    sure = sure_hit(position)
    return _weigh(position, [sure] if sure else _pool(position), count)


def review(game: Game, clues: Sequence[Clue]) -> list[Move]:
    """Skill is judged before the reply is seen; luck is whatever the reply added to that."""
    moves, position = [], game.start()
    for guess, reply in clues:
        after = position.after(guess, reply)
        if not after.size or position.won:
            break
        mine, best = _weigh(position, [guess], 1)[0], suggest(position, 1)[0]
        merits = [_merit(game, move.bits, move.hit_chance) for move in (mine, best)]
        if game.hits_are_free:
            luck = (guess in game.needs(after.candidates[0])) - mine.hit_chance
        else:
            luck = log2(position.size / after.size) - mine.bits
        better = guess if merits[0] >= merits[1] else best.guess
        skill = min(merits[0] / merits[1], 1)
        moves.append(Move(guess, position.size, after.size, better, skill, round(luck, 4) + 0.0))
        position = after
    return moves


def review_table(game: Game, clues: Sequence[Clue]) -> list[list[str]]:
    luck = "luck (hits)" if game.hits_are_free else "luck (bits)"
    return [["guess", "before", "after", "best move", "skill", luck]] + [
        [
            shout(m.guess),
            f"{m.before:,}",
            f"{m.after:,}",
            shout(m.best),
            f"{m.skill:.0%}",
            f"{m.luck:+.2f}",
        ]
        for m in review(game, clues)
    ]


def _merit(game: Game, bits: float, hit_chance: float) -> float:
    """Information, plus a bit for a win; where hits are free, just the chance of one."""
    return hit_chance if game.hits_are_free else bits + hit_chance


def _pool(position: Position) -> list[str]:
    game, played = position.game, position.played
    size = sum(board.size for board in position.boards)
    room = max(MOST_REPLIES // (size * max(len(game.guesses[0]) // 3, 1) ** 2), 40)
    legal = np.flatnonzero(position.allowed())
    spread = decent(game.guesses[i] for i in legal[:: len(legal) // room + 1])
    needed = sorted(
        {g for b in position.boards for word in b.candidates for g in b.game.needs(word)}
    )
    needed = [guess for guess in needed if guess not in played]
    hopefuls = needed[:: len(needed) // room + 1]
    return sorted({*spread, *(decent(hopefuls) or hopefuls)} - played)


def _weigh(position: Position, guesses: Sequence[str], count: int) -> list[Suggestion]:
    found = splits(position, guesses)
    merits = np.asarray(_merit(position.game, found.bits, found.hits))  # type: ignore[arg-type]
    order = np.argsort(-merits, kind="stable")[:count]
    return [
        Suggestion(
            guesses[i],
            int(found.classes[i]),
            float(found.bits[i]),
            int(found.largest[i]),
            float(found.hits[i]),
        )
        for i in order
        if merits[i] > 0 or i == order[0]
    ]
