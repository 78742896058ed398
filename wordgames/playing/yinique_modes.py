"""The ways to play Yinique: alone, in Holt's race, as a puzzle, and making a puzzle."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from string import ascii_lowercase
from typing import NamedTuple, cast

from wordgames._util.phrases import plural
from wordgames.errors import IllegalMoveError, WordGamesError
from wordgames.game import Game
from wordgames.games.yinique import Yinique
from wordgames.playing.advice.greedy import suggest
from wordgames.playing.session import Session
from wordgames.playing.setups import Source, polite_game
from wordgames.playing.targets import fair_targets
from wordgames.position import Clue
from wordgames.puzzles import Deduction, Puzzle, Step, deduce, make_puzzle
from wordgames.words import WordList

NO_DEDUCTION = Deduction(["There are no clues yet."], 0, [], [], [], None)
_cached_deduce = lru_cache(maxsize=4)(deduce)  # a board is drawn again after every mark
Clues = Mapping[str, str] | Sequence[Clue] | str


class Solo(Session):
    """A game of Yinique. A board lets the player mark its clues, and shows what follows."""

    broken: int | None = None  # the row of the clue that the latest answer breaks

    @property
    def clues(self) -> Sequence[Clue]:
        """The odd and even clues, which are the first rows of the first panel."""
        return [clue for clue in self.position.clues if clue[1] != "win"]

    def steps(self, hinted: bool) -> tuple[Sequence[Step], int]:
        """Return the steps of the deduction that may be shown, and which to show first."""
        if not (self.over or hinted):
            return [], 0
        # A user's subclass may play with digits, which the deduction does not know.
        if not "".join(probe for probe, _ in self.clues).isalpha():
            return [], 0
        return _cached_deduce(tuple(self.clues), self.game.targets).trace, 0

    def agreeing_hits(self, clue: Clue) -> list[int]:
        """List the numbers of hits for which the game's rule gives this clue's reply."""
        probe, reply = clue
        with_hits = [probe[:hits].ljust(len(probe)) for hits in range(len(probe) + 1)]
        return [n for n, word in enumerate(with_hits) if self.game.rule(probe, word) == reply]


class Race(Solo):
    """You and the computer each hide a word and take turns to probe. You go first."""

    def __init__(self, game: Game, target: str) -> None:
        super().__init__(game, target)
        self.yours: str | None = None
        self.rival = [(game.widened() or game).start()]  # your word may be any legal one

    @property
    def rules(self) -> str:
        return f"{self.info.rules} The computer hunts for a word of yours, so be quicker."

    @property
    def beaten(self) -> bool:
        return self.yours in self.rival[-1].played

    @property
    def over(self) -> bool:
        return super().over or self.beaten

    @property
    def prompt(self) -> str:
        return "Probe" if self.yours else "Your secret word"

    @property
    def status(self) -> str:
        if self.beaten:
            probes = plural(len(self.rival) - 1, "probe")
            return f"The computer wins in {probes}. Its word was {self.answer}."
        if self.yours is None and not self.over:
            return "Choose a word to hide."
        return super().status

    def submit(self, text: str) -> None:
        if self.yours is None:
            self.require_unfinished()
            word = self.game.read_target(text)
            if word not in self.game.guess_numbers:
                raise IllegalMoveError(self.game.unlisted(word))
            self.yours = word
            return
        super().submit(text)
        if not self.won:
            probe = suggest(self.rival[-1], 1)[0].guess
            self.rival.append(self.rival[-1].after(probe, self.game.rule(probe, self.yours)))

    def undo(self) -> None:
        if self.yours and len(self.history) == 1 and not self.gave_up:
            self.yours = None
        else:
            super().undo()
            del self.rival[len(self.history) :]


class Riddle(Solo):
    """A puzzle like Gardner's: all the clues are given, and one word fits them."""

    shows_candidates = False
    prompt = "Answer"
    rules = (
        "One word fits all the clues, and a clue is never the answer. A hit is the right letter "
        "in the right place. Each clue has an odd or an even number of hits. Zero counts as even."
    )

    def __init__(self, game: Game, puzzle: Puzzle, deduction: Deduction) -> None:
        if puzzle.answer not in game.targets:  # a name, perhaps
            game = Yinique(
                WordList([*game.targets, puzzle.answer], letters=game.letters), game.guesses
            )
        super().__init__(game, puzzle.answer)
        self.puzzle = puzzle
        self.deduction = deduction
        self.wrong: list[Clue] = []  # each wrong answer, with the clue that it breaks

    @property
    def clues(self) -> Sequence[Clue]:
        return self.puzzle.clues

    @property
    def status(self) -> str:
        if self.won and not self.answer_seen:
            return f"Right: {self.answer}."
        return super().status if self.over else "Which word fits every clue?"

    def tried(self) -> Sequence[Clue]:
        return [*self.wrong, *self.position.clues]

    def submit(self, text: str) -> None:
        self.broken = None
        self.require_unfinished()
        show = self.game.letters.show
        word = self.game.read_target(text)
        given = [self.game.rule(probe, word) for probe, _ in self.clues]
        broken = [row for row, (_, reply) in enumerate(self.clues) if given[row] != reply]
        if not broken and word != self.target:
            raise IllegalMoveError(f"{show(word)} fits the clues, but it is not in the word list.")
        if not broken:
            super().submit(word)
            return
        self.broken = given.index("win") if "win" in given else broken[0]
        probe, reply = self.clues[self.broken]
        if self.allows_repeats or word not in dict(self.wrong):
            self.wrong.append((word, f"breaks {show(probe)}"))
        if "win" in given:
            why = "it is a clue, and a clue is never the answer"
        else:
            why = f"{show(probe)} would be {given[self.broken]}, not {reply}"
        raise IllegalMoveError(f"Not {show(word)}: {why}.")

    def hint(self) -> list[str]:
        self.require_unfinished()
        self.hints = min(self.hints + 1, len(self.deduction.steps) - 1)
        return self.deduction.steps[: self.hints]

    def steps(self, hinted: bool) -> tuple[Sequence[Step], int]:
        if self.over:
            return self.deduction.trace, 0
        # A hint gives one reason, which takes several steps if it begins with a supposition.
        sizes = [len(reason.splitlines()) for reason in self.deduction.steps[: self.hints]]
        return self.deduction.trace[: sum(sizes)], sum(sizes[:-1])

    def remarks(self) -> list[str]:
        return self.deduction.steps if self.over else []

    def review(self) -> list[list[str]]:
        return []


