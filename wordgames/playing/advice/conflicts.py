"""What the rows of a game played elsewhere leave possible, or why they leave nothing."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, cast

from wordgames.games.hangman import Hangman
from wordgames.playing.advice.answer_pool import AnswerPool
from wordgames.playing.advice.entries import Entry
from wordgames.playing.advice.notation import Calls, written
from wordgames.position import Clue, Position


class Outcome(NamedTuple):
    """What the entries leave possible, and what is wrong if that is nothing."""

    pool: AnswerPool  # the one that was asked for, or its wider one
    history: list[Position]  # at the start, and after each row that said something new
    answers: list[str | None]  # for each board, if a row has won it
    problem: str


def apply_entries(pool: AnswerPool, entries: Sequence[Entry], answer: str | None) -> Outcome:
    """Work out what the entries leave, trying the wider pool if they leave nothing.

    An answer that is given, or that a row gives away, counts as listed.
    """
    outcome = _apply(pool, entries, answer)
    if outcome.history[-1].size or answer or None not in outcome.answers or not pool.wider:
        return outcome
    wider = _apply(pool.wider, entries, answer)
    if wider.history[-1].size:
        return wider
    return wider._replace(pool=pool)


def _apply(pool: AnswerPool, entries: Sequence[Entry], answer: str | None) -> Outcome:
    game = pool.game
    notation = pool.notation
    clues: list[Clue] = []
    steps = []
    for entry in entries:
        new = [clue for clue in entry.clues if clue not in clues]
        if new and None in notation.answers(game, clues):
            steps.append(new)
            clues += new
    answers = notation.answers(game, clues)
    given = answer.split() if answer and len(answers) > 1 else [answer]  # one for each board
    known = [word for word in [*answers, *given] if word]
    start = pool.start(known, [guess for guess, _ in clues])
    history = [start]
    for step in steps:
        history.append(reduce(notation.after, step, history[-1]))

    problem = ""
    if answer and answer not in history[-1].candidates:
        wrong = [clue for clue in clues if answer not in notation.after(start, clue).candidates]
        problem = f"{game.letters.show(answer)} would not give {written(game, wrong)}."
    elif isinstance(notation, Calls):  # in hangman, it is no problem that no listed word fits
        problem = notation.contradiction(cast(Hangman, game), clues)
    elif not history[-1].size:
        problem = _conflict(pool, start, clues)
    return Outcome(pool, history, answers, problem)


def _conflict(pool: AnswerPool, start: Position, clues: Sequence[Clue]) -> str:
    """Name the first clue that leaves nothing, and as few earlier ones as still contradict it."""

    def possible(some: Sequence[Clue]) -> bool:
        return reduce(pool.notation.after, some, start).size > 0

    game = pool.game
    count = next(n for n in range(1, len(clues) + 1) if not possible(clues[:n]))
    *needed, last = clues[:count]
    if not game.could_give(*last):
        return f"No word could give {written(game, [last])}. Check that reply."
    for clue in list(needed):
        if not possible([other for other in [*needed, last] if other != clue]):
            needed.remove(clue)
    if not needed:
        return f"Nothing in the list gives {written(game, [last])}. Check that clue."
    return (
        f"{written(game, [last])} conflicts with {written(game, needed)}: "
        "nothing in the list fits them all."
    )
