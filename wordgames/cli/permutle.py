"""The `permutle` command, which takes the flags of Scott Harper's original program."""

import datetime
import random
from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from wordgames.cli.common import Parser, run
from wordgames.games.permutle import Permutle
from wordgames.playing import begin, daily_target, terminal


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = Parser(
        prog="permutle",
        description="Play today's Permutle. Type each guess like this: 12 23 45 57 67",
        add_help=False,
    )
    parser.add_argument("--help", action="help", help="show this help")
    parser.add_argument("-h", "--hard", action="store_true", help="hard mode")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("-r", "--random", action="store_true", help="a random puzzle")
    which.add_argument(
        "--date", type=datetime.date.fromisoformat, metavar="YYYY-MM-DD", help="that day's puzzle"
    )
    parser.add_argument("--review", action="store_true", help="review the moves at the end")
    parser.add_argument("--share", action="store_true", help="print the result as squares")
    parser.set_defaults(run=play)
    return run(parser, arguments)


def play(options: Namespace) -> None:
    """Play the day's puzzle, or a random one. Later games are random."""
    game = Permutle(options.hard)
    new_game = partial(begin, game, "solo", random.Random())
    target = None
    if not options.random:
        target = daily_target(game, options.date or datetime.date.today())
    terminal.play(new_game(target=target), new_game, options.review, share=options.share)
