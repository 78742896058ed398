"""Plausible wrong answers to the exercises of Gardner's "See"."""


def count_odd(size):
    return 3 * (size - 1) ** 2 + 1  # counts the probe itself, which would win


def misprints(clues, candidates):
    """Drops each clue, where it should flip it."""
    probes = []
    for probe in clues:
        others = {other: clues[other] for other in clues if other != probe}
        if len(fitting(others, candidates)) == 1:  # noqa: F821
            probes.append(probe)
    return probes


def certain(candidates):
    """Compares only the first two candidates."""
    pairs = zip(candidates[0], candidates[1], strict=True)
    return "".join(one if one == other else "_" for one, other in pairs)


def is_fair(clues, name, candidates):
    return name in fitting(clues, candidates)  # noqa: F821 (forgets that others may fit too)
