"""A game's board: its menus, its buttons and its result."""

import datetime
import json
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from wordgames._util.phrases import listing
from wordgames.errors import IllegalMoveError, WordGamesError
from wordgames.playing.hangman_modes import GUESSERS, HangmanSession, Hosted, Watch
from wordgames.playing.modes import PLAYER_HIDES, begin, modes_of, sized
from wordgames.playing.setups import Setup
from wordgames.playing.views.boards.controller import Json
from wordgames.playing.views.boards.controls import Menu, button
from wordgames.playing.views.boards.menus import Source, chosen, described, game_menus
from wordgames.playing.views.boards.session_controller import (
    ABANDON,
    MOST_OFFERED,
    SessionController,
)
from wordgames.playing.views.sharing import share_text
from wordgames.playing.yinique_modes import Clues, Maker, Race, Riddle, Solo, read_clues
from wordgames.position import Clue
from wordgames.words import SHIPPED

SEEDS = 10**9
LIVES = {"no limit": None, "6": 6, "8": 8, "10": 10}
HOSTED = ("computer", "friend")  # the modes of hangman in which the player hides the word
HOSTED_LIST = "scowl"  # such a game counts every legal word, unless it is given a list
STILL_GUESSING = (
    "The computer is still guessing your word. Press Enter with an empty box for its next call, "
    "or New game to give it another word."
)


@dataclass(frozen=True)
class Deal:
    """All that fixes one game."""

    source: Source
    mode: str | None = None
    seed: int | None = None
    target: str | None = None
    lives: int | None = None
    strategies: Sequence[str] = GUESSERS
    day: datetime.date | None = None
    clues: Clues | None = None


