"""Making a puzzle of a chosen grade."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from string import ascii_lowercase

from wordgames.errors import IllegalMoveError, WordGamesError
from wordgames.game import distinct
from wordgames.games.yinique import Yinique
from wordgames.position import Clue
from wordgames.puzzles.chance import Chance
from wordgames.puzzles.deduction import fits, reply_to, without_spares
from wordgames.puzzles.names import NameMaker, spell_name
from wordgames.puzzles.notes import Notes
from wordgames.puzzles.proofs import GRADES, HARD, findings, prove, shorten
from wordgames.puzzles.puzzle import Puzzle, all_strings, game_of
from wordgames.puzzles.strings import Fitting
from wordgames.puzzles.vocabulary import classroom

MOST_STRINGS = 50_000
LONGEST_GRADED = 4
MOST_SETTLED = 6  # letters of a long word; the list gives the rest, as in a crossword
# The effort is counted in steps, because a limit in seconds would not repeat a seed's puzzle.
TRIES = 30  # fresh starts
CHANGES = 5  # to each fresh start
PATIENCE = 60  # drafts, once there is one of the right grade
OPTIONS = 30  # probes that are weighed for a clue
SAMPLE = 200  # words that those probes are tried on
MOST_SUPPOSITIONS = 2
LONGEST_STEP = 600  # characters
NOT_WORDS = "Some clues are not words, because the list's words cannot settle every letter."


def make_puzzle(
    game: Yinique, answer: str, probes: Sequence[str], seed: object = 0, grade: str | None = None
) -> Puzzle | None:
    """Choose clues that only one answer fits.

    A word of up to four letters usually gets clues that rule out every other string, with no clue
    to spare. For a longer word that is among `probes`, the solver may need the word list to finish.

    Any other answer, such as a name, gets clues that settle every letter. Where the probes cannot
    do that, some clues are strings that are not words. Hyphens, apostrophes and spaces are dropped
    from a name, and so are the accents that the game's words lack. The puzzle's `note` says so.

    Parameters
    ----------
    game : Yinique
        The game that gives the letters, and whose legal words must be ruled out.
    answer : str
        The word or name to hide, of two letters or more. It need not be in any list.
    probes : sequence of str
        The words to choose the clues from. Those that `classroom` leaves out are never used.
    seed : object, default 0
        The same seed gives the same puzzle, on any machine.
    grade : {"easy", "medium", "hard"}, optional
        The hardest kind of reason that the puzzle is to need. By default the seed chooses.

    Returns
    -------
    Puzzle or None
        The puzzle. It is None only if you ask for a grade, and no puzzle of that grade is found.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.puzzles import deduce, make_puzzle
    >>> words = wg.load_words("common", length=4)
    >>> puzzle = make_puzzle(wg.Yinique(words), "José", words, seed=1)
    >>> deduce(puzzle.clues).answers
    ['jose']
    >>> puzzle.note
    'The answer is spelled without any accent.'
    """
    if grade is not None and grade not in GRADES:
        raise WordGamesError(f"A grade is easy, medium or hard, not {grade!r}.")
    answer, note = spell_name(answer, game)
    if len(answer) < 2:
        raise IllegalMoveError("A puzzle needs an answer of two letters or more.")
    answer = game.listed_spelling(answer)
    rivals = game.guesses if game.length == len(answer) else []
    field = game_of([*rivals, answer], game.letters)

    # Clues are chosen in plain letters, in which a final form such as ς is the same as σ.
    plain = game.letters.plain
    target = plain(answer)
    offered = distinct(probes, game.letters)
    spelling = {plain(probe): probe for probe in classroom(offered)}
    same_length = [probe for probe in spelling if len(probe) == len(target) and probe != target]
    maker = Maker(field, target, same_length, seed)
    is_listed = answer in offered

    clues = maker.graded(grade) if len(target) <= LONGEST_GRADED else []
    if not is_listed and not _only_string(clues, field):
        clues = []
    if clues and target == answer and len(field.alphabet) ** len(target) <= MOST_STRINGS:
        field = all_strings(field)
    if is_listed and not clues:
        clues = maker.with_list()
        if grade is not None and not clues:
            return None
    if not clues:
        chosen = NameMaker(target, spelling, maker.chance, easy=grade == "easy").probes()
        clues = [(probe, reply_to(probe, target)) for probe in chosen]
        if any(probe not in spelling for probe in chosen):
            note = f"{note} {NOT_WORDS}".strip()

    spelled = tuple((spelling.get(probe, probe), reply) for probe, reply in clues)
    puzzle = Puzzle(spelled, answer, field, note)
    if grade is not None and puzzle.grade != grade:
        return None
    return puzzle


def _only_string(clues: list[Clue], game: Yinique) -> bool:
    """Tell whether one string fits, even for a solver who tries letters that the list lacks."""
    start = Notes.blank(game.length, {*game.alphabet, *ascii_lowercase}, game.letters)
    return Fitting(start, clues).count == 1


class Maker:
    """Build clues by running the reasons backwards, and then swap clues to reach a grade."""

    def __init__(self, game: Yinique, answer: str, probes: Iterable[str], seed: object) -> None:
        self.game = game
        self.answer = answer
        self.start = Notes.blank(game.length, game.alphabet, game.letters)
        self.chance = Chance(f"{seed} {answer}")
        self.clues = [(probe, reply_to(probe, answer)) for probe in sorted(probes)]
        self.near = [clue for clue in self.clues if any(map(str.__eq__, clue[0], answer))]

    def graded(self, grade: str | None) -> list[Clue]:
        """Find clues that leave one string. With no grade asked for, any will do in the end."""
        wanted = GRADES.index(grade or self.chance.pick(GRADES))
        # Swapping clues drifts towards the fewest, so the seed also says how many to hope for.
        hoped = 2 * self.game.length - 1 + self.chance.pick([0, 1, 1, 2])
        best: list[Clue] = []
        of_another_grade: list[Clue] = []
        for number, clues in enumerate(self._drafts()):
            if best and (len(best) == hoped or number > PATIENCE):
                break
            if best and abs(len(clues) - hoped) >= abs(len(best) - hoped):
                continue
            level = self._level(clues, may_suppose=wanted == HARD)
            if level == wanted:
                best = clues
            elif level is not None and not of_another_grade:
                of_another_grade = clues
        if not best and grade is None:
            return of_another_grade
        return best

    def _drafts(self) -> Iterator[list[Clue]]:
        """Yield sets of clues that leave one string, and have no clue to spare."""
        for _ in range(TRIES):
            clues = self._build()
            if not self.near or not self._unique(clues):
                continue
            for _ in range(CHANGES):
                clues = self.chance.shuffled(without_spares(clues, self._unique))
                yield clues
                extra = [self.chance.pick(pool) for pool in (self.near, self.near, self.clues)]
                clues = list(dict.fromkeys(clues + extra))

    def _unique(self, clues: list[Clue]) -> bool:
        return Fitting(self.start, clues).count == 1

    def _level(self, clues: list[Clue], may_suppose: bool) -> int | None:
        """Return the reasoning needed, or None if it is more than a reader would care to follow."""
        proof = prove(self.start, clues, MOST_SUPPOSITIONS if may_suppose else 0)
        if not proof.finished:
            return None
        proof = shorten(self.start, proof)
        if any(len(step.text) > LONGEST_STEP for step in findings(self.start, proof.steps)):
            return None
        return proof.level

    def _build(self) -> list[Clue]:
        """Choose clues that settle one letter after another, for as long as the probes allow."""
        pool = self.chance.shuffled(self.clues)
        clues: list[Clue] = []
        notes = self.start
        for _ in range(MOST_SETTLED):
            more = self._settle_a_letter(notes, pool)
            if not more:
                break
            clues = list(dict.fromkeys(clues + more))
            notes = _follow_true_clues(notes, clues)
        return clues

    def _settle_a_letter(self, notes: Notes, pool: list[Clue]) -> list[Clue]:
        """Find one probe whose other letters are known, or else three that differ in one place."""
        near = set(self.near)
        for clue in pool:
            if clue in near:
                places = notes.open_places(clue[0])
                if len(places) == 1 and clue[0][places[0]] == self.answer[places[0]]:
                    return [clue]
        every_place = range(len(self.answer))
        unsettled = [place for place in every_place if len(notes.allowed[place]) > 1]
        for must_agree in (every_place, unsettled):
            for place in self.chance.shuffled(unsettled):
                if three := self._three_alike(pool, place, must_agree):
                    return three
        return []

    def _three_alike(self, pool: list[Clue], place: int, must_agree: Iterable[int]) -> list[Clue]:
        """Find three probes that differ in this place, where one hits, and agree in the others."""
        others = [other for other in must_agree if other != place]
        families: dict[str, dict[str, Clue]] = {}
        for clue in pool:
            probe = clue[0]
            family = families.setdefault("".join([probe[other] for other in others]), {})
            family.setdefault(probe[place], clue)
            if len(family) >= 3 and self.answer[place] in family:
                hit = family.pop(self.answer[place])
                return [hit, *family.values()][:3]
        return []

    def with_list(self) -> list[Clue]:
        """Find clues that settle what letters they can, and rule out every other legal word."""
        clues = self._build()
        goal = self._pattern(clues)
        clues = without_spares(clues, lambda some: self._pattern(some) == goal)
        legal = map(self.game.letters.plain, self.game.guesses)
        left = [word for word in legal if fits(word, clues)]
        rivals = [word for word in left if word != self.answer]
        extra = []
        while rivals:
            clue = self._clue_against(rivals)
            if clue is None:
                return []
            extra.append(clue)
            rivals = [word for word in rivals if fits(word, [clue])]

        def leaves_the_answer(some: list[Clue]) -> bool:
            return [word for word in left if fits(word, some)] == [self.answer]

        return self.chance.shuffled(clues + without_spares(extra, leaves_the_answer))

    def _clue_against(self, rivals: list[str]) -> Clue | None:
        """Find a clue that rules out the first rival, and as many others as it can."""

        def survivors(clue: Clue) -> int:
            return sum(fits(word, [clue]) for word in rivals[:SAMPLE])

        clues = self.chance.shuffled(self.clues)
        telling = (clue for clue in clues if not fits(rivals[0], [clue]))
        return min(islice(telling, OPTIONS), key=survivors, default=None)

    def _pattern(self, clues: list[Clue]) -> str:
        """Write the letters that the reasons settle from these clues."""
        return _follow_true_clues(self.start, clues).pattern()


def _follow_true_clues(notes: Notes, clues: list[Clue]) -> Notes:
    after = prove(notes, clues).notes
    assert after is not None  # true clues lead to no contradiction
    return after
