"""The `wordgames` command."""

from collections.abc import Sequence

from wordgames.cli import games, hints, notebooks, searches, site, solving, words, worksheet
from wordgames.cli.common import Parser, run


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = Parser(prog="wordgames", description="Analyse, solve and play word-guessing games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (notebooks, site, games, hints, worksheet, solving, searches, words):
        module.add_commands(commands)
    return run(parser, arguments)
