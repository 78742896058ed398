"""Reasons that work with a pencil.

Each reads a few clues and the notes, and finds something new or else returns None.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordgames._util.phrases import listing
from wordgames.position import Clue
from wordgames.puzzles.notes import FEW, Notes, ordinal

OTHER = {"odd": "even", "even": "odd"}
USED_UP = {
    2: "The two words use up both places.",
    3: "The three words use up all three places.",
    4: "The four words use up all four places.",
}


class Finding(NamedTuple):
    """What a reason finds, and the sentences that explain it."""

    notes: Notes | None  # None when the clues cannot all be true
    text: str


def needs_a_hit(notes: Notes, probe: str, reply: str) -> bool:
    """Tell whether the hits known so far would give the wrong reply."""
    is_odd_so_far = notes.marks(probe).count(True) % 2 == 1
    return is_odd_so_far != (reply == "odd")


def one_clue(notes: Notes, clue: Clue) -> Finding | None:
    """Use a probe's reply to tell its last letter, once the others are known to hit or miss."""
    probe, reply = clue
    if notes.marks(probe).count(None) > 2:
        return None
    places = notes.open_places(probe)
    short = needs_a_hit(notes, probe, reply)
    could_win = False not in notes.marks(probe)
    if not places and not short and not could_win:  # the clue is satisfied
        return None
    if len(places) == 2 and (short or not could_win):  # either letter might still hit
        return None

    word = notes.show(probe)
    if could_win and not places:
        return Finding(None, f"That spells {word}, but a clue is never the answer.")
    known = notes.known(probe)
    start = f"{word} is {reply}, and we know that its {known}." if known else f"{word} is {reply}."
    if not places:
        return Finding(None, f"{word} is {reply}, yet its {known}, which makes it {OTHER[reply]}.")
    names = notes.names(probe, places)
    letters = {place: probe[place] for place in places}
    if len(places) == 2:
        why = (
            f"{start} To stay {reply}, its {names} must both hit or both miss. "
            f"If both hit, {word} would be the answer, and a clue never is."
        )
        return strike(notes, letters, why)
    if not short:
        return strike(notes, letters, f"{start} If its {names} hit, it would be {OTHER[reply]}.")
    why = f"{start} To be {reply}, it needs its {names} to hit."
    if could_win:
        return Finding(None, f"{why} But that spells {word}, and a clue is never the answer.")
    return keep(notes, letters, why)


def two_clues(notes: Notes, first: Clue, second: Clue) -> Finding | None:
    """Compare two probes. Shared letters count alike in both, so the rest explain the replies."""
    one, reply = first
    other, other_reply = second
    marks = notes.marks(one)
    other_marks = notes.marks(other)
    differing = [place for place in range(len(one)) if one[place] != other[place]]
    unsure = [place for place in differing if marks[place] is None or other_marks[place] is None]
    unknown = [place for place in unsure if notes.allowed[place] != {one[place], other[place]}]
    if len(unknown) > 1:
        return None
    known = [place for place in differing if place not in unsure]  # each letter hits or misses
    split = [place for place in unsure if place not in unknown]  # one of the two must hit
    hits = len(split) + sum(bool(marks[place] or other_marks[place]) for place in known)
    differ = reply != other_reply
    short = hits % 2 != differ
    if not unknown and not short:
        return None

    why = _comparison(notes, first, second, known, split, unknown)
    if not unknown:
        outcome = "the same reply" if differ else "different replies"
        return Finding(None, f"{why} So they would get {outcome}, and they do not.")
    letters = {place: one[place] + other[place] for place in unknown}
    either = notes.either(letters[unknown[0]])
    if known or split:
        so_far = "different replies" if hits % 2 else "the same reply"
        link = "but they do not" if short else "and they do"
        why += (
            f" From that alone they should get {so_far}, {link}."
            f" Only the {ordinal(unknown[0])} letter is left."
        )
    if short:
        actual = "different" if differ else "the same"
        return keep(notes, letters, f"{why} Either {either} must hit to make the replies {actual}.")
    opposite = "the same" if differ else "different"
    return strike(notes, letters, f"{why} If {either} hit, the replies would be {opposite}.")


