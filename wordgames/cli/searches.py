"""`wordgames rank`, `results` and `compile`: the long jobs."""

import logging
import sys
from argparse import Namespace
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from typing import Any

import wordgames as wg
from wordgames._util.files import INSTALLED
from wordgames.cli.common import add_command, add_options, positive
from wordgames.cli.games import add_game_options, read_game
from wordgames.cli.solving import add_cap, read_opening
from wordgames.errors import WordGamesError
from wordgames.game import checksum
from wordgames.results import FOLDER, make_results

RANK_OPTIONS = {
    "--keep": {"type": positive, "default": 10, "help": "exact totals wanted (10)"},
    "--save": {"type": Path, "metavar": "FILE", "help": "default: rank-GAME-ID.json"},
    "--workers": {"type": positive, "help": "openers to solve at a time"},
    "--scheduler": {"metavar": "ADDRESS", "help": "use this Dask cluster"},
}


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "rank", rank, "solve many openers and list them in order")
    add_game_options(parser)
    add_cap(parser)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--top", type=positive, metavar="N", help="the N of highest entropy")
    which.add_argument("--openers", nargs="+", metavar="GUESS", help="these; the default is all")
    which.add_argument("--pairs", type=positive, metavar="N", help="N good pairs of guesses")
    add_options(parser, RANK_OPTIONS)

    parser = add_command(
        commands, "results", make_missing_results, "make the stored results that are missing"
    )
    parser.add_argument("--only", default="", metavar="TEXT", help="those with this in their name")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("wordgames-results") if INSTALLED else FOLDER,
        metavar="DIR",
    )

    add_command(commands, "compile", compile_kernels, "compile the search now, not on first use")


def make_missing_results(options: Namespace) -> None:
    make_results(options.out, options.only, lambda line: print(line, flush=True))


def compile_kernels(_: Namespace) -> None:
    """Run a small job for each width of reply, since each has its own compiled code."""
    print("Compiling the search. The first time, this takes a minute or two.", flush=True)
    for length in (5, 6, 11, 21):
        wg.splits(wg.Wordle(["a" * length, "b" * length]).start())
    wg.splits(wg.Worldle().start())
    for length in (3, 9):  # replies of nine letters need more than a byte
        game = wg.Hangman("".join(letters) for letters in product("ab", repeat=length))
        wg.splits(game.start())
        wg.solve(game)
    short = wg.Hangman("".join(letters) for letters in product("abcdef", repeat=3))
    wg.solve(short)  # each of these takes a sweep
    wg.solve(short, lives=3)


def rank(options: Namespace) -> None:
    game = read_game(options)
    mark = checksum([f"{game.identity} {options.max_guesses}"])[:8]
    path = options.save or Path(f"rank-{options.game}-{mark}.json")
    print(f"Ranking the openers of {game!r}; results are kept in {path}.", file=sys.stderr)

    show = game.letters.show
    openers = options.top
    if options.pairs:
        openers = wg.good_pairs(game, options.pairs)
    elif options.openers:
        openers = [read_opening(game, text) for text in options.openers]

    def report(opener: str, total: int | None, exact: bool) -> None:
        if total is None:
            outcome = "breaks the cap"
        elif exact:
            outcome = f"{total:,}"
        else:
            outcome = f"at least {total:,}"
        print(f"  {show(opener)} {outcome}", file=sys.stderr, flush=True)

    with ExitStack() as cleanup:
        executor = None
        if options.scheduler:
            client = cleanup.enter_context(_dask_client(options.scheduler))
            executor = client.get_executor(pure=False)
        table = wg.rank_openers(
            game,
            openers,
            keep=options.keep,
            max_guesses=options.max_guesses,
            path=path,
            executor=executor,
            workers=options.workers,
            report=report,
        )
    leaders = table.dropna().nsmallest(options.keep, "total", keep="all").sort_index()
    for place, (opener, total) in enumerate(zip(leaders.opener, leaders.total, strict=True), 1):
        print(f"{place:4}. {show(opener)}  {total:,}")
    if others := len(table) - len(leaders):
        print(f"{others:,} other openers are proven worse, or break the cap on guesses.")


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise WordGamesError("--scheduler needs Dask: install wordgames with [dask].") from None
    # Dask would print a traceback for a lost scheduler, which the ranking explains in a sentence.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        return Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WordGamesError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
