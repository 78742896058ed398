"""Help with a game played elsewhere: clues in, candidates and guesses out."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordgames._util.phrases import amount, plural
from wordgames.errors import IllegalMoveError, NoCandidatesError, check_counts
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.letters import Letters
from wordgames.playing.advice.answer_pool import AnswerPool, in_hard_mode, weighed_by_use
from wordgames.playing.advice.conflicts import Outcome, apply_entries
from wordgames.playing.advice.entries import (
    COLOURS,
    Entry,
    EntryList,
    Message,
    implied_length,
    split_message,
)
from wordgames.playing.advice.hints import Advice, Verdict, advise, judge, verdict_table
from wordgames.playing.advice.notation import Calls
from wordgames.playing.phrase import Phrase, is_one_word
from wordgames.playing.session import Session
from wordgames.playing.setups import Setup, Source
from wordgames.position import Weights
from wordgames.words import NAMES

LISTED = 30
LISTED_IN_A_PHRASE = 8  # for each of its words


class Notes(NamedTuple):
    """All that the player has told the assistant. Undo goes back to the previous notes."""

    pool: AnswerPool
    entries: tuple[Entry, ...] = ()
    aside: tuple[str, ...] = ()  # rows that the rules in force cannot read
    answer: str | None = None
    shared: bool = False  # whether the rows came from a shared result


class Assistant(Session):
    """Help with a game that is played elsewhere: take its clues, and suggest guesses.

    Each change is one step to undo, and a refused one changes nothing. In hangman the answer may be
    a phrase or an unlisted word: the first board that is typed shows its shape.

    Parameters
    ----------
    game : Game or Setup
        The game that is being played. A `Setup` that names no list uses "wide".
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
        self._earlier: list[tuple[Notes, Outcome]] = []
        self._show(Notes(pool))

    # What the player can do.

    def submit(self, text: str) -> None:
        """Take clues, a shared result, the words that it lacks, or guesses and `answer=WORD`.

        Parameters
        ----------
        text : str
            What was typed or pasted.
        """
        notes = self.notes
        message = split_message(text, notes.pool.notation)
        if message.shared:
            source = in_hard_mode(self.source) if message.hard else self.source
            pool = notes.pool if source is self.source else AnswerPool(source)
            notes = Notes(pool, shared=True)
        elif message.lines:
            self.require_unfinished()
        if not notes.entries:
            notes = notes._replace(pool=_shaped(notes.pool, message))

        listed = _entry_list(notes)
        answer = notes.answer
        if message.answer:
            answer = listed.notation.read_answer(listed.game, message.answer)
        listed.add(message.lines, answer)
        notes = notes._replace(entries=tuple(listed.entries), answer=answer)
        outcome = self._apply(notes)
        # A contradiction is let in only by a row that wins, or while another is being mended.
        newly_won = not set(outcome.answers) <= {None, *self._outcome.answers}
        if notes.pool.guesser and not self.notes.entries:  # the board contradicts itself
            newly_won = False
        is_let_in = (newly_won or self.problem) and not answer
        if outcome.problem and not is_let_in:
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
        keeps_length = getattr(source, "length", None) == getattr(self.source, "length", None)
        is_hangman = isinstance(source, Setup) and source.name == "hangman"
        shape = self.notes.pool.shape if is_hangman and keeps_length else ""
        pool = AnswerPool(source, shape=shape)
        aside = []
        answer = None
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
        pool = self.notes.pool
        self._change(Notes(AnswerPool(pool.source) if pool.shape else pool))

    def undo(self) -> None:
        """Take back the last change."""
        if self.gave_up:
            self.gave_up = False
        elif self._earlier:
            self._show(*self._earlier.pop())
        else:
            raise IllegalMoveError("There is nothing to undo.")

    def _apply(self, notes: Notes) -> Outcome:
        outcome = apply_entries(notes.pool, notes.entries, notes.answer)
        may_be_unlisted = outcome.problem and not notes.answer and None in outcome.answers
        if may_be_unlisted and self.info.takes("words") and not notes.pool.guesser:
            return outcome._replace(problem=outcome.problem + notes.pool.other_lists(self.lists))
        return outcome

    def _change(self, notes: Notes, outcome: Outcome | None = None) -> None:
        before = (self.notes, self._outcome)
        if notes != self.notes:
            self._show(notes, outcome)
            self._earlier.append(before)

    def _show(self, notes: Notes, outcome: Outcome | None = None) -> None:
        self.notes = notes
        self.game = notes.pool.game
        self.source = notes.pool.source
        self._outcome = self._apply(notes) if outcome is None else outcome
        self.history = self._outcome.history
        self.problem = self._outcome.problem
        self.gave_up = False

    # What is known.

    @property
    def entries(self) -> list[Entry]:
        """The rows that have been entered."""
        return list(self.notes.entries)

    @property
    def waiting(self) -> list[str]:
        """The pasted replies that still lack their words."""
        return [entry.reply for entry in self.notes.entries if entry.guess is None]

    @property
    def wider(self) -> Game | None:
        """The game whose targets are tried when nothing fits, if there is one."""
        wider = self.notes.pool.wider
        return None if wider is None else wider.game

    @property
    def fell_back(self) -> bool:
        """Whether the candidates come from `wider`."""
        return self._outcome.pool is not self.notes.pool

    @property
    def misses(self) -> int:
        if self.notes.pool.guesser:
            return sum(letter not in reply for letter, reply in self.position.clues)
        return super().misses

    @property
    def won(self) -> bool:
        return None not in self._outcome.answers or self.position.won

    @property
    def over(self) -> bool:
        if self.gave_up:
            return True
        return not self.waiting and (self.won or bool(self.notes.answer))

    @property
    def wants_review(self) -> bool:
        """Whether the game was over before it was entered, so that a review is all there is."""
        return self.over and (self.notes.shared or self.notes.answer is not None)

    @property
    def secret(self) -> str:
        if None not in self._outcome.answers:
            return " ".join(map(str, self._outcome.answers))
        if self.notes.answer:
            return self.notes.answer
        if not self.position.size:
            return ""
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
            As from `advise`. In hangman its basis may also be "mixed" or "model", when a
            `LetterModel` has a share in it or carries on alone.
        """
        if self.notes.pool.guesser:
            return self.notes.pool.guesser.advise(self.position, self.lives)
        return advise(self.position, self.lives, search=self.notes.pool.notation.exact)

    def verdicts(self) -> list[Verdict]:
        """Judge the moves so far.

        Returns
        -------
        list of Verdict
            For each, the `move`, the `basis` of the judgement, and what it `lost`.
        """
        if isinstance(self.game, Phrase):  # there were no candidates to judge a move by
            return []
        return judge(self.history, self.lives, search=self.notes.pool.notation.exact)

    # What is shown.

    @property
    def prompt(self) -> str:
        if not self.waiting:
            return "Guess and reply"
        row = _entry_list(self.notes).waiting[0]
        return f"Word for row {row + 1} ({self.waiting[0]})"

    @property
    def status(self) -> str:
        sentences = self._progress()
        if self.problem:
            sentences.append(self.problem)
        if self.notes.aside:
            sentences.append(f"Set aside under these rules: {', '.join(self.notes.aside)}.")
        return " ".join(sentences)

    def _progress(self) -> list[str]:
        if self.waiting:
            rows = plural(len(self.waiting), "row")
            return [
                "The colours do not show the guesses.",
                f"Give the word for {rows}: {', '.join(self.waiting)}.",
            ]
        if self.won:
            return [f"Solved: {self.answer}."]
        if self.notes.answer:
            return [f"The answer was {self.answer}."]

        sentences = []
        if self.fell_back:
            sentences.append(
                "Not among the usual answers, so these come from all the legal guesses."
            )
        size = self.position.size
        if isinstance(self.game, Phrase) and not is_one_word(self.game.shape):
            board = self.game.board(self.position.clues)
            sentences.append(f"The phrase is {self.game.letters.show(board).replace(' ', ' / ')}.")
        elif self.notes.pool.guesser and not size:
            sentences.append("The word is not in the list.")
        else:
            sentences.append(f"{plural(size, 'candidate')} {'fits' if size == 1 else 'fit'}.")
        if self.lives and not self.problem:
            sentences.append(f"Lives left: {max(self.lives - self.misses, 0)}.")
        return sentences

    def hint(self) -> list[str]:
        self.require_unfinished()
        if self.problem or self.waiting:
            raise IllegalMoveError(self.status)
        return self.advice().lines(certain=False)

    def remarks(self) -> list[str]:
        if self.over or self.problem or self.waiting or not self.position.clues:
            return []
        lines = [*self._still_possible(), *self.hint()]
        pool = self.notes.pool
        if self.position.size <= LISTED and self.info.takes("words") and not pool.guesser:
            lines.append("The answer may be outside this list." + pool.other_lists(self.lists))
        return lines

    def _still_possible(self) -> list[str]:
        letters = self.game.letters
        guesser = self.notes.pool.guesser
        lines = []
        if guesser and isinstance(self.game, Phrase):
            for word, words in guesser.fitting(self.position).items():
                if words:
                    listed = _listed(letters, words[:LISTED_IN_A_PHRASE], len(words))
                    lines.append(f"Listed words for {letters.show(word)}: {listed}")
        boards = self.position.boards
        for number, (board, words) in enumerate(zip(boards, self.candidates(), strict=True), 1):
            if board.size and not board.won:
                where = f" on board {number}" if len(boards) > 1 else ""
                lines.append(
                    f"Still possible{where}: {_listed(letters, words[:LISTED], board.size)}"
                )
        return lines

    def counts(self) -> list[int]:
        return [] if isinstance(self.game, Phrase) else super().counts()

    def review(self) -> list[list[str]]:
        return verdict_table(self.game, self.verdicts())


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
    notation = setup.info.notation
    message = split_message(text, notation)
    if setup.info.takes("length") and not setup.length:
        letters = Letters() if setup.words is None else setup.targets().letters
        setup = replace(setup, length=implied_length(message, notation, letters))
    assistant = Assistant(setup, lives=lives)
    if ends_with_answer and not (message.answer or message.shared or "=" in text):
        game = assistant.game
        if not message.lines or game.hits_are_free or len(game.start().boards) > 1:
            raise IllegalMoveError("Give the guesses, and the answer with --answer.")
        if not any(map(COLOURS.search, message.lines)):
            last_guess = notation.read_guesses(game, message.lines[-1])[-1]
            text += f"\fanswer={last_guess}"
    assistant.submit(text)
    return assistant


def _entry_list(notes: Notes) -> EntryList:
    return EntryList(notes.pool.game, notes.pool.notation, list(notes.entries))


def _shaped(pool: AnswerPool, message: Message) -> AnswerPool:
    """Return the pool for the shape of a first hangman board. A chosen length is kept."""
    game = pool.game
    if not (isinstance(pool.notation, Calls) and isinstance(game, Hangman)):
        return pool
    expected = game.board([])
    shape = pool.notation.shape(message.lines, message.answer, game.letters, expected)
    has_length = getattr(pool.source, "length", None) is not None
    if shape == expected or (has_length and is_one_word(shape)):
        return pool
    return AnswerPool(pool.source, shape=shape)


def _listed(letters: Letters, words: Sequence[str], count: int) -> str:
    """Write the first words of `count`, and say how many more there are."""
    shown = ", ".join(map(letters.show, words))
    more = count - len(words)
    return f"{shown} and {amount(more)} more" if more else shown