def _comparison(
    notes: Notes, first: Clue, second: Clue, known: list[int], split: list[int], unknown: list[int]
) -> str:
    one, reply = first
    other, other_reply = second
    if reply == other_reply:
        text = f"{notes.show(one)} and {notes.show(other)} are both {reply}"
    else:
        text = f"{notes.show(one)} is {reply} and {notes.show(other)} is {other_reply}"
    places = sorted(known + split + unknown)
    if not places:
        return f"{text}, yet they are the same word."
    if len(places) < len(one):
        text += f", and they differ only in {_places(places)}"
    text += "."
    marks = notes.marks(one)
    other_marks = notes.marks(other)
    missed = [place for place in known if not marks[place] and not other_marks[place]]
    if missed:
        text += f" Both miss in {_places(missed)}."
    for probe in (one, other):
        hit = [place for place in known if notes.marks(probe)[place]]
        if hit:
            text += f" Only {notes.show(probe)} hits in {_places(hit)}."
    for place in split:
        either = notes.either(notes.allowed[place])
        text += f" The {ordinal(place)} letter is {either}, so just one of them hits there."
    return text


def _places(places: Sequence[int]) -> str:
    return f"the {listing(map(ordinal, places))} {'letter' if len(places) == 1 else 'letters'}"


def sharing_out(notes: Notes, *clues: Clue) -> Finding | None:
    """Share out some places among as many probes that each need a hit.

    If three such probes cannot share a hit, and have three places to find it in, then they use up
    all three. The same goes for two or four.
    """
    offers: dict[int, list[str]] = {}
    for probe, reply in clues:
        if not needs_a_hit(notes, probe, reply) or not notes.open_places(probe):
            return None
        for place in notes.open_places(probe):
            if probe[place] in offers.setdefault(place, []):
                return None
            offers[place].append(probe[place])
    if len(offers) > len(clues):
        return None
    offers = dict(sorted(offers.items()))
    if len(offers) == len(clues) and notes.keeping(offers).size == notes.size:
        return None

    why = listing(f"{notes.show(probe)} ({reply})" for probe, reply in clues) + " each need a hit"
    if any(True in notes.marks(probe) for probe, _ in clues):
        why += " besides any that we know of"
    if len(offers) < len(notes.allowed):
        why += f", and only {_places(list(offers))} can give it"
    why += ". They have different letters wherever they could hit, so each needs its own place."
    if len(offers) < len(clues):
        return Finding(None, f"{why} So there are not enough places to go round.")
    return keep(notes, offers, f"{why} {USED_UP[len(clues)]}")


def keep(notes: Notes, letters: Mapping[int, Sequence[str]], why: str) -> Finding:
    """Conclude that these places hold one of these letters."""
    after = notes.keeping(letters)
    for place, offered in letters.items():
        gone = set(offered) - notes.allowed[place]
        if gone:
            why += f" We already know that the {ordinal(place)} letter is not {notes.either(gone)}."
    facts = [f"the {ordinal(p)} letter is {notes.either(after.allowed[p])}" for p in letters]
    return Finding(after, f"{why} So {clauses(facts)}.")


def strike(notes: Notes, letters: Mapping[int, Sequence[str]], why: str) -> Finding:
    """Conclude that these places hold none of these letters."""
    after = notes.striking(letters)
    facts = [f"the {ordinal(p)} letter is not {notes.either(letters[p])}" for p in letters]
    text = f"{why} So {clauses(facts)}."
    for place in letters:
        if len(after.allowed[place]) <= FEW:
            where = f" for the {ordinal(place)} letter" if len(letters) > 1 else ""
            text += f" That leaves {notes.either(after.allowed[place])}{where}."
    return Finding(after, text)


def clauses(facts: list[str]) -> str:
    """Join statements that may have commas of their own."""
    return ", and ".join(facts) if len(facts) < 3 else "; ".join(facts)
