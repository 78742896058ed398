"""`wordgames hint`: help with a game played elsewhere."""

import json
import re
from argparse import Namespace
from dataclasses import replace
from typing import Any

from wordgames.cli.games import add_game_options, read_setup
from wordgames.errors import WordGamesError
from wordgames.games.hangman import MISS_WORDS
from wordgames.letters import tidy
from wordgames.playing import USUAL_LENGTH, assistant_for, suggest

MOST_IN_JSON = 50_000  # only Dordle's products go beyond this


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("hint", help="what fits these clues, and what to guess next")
    add_game_options(parser)
    parser.add_argument("clues", nargs="*", metavar="GUESS=REPLY")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=hint)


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
