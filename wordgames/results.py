"""Results that take minutes: how each is made, stored and found again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from wordgames.errors import StoredFileError
from wordgames.evaluation import build_tree
from wordgames.files import DATA
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import Permutle
from wordgames.games.primel import Primel
from wordgames.games.wordle import Wordle
from wordgames.games.yinique import Yinique
from wordgames.puzzles import all_strings
from wordgames.ranking import rank_openers
from wordgames.solving import Solution, solve
from wordgames.stored import belongs, read_document, write_document
from wordgames.tree import Tree, load_tree
from wordgames.verify import replay
from wordgames.words import load_words

FOLDER = DATA / "results"
FORMAT, VERSION = "wordgames-tally", 1
MEMORY = 2_200_000_000
LENGTHS = range(3, 16)
Tally = list[tuple[int, int, int]]  # (guesses needed, attempts, targets)


def file_name(game: Game, variant: str) -> str:
    """`best` and `best-...` are trees, `openers` is a ranking, and the rest are tallies."""
    length = f"-{game.length:02}" if isinstance(game, Hangman | Yinique) else ""
    ending = ".json.gz" if variant.startswith("best") else ".json"
    return f"{game.name.lower()}{length}{'-hard' * game.hard}-{variant}{ending}"


def recipes() -> Iterator[tuple[Game, str, Callable[[Game, Path], None]]]:
    scowl = load_words("scowl")
    yield Permutle(), "best", _make_tree
    yield Permutle(hard=True), "best", _make_tree
    yield Permutle(), "best-within-5", partial(_make_tree, max_guesses=5)
    for length in reversed(LENGTHS):
        game = Hangman(scowl.of_length(length))
        yield game, "best", _make_tree if length >= 6 else _make_swept_tree
        for strategy in ("likeliest", "entropy", "proximity"):
            yield game, strategy, partial(_make_tally, strategy=strategy)
    for length in LENGTHS:
        words = scowl.of_length(length)
        yield Yinique(words), "expected_size", partial(_make_tally, strategy="expected_size")
        if length <= 6:
            yield Yinique(words), "best", partial(_make_tree, seconds=120 if length < 6 else 300)
    three = Yinique(scowl.of_length(3))
    free = Yinique(three.targets, all_strings(three).targets)
    yield free, "best-free", partial(_make_tree, seconds=240)
    wordle = Wordle(load_words("common", 5), scowl.of_length(5))
    yield wordle, "openers", _make_ranking
    yield wordle, "best", _make_best_opener
    yield Primel(), "best", partial(_make_tree, seconds=300)


def make_results(folder: Path, wanted: str, report: Callable[[str], object]) -> None:
    """Make each missing result whose file name contains `wanted`."""
    for game, variant, make in recipes():
        path = folder / file_name(game, variant)
        if wanted in path.name:
            # A ranking is saved as it goes, and knows for itself what is left to do.
            missing = variant == "openers" or not belongs(path, game)
            report(f"{'making' if missing else 'kept  '} {path.name}")
            if missing:
                make(game, path)


def load_solution(path: Path, game: Game) -> Solution:
    """A stored tree, replayed. Its lower bound is the search's word, which no replay can check."""
    tree = load_tree(path, game)
    lower = tree.notes.get("lower_bound")
    if not isinstance(lower, int) or lower > replay(tree, tree.notes.get("max_guesses")):
        raise StoredFileError(f"{path} is damaged: its lower bound is missing or too high.")
    return Solution(tree, lower)


def tally(tree: Tree) -> Tally:
    counts = Counter((len(tree.game.needs(t)), attempts) for t, attempts in tree.attempts.items())
    return [(*key, count) for key, count in sorted(counts.items())]


def load_tally(path: Path, game: Game) -> Tally:
    document = read_document(path, FORMAT, VERSION, game)
    try:
        rows = [(int(a), int(b), int(count)) for a, b, count in document["rows"]]
    except (KeyError, TypeError, ValueError):
        rows = []
    if sum(count for *_, count in rows) != len(game.targets):
        raise StoredFileError(f"{path} is damaged: it does not count every target. Remake it.")
    return rows


def _command(path: Path) -> str:
    return f"make results ONLY={path.name.partition('.')[0]}"


def _make_tree(game: Game, path: Path, **options: Any) -> None:
    best = solve(game, memory=MEMORY if game.hits_are_free else MEMORY // 4, **options)
    if best.interrupted:
        raise KeyboardInterrupt  # a search cut short must not pass for the finished result
    _save_tree(best.tree, path, options.get("seconds"))


def _make_swept_tree(game: Game, path: Path) -> None:
    from wordgames.search.sweep import sweep

    assert isinstance(game, Hangman)
    _save_tree(sweep(game).tree, path)


def _save_tree(tree: Tree, path: Path, seconds: float | None = None) -> None:
    replay(tree, tree.notes["max_guesses"])
    tree.notes |= {"command": _command(path), "seconds": seconds}
    tree.save(path)


def _make_tally(game: Game, path: Path, strategy: str) -> None:
    rows = tally(build_tree(game, strategy))
    write_document(
        path, FORMAT, VERSION, game, strategy=strategy, command=_command(path), rows=rows
    )


def _make_ranking(game: Game, path: Path) -> None:
    rank_openers(game, 20, keep=10, path=path, notes={"command": _command(path)})


def _make_best_opener(game: Game, path: Path) -> None:
    ranking = rank_openers(game, 20, keep=10, path=path.with_name(file_name(game, "openers")))
    _make_tree(game, path, opener=ranking.opener[0])
