"""`wordgames hint` and `wordgames review`: help with a game played elsewhere."""

import json
import sys
from argparse import Namespace
from itertools import islice, product
from math import inf
from typing import Any

from wordgames.cli.common import Parser, add_command, add_options, positive
from wordgames.cli.games import add_game_options, read_setup
from wordgames.errors import WordGamesError
from wordgames.playing import Assistant, assistant_reading, terminal

MOST_IN_JSON = 50_000  # only Dordle's products go beyond this
NEAR_CERTAIN = 0.99  # the answer may be unlisted, so no hit is sure
OPTIONS = {
    "--answer": {"help": "the answer, so that the guesses need no replies"},
    "--lives": {"type": positive, "help": "the game is lost after this many misses"},
    "--json": {"action": "store_true", "help": "print JSON"},
}


def add_commands(commands: Any) -> None:
    """Add the `hint` and `review` commands."""
    parser = add_command(
        commands,
        "hint",
        hint,
        "what fits these clues, and what to guess next",
        ends_with_answer=False,
        default_list="wide",
    )
    _add_options(parser, "GUESS=REPLY")
    parser.add_argument("--review", action="store_true", help="also review the moves so far")

    parser = add_command(
        commands,
        "review",
        hint,
        "judge a game from its guesses and its answer",
        review=True,
        ends_with_answer=True,
        default_list="wide",
    )
    _add_options(parser, "GUESS")


def _add_options(parser: Parser, clue: str) -> None:
    add_game_options(parser)
    parser.add_argument(
        "clues", nargs="*", metavar=clue, help="or a shared result and its words; - reads the input"
    )
    add_options(parser, OPTIONS)


def hint(options: Namespace) -> None:
    """Print what fits the clues and what to guess next, or the review of a finished game."""
    try:
        assistant = _assistant(options)
    except WordGamesError as error:
        if options.json:
            print(json.dumps({"error": str(error)}))
        raise
    reviewing = not assistant.waiting and (options.review or assistant.wants_review)
    if options.json:
        print(json.dumps(_as_json(assistant, reviewing)))
        return
    print(assistant.status)
    if _wants_advice(assistant):
        lines = assistant.remarks() if assistant.position.clues else assistant.hint()
        print(*lines, sep="\n")
    rows = assistant.review() if reviewing else []
    if rows:
        print(terminal.table(rows))


def _wants_advice(assistant: Assistant) -> bool:
    return not (assistant.over or assistant.waiting or assistant.problem)


def _assistant(options: Namespace) -> Assistant:
    setup = read_setup(options)
    clues = setup.info.notation.join(options.clues)
    lines = [sys.stdin.read() if clue == "-" else clue for clue in clues]
    if options.answer:
        lines.append(f"answer={options.answer}")
    assistant = assistant_reading(setup, "\f".join(lines), options.lives, options.ends_with_answer)
    while assistant.waiting and sys.stdin.isatty() and not options.json:
        try:
            assistant.submit(input(f"{assistant.prompt}: "))
        except WordGamesError as error:
            print(error)
        except EOFError:
            break
    return assistant


def _as_json(assistant: Assistant, reviewing: bool) -> dict[str, Any]:
    answers = islice(product(*assistant.candidates()), MOST_IN_JSON)
    found: dict[str, Any] = {
        "count": assistant.position.size,
        "candidates": [" ".join(words) for words in answers],
        "fell_back": assistant.fell_back,
        "suggestions": [],
        "status": assistant.status,
        "waiting": assistant.waiting,
    }
    if _wants_advice(assistant):
        suggestions, move_costs, _ = assistant.advice()
        for suggestion in suggestions:
            figures = suggestion._asdict()
            figures["hit_chance"] = min(suggestion.hit_chance, NEAR_CERTAIN)
            cost = move_costs.costs.get(suggestion.guess, inf)
            figures["cost"] = cost if cost < inf else None
            found["suggestions"].append(figures)
        found["basis"] = move_costs.basis
        found["aim"] = move_costs.aim or None
    if reviewing:
        found["review"] = [
            move._asdict() | {"basis": basis, "lost": lost}
            for move, basis, lost in assistant.verdicts()
        ]
    return found
