"""The letter model's learning time, memory, time per game and wins with six lives.

python benchmarks/letter_model.py [--ideas | --listed] [--every N]

It learns nltk's list less every fiftieth word, and plays those words. `--ideas` tries other methods
on a different split. `--listed` sets the mixture beside players that assume the list, on SCOWL.
"""

import time
import tracemalloc
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

import wordgames as wg
from wordgames.strategies import Strategy, mixed_chances
from wordgames.study import Shelf, attempts_log
from wordgames.words import USUAL_LENGTHS

LIVES = 6
Scores = Callable[
    [str, str], dict[str, float]
]  # from a board and its misses to each letter's score


def wins(scores: Scores, word: str) -> bool:
    board = "_" * len(word)
    missed = ""
    while board != word and len(missed) < LIVES:
        by_letter = scores(board, missed)
        letter = max(by_letter, key=by_letter.__getitem__)
        if letter not in word:
            missed = "".join(sorted(missed + letter))
        board = "".join(c if c == letter or c in board else "_" for c in word)
    return board == word


def play(scores: Scores, words: Sequence[str]) -> np.ndarray:
    return np.array([wins(scores, word) for word in words])


def report(name: str, won: np.ndarray, baseline: np.ndarray) -> None:
    """Print the share of wins, and the gain over the baseline with its paired 95% interval."""
    gains = 100 * (won.astype(int) - baseline)
    reach = 1.96 * gains.std(ddof=1) / len(gains) ** 0.5
    interval = f"{gains.mean() - reach:+.2f} to {gains.mean() + reach:+.2f}"
    print(f"{name}: {won.mean():.2%}, a gain of {gains.mean():+.2f} ({interval})", flush=True)


def measure(known: list[str], hidden: list[str]) -> None:
    start = time.process_time()
    model = wg.LetterModel(known)
    print(f"Learned {len(known):,} words in {time.process_time() - start:.2f} s of CPU.")

    tracemalloc.start()
    model = wg.LetterModel(known)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"The model holds {kept / 1e6:.0f} MB, and took {peak / 1e6:.0f} MB at its peak.")

    start = time.process_time()
    won = play(model.chances, hidden)
    each = (time.process_time() - start) / len(hidden)
    print(f"Won {won.mean():.2%} of {len(hidden):,} games, at {1000 * each:.1f} ms of CPU a game.")
    excluding = wg.LetterModel(known, exclude_listed=True)
    report("with exclude_listed", play(cache(excluding.chances), hidden), won)


def blend(first: Scores, second: Scores, weight: float) -> Scores:
    """Give the second scores this weight, and the first the rest."""

    def scores(board: str, missed: str) -> dict[str, float]:
        others = second(board, missed)
        return {c: (1 - weight) * p + weight * others[c] for c, p in first(board, missed).items()}

    return scores


def from_the_right(known: list[str]) -> Scores:
    model = wg.LetterModel([word[::-1] for word in known])
    return cache(lambda board, missed: model.chances(board[::-1], missed))


def by_length(known: list[str]) -> Scores:
    """Use a model that has learned only from words of about the board's length."""
    models = {}
    for shortest, longest in [(1, 6), (7, 9), (10, 12), (13, 30)]:
        model = wg.LetterModel([word for word in known if shortest - 1 <= len(word) <= longest + 1])
        models.update(dict.fromkeys(range(shortest, longest + 1), model))
    return cache(lambda board, missed: models[len(board)].chances(board, missed))


def with_information(model: wg.LetterModel, weight: float) -> Scores:
    """Add to each letter's chance this weight for each bit that its reply gives."""

    @cache
    def scores(board: str, missed: str) -> dict[str, float]:
        uncalled = {c: number for c, number in model._numbers.items() if c not in board + missed}
        completions, weights, _ = model._fill(board, np.array(list(uncalled.values())))
        found = {}
        for letter, number in uncalled.items():
            replies = (completions == number) @ 2.0 ** np.arange(len(board))
            found[letter] = weights[replies > 0].sum()
            if found[letter] > 0.03:  # a rarer letter tells too little to be chosen for it
                shares = np.bincount(np.unique(replies, return_inverse=True)[1], weights)
                found[letter] -= weight * shares @ np.log2(shares)
        return found

    return scores


def parts_of(known: list[str]) -> list[str]:
    """Return what is left of the words when a listed word is taken off either end."""
    listed = set(known)
    parts = set()
    for word in known:
        for cut in range(3, len(word) - 2):
            for taken, left in [(word[:cut], word[cut:]), (word[cut:], word[:cut])]:
                if len(taken) >= 4 and taken in listed:
                    parts.add(left)
    return sorted(parts - listed)


def try_ideas(known: list[str], hidden: list[str]) -> None:
    model = wg.LetterModel(known)
    plain = cache(model.chances)
    baseline = play(plain, hidden)
    print(f"The model wins {baseline.mean():.2%} of {len(hidden):,} games.")

    def try_out(name: str, scores: Scores) -> None:
        report(name, play(scores, hidden), baseline)

    try_out("excluding listed words", cache(wg.LetterModel(known, exclude_listed=True).chances))
    try_out("reading from both ends", blend(plain, from_the_right(known), 0.5))
    try_out("using the length", blend(plain, by_length(known), 0.3))
    try_out("weighing information", with_information(model, 0.15))
    try_out("learning words' parts", cache(wg.LetterModel(known + parts_of(known)).chances))


def on_listed_words(step: int) -> None:
    words = wg.load_words("scowl")
    model = wg.LetterModel(words)
    games = {length: wg.Hangman(words.of_length(length)) for length in USUAL_LENGTHS}
    sample = [word for word in words if len(word) in games][::step]

    @cache
    def mixture(board: str, missed: str) -> dict[str, float]:
        return mixed_chances(model, [games[len(board)]], board, missed)

    won = play(mixture, sample)
    trees = {length: Shelf().best(game, lives=LIVES).tree for length, game in games.items()}
    rivals: dict[str, str | Strategy] = {
        "the likeliest letter": "likeliest",
        "the stored trees": lambda position: trees[position.game.length](position),
    }
    for name, strategy in rivals.items():
        misses = attempts_log(games.values(), strategy, sample).set_index("word").misses
        report(f"{len(sample):,} words, against {name}", won, misses[sample].to_numpy() < LIVES)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--ideas", action="store_true")
    parser.add_argument("--listed", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="play only every Nth of the words")
    options = parser.parse_args()
    if options.listed:
        on_listed_words(40 * options.every)
        return

    words = sorted(wg.load_words("nltk"))
    test = words[::50]
    if options.ideas:
        trial = words[17::50] + words[33::50]
        try_ideas(sorted(set(words).difference(test, trial)), trial[:: options.every])
    else:
        measure(sorted(set(words).difference(test)), test[:: options.every])


if __name__ == "__main__":
    main()