class Draft(NamedTuple):
    """One state of a puzzle that is being made."""

    clues: list[Clue]
    deduction: Deduction
    note: str  # how the word was changed, if an accent was dropped


class Maker(Solo):
    """You give a word and get a puzzle, or give clues and see what follows from them."""

    shows_candidates = False
    scored = False
    prompt = "A word, or day=odd"
    takes_any_text = True
    rules = (
        "Give a word, and get a puzzle that hides it. Or add clues of your own. Tap a reply to "
        "flip it. A hit is the right letter in the right place, and zero hits counts as even."
    )

    def __init__(self, source: Source, chance: random.Random, clues: list[Clue]) -> None:
        super().__init__(polite_game(source))
        self.source = source
        self.chance = chance
        self.drafts = [self._draft(clues)]

    @property
    def clues(self) -> Sequence[Clue]:
        return self.drafts[-1].clues

    @property
    def deduction(self) -> Deduction:
        return self.drafts[-1].deduction

    @property
    def status(self) -> str:
        note = self.drafts[-1].note
        return f"{self.deduction.steps[-1]} {note}".strip()

    def tried(self) -> Sequence[Clue]:
        return self.clues

    def submit(self, text: str) -> None:
        """Make a puzzle for a word. `day=odd` adds or changes a clue, and `day=` removes it."""
        text = self.game.letters.read(text)
        if re.search(r"=|\W(odd|even)$", text):
            clues = dict(self.clues)
            for probe, reply in read_clues(text):
                if not reply and probe in clues:
                    del clues[probe]
                else:
                    clues[probe] = reply
            self.drafts.append(self._draft(list(clues.items())))
            return
        game = self._game_for("".join(filter(str.isalpha, text)))
        puzzle = new_puzzle(game, text, self.chance.random())
        self.drafts.append(self._draft(list(puzzle.clues), puzzle.note))

    def _game_for(self, word: str) -> Game:
        if isinstance(self.source, Game) or len(word) not in self.source.lengths():
            return self.game
        return polite_game(replace(self.source, length=None).for_target(word))

    def _draft(self, clues: list[Clue], note: str = "") -> Draft:
        if not clues:
            return Draft([], NO_DEDUCTION, note)
        clues = [(self.game.letters.read(probe), reply) for probe, reply in clues]
        source = self.source
        words = source.targets if isinstance(source, Game) else source.targets()
        first_probe, _ = clues[0]
        return Draft(clues, solve_clues(clues, self._game_for(first_probe), words), note)

    def set_clues(self, clues: Clues) -> None:
        """Replace all the clues with these."""
        self.drafts.append(self._draft(read_clues(clues)))

    def undo(self) -> None:
        if len(self.drafts) == 1:
            raise IllegalMoveError("There is nothing to undo.")
        self.drafts.pop()

    def hint(self) -> list[str]:
        return ["Give a word such as anna, a clue such as day=even, or day= to remove that clue."]

    def steps(self, hinted: bool) -> tuple[Sequence[Step], int]:
        return self.deduction.trace, len(self.deduction.trace) - 1

    def remarks(self) -> list[str]:
        return self.deduction.steps[:-1]


