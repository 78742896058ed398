"""Plausible wrong answers to the exercises of "Beating V4"."""

import wordgames as wg


def family_misses(size):
    """Gives the misses of the unluckiest word, and not the total."""
    return size - 1


def fewest_misses(position):
    """Trusts the likeliest letter."""
    return wg.evaluate(position.game, "likeliest").misses.sum()


def lives_needed(misses):
    """Forgets that the last life loses the game."""
    lives = 0
    while sum(count <= lives for count in misses) < 0.9 * len(misses):
        lives += 1
    return lives


def better_and_worse(ours, theirs):
    """Counts a tie as better."""
    better = sum(ours[word] <= theirs[word] for word in ours)
    return better, len(ours) - better
