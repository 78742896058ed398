"""What the search assumes of a game's rules, checked before it trusts them."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np

from wordgames.errors import RulesError
from wordgames.kernels.table import Array, Table
from wordgames.position import Position

SAMPLE_GUESSES = 16
SAMPLE_TARGETS = 128
OWN_SAMPLE = 4  # times as many of each, for a fast rule that no test of ours has seen


def check_rules(start: Position) -> None:
    """Make the checks that need no table of replies."""
    game = start.game
    chance = random.Random(0)
    if game.overrides("needs"):
        for target in start.candidates:
            needs = game.needs(target)
            if not needs or len(set(needs)) < len(needs):
                raise RulesError(f"{target!r} must need one or more guesses, each once: {needs}.")
    if game.has_fast_rule:
        _spot_check_codes(start, chance)
    if game.hard and game.feature_bits.size:
        if any(list(game.needs(target)) != [target] for target in start.candidates):
            raise RulesError("Hard mode works only where each target is its own winning guess.")
        if game.overrides("objection") and not game.overrides("features"):
            _spot_check_objection(start, chance)


def check_table(start: Position, table: Table, needed: list[list[int]], features: Array) -> None:
    """Check the rules of a user's game against the whole table of replies."""
    game = start.game
    targets = start.candidates
    pair = _confused_pair(table, needed) if game.overrides("rule", "needs") else None
    if pair is not None:
        first, second = (targets[row] for row in pair)
        if (table.codes[pair[0]] == table.codes[pair[1]]).all():
            raise RulesError(f"No guess tells {first!r} from {second!r}: all their replies agree.")
        raise RulesError(
            f"What {first!r} needs lies inside what {second!r} needs, and those guesses get the "
            "same replies for both. The player could not tell whether the game is won."
        )
    if game.overrides("rule", "features") and features.size:
        own = features[[guesses[0] for guesses in needed]]
        for guess, bits in enumerate(features):
            codes = table.codes[:, guess]
            shared = own & bits
            _, leaders = np.unique(codes, return_index=True)
            rows = np.flatnonzero((shared != shared[leaders[codes]]).any(axis=1))
            if len(rows):
                raise RulesError(
                    f"{targets[rows[0]]!r} and {targets[leaders[codes[rows[0]]]]!r} give a guess "
                    "the same reply but share different `features` with it. Hard mode can ask "
                    "only for features that the reply reveals."
                )


def _some(items: Sequence[Any], most: int, chance: random.Random) -> list[Any]:
    return sorted(chance.sample(list(items), min(most, len(items))))


def _spot_check_codes(start: Position, chance: random.Random) -> None:
    game = start.game
    scale = OWN_SAMPLE if game.overrides("rule", "codes") else 1
    numbers = _some(start.fits.tolist(), scale * SAMPLE_TARGETS, chance)
    targets = [game.targets[number] for number in numbers]
    guesses = [*game.needs(targets[0]), *_some(game.guesses, scale * SAMPLE_GUESSES, chance)]
    for guess, codes in zip(guesses, game.codes(guesses, np.array(numbers)), strict=True):
        by_code: dict[int, str] = {}
        by_reply: dict[str, str] = {}
        for target, code in zip(targets, codes.tolist(), strict=True):
            alike = by_code.setdefault(code, target)
            other = by_reply.setdefault(game.rule(guess, target), target)
            if alike != other:
                raise RulesError(
                    f"In {game.name}, `codes` and `rule` disagree on whether {guess!r} tells "
                    f"{target!r} from {min(alike, other)!r}. To change a rule, override `rule` in "
                    "a subclass; `codes = wg.Game.codes` in the class turns the fast rule off."
                )


def _spot_check_objection(start: Position, chance: random.Random) -> None:
    """Check that inherited features forbid nothing that a new objection allows."""
    game = start.game
    bits = game.feature_bits
    numbers = game.guess_numbers
    for _ in range(SAMPLE_GUESSES):
        target = chance.choice(start.candidates)
        clues = list(start.clues)
        guesses = _some(game.guesses, SAMPLE_TARGETS, chance)
        for played in chance.sample(guesses, min(len(guesses), 5)):
            clues.append((played, game.rule(played, target)))
            matters = np.bitwise_or.reduce([bits[numbers[g]] for g, _ in clues if g in numbers])
            if game.hard != "ultra":
                matters &= bits[numbers[target]]
            for guess in guesses:
                breaks = (matters & (bits[numbers[guess]] ^ bits[numbers[target]])).any()
                if breaks and game.objection(guess, clues) is None:
                    raise RulesError(
                        f"{game.name}'s `objection` allows {guess!r} after {clues}, but the "
                        "`features` that it inherits do not. Override `features` to match."
                    )


def _confused_pair(table: Table, needed: list[list[int]]) -> tuple[int, int] | None:
    """Find a target, and another that gives the same replies to all that it needs."""
    columns: dict[int, Array] = {}
    for row, guesses in enumerate(needed):
        if guesses[0] not in columns:
            columns = {guesses[0]: table.codes[:, guesses[0]].copy()}
        rivals = np.flatnonzero(columns[guesses[0]] == table.codes[row, guesses[0]])
        for guess in guesses[1:]:
            rivals = rivals[table.codes[rivals, guess] == table.codes[row, guess]]
        if len(rivals) > 1:
            return row, int(rivals[rivals != row][0])
    return None
