"""A game's board: its menus, its buttons and its result."""

import datetime
import json
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from wordgames._util.phrases import listing
from wordgames.errors import WordGamesError
from wordgames.playing.modes import GUESSERS, begin, modes_of, sized
from wordgames.playing.setups import LEGAL_GUESSES
from wordgames.playing.views.boards.controller import Json
from wordgames.playing.views.boards.controls import Menu, button
from wordgames.playing.views.boards.menus import Source, chosen, described, game_menus
from wordgames.playing.views.boards.session_controller import (
    ABANDON,
    MOST_OFFERED,
    SessionController,
)
from wordgames.playing.views.sharing import share_text
from wordgames.playing.yinique_modes import Clues, Maker, Riddle, Solo, read_clues
from wordgames.words import SHIPPED

SEEDS = 10**9
IN_A_TITLE = {"evil": "(evil)", "computer": "(computer)"}
LIVES = {"no limit": None, "6": 6, "8": 8, "10": 10}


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
    def __init__(self, deal: Deal, lists: Sequence[str] = SHIPPED) -> None:
        super().__init__()
        self.given, self.lists, self.chance = deal.source, lists, random.Random(deal.seed)
        self._start(deal)

    def _start(self, deal: Deal) -> None:
        word = next((probe for probe, _ in read_clues(deal.clues)), deal.target)
        deal = replace(deal, source=sized(deal.source, deal.mode, word))
        self.session = begin(
            deal.source,
            deal.mode,
            random.Random(deal.seed),
            target=deal.target,
            lives=deal.lives,
            strategies=deal.strategies,
            day=deal.day,
            clues=deal.clues,
        )
        self.deal, self.mode = deal, deal.mode or modes_of(self.session.game)[0]
        self.session.allows_repeats = False  # on a board, a repeat is a slip of the finger
        self.log, self.marks = [], ""
        self.result: Json | None = None  # how the game first ended; Undo does not change it

    def hide(self, target: str | None) -> None:
        """Begin again with this target, which the seed gave before the word list changed."""
        deal = self.deal
        if target != self.session.target and not deal.clues:
            self._start(replace(deal, target=target, day=None))
            self.deal = deal

    def new(self, **changes: Any) -> None:
        if self.deal.day:
            raise WordGamesError("This is the day's game. There is another tomorrow.")
        seed = int(self.chance.random() * SEEDS)
        self._start(replace(self.deal, seed=seed, target=None, clues=None, **changes))

    def perform(self, move: Json) -> None:
        if move.get("do") == "marks":  # each replaces the last, and leaves the messages alone
            self.marks, self.draft = str(move.get("text", "")), None
            self.log = [*(other for other in self.log if other.get("do") != "marks"), move]
            return
        score = self.session.score
        super().perform(move)
        if self.error and self.session.score == score:  # `replay` would accept a repeated guess
            self.log = [other for other in self.log if other is not move]
        if self.session.score > score:  # a puzzle's wrong answer has a row, and is not typed again
            self.draft = None
        if self.mode == "maker":  # its recipe holds all that there is
            self.log = []
        if self.session.scored and self.result is None:
            self.result = {"won": self.session.won, "score": self.session.score}

    def replay(self, moves: Iterable[Json]) -> None:
        self.session.allows_repeats = True  # as release 0.2 did, when it saved the game
        super().replay(moves)
        self.session.allows_repeats = False

    def state(self) -> Json:
        session, state = self.session, super().state()
        if not isinstance(session, Solo):
            return state
        waits = session.over and self.unstudied  # so that the last move is shown without delay
        steps, first = ([], 0) if waits else session.steps(hinted=bool(self.hints))
        return state | {
            "marks": self.marks,
            "thinking": {
                "agree": [session.agreeing_hits(clue) for clue in session.clues],
                "broken": session.broken if self.error else None,
                "steps": [step._asdict() for step in steps],
                "first": first,
                "over": session.over,
                "making": self.mode == "maker",
            },
        }

    def questions(self) -> dict[str, str]:
        session = self.session
        if session.over or self.mode == "computer":
            return {}
        begun = session.tried() or session.hints or self.marks
        restarts = {"new": ABANDON, "choose": ABANDON} if begun else {}
        return restarts | {"give_up": "Give up, and see the answer?"}

    @property
    def title(self) -> str:
        game = self.session.game
        parts = [
            game.name,
            self.mode != modes_of(game)[0] and IN_A_TITLE.get(self.mode, self.mode),
            game.hard and ("(ultra)" if game.hard == "ultra" else "(hard)"),
            self.deal.day,
        ]
        return " ".join(str(part) for part in parts if part)

    def menus(self) -> dict[str, Menu]:
        deal, game = self.deal, self.session.game
        if deal.day:
            return {}
        menus = {} if game.adversarial else {"mode": Menu.of("Mode", modes_of(game), self.mode)}
        menus |= game_menus(self.given, deal.source, game, self.lists)
        if self.mode in ("computer", "maker"):  # the player's word sets the length
            menus.pop("length", None)
        if self.mode == "computer" and "list" in menus:  # it knows every legal word
            lists = [name for name in menus["list"].options if name not in LEGAL_GUESSES]
            name = menus["list"].value
            menus["list"] = Menu.of("List", lists, LEGAL_GUESSES.get(name, name))
        elif game.hits_are_free and self.mode != "computer":
            own = {str(deal.lives): deal.lives} if deal.lives else {}
            menus["lives"] = Menu("Lives", LIVES | own, deal.lives)
        return menus

    def choose(self, name: str, value: Any) -> None:
        if name in ("mode", "lives"):
            self.new(**{name: value})
        else:
            self.new(source=chosen(self.given, self.deal.source, self.session.game, name, value))

    def recipe(self) -> Json | None:
        deal, session, recipe = self.deal, self.session, described(self.deal.source)
        if recipe is None:
            return None
        options: Json = {
            "mode": deal.mode,
            "seed": None if deal.day else deal.seed,
            "lives": deal.lives,
            "day": deal.day and str(deal.day),
        }
        # A recipe names no target, so the clues stand for one if they need no word list.
        by_clues = isinstance(session, Riddle) and deal.target and session.deduction.grade
        if isinstance(session, Solo) and (by_clues or deal.clues or self.mode == "maker"):
            recipe.pop("length", None)
            clues = "-".join(f"{probe}.{reply}" for probe, reply in session.clues)
            options = {"mode": self.mode, "clues": clues or None}
        return recipe | {name: value for name, value in options.items() if value is not None}

    def offered(self) -> Sequence[str]:
        game = self.session.game
        offers = self.mode not in ("computer", "maker") and len(game.guesses) <= MOST_OFFERED
        return list(map(game.letters.show, game.guesses)) if offers else []

    def buttons(self) -> list[str]:
        session, playing = self.session, self.mode != "maker"
        choices = [
            ("Undo", "undo", session.over or self.mode != "puzzle"),  # a wrong answer stays
            ("Hint", "hint", playing),
            ("Finish" if session.automatic else "Give up", "give_up", playing),
            ("New game" if playing else "Start again", "new", not self.deal.day),
        ]
        return [*(button(label, move) for label, move, shown in choices if shown), self._share()]

    def _share(self) -> str:
        """Offer the result, or a maker's puzzle. The view adds the link that the recipe gives."""
        session, recipe = self.session, self.recipe()
        if isinstance(session, Maker) and session.deduction.count == 1:
            clues = listing(f"{session.game.letters.show(p)} {reply}" for p, reply in session.clues)
            text = f"A Yinique puzzle: which word makes {clues}?"
            recipe = recipe and recipe | {"mode": "puzzle"}
        elif session.scored:
            text = share_text(session, self.title)
        else:
            return ""
        return button(
            "Share", "share", text, kind="wg-primary", data_recipe=recipe and json.dumps(recipe)
        )
