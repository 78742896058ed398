"""From a position to the arrays of the search, if the machine has room for them."""

from collections.abc import Sequence

import numpy as np

from wordgames._util import machine
from wordgames.errors import TooLargeError
from wordgames.game import Game
from wordgames.kernels.table import Array, build_table, padded
from wordgames.position import Position
from wordgames.search.branch_and_bound.problem import Problem, levels, make_problem, memo_buckets
from wordgames.search.branch_and_bound.symmetry import checked_symmetries
from wordgames.search.checks import check_rules, check_table

LARGEST_SEARCH = 8_000_000_000  # bytes
SPARE = 300_000_000  # for the compiler, the threads' stacks and the blocks of the table


def flattened(start: Position) -> Position:
    """Return the position with one list of candidates, even if it has several boards."""
    if len(start.boards) == 1:
        return Position(start.game, start.clues, start.fits)
    check_room(start.game, start.size * (len(start.game.guesses) + 8))
    if start.game.start().size >= 2**63:
        raise TooLargeError(f"{start.game.name} has too many boards for the search.")
    fits = np.zeros(1, np.int64)
    for board in start.boards:
        fits = np.add.outer(fits * len(board.game.targets), board.fits).ravel()
    return Position(start.game, start.clues, fits)


def prepare(
    start: Position,
    losses: bool,
    hits_count: bool,
    weights: Array | None,
    memory: int,
    threads: int,
) -> tuple[Sequence[str], Problem]:
    """List the guesses that may be played from here on, and build the search's arrays."""
    game = start.game
    size = start.size
    legal = np.arange(len(game.guesses))
    if start.clues and not game.objects_freely:  # only then can a guess never become legal again
        legal = legal[start.allowed()]
    guesses = [game.guesses[number] for number in legal.tolist()]
    bits = game.feature_bits[legal] if game.hard else np.zeros((len(legal), 0), np.uint64)

    def check_table_room(bytes_a_reply: int) -> None:
        tables = 1 + threads if bits.size else 1  # in hard mode each thread copies columns
        scratch = 8 * levels(size, len(guesses)) * (size + 3 * len(guesses))
        table = size * padded(len(guesses)) * bytes_a_reply
        check_room(game, tables * table + threads * scratch + 64 * memo_buckets(size, memory))

    check_table_room(1)
    check_rules(start)
    table = build_table(game, start.fits, guesses, check_table_room)
    columns = {guess: number for number, guess in enumerate(guesses)}
    targets = start.candidates
    needed = [[columns[guess] for guess in game.needs(target)] for target in targets]
    check_table(start, table, needed, bits)
    needs = np.array([len(own) if hits_count else 1 for own in needed])
    symmetries = checked_symmetries(game, targets, guesses, table, bits, weights)
    # In ultra-hard mode a reply also tells which features the target lacks, and those must stay so.
    if game.hard == "ultra":
        hard_bits = (np.hstack([bits, bits]), np.hstack([bits, ~bits]))
    else:
        hard_bits = (bits, bits)
    problem = make_problem(table, needed, needs, losses, weights, hard_bits, symmetries, memory)
    return guesses, problem


def check_room(game: Game, size: int) -> None:
    limit = min(LARGEST_SEARCH, max(machine.memory() - SPARE, 0))
    if size > limit:
        raise TooLargeError(
            f"Solving {game!r} needs at least {size / 1e9:,.1f} GB, and the limit here is "
            f"{limit / 1e9:.1f} GB. Use fewer words, or `evaluate`, which works in blocks."
        )
