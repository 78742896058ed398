"""The steps of a deduction as data, so that a board can point at the letters that each one uses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from wordgames.position import Clue
from wordgames.puzzles.notes import Notes
from wordgames.puzzles.proofs import Inference, assume, suppose
from wordgames.puzzles.reasons import sharing_out


class Step(NamedTuple):
    """Describe one step of a deduction: what it says, what it uses, and what is known after it.

    Rows are numbered from 0 in the order in which the clues were given, and places from 0.

    Attributes
    ----------
    text : str
        The reason and its conclusion, in English.
    rows : list of int
        The clues that the step uses.
    cells : list of (int, int)
        The row and the place of each letter that the step uses.
    marks : list of list
        For every row and place: True for a hit, False for a miss, None if it is not known yet.
    letters : list of str
        For each place of the answer, the letters that may still be there.
    supposed : bool
        True if the step rests on a supposition, which a later step takes back.

    Examples
    --------
    >>> from wordgames.puzzles import deduce
    >>> step = deduce({"day": "even", "say": "odd"}).trace[0]
    >>> step.rows, step.cells, step.letters[0]
    ([0, 1], [(0, 0), (1, 0)], 'ds')
    """

    text: str
    rows: list[int]
    cells: list[tuple[int, int]]
    marks: list[list[bool | None]]
    letters: list[str]
    supposed: bool


def make_step(
    text: str,
    notes: Notes,
    clues: Sequence[Clue],
    used: Iterable[tuple[Clue, int]] = (),
    supposed: bool = False,
) -> Step:
    """Build a step that uses some places of some clues, and leaves these notes."""
    cells = sorted(
        {(row, place) for clue, place in used for row, given in enumerate(clues) if given == clue}
    )
    return Step(
        text=text,
        rows=sorted({row for row, _ in cells}),
        cells=cells,
        marks=[list(notes.marks(probe)) for probe, _ in clues],
        letters=notes.letters_left(),
        supposed=supposed,
    )


def retell(
    notes: Notes, inferences: Sequence[Inference], clues: Sequence[Clue], supposed: bool = False
) -> Iterator[Step]:
    """Yield a step for each inference, and for each line of a supposition."""
    for inference in inferences:
        if finding := inference.take(notes):
            lines = finding.text.split("\n")
            if inference.reason is suppose:
                place, letter, hit, story = inference.arguments
                used = [(clue, place) for clue in clues if clue[0][place] == letter]
                assumed = assume(notes, place, letter, hit)
                yield make_step(lines[0], assumed, clues, used, supposed=True)
                yield from retell(assumed, story, clues, supposed=True)
            else:
                used = _letters_used(inference, notes)
            notes = finding.notes or notes
            yield make_step(lines[-1], notes, clues, used, supposed)
            if finding.notes is None:
                return


def _letters_used(inference: Inference, notes: Notes) -> list[tuple[Clue, int]]:
    """Choose a group's unknown letters, the places where two clues differ, or all of one clue."""
    clues = inference.arguments
    places = range(len(notes.allowed))
    if inference.reason is sharing_out:
        return [(clue, place) for clue in clues for place in notes.open_places(clue[0])]
    differing = [place for place in places if len({probe[place] for probe, _ in clues}) > 1]
    return list(product(clues, differing or places))
