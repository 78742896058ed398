"""What follows from any odd and even clues, and why."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from operator import eq
from string import ascii_lowercase

from wordgames._util.phrases import amount, listing
from wordgames.errors import IllegalMoveError
from wordgames.game import distinct
from wordgames.letters import Letters
from wordgames.position import Clue
from wordgames.puzzles.notes import FEW, Notes, ordinal
from wordgames.puzzles.proofs import GRADES, prove, shorten
from wordgames.puzzles.reasons import clauses
from wordgames.puzzles.steps import Step, make_step, retell
from wordgames.puzzles.strings import Fitting

MOST_ANSWERS = 20
MOST_NAMED = 8  # in a sentence
MOST_SUPPOSITIONS = 10


@dataclass(frozen=True)
class Deduction:
    """Hold what `deduce` found. A notebook shows it as a numbered list of steps.

    Attributes
    ----------
    steps : list of str
        One reason each, and last the conclusion. A supposition is one step of several lines.
    count : int
        How many answers fit the clues.
    answers : list of str
        The answers, or twenty of them if there are more.
    conflict : list of (str, str)
        If nothing fits: clues that cannot all be true, though they can with any one left out.
    letters : list of str
        For each place, the letters that some answer has there.
    grade : str or None
        "easy", "medium" or "hard", if the reasons alone lead to one answer.
    pattern : str
        The letters that all the answers share, as in "F I L _".
    alphabet : str
        The letters that were possible before any clue.
    trace : list of Step
        Each line of `steps`, with the letters that it uses and what is known after it.

    Examples
    --------
    >>> from wordgames.puzzles import deduce
    >>> found = deduce({"day": "even", "may": "even", "say": "odd"})
    >>> found.count, found.pattern
    (625, 'S _ _')
    """

    steps: list[str]
    count: int
    answers: list[str]
    conflict: list[Clue]
    letters: list[str]
    grade: str | None
    pattern: str = ""
    alphabet: str = ""
    trace: list[Step] = field(default_factory=list)

    def __repr__(self) -> str:
        steps = [step.replace("\n", "\n    - ") for step in self.steps]
        return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))

    def _repr_markdown_(self) -> str:
        return repr(self).replace("_", r"\_")


def deduce(
    clues: Mapping[str, str] | Iterable[tuple[str, object]],
    words: Iterable[str] | None = None,
    alphabet: Iterable[str] | None = None,
) -> Deduction:
    """Work out what fits some odd and even clues, and explain it step by step.

    Parameters
    ----------
    clues : dict or iterable of (str, str)
        Each probe with its reply, "odd" or "even". The probes must all have one length.
    words : iterable of str, optional
        The words that the answer must be among. By default it may be any string.
    alphabet : iterable of str, optional
        The letters that the answer may use. By default they are those of `words`, or a to z.
        The letters of the probes are always added.

    Returns
    -------
    Deduction
        The steps, the answers, and the letters that all the answers share.

    Raises
    ------
    IllegalMoveError
        If there are no clues, or one of them cannot be read.
    TooLargeError
        If `words` is not given, and the clues are too many and too long to count every string.

    Examples
    --------
    >>> from wordgames.puzzles import deduce
    >>> clues = {"may": "even", "buy": "even", "say": "odd", "due": "odd", "ten": "odd"}
    >>> deduce(clues).answers
    ['see']
    >>> deduce({"day": "even", "say": "odd"}, words=["dog", "see", "sun"]).pattern
    'S _ _'
    """
    alphabet = list(alphabet or ())
    listed = distinct((), Letters.of(alphabet)) if words is None else distinct(words)
    letters = listed.letters
    read = read_clues(clues, letters)
    probes = [probe for probe, _ in read]
    length = len(probes[0])
    known = letters.read("".join(alphabet or listed or ascii_lowercase))
    start = Notes.blank(length, set(known).union(*probes), letters)
    if words is None:
        return work_out(start, read, None)
    return work_out(start, read, [word for word in listed if len(word) == length])


def read_clues(
    clues: Mapping[str, str] | Iterable[tuple[str, object]], letters: Letters
) -> list[Clue]:
    """Return typed clues as pairs of a probe and its reply, or say what is wrong with them."""
    read: list[Clue] = []
    pairs = clues.items() if isinstance(clues, Mapping) else clues
    for clue in pairs:
        if isinstance(clue, str) or len(clue) != 2:
            raise IllegalMoveError('A clue is a word and its reply, as in {"day": "even"}.')
        probe = letters.read(clue[0])
        reply = str(clue[1]).strip().lower()
        if not probe.isalpha():
            raise IllegalMoveError(f"A probe has only letters, unlike {clue[0]!r}.")
        if reply not in ("odd", "even"):
            raise IllegalMoveError(f"{letters.show(probe)} must be odd or even, not {clue[1]!r}.")
        first = read[0][0] if read else probe
        if len(probe) != len(first):
            raise IllegalMoveError(
                f"All probes must be as long as the answer, but {letters.show(first)} has "
                f"{len(first)} letters and {letters.show(probe)} has {len(probe)}."
            )
        read.append((probe, reply))
    if not read:
        raise IllegalMoveError("There are no clues. Give at least one.")
    return read


def reply_to(probe: str, target: str) -> str:
    """Return "win", or else whether the number of hits is "odd" or "even"."""
    if probe == target:
        return "win"
    hits = sum(map(eq, probe, target))
    return "odd" if hits % 2 else "even"


def fits(word: str, clues: Iterable[Clue]) -> bool:
    """Tell whether every clue is true of a word."""
    return all(reply_to(probe, word) == reply for probe, reply in clues)


def without_spares(clues: Sequence[Clue], enough: Callable[[list[Clue]], bool]) -> list[Clue]:
    """Drop each clue in turn if the others are still `enough`."""
    kept = list(clues)
    for clue in clues:
        others = [other for other in kept if other != clue]
        if enough(others):
            kept = others
    return kept


def work_out(start: Notes, given: Sequence[Clue], words: Sequence[str] | None) -> Deduction:
    """Do the work of `deduce`, for clues that have been read."""
    plain = start.letters.plain
    spelling = {plain(word): word for word in (*(words or ()), *dict(given))}
    rows = [(plain(probe), reply) for probe, reply in given]
    clues = list(dict.fromkeys(rows))
    listed = None if words is None else list(dict.fromkeys(map(plain, words)))

    count, answers, certain = _answers(start, clues, listed)
    if count == 0:
        clues = without_spares(clues, lambda some: _answers(start, some, listed)[0] == 0)
    proof = shorten(start, prove(start, clues, MOST_SUPPOSITIONS))
    trace = list(retell(start, proof.steps, rows))
    notes = proof.notes or start
    if not proof.finished:
        if count > 1:
            remarks, notes = _shared_letters(notes, certain, listed is not None)
        elif listed is None:
            remarks = [
                "No short reason goes further: what is left must be tried, letter by letter."
            ]
        else:
            remarks = list(_trying_words(notes, clues, listed))
        trace += [make_step(text, notes, rows) for text in remarks]
    if count:
        text = _conclusion(certain, count, answers, listed is not None)
        trace.append(make_step(text, certain if count == 1 else notes, rows))
    else:
        text = _conflict(start, clues, by_list=listed is not None and proof.notes is not None)
        trace.append(make_step(text, notes, rows, product(clues, range(len(start.allowed)))))

    lines = "".join(step.text + ("\n" if step.supposed else "\n\n") for step in trace)
    return Deduction(
        steps=lines.strip().split("\n\n"),
        count=count,
        answers=[spelling.get(word, word) for word in answers],
        conflict=[] if count else [(spelling[probe], reply) for probe, reply in clues],
        letters=certain.letters_left(),
        grade=GRADES[proof.level] if count == 1 and proof.finished else None,
        pattern=certain.pattern(),
        alphabet=start.letters_left()[0],
        trace=trace,
    )


def _answers(
    start: Notes, clues: list[Clue], words: Sequence[str] | None
) -> tuple[int, list[str], Notes]:
    """Return how many answers fit, the first few, and the letters that they have in each place."""
    notes = prove(start, clues).notes if words is None else None
    if notes is not None:
        strings = Fitting(notes, clues)
        found = list(islice(strings, MOST_ANSWERS))
        count = strings.count
        letters = strings.letters()
    else:
        found = [word for word in words or () if fits(word, clues)]
        count = len(found)
        letters = [frozenset(word[place] for word in found) for place in range(len(start.allowed))]
    return count, start.letters.sort(found[:MOST_ANSWERS]), Notes(letters, start.letters)


def _shared_letters(notes: Notes, certain: Notes, listed: bool) -> tuple[list[str], Notes]:
    """Say what all the answers have in common beyond the notes, and add it to them."""
    facts = []
    kept = {}
    for place, letters in enumerate(certain.allowed):
        gone = notes.allowed[place] - letters
        # Any list lacks many letters in every place, so only a short choice is worth saying.
        if gone and (len(letters) <= FEW or not listed):
            named = len(letters) <= max(FEW, len(gone))
            claim = notes.either(letters) if named else f"not {notes.either(gone)}"
            facts.append(f"the {ordinal(place)} letter is {claim}")
            kept[place] = letters
    if not facts:
        return [], notes
    if listed:
        start = "Now look in the word list. In all of its words that fit the clues,"
    else:
        start = "No short reason goes further, but trying every string that is left shows that"
    return [f"{start} {clauses(facts)}."], notes.keeping(kept)


def _trying_words(notes: Notes, clues: list[Clue], words: Sequence[str]) -> Iterator[str]:
    """Try the listed words that the notes allow, when no reason finds anything more."""
    left = [word for word in words if all(map(frozenset.__contains__, notes.allowed, word))]
    start = "Now look in the word list"
    if notes.settled:
        start += f" for {notes.pattern()}"
    if not left:
        yield f"{start}. It has no word with the letters that are left."
    elif len(left) > MOST_NAMED:
        yield f"{start}, and try each word on the clues. No short reason goes further."
    else:
        yield f"{start}. With the letters that are left it has {listing(map(notes.show, left))}."
        for word in left:
            wrong = [clue for clue in clues if not fits(word, [clue])]
            if word in dict(clues):
                yield f"{notes.show(word)} is a clue, so it is not the answer."
            elif wrong:
                probe, reply = wrong[0]
                yield (
                    f"{notes.show(word)} would make {notes.show(probe)} "
                    f"{reply_to(probe, word)}, but it is {reply}."
                )


def _conclusion(certain: Notes, count: int, answers: list[str], listed: bool) -> str:
    named = [certain.show(answer) for answer in answers[:MOST_NAMED]]
    if count == 1:
        return f"So the word is {named[0]}."
    examples = f": {listing(named)}" if count == len(named) else f", such as {listing(named[:3])}"
    noun = "words of the list" if listed else "strings"
    text = f"The clues do not settle it: {amount(count)} {noun} fit{examples}."
    if certain.settled:
        text += f" They all have the form {certain.pattern()}."
    return text


def _conflict(start: Notes, clues: list[Clue], by_list: bool) -> str:
    if not clues:
        return f"The list has no word of {len(start.allowed)} letters."
    clash = listing(f"{start.show(probe)} {reply}" for probe, reply in clues)
    nothing = "no word of the list" if by_list else "nothing"
    verdict = "fits the clue" if len(clues) == 1 else "fits. These clues conflict:"
    return f"So {nothing} {verdict} {clash}."
