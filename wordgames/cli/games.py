"""`wordgames play` and `wordgames hint`, and the options that choose a game."""

import json
import random
import re
from argparse import Namespace
from dataclasses import replace
from typing import Any

from wordgames.cli.common import Parser, add_list_options, positive, read_list
from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.games.hangman import MISS_WORDS
from wordgames.letters import tidy
from wordgames.playing import (
    GAMES,
    GUESSERS,
    USUAL_LENGTH,
    Setup,
    assistant_for,
    begin,
    suggest,
    terminal,
)

MOST_IN_JSON = 50_000  # only Dordle's products go beyond this


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("play", help="play a game")
    add_game_options(parser)
    parser.add_argument(
        "--mode",
        choices=["solo", "race", "puzzle", "computer", "evil", "assist"],
        help="race and puzzle are Yinique's; in computer mode it guesses your hangman word",
    )
    parser.add_argument("--seed", type=int, help="the same seed gives the same game")
    parser.add_argument("--target", help="hide this, rather than a random target")
    parser.add_argument("--lives", type=positive, help="lose after this many misses")
    parser.add_argument("--strategies", nargs="+", default=GUESSERS, help="for computer mode")
    parser.add_argument("--review", action="store_true", help="review the moves at the end")
    parser.add_argument("--sound", action="store_true", help="ring the bell at each move")
    parser.set_defaults(run=play)

    parser = commands.add_parser("hint", help="what fits these clues, and what to guess next")
    add_game_options(parser)
    parser.add_argument("clues", nargs="*", metavar="GUESS=REPLY")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=hint)


def add_game_options(parser: Parser) -> None:
    parser.add_argument("game", choices=GAMES, type=str.lower)
    parser.add_argument("--length", type=positive, help="letters in a word")
    parser.add_argument("--hard", action="store_true", help="hard mode")
    parser.add_argument("--boards", type=positive, help="for Dordle (2)")
    parser.add_argument("--rounding", type=positive, metavar="KM", help="for Worldle (1)")
    parser.add_argument("--guesses", metavar="LIST", help="more legal guesses")
    add_list_options(parser)


def read_setup(options: Namespace) -> Setup:
    words, guesses = read_list(options), read_list(options, option="guesses")
    choices = (options.hard, options.boards, options.rounding)
    return Setup(options.game, options.length, words, guesses, *choices)


def read_game(options: Namespace) -> Game:
    return read_setup(options).game()


def play(options: Namespace) -> None:
    setup, chance = read_setup(options), random.Random(options.seed)
    targets = iter([options.target])
    if options.target and setup.name in USUAL_LENGTH and options.mode != "computer":
        setup = replace(setup, length=setup.length or len(tidy(options.target).partition(" ")[0]))

    def new_session() -> Any:
        if options.mode == "assist":
            return assistant_for(setup)
        extras = {"lives": options.lives, "strategies": options.strategies}
        return begin(setup, options.mode, chance, target=next(targets, None), **extras)

    terminal.play(new_session, options.review, options.sound)


def hint(options: Namespace) -> int:
    try:
        setup = read_setup(options)
        if setup.name in USUAL_LENGTH and not setup.length:
            setup = replace(setup, length=_implied_length(setup.name, options.clues))
        assistant = assistant_for(setup)
        for clue in options.clues:
            assistant.submit(clue)
    except WordGamesError as error:
        if options.json:
            print(json.dumps({"error": str(error)}))
        raise
    position = assistant.position
    if options.json:
        answer = {
            "count": position.size,
            "candidates": position.candidates[:MOST_IN_JSON],
            "fell_back": assistant.fell_back,
            "suggestions": [suggestion._asdict() for suggestion in suggest(position)],
        }
        print(json.dumps(answer))
    else:
        lines = [] if assistant.over else assistant.remarks() or assistant.hint()
        print(assistant.status, *lines, sep="\n")
    return 0


def _implied_length(name: str, clues: list[str]) -> int | None:
    for clue in map(tidy, clues):
        guess, reply = [*re.split(r"\s*=\s*|\s", clue, maxsplit=1), ""][:2]
        if name != "hangman" or len(guess) > 1:
            return len(guess)
        if reply not in MISS_WORDS:
            return len(reply.replace(" ", ""))
    return None
