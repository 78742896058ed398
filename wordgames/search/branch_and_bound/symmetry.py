"""The symmetries that a game proposes, kept only if they really leave it unchanged."""

from collections.abc import Sequence
from itertools import combinations, compress

import numpy as np

from wordgames.game import Game, Symmetry
from wordgames.kernels.compiled import kernel, spread
from wordgames.kernels.table import Array, Table

MOST_PAIRED = 80  # symmetries whose products are tried too
Maps = tuple[Array, Array]


def checked_symmetries(
    game: Game,
    targets: Sequence[str],
    guesses: Sequence[str],
    table: Table,
    features: Array,
    weights: Array | None,
) -> Maps:
    """Return the true symmetries, as permutations of the targets and of the guesses."""
    target_numbers = {word: number for number, word in enumerate(targets)}
    guess_numbers = {word: number for number, word in enumerate(guesses)}
    same_lists = list(targets) == list(guesses)
    proposed = []
    for symmetry in game.symmetries():
        target_map = _permutation(symmetry, targets, target_numbers)
        if target_map is None:
            continue
        if weights is not None and (weights[target_map] != weights).any():
            continue
        guess_map = target_map if same_lists else _permutation(symmetry, guesses, guess_numbers)
        if guess_map is not None:
            proposed.append((target_map, guess_map))

    def holds(maps: Maps) -> bool:
        images = np.full((len(guesses), table.all_codes.max()), -1, np.int32)
        return _keeps_features(features, maps[1]) and _keeps_replies(*table, *maps, images)

    kept = list(compress(proposed, spread(holds, proposed)))
    if len(kept) <= MOST_PAIRED:
        kept += _useful_products(kept)
    return (
        np.array([target_map for target_map, _ in kept], np.int32).reshape(-1, len(targets)),
        np.array([guess_map for _, guess_map in kept], np.int32).reshape(-1, len(guesses)),
    )


def _useful_products(symmetries: list[Maps]) -> list[Maps]:
    """Combine pairs that together leave a guess alone, though each one moves it."""
    found = {}
    for (targets, guesses), (other_targets, other_guesses) in combinations(symmetries, 2):
        product = guesses[other_guesses]
        still = np.arange(len(guesses))
        if ((product == still) & (guesses != still)).any():
            found[product.tobytes()] = (targets[other_targets], product)
    return list(found.values())


def _permutation(symmetry: Symmetry, words: Sequence[str], numbers: dict[str, int]) -> Array | None:
    try:
        images = [numbers[symmetry(word)] for word in words]
    except KeyError:
        return None
    return np.array(images) if len(set(images)) == len(words) else None


def _keeps_features(features: Array, guesses: Array) -> bool:
    holders = np.unpackbits(features.view(np.uint8), axis=1).T
    return {row.tobytes() for row in holders} == {row[guesses].tobytes() for row in holders}


@kernel
def _keeps_replies(
    codes: Array, hit_codes: Array, all_codes: Array, targets: Array, guesses: Array, images: Array
) -> bool:
    """Check that each guess's classes map one to one onto its image's, hits onto hits."""
    for start in range(0, len(guesses), 256):
        for target in range(len(targets)):
            row = codes[target]
            mapped = codes[targets[target]]
            for guess in range(start, min(start + 256, len(guesses))):
                code = row[guess]
                image = mapped[guesses[guess]]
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