def new_puzzle(game: Game, answer: str, seed: object) -> Puzzle:
    """Make a puzzle whose clues are among the game's fair targets."""
    puzzle = make_puzzle(cast(Yinique, game), answer, fair_targets(game), seed)
    assert puzzle is not None  # as no grade was asked for
    return puzzle


def solve_clues(clues: Sequence[Clue], game: Game, words: Sequence[str]) -> Deduction:
    """Deduce the answer among all strings, and look among `words` only if several fit."""
    any_string = deduce(clues, alphabet={*"".join(game.guesses), *ascii_lowercase})
    if any_string.count <= 1:
        return any_string
    same_length = [word for word in words if len(word) == len(clues[0][0])]
    listed = deduce(clues, WordList(same_length, letters=game.letters))
    return listed if listed.count else any_string


def riddle_from(clues: list[Clue], game: Game) -> Riddle:
    """Set given clues as a puzzle to solve."""
    read = tuple((game.read_target(probe), reply) for probe, reply in clues)
    deduction = solve_clues(read, game, game.targets)
    if deduction.count > 1:  # the answer may be a legal word that is not among the targets
        among_legal = solve_clues(read, game, game.guesses)
        if among_legal.count == 1:
            deduction = among_legal
    if deduction.count != 1:
        raise WordGamesError(f"A puzzle must have one answer. {deduction.steps[-1]}")
    return Riddle(game, Puzzle(read, deduction.answers[0], cast(Yinique, game)), deduction)


def read_clues(clues: Clues | None) -> list[Clue]:
    """Read clues from a dict, from pairs, or from text such as "day=odd" and "day.odd-say.even"."""
    if not clues:
        return []
    if isinstance(clues, str):
        parts = re.findall(r"[^\s,;:=.-]+", clues)
        clues = list(zip_longest(parts[::2], parts[1::2], fillvalue=""))
    pairs = list(clues.items() if isinstance(clues, Mapping) else clues)
    if any(isinstance(pair, str) or len(pair) != 2 for pair in pairs):
        raise IllegalMoveError('A clue is a word and its reply, as in {"day": "even"}.')
    return [(probe, str(reply).strip().lower()) for probe, reply in pairs]
