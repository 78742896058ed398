"""Help with a game played elsewhere: clues in, candidates and guesses out."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordgames._util.phrases import amount, plural
from wordgames.errors import IllegalMoveError, NoCandidatesError, check_counts
from wordgames.game import Game
from wordgames.letters import Letters
from wordgames.playing.advice.answer_pool import AnswerPool, Source, in_hard_mode, weighed_by_use
from wordgames.playing.advice.conflicts import Outcome, apply_entries
from wordgames.playing.advice.entries import (
    COLOURS,
    Entry,
    EntryList,
    implied_length,
    split_message,
)
from wordgames.playing.advice.hints import Advice, Verdict, advise, judge, verdict_table
from wordgames.playing.layout import panels
from wordgames.playing.session import Session
from wordgames.playing.setups import Setup
from wordgames.playing.tiles import BLANK, Panel
from wordgames.position import Position, Weights
from wordgames.words import NAMES

LISTED = 30


class Notes(NamedTuple):
    """All that the player has told the assistant. Undo goes back to the previous notes."""

    pool: AnswerPool
    entries: tuple[Entry, ...] = ()
    aside: tuple[str, ...] = ()  # rows that the rules in force cannot read
    answer: str | None = None
    shared: bool = False  # whether the rows came from a shared result


class Assistant(Session):
    """Help with a game that is played elsewhere: take its clues, and suggest guesses.

    Each change is one step to undo, and a refused one changes nothing.

    Parameters
    ----------
    game : Game or Setup
        The game that is being played.
    wider : Game, optional
        The game whose targets are tried when none of `game`'s fits the clues.
    lives : int, optional
        The game is lost after this many misses.
    weights : dict, optional
        How likely each target is. By default a shipped list is weighed by commonness.

    Attributes
    ----------
    lists : sequence of str
        The named lists that it may recommend.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.playing import Assistant
    >>> assistant = Assistant(wg.Wordle(["bat", "cat", "hen"]))
    >>> assistant.submit("bat=-GG")
    >>> assistant.candidates()
    [['cat']]
    """

    lists: Sequence[str] = NAMES

    def __init__(
        self,
        game: Source,
        wider: Game | None = None,
        lives: int | None = None,
        weights: Weights | None = None,
    ) -> None:
        check_counts(lives=lives)
        pool = AnswerPool(game, weights)
        if wider is not None:
            pool.wider = weighed_by_use(wider)
        super().__init__(pool.game, lives=lives)
        self._earlier: list[Notes] = []
        self._show(Notes(pool))

    # What the player can do.

    def submit(self, text: str) -> None:
        """Take clues, a shared result, the words that it lacks, or guesses and `answer=WORD`.

        Parameters
        ----------
        text : str
            What was typed or pasted.
        """
        message, notes = split_message(text), self.notes
        if message.shared:
            harder = in_hard_mode(self.source) if message.hard else self.source
            notes = Notes(notes.pool if harder is self.source else AnswerPool(harder), shared=True)
        elif message.lines:
            self.require_unfinished()
        listed, answer = _entry_list(notes), notes.answer
        if message.answer:
            answer = listed.notation.read_answer(listed.game, message.answer)
        listed.add(message.lines, answer)
        notes = notes._replace(entries=tuple(listed.entries), answer=answer)
        outcome = self._apply(notes)
        newly_won = not set(outcome.answers) <= {None, *self._outcome.answers}
        if outcome.problem and (answer or not (newly_won or self.problem)):
            raise NoCandidatesError(outcome.problem)
        self._change(notes, outcome)

    def from_answer(self, guesses: Iterable[str], answer: str) -> None:
        """Work out the replies from the answer, so that the game can be reviewed.

        Parameters
        ----------
        guesses : iterable of str
            The guesses, in order.
        answer : str
            The answer.
        """
        lines = [guesses] if isinstance(guesses, str) else list(guesses)
        self.submit("\n".join([*lines, f"answer={answer}"]))

    def correct(self, row: int, text: str) -> None:
        """Rewrite or delete a row.

        A contradiction is kept, and explained in `problem`, since it may take several corrections.

        Parameters
        ----------
        row : int
            The row's number, from 0.
        text : str
            The new clue, or nothing to delete the row.
        """
        entries = self.notes.entries
        if not (isinstance(row, int) and 0 <= row < len(entries)):
            raise IllegalMoveError(f"There is no such row: there are {len(entries)}.")
        earlier = _entry_list(self.notes._replace(entries=entries[:row]))
        new = [earlier.read(text.strip())] if text.strip() else []
        self._change(self.notes._replace(entries=(*entries[:row], *new, *entries[row + 1 :])))

    def switch(self, source: Source) -> None:
        """Read the same clues with another list or other rules.

        Parameters
        ----------
        source : Game or Setup
            The new game. Clues that it cannot read are set aside.
        """
        pool, aside, answer = AnswerPool(source), [], None
        listed = _entry_list(Notes(pool))
        for text in [*self.notes.aside, *(entry.text for entry in self.notes.entries)]:
            try:
                listed.entries.append(listed.read(text))
            except IllegalMoveError:
                aside.append(text)
        with suppress(IllegalMoveError):
            answer = pool.notation.read_answer(pool.game, self.notes.answer or "")
        self._change(Notes(pool, tuple(listed.entries), tuple(aside), answer, self.notes.shared))

    def clear(self) -> None:
        """Forget all the clues."""
        self._change(Notes(self.notes.pool))

    def undo(self) -> None:
        """Take back the last change."""
        if self.gave_up:
            self.gave_up = False
        elif self._earlier:
            self._show(self._earlier.pop())
        else:
            raise IllegalMoveError("There is nothing to undo.")

    def _apply(self, notes: Notes) -> Outcome:
        outcome = apply_entries(notes.pool, notes.entries, notes.answer)
        unlisted = outcome.problem and not notes.answer and None in outcome.answers
        lists = notes.pool.other_lists(self.lists) if unlisted and self.info.takes("words") else ""
        return outcome._replace(problem=outcome.problem + lists)

    def _change(self, notes: Notes, outcome: Outcome | None = None) -> None:
        if notes != (before := self.notes):
            self._show(notes, outcome)
            self._earlier.append(before)

    def _show(self, notes: Notes, outcome: Outcome | None = None) -> None:
        self.notes, self.game, self.source = notes, notes.pool.game, notes.pool.source
        self._outcome = outcome or self._apply(notes)
        self.history, self.problem = self._outcome.history, self._outcome.problem
        self.gave_up = False

    # What is known.

    @property
    def entries(self) -> list[Entry]:
        """The rows that have been entered."""
        return list(self.notes.entries)

    rows = entries  # its name in release 0.2

    @property
    def waiting(self) -> list[str]:
        """The pasted replies that still lack their words."""
        return [entry.reply for entry in self.notes.entries if entry.guess is None]

    @property
    def wider(self) -> Game | None:
        """The game whose targets are tried when nothing fits, if there is one."""
        return wider.game if (wider := self.notes.pool.wider) else None

    @property
    def fell_back(self) -> bool:
        """Whether the candidates come from `wider`."""
        return self._outcome.pool is not self.notes.pool

    @property
    def won(self) -> bool:
        return None not in self._outcome.answers or self.position.won

    @property
    def over(self) -> bool:
        return self.gave_up or (not self.waiting and (self.won or bool(self.notes.answer)))

    @property
    def wants_review(self) -> bool:
        """Whether the game was over before it was entered, so that a review is all there is."""
        return self.over and (self.notes.shared or self.notes.answer is not None)

    @property
    def secret(self) -> str:
        if None not in self._outcome.answers:
            return " ".join(map(str, self._outcome.answers))
        if self.notes.answer or not self.position.size:
            return self.notes.answer or ""
        return " ".join(words[0] for words in self.candidates())

    def candidates(self) -> list[list[str]]:
        """List the candidates, the likeliest first.

        Returns
        -------
        list of list of str
            A list for each board.
        """
        return [self._outcome.pool.likeliest(board) for board in self.position.boards]

    def advice(self) -> Advice:
        """Suggest the next guess.

        Returns
        -------
        Advice
            As from `advise`.
        """
        return advise(self.position, self.lives, search=self.notes.pool.notation.exact)

    def verdicts(self) -> list[Verdict]:
        """Judge the moves so far.

        Returns
        -------
        list of Verdict
            For each, the `move`, the `basis` of the judgement, and what it `lost`.
        """
        return judge(self.history, self.lives, search=self.notes.pool.notation.exact)

    # What is shown.

    @property
    def prompt(self) -> str:
        if not self.waiting:
            return "Guess and reply"
        return f"Word for row {_entry_list(self.notes).waiting[0] + 1} ({self.waiting[0]})"

    @property
    def status(self) -> str:
        size = self.position.size
        if self.waiting:
            sentences = [
                "The colours do not show the guesses. Give the word for "
                f"{plural(len(self.waiting), 'row')}: {', '.join(self.waiting)}."
            ]
        elif self.won:
            sentences = [f"Solved: {self.answer}."]
        elif self.notes.answer:
            sentences = [f"The answer was {self.answer}."]
        else:
            sentences = [f"{plural(size, 'candidate')} {'fits' if size == 1 else 'fit'}."]
            if self.fell_back:
                sentences.insert(
                    0, "Not among the usual answers, so these come from all the legal guesses."
                )
            if self.lives and size:
                sentences.append(f"Lives left: {max(self.lives - self.misses, 0)}.")
        aside = ", ".join(self.notes.aside)
        sentences += [self.problem, aside and f"Set aside under these rules: {aside}."]
        return " ".join(filter(None, sentences))

    def hint(self) -> list[str]:
        self.require_unfinished()
        if self.problem or self.waiting:
            raise IllegalMoveError(self.status)
        return self.advice().lines(certain=False)

    def remarks(self) -> list[str]:
        if self.over or self.problem or self.waiting or not self.position.clues:
            return []
        lines, boards = [], self.position.boards
        for number, (board, words) in enumerate(zip(boards, self.candidates(), strict=True), 1):
            if not board.won:
                where = f" on board {number}" if len(boards) > 1 else ""
                lines.append(f"Still possible{where}: {_listed(board, words)}")
        lines += self.hint()
        if self.position.size <= LISTED and self.info.takes("words"):
            lines.append(
                "The answer may be outside this list." + self.notes.pool.other_lists(self.lists)
            )
        return lines

    def review(self) -> list[list[str]]:
        return verdict_table(self.game, self.verdicts())

    def panels(self) -> Sequence[Panel]:
        """Draw a row for each entry. One that waits for its word has colours but no letters."""
        blank = "".join(" " if symbol == " " else BLANK for symbol in self.game.guesses[0])
        clues = [
            clue
            for entry in self.notes.entries
            for clue in ([(blank, entry.reply)] if entry.guess is None else entry.clues)
        ]
        if self.game.hits_are_free:
            clues = list(dict.fromkeys(clues))
        return [
            panel._replace(key=[tile for tile in panel.key if tile.text.strip(BLANK)])
            for panel in panels(self.game, clues, empty_rows=False)
        ]


def assistant_for(
    source: Source, lives: int | None = None, weights: Weights | None = None
) -> Assistant:
    """Make an assistant for a game.

    Parameters
    ----------
    source : Game or Setup
        The game. A `Setup` that names no list uses the widest one.
    lives : int, optional
        The game is lost after this many misses.
    weights : dict, optional
        How likely each target is. By default a shipped list is weighed by commonness.

    Returns
    -------
    Assistant
        An assistant with no clues.

    Examples
    --------
    >>> from wordgames.playing import Setup, assistant_for
    >>> assistant_for(Setup("wordle", words=["bat", "cat"])).status
    '2 candidates fit.'
    """
    return Assistant(source, lives=lives, weights=weights)


def assistant_reading(
    setup: Setup, text: str, lives: int | None = None, ends_with_answer: bool = False
) -> Assistant:
    """Make an assistant, and give it some clues.

    Parameters
    ----------
    setup : Setup
        The game. If it has no length, the clues show how long the words are.
    text : str
        The clues, as for `Assistant.submit`.
    lives : int, optional
        The game is lost after this many misses.
    ends_with_answer : bool, default False
        Whether the text may be just the guesses of a game that was won.

    Returns
    -------
    Assistant
        An assistant that has read the text.

    Examples
    --------
    >>> from wordgames.playing import Setup, assistant_reading
    >>> assistant_reading(Setup("hangman", words="common"), "_pple").candidates()
    [['apple']]
    """
    message = split_message(text)
    if setup.info.takes("length") and not setup.length:
        letters = Letters() if setup.words is None else setup.targets().letters
        setup = replace(setup, length=implied_length(message, setup.info.notation, letters))
    assistant = Assistant(setup, lives=lives)
    if ends_with_answer and not (message.answer or message.shared or "=" in text):
        game, notation = assistant.game, setup.info.notation
        if not message.lines or game.hits_are_free or len(game.start().boards) > 1:
            raise IllegalMoveError("Give the guesses, and the answer with --answer.")
        if not any(map(COLOURS.search, message.lines)):
            text += f"\fanswer={notation.read_guesses(game, message.lines[-1])[-1]}"
    assistant.submit(text)
    return assistant


def _entry_list(notes: Notes) -> EntryList:
    return EntryList(notes.pool.game, notes.pool.notation, list(notes.entries))


def _listed(board: Position, words: Sequence[str]) -> str:
    shown = ", ".join(map(board.game.letters.show, words[:LISTED]))
    more = board.size - len(words[:LISTED])
    return f"{shown} and {amount(more)} more" if more else shown
