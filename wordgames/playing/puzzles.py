"""Puzzles like the one in Gardner's column: odd and even probes that leave one word."""

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from wordgames.games.yinique import Yinique
from wordgames.letters import shout
from wordgames.position import Clue, Position

MOST_STRINGS = 50_000
SAMPLE = 150  # probes weighed for each clue


class Puzzle(NamedTuple):
    clues: tuple[Clue, ...]
    answer: str
    field: Yinique  # the candidates among which the answer is the only one

    def __repr__(self) -> str:
        rows = {r: ", ".join(shout(g) for g, reply in self.clues if reply == r) for r in PARITIES}
        return ". ".join(f"{r.title()}: {probes or 'none'}" for r, probes in rows.items()) + "."


PARITIES = ("even", "odd")


def all_strings(game: Yinique) -> Yinique:
    return Yinique(map("".join, product(game.alphabet, repeat=game.length)))


def make_puzzle(
    game: Yinique, answer: str, probes: Sequence[str], seed: object = 0
) -> Puzzle | None:
    """Clues from `probes` that only `answer` fits, none of them spare; None if there are none.

    Short words get clues that rule out every other string, as Holt's do, so that logic alone
    solves them. Longer words get clues that rule out every other legal word.
    """
    probes = [probe for probe in probes if probe != answer]
    fields = [Yinique(game.guesses)]
    if len(game.alphabet) ** game.length <= MOST_STRINGS:
        fields.insert(0, all_strings(game))
    for field in fields:
        if clues := _narrow(field, answer, probes, random.Random(str(seed))):
            for clue in list(clues):
                if len(clues) > 1 and field.position([c for c in clues if c != clue]).size == 1:
                    clues.remove(clue)
            return Puzzle(tuple(clues), answer, field)
    return None


def _narrow(field: Yinique, answer: str, probes: list[str], chance: random.Random) -> list[Clue]:
    position, own = field.start(), np.array([field.targets.index(answer)])
    while position.size > 1:
        chance.shuffle(probes)
        for start in range(0, len(probes), SAMPLE):
            pool = probes[start : start + SAMPLE]
            codes = field.codes(pool, position.fits)
            # A probe that rules out only itself teaches nothing that its being a clue does not.
            left = ((codes == field.codes(pool, own)) | (codes > 1)).sum(axis=1)
            if left.min() < position.size:
                probe = pool[int(left.argmin())]
                break
        else:
            rivals = [word for word in position.candidates if word in probes]
            if not rivals:
                return []
            probe = rivals[0]
        position = position.after(probe, field.rule(probe, answer))
    return list(position.clues)


def possible_letters(position: Position) -> list[str]:
    """For each place, the letters that some candidate has there."""
    return ["".join(sorted(set(column))) for column in zip(*position.candidates, strict=True)]


def explain(puzzle: Puzzle) -> Iterator[str]:
    """The deduction, a sentence or three for each clue, most telling clue first."""
    position, clues = puzzle.field.start(), list(puzzle.clues)
    everything = len(puzzle.field.alphabet) ** puzzle.field.length
    noun = "string" if position.size == everything else "word"
    while clues:
        probe, reply = clue = min(clues, key=lambda clue: position.after(*clue).size)
        clues.remove(clue)
        after = position.after(*clue)
        sentences = [f"{shout(probe)} is {reply}.", *_comparisons(clue, position.clues)]
        sentences.append(f"That leaves {after.size:,} of {position.size:,} {noun}s.")
        changes = zip(possible_letters(position), possible_letters(after), strict=True)
        for place, (before, now) in enumerate(changes, 1):
            if now != before and len(now) <= 3:
                sentences.append(f"Letter {place} must be {' or '.join(shout(now))}.")
        yield " ".join(sentences)
        position = after
    yield f"So the word is {shout(position.candidates[0])}."


def _comparisons(clue: Clue, earlier: Sequence[Clue]) -> Iterator[str]:
    probe, reply = clue
    for other, other_reply in earlier:
        places = [i for i, (a, b) in enumerate(zip(probe, other, strict=True)) if a != b]
        if len(places) == 1:
            a, b = shout(probe[places[0]]), shout(other[places[0]])
            verdict = f"neither {a} nor {b}" if reply == other_reply else f"{a} or {b}"
            yield (
                f"It differs from {shout(other)} ({other_reply}) only in letter {places[0] + 1}, "
                f"so that letter is {verdict}."
            )
            return
    if reply == "odd" and len(probe) <= 3:
        yield "So it has exactly one hit."
        odd = (other for other, other_reply in earlier if other_reply == "odd")
        if apart := [shout(other) for other in odd if not any(map(str.__eq__, probe, other))]:
            yield f"It agrees nowhere with {' or '.join(apart)}, so its hit is in another place."
