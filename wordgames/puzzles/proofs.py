"""Chains of reasons: finding one, cutting what it does not need, and grading it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, islice, product
from typing import Any, NamedTuple

from wordgames.position import Clue
from wordgames.puzzles.notes import Notes, ordinal
from wordgames.puzzles.reasons import (
    Finding,
    keep,
    needs_a_hit,
    one_clue,
    sharing_out,
    strike,
    two_clues,
)

GRADES = ("easy", "medium", "hard")
EASY, MEDIUM, HARD = range(3)
MOST_GROUPS = 2000  # of each size, tried for sharing out


class Inference(NamedTuple):
    """A reason, with the clues to apply it to."""

    level: int
    reason: Callable[..., Finding | None]
    arguments: tuple[Any, ...]

    def take(self, notes: Notes) -> Finding | None:
        return self.reason(notes, *self.arguments)


class Proof(NamedTuple):
    """A chain of inferences, and where it leads."""

    steps: list[Inference]
    notes: Notes | None  # where the steps lead; None for a contradiction

    @property
    def level(self) -> int:
        return max((step.level for step in self.steps), default=EASY)

    @property
    def finished(self) -> bool:
        return self.notes is None or self.notes.size == 1


def prove(notes: Notes, clues: Sequence[Clue], suppositions: int = 0) -> Proof:
    """Go as far as the reasons lead, always by the simplest one that finds anything."""
    plain = _plain_steps(clues)
    proof = _follow(notes, clues, plain)
    for _ in range(suppositions):
        if proof.notes is None:
            break
        more = _best_supposition(proof.notes, clues, plain)
        if more is None:
            break
        proof = Proof(proof.steps + more.steps, more.notes)
    return proof


def _plain_steps(clues: Sequence[Clue]) -> list[Inference]:
    """List every clue and every pair, in the order in which they would catch a solver's eye."""
    steps = [Inference(EASY, one_clue, (clue,)) for clue in clues]
    # Like words come first, and of those the ones whose replies differ.
    pairs = sorted(combinations(clues, 2), key=lambda two: (_distance(two), two[0][1] == two[1][1]))
    for pair in pairs:
        level = EASY if _distance(pair) <= 1 else MEDIUM
        steps.append(Inference(level, two_clues, pair))
    return steps


def _distance(pair: Sequence[Clue]) -> int:
    """Count the places in which two probes differ."""
    (one, _), (other, _) = pair
    return sum(a != b for a, b in zip(one, other, strict=True))


def _groups(notes: Notes, clues: Sequence[Clue]) -> Iterator[Inference]:
    needy = [clue for clue in clues if needs_a_hit(notes, *clue)]
    for size in (2, 3, 4):
        near = [clue for clue in needy if notes.marks(clue[0]).count(None) <= size]
        for group in islice(combinations(near, size), MOST_GROUPS):
            yield Inference(MEDIUM, sharing_out, group)


def _follow(notes: Notes | None, clues: Sequence[Clue], plain: list[Inference]) -> Proof:
    steps = []
    while notes:
        for step in chain(plain, _groups(notes, clues)):
            if finding := step.take(notes):
                break
        else:  # no reason finds anything more
            break
        steps.append(step)
        notes = finding.notes
    return Proof(steps, notes)


def assume(notes: Notes, place: int, letter: str, hit: bool) -> Notes:
    """Return the notes as they would be if a letter hit, or missed, in a place."""
    if hit:
        return notes.keeping({place: letter})
    return notes.striking({place: letter})


def suppose(
    notes: Notes, place: int, letter: str, hit: bool, steps: list[Inference]
) -> Finding | None:
    """If supposing that a letter hits (or misses) leads to a contradiction, it does the other."""
    if letter not in notes.allowed[place] or len(notes.allowed[place]) == 1:
        return None
    found = findings(assume(notes, place, letter, hit), steps)
    if not found or found[-1].notes is not None:
        return None
    claim = f"the {ordinal(place)} letter is {'' if hit else 'not '}{notes.show(letter)}"
    story = "\n".join(finding.text for finding in found)
    why = f"Suppose that {claim}.\n{story}\nThat cannot be, so rub out all that we supposed."
    if hit:
        return strike(notes, {place: letter}, why)
    return keep(notes, {place: letter}, why)


def _best_supposition(notes: Notes, clues: Sequence[Clue], plain: list[Inference]) -> Proof | None:
    """Find the shortest of the suppositions that lead furthest, with what follows from it."""
    options: dict[tuple[int, int], Proof] = {}
    for place, allowed in enumerate(notes.allowed):
        if len(allowed) == 1:
            continue
        letters = sorted(allowed.intersection(probe[place] for probe, _ in clues))
        # With two letters left, that one misses is the same as that the other hits.
        hits = [True] if len(allowed) == 2 else [True, False]
        for letter, hit in product(letters, hits):
            assumed = assume(notes, place, letter, hit)
            trial = _follow(assumed, clues, plain)
            if trial.notes is not None:  # there is no contradiction, so nothing is learned
                continue
            story = shorten(assumed, trial).steps
            rest = _follow(assume(notes, place, letter, not hit), clues, plain)
            step = Inference(HARD, suppose, (place, letter, hit, story))
            left = rest.notes.size if rest.notes else 0
            options.setdefault((left, len(story)), Proof([step, *rest.steps], rest.notes))
    if not options:
        return None
    return options[min(options)]


def findings(notes: Notes, steps: Sequence[Inference]) -> list[Finding]:
    """List what the steps find in turn, passing over any that find nothing."""
    found = []
    for step in steps:
        if finding := step.take(notes):
            found.append(finding)
            if finding.notes is None:
                break
            notes = finding.notes
    return found


def shorten(start: Notes, proof: Proof) -> Proof:
    """Drop the steps that the proof's conclusion does not need."""
    steps = proof.steps
    for index in reversed(range(len(steps))):
        fewer = steps[:index] + steps[index + 1 :]
        found = findings(start, fewer)
        if found and found[-1].notes == proof.notes:
            steps = fewer
    return Proof(steps, proof.notes)
