"""`wordgames solve`, `replay`, `worst-case` and `hide`: one question, and its answer."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

import wordgames as wg
from wordgames.cli.common import Parser, add_command, add_options, positive
from wordgames.cli.games import add_game_options, read_game
from wordgames.errors import IllegalMoveError
from wordgames.playing import info_of
from wordgames.results import check_replaceable, check_writable_as_text
from wordgames.words import decent

LISTED = 12
SOLVE_OPTIONS = {
    "--opener": {"help": "fix the first guess, or several: parse,clint"},
    "--lives": {"type": positive, "help": "win most games, losing on this miss"},
    "--weighted": {"action": "store_true", "help": "weigh targets by commonness"},
    "--improve": {"type": Path, "metavar": "FILE", "help": "start from this tree"},
    "--save-text": {"type": Path, "metavar": "FILE", "help": "a line for each target"},
}


def add_commands(commands: Any) -> None:
    parser = add_command(
        commands, "solve", solve, "find the best strategy; Ctrl-C keeps the best yet"
    )
    _add_question(parser, "the tree as JSON")
    add_cap(parser)
    add_options(parser, SOLVE_OPTIONS)

    parser = add_command(commands, "replay", replay, "check a tree, saved as JSON or as text")
    add_game_options(parser)
    parser.add_argument("tree", type=Path, metavar="FILE")
    parser.add_argument("--save-text", type=Path, metavar="FILE", help="a line for each target")

    parser = add_command(commands, "worst-case", worst_case, "the least cap that wins every game")
    _add_question(parser, "a tree that keeps to it")
    parser.add_argument("--lives", action="store_true", help="count lives, not guesses")

    parser = add_command(commands, "hide", hide, "which targets a sly hider chooses, and how often")
    _add_question(parser, "both sides' mixtures", clues=False)
    parser.add_argument("--lives", type=positive, help="the guesser loses on this miss")


def add_cap(parser: Parser) -> None:
    parser.add_argument("--max-guesses", type=positive, default=..., help="default: the game's own")


def _add_question(parser: Parser, saved: str, clues: bool = True) -> None:
    add_game_options(parser)
    if clues:
        parser.add_argument("clues", nargs="*", metavar="GUESS=REPLY", help="start after these")
    parser.add_argument("--seconds", type=float, help="stop after this long")
    parser.add_argument("--save", type=Path, metavar="FILE", help=f"write {saved}")


def read_opening(game: wg.Game, text: str) -> list[str]:
    """Read one guess, which may itself hold commas, or else several with commas between."""
    try:
        return [game.read_guess(text)]
    except IllegalMoveError:
        return [game.read_guess(part) for part in text.split(",")]


def _read_position(options: Namespace) -> wg.Position:
    game = read_game(options)
    position = game.start()
    for text in options.clues:
        for clue in info_of(game).notation.read(game, text, position.clues):
            if clue not in position.clues:
                position = position.after(*clue)
    return position


def _begin(options: Namespace, kind: str, game: wg.Game) -> None:
    """Refuse a file that cannot be replaced now, and not after a long search."""
    if options.save:
        check_replaceable(options.save, kind, game)
    print("Searching. Ctrl-C stops, and keeps the best so far.", file=sys.stderr)


def solve(options: Namespace) -> None:
    from wordgames.search import standing

    start = _read_position(options)
    game = start.game
    if options.save_text:
        check_writable_as_text(options.save_text, game, start.clues)
    opening = read_opening(game, options.opener) if options.opener else None
    weights = wg.commonness(start.boards[0].game) if options.weighted else None
    improve = wg.load_tree(options.improve, game) if options.improve else None
    _begin(options, "tree", game)
    best = wg.solve(
        start,
        opening,
        options.max_guesses,
        options.seconds,
        weights=weights,
        lives=options.lives,
        improve=improve,
    )
    print(f"{_heading(best.tree)}\n{_total(best.tree)}: {standing(best)}.")
    if options.save:
        best.tree.save(options.save)
    if options.save_text:
        best.tree.save(options.save_text, text=True)


def replay(options: Namespace) -> None:
    tree = wg.load_tree(options.tree, read_game(options))
    wg.replay(tree)
    print(f"{_heading(tree)}\n{_total(tree)}. Every move is legal.")
    print(f"The longest game takes {len(tree.clues) + max(tree.attempts.values())} guesses.")
    if options.save_text:
        tree.save(options.save_text, text=True)


def worst_case(options: Namespace) -> None:
    start = _read_position(options)
    _begin(options, "tree", start.game)
    if options.lives:
        limit = wg.fewest_lives(start, options.seconds)
        unit = "lives"
    else:
        limit = wg.least_cap(start, options.seconds)
        unit = "guesses"
    fewer = "proven" if limit.proven else f"not proven; at least {limit.low}"
    print(f"{_heading(limit.tree)}\nFewest {unit} that win every game: {limit.high}, {fewer}.")
    if options.save:
        limit.tree.save(options.save)


def hide(options: Namespace) -> None:
    game = read_game(options)
    _begin(options, "equilibrium", game)
    found = wg.equilibrium(game, options.lives, options.seconds)
    measure = "Share of games lost" if options.lives else f"Mean {_unit(game)}"
    print(f"{game!r}\n{measure} against the best hider: from {found.bracket()}.")
    favoured = sorted(decent(found.hider, game), key=lambda target: -found.hider[target])[:LISTED]
    shown = (f"{game.letters.show(target)} {found.hider[target]:.2%}" for target in favoured)
    print(f"Hidden most often: {', '.join(shown)}")
    if options.save:
        found.save(options.save)


def _unit(game: wg.Game) -> str:
    return "misses" if game.hits_are_free else "guesses"


def _heading(tree: wg.Tree) -> str:
    first = tree.game.letters.show(tree.root.guess)
    if tree.clues:
        return f"{tree.game!r}, with {tree.start.size:,} left: play {first}"
    return f"{tree.game!r}, opening {first}"


def _total(tree: wg.Tree) -> str:
    whole = len(tree.costs) if tree.weights is None else sum(tree.weights.values())
    each = tree.total / (whole or 1)
    weighted = "" if tree.weights is None else " by weight"
    if tree.lives:
        return f"Loses {tree.total:,} of {whole:,}{weighted}, and wins {1 - each:.2%}"
    further = "further " if tree.clues else ""
    return f"Total {tree.total:,} {further}{_unit(tree.game)}{weighted}, {each:.4f} a game"
