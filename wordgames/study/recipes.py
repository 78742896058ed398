"""How each stored result is made."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from wordgames.evaluation import build_tree
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import Permutle
from wordgames.games.primel import Primel
from wordgames.games.wordle import Wordle
from wordgames.games.yinique import Yinique
from wordgames.playing import all_strings
from wordgames.search import rank_openers, solve, sweep
from wordgames.storage.documents import belongs, write_document
from wordgames.study.results import FORMAT, VERSION, file_name, tally
from wordgames.tree import Tree
from wordgames.verify import replay
from wordgames.words import load_words

MEMORY = 2_200_000_000
LENGTHS = range(3, 16)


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


def _command(path: Path) -> str:
    return f"make results ONLY={path.name.partition('.')[0]}"


def _make_tree(game: Game, path: Path, **options: Any) -> None:
    best = solve(game, memory=MEMORY if game.hits_are_free else MEMORY // 4, **options)
    if best.interrupted:
        raise KeyboardInterrupt  # a search cut short must not pass for the finished result
    _save_tree(best.tree, path, options.get("seconds"))


def _make_swept_tree(game: Game, path: Path) -> None:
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
