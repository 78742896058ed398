"""The symmetries that a game proposes, kept only if they really leave it unchanged."""

from collections.abc import Sequence

import numpy as np

from wordgames.game import Game, Symmetry
from wordgames.kernels.compiled import kernel, spread
from wordgames.kernels.table import Array, Table


def checked_symmetries(game: Game, table: Table) -> tuple[Array, Array]:
    """Each as a permutation of the targets' numbers, and one of the guesses'."""
    target_numbers = {target: number for number, target in enumerate(game.targets)}
    proposed = []
    for symmetry in game.symmetries():
        targets = _permutation(symmetry, game.targets, target_numbers)
        same = targets is None or game.guesses == game.targets
        guesses = targets if same else _permutation(symmetry, game.guesses, game.guess_numbers)
        if targets is not None and guesses is not None:
            proposed.append((targets, guesses))

    def holds(maps: tuple[Array, Array]) -> bool:
        images = np.full((len(game.guesses), table.all_codes.max()), -1, np.int32)
        return _keeps_features(game, maps[1]) and _keeps_replies(*table, *maps, images)

    kept = [maps for maps, good in zip(proposed, spread(holds, proposed), strict=True) if good]
    return (
        np.array([targets for targets, _ in kept], np.int64).reshape(-1, len(game.targets)),
        np.array([guesses for _, guesses in kept], np.int64).reshape(-1, len(game.guesses)),
    )


def _permutation(symmetry: Symmetry, words: Sequence[str], numbers: dict[str, int]) -> Array | None:
    try:
        images = [numbers[symmetry(word)] for word in words]
    except KeyError:
        return None
    return np.array(images) if len(set(images)) == len(words) else None


def _keeps_features(game: Game, guesses: Array) -> bool:
    holders = np.unpackbits(game.feature_bits.view(np.uint8), axis=1).T
    return {row.tobytes() for row in holders} == {row[guesses].tobytes() for row in holders}


@kernel
def _keeps_replies(
    codes: Array, hit_codes: Array, all_codes: Array, targets: Array, guesses: Array, images: Array
) -> bool:
    """Whether each guess's classes map one to one onto its image's, hits onto hits."""
    for start in range(0, len(guesses), 256):
        for target in range(len(targets)):
            row, mapped = codes[target], codes[targets[target]]
            for guess in range(start, min(start + 256, len(guesses))):
                code, image = row[guess], mapped[guesses[guess]]
                if images[guess, code] == image:
                    continue
                if (
                    images[guess, code] >= 0
                    or all_codes[guess] != all_codes[guesses[guess]]
                    or (code < hit_codes[guess]) != (image < hit_codes[guesses[guess]])
                ):
                    return False
                images[guess, code] = image
    return True
