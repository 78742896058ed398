"""`wordgames play`, and the options that choose a game."""

import datetime
import random
from argparse import Namespace
from functools import partial
from typing import Any

from wordgames.cli.common import (
    Parser,
    add_command,
    add_list_options,
    add_options,
    positive,
    read_list,
)
from wordgames.errors import WordGamesError
from wordgames.game import Game
from wordgames.playing import GAMES, GUESSERS, Assistant, Setup, begin, terminal

GAME_OPTIONS = {
    "game": {"choices": GAMES, "type": str.lower},
    "--length": {"type": positive, "help": "letters in a word"},
    "--hard": {"action": "store_true", "help": "hard mode"},
    "--ultra": {"action": "store_true", "help": "each guess must fit all the clues"},
    "--boards": {"type": positive, "help": "for Dordle (2)"},
    "--rounding": {"type": positive, "metavar": "KM", "help": "for Worldle (1)"},
    "--guesses": {"metavar": "LIST", "help": "more legal guesses"},
}
PLAY_OPTIONS = {
    "--mode": {
        "choices": ["solo", "race", "puzzle", "maker", "friend", "computer", "evil", "assist"],
        "help": "race, puzzle and maker are Yinique's; "
        "in friend and computer you hide a hangman word or phrase",
    },
    "--seed": {"type": int, "help": "the same seed gives the same game"},
    "--target": {"help": "hide this, rather than a random target"},
    "--daily": {"action": "store_true", "help": "today's game, the same for everyone"},
    "--date": {
        "type": datetime.date.fromisoformat,
        "metavar": "YYYY-MM-DD",
        "help": "that day's game",
    },
    "--lives": {"type": positive, "help": "lose after this many misses"},
    "--strategies": {"nargs": "+", "default": GUESSERS, "help": "for computer mode"},
    "--review": {"action": "store_true", "help": "review the moves at the end"},
    "--share": {"action": "store_true", "help": "print the result as squares"},
    "--sound": {"action": "store_true", "help": "ring the bell at each move"},
}


def add_commands(commands: Any) -> None:
    """Add the `play` command."""
    parser = add_command(commands, "play", play, "play a game")
    add_game_options(parser)
    add_options(parser, PLAY_OPTIONS)


def add_game_options(parser: Parser) -> None:
    """Add the options that choose a game and its words."""
    add_options(parser, GAME_OPTIONS)
    add_list_options(parser)


def read_setup(options: Namespace) -> Setup:
    """Return the setup that the options describe."""
    words = read_list(options)
    guesses = read_list(options, option="guesses")
    hard = "ultra" if options.ultra else options.hard
    return Setup(
        options.game, options.length, words, guesses, hard, options.boards, options.rounding
    )


def read_game(options: Namespace) -> Game:
    """Build the game that the options describe."""
    return read_setup(options).game()


def play(options: Namespace) -> None:
    """Play in the terminal."""
    setup = read_setup(options)
    chance = random.Random(options.seed)
    target = options.target
    day = options.date
    if options.daily and day is None:
        day = datetime.date.today()
    if options.mode == "assist" and (day or options.share):
        raise WordGamesError("--daily, --date and --share are for games, not for the assistant.")
    if options.mode == "assist":
        new_assistant = partial(Assistant, setup, lives=options.lives)
        terminal.play(new_assistant(), new_assistant, options.review, options.sound)
        return

    new_game = partial(
        begin, mode=options.mode, chance=chance, lives=options.lives, strategies=options.strategies
    )
    first = new_game(setup, target=target, day=day)
    if target and options.mode != "computer":
        setup = setup.for_target(target)  # later games are random, but have its length
    terminal.play(first, partial(new_game, setup), options.review, options.sound, options.share)