class GameController(SessionController):
    """The board of a game. Its position is always its `deal`, followed by the moves in `log`."""

    def __init__(self, deal: Deal, lists: Sequence[str] = SHIPPED) -> None:
        super().__init__()
        self.given = deal.source
        self.lists = lists
        self.chance = random.Random(deal.seed)
        self.replaying = False
        self._start(deal)

    def _start(self, deal: Deal) -> None:
        clues = read_clues(deal.clues)
        word = clues[0][0] if clues else deal.target
        deal = replace(deal, source=sized(deal.source, deal.mode, word))
        seed = random.randrange(SEEDS) if deal.seed is None else deal.seed
        self.session = begin(
            _counted(deal),
            deal.mode,
            random.Random(seed),
            target=deal.target,
            lives=deal.lives,
            strategies=deal.strategies,
            day=deal.day,
            clues=deal.clues,
        )
        if isinstance(self.session, Maker):
            deal = replace(deal, target=None, clues=list(self.session.clues))
        self.deal = deal
        self.seed = seed
        self.mode = deal.mode or modes_of(self.session.game)[0]
        self.log = []
        self.marks = ""
        self.spelling = False  # whether hangman takes a whole word, and not a letter at each key
        self.result: Json | None = None  # how the game first ended; Undo does not change it

    def hide(self, target: str) -> None:
        """Begin again with this target, which the seed gave before the word list changed."""
        deal = self.deal
        if deal.clues or self.mode in PLAYER_HIDES:  # the clues or the moves give the target
            return
        if target != self.session.target:
            self._start(replace(deal, target=target, day=None))
            self.deal = deal

    def new(self, **changes: Any) -> None:
        """Deal another game. A maker goes back to the clues with which it was opened."""
        if self.deal.day:
            raise WordGamesError("This is the day's game. There is another tomorrow.")
        seed = int(self.chance.random() * SEEDS)
        deal = replace(self.deal, seed=seed, target=None, **changes)
        if not (self.mode == "maker" and deal.mode == "maker"):
            deal = replace(deal, clues=None)
        self._start(deal)

    def moves(self) -> Mapping[str, Callable[[str], object]]:
        if isinstance(self.session, Maker):
            return {**super().moves(), "clues": self.session.set_clues}
        return super().moves()

    def submit(self, text: str) -> None:
        session = self.session
        if session.automatic and text.strip() and not session.over and not self.replaying:
            raise IllegalMoveError(STILL_GUESSING)
        super().submit(text)
        self.spelling = False

    def perform(self, move: Json) -> None:
        if move.get("do") == "marks":  # each replaces the last, and leaves the messages alone
            self.marks = str(move.get("text", ""))
            self.draft = None
            self.log = [other for other in self.log if other.get("do") != "marks"]
            self.log.append(move)
            return
        if move.get("do") == "spell":
            self.spelling = not self.spelling
            self.error = ""
            self.draft = None
            return
        score = self.session.score
        super().perform(move)
        session = self.session
        if self.error and session.score == score:  # `replay` would accept a repeated guess
            self.log = [other for other in self.log if other is not move]
        if session.score > score:  # a puzzle's wrong answer has a row, and is not typed again
            self.draft = None
        if isinstance(session, Maker):
            # Making a puzzle is slow and left to chance, so the log holds only the outcome.
            self.log = []
            if list(session.clues) != self.deal.clues:
                self.log.append({"do": "clues", "text": _written(session.clues)})
        if session.scored and self.result is None:
            self.result = {"won": session.won, "score": session.score}

    def replay(self, moves: Iterable[Json]) -> None:
        """Make saved moves again. Each counted when it was made, even if it is refused today."""
        self.replaying = True
        self.session.allows_repeats = True
        super().replay(moves)
        self.replaying = False
        self.session.allows_repeats = False

    @property
    def boxed(self) -> bool:
        return super().boxed or (self.spelling and not self.session.over)

    def state(self) -> Json:
        state = super().state()
        session = self.session
        if not isinstance(session, Solo):
            return state
        thinking: Json = {
            "agree": [session.agreeing_hits(clue) for clue in session.clues],
            "broken": session.broken if self.error else None,
            "steps": [],
            "first": 0,
            "over": session.over,
            "making": self.mode == "maker",
        }
        # The steps of a finished game wait for `study`, so that the last move shows at once.
        if not (session.over and self.unstudied):
            steps, first = session.steps(hinted=bool(self.hints))
            thinking |= {"steps": [step._asdict() for step in steps], "first": first}
        return state | {"marks": self.marks, "thinking": thinking}

    def questions(self) -> dict[str, str]:
        session = self.session
        if session.over or self.mode == "computer":
            return {}
        if self.mode == "maker":
            begun = bool(self.log)
        else:
            begun = bool(session.tried() or session.hints or self.marks)
        questions = {"give_up": "Give up, and see the answer?"}
        if begun:
            questions |= {"new": ABANDON, "choose": ABANDON}
        return questions

    @property
    def title(self) -> str:
        game = self.session.game
        parts = [game.name]
        if self.mode != modes_of(game)[0]:
            parts.append(f"({self.mode})" if self.mode in ("evil", *HOSTED) else self.mode)
        if game.hard:
            parts.append("(ultra)" if game.hard == "ultra" else "(hard)")
        if self.deal.day:
            parts.append(str(self.deal.day))
        return " ".join(parts)

    @property
    def rules(self) -> str:
        session = self.session
        if isinstance(session, Race) and session.rival[0].size > len(session.game.targets):
            return f"{session.rules} It counts every legal guess, because you may hide any."
        return session.rules

    def menus(self) -> dict[str, Menu]:
        deal = self.deal
        game = self.session.game
        if deal.day:
            return {}
        menus = {}
        if not game.adversarial:
            menus["mode"] = Menu.of("Mode", modes_of(game), self.mode)
        menus |= game_menus(self.given, deal.source, game, self.lists)
        if self.mode in PLAYER_HIDES:  # the player's word sets the length
            menus.pop("length", None)
        if isinstance(self.session, Hosted | Watch) and _has_no_list(deal.source):
            menus["list"] = menus["list"]._replace(value=HOSTED_LIST)
        if self.mode != "computer" and game.hits_are_free:
            own = {str(deal.lives): deal.lives} if deal.lives else {}
            menus["lives"] = Menu("Lives", LIVES | own, deal.lives)
        return menus

    def choose(self, name: str, value: Any) -> None:
        if name in ("mode", "lives"):
            self.new(**{name: value})
        else:
            self.new(source=chosen(self.given, self.deal.source, self.session.game, name, value))

    def recipe(self) -> Json | None:
        """Describe the deal. A recipe never names a word that the player has to find."""
        deal = self.deal
        session = self.session
        recipe = described(deal.source)
        if recipe is None or tuple(deal.strategies) != GUESSERS:
            return None
        if isinstance(session, Maker):
            return _with_clues(recipe, "maker", read_clues(deal.clues))
        if isinstance(session, Riddle) and (deal.clues or deal.target):
            return _with_clues(recipe, "puzzle", session.clues)
        options = {"mode": deal.mode, "lives": deal.lives}
        if deal.day:
            options["day"] = str(deal.day)
        else:
            options["seed"] = self.seed
        if self.mode == "computer":
            options["word"] = deal.target
        return recipe | {name: value for name, value in options.items() if value is not None}

    def pictured(self) -> Json | None:
        recipe = self.recipe()
        if recipe is None or "seed" not in recipe:
            return recipe
        if self.mode == "friend" and self.session.target:
            return None  # the first move is the answer
        shows_its_target = self.log or isinstance(self.session, HangmanSession)
        if shows_its_target and self.deal.target and self.mode != "computer":
            return None  # the seed gives another target, and so other replies or other blanks
        if self.deal.seed is None and not self.log and self.mode != "puzzle":
            del recipe["seed"]  # every deal looks like this, and a rerun must give the same picture
        return recipe

    def offered(self) -> Sequence[str]:
        game = self.session.game
        if self.mode == "maker" or game.hits_are_free or len(game.guesses) > MOST_OFFERED:
            return []
        return [game.letters.show(guess) for guess in game.guesses]

    def buttons(self) -> list[str]:
        session = self.session
        buttons = []
        if isinstance(session, HangmanSession) and not (session.over or self._needs_players_word):
            buttons.append(button("Call a letter" if self.spelling else "Guess it all", "spell"))
        if session.over or self.mode != "puzzle":  # a wrong answer stays
            buttons.append(button("Undo", "undo"))
        if self.mode != "maker" and not session.over:
            buttons.append(button("Hint", "hint"))
            if not self._needs_players_word:
                buttons.append(button("Finish" if session.automatic else "Give up", "give_up"))
        if not self.deal.day:
            buttons.append(button("Start again" if self.mode == "maker" else "New game", "new"))
        return [*buttons, self._share_button()]

    @property
    def _needs_players_word(self) -> bool:
        if isinstance(self.session, Race):
            return self.session.yours is None
        return self.mode in HOSTED and self.session.target is None

    def _share_button(self) -> str:
        """Draw the one control that sends this board to a friend, if there is anything to send.

        The view adds a link to the button's recipe, where there is a site to link to.
        """
        session = self.session
        recipe = self.recipe()
        kind = "wg-primary"
        if isinstance(session, Maker):
            if session.deduction.count != 1:
                return ""
            show = session.game.letters.show
            clues = listing(f"{show(probe)} {reply}" for probe, reply in session.clues)
            text = f"A Yinique puzzle: which word makes {clues}?"
            if recipe is not None:
                recipe = _with_clues(recipe, "puzzle", session.clues)
        elif self.mode == "computer":
            if self._needs_players_word:
                return ""
            text = session.status if session.over else f"The computer guesses {session.answer}."
            if recipe is not None:
                recipe["word"] = session.target
        elif self.mode == "friend":
            if not session.scored:
                return ""
            text = share_text(session, self.title)
            recipe = None  # a link could bring the word only by showing it
        elif session.scored:
            text = share_text(session, self.title)
        else:
            text = self.title
            kind = "wg-only-a-link"
        written = None if recipe is None else json.dumps(recipe)
        return button("Share", "share", text, kind=kind, data_recipe=written)


def _written(clues: Sequence[Clue]) -> str:
    return "-".join(f"{probe}.{reply}" for probe, reply in clues)


def _with_clues(recipe: Json, mode: str, clues: Sequence[Clue]) -> Json:
    """Make a recipe from clues. A puzzle's also counts them, so that a loss can be noticed."""
    recipe = {key: recipe[key] for key in ("game", "words") if key in recipe}
    recipe["mode"] = mode
    if clues:
        recipe["clues"] = _written(clues)
    if mode == "puzzle":
        recipe["count"] = len(clues)
    return recipe


def _has_no_list(source: Source) -> bool:
    return isinstance(source, Setup) and source.words is None and source.guesses is None


def _counted(deal: Deal) -> Source:
    """Keep hangman on a player's word from widening the list that the board names."""
    source = deal.source
    if not (isinstance(source, Setup) and source.name == "hangman"):
        return source
    is_hosted = deal.mode in HOSTED or deal.target is not None
    if is_hosted and source.words is not None and source.guesses is None:
        return replace(source, guesses=source.targets())
    return source
