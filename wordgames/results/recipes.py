"""How each stored result is made."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from wordgames.errors import StoredFileError
from wordgames.evaluation import build_tree
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import Permutle
from wordgames.games.primel import Primel
from wordgames.games.wordle import Wordle
from wordgames.games.yinique import Yinique
from wordgames.puzzles import all_strings
from wordgames.results.envelope import belongs, parse_document, write_document
from wordgames.results.lookup import file_name
from wordgames.results.tallies import tally
from wordgames.results.trees import load_tree
from wordgames.words import USUAL_LENGTHS, WordList, commonness, load_words

if TYPE_CHECKING:
    from wordgames.search import Equilibrium, Limit, Solution

MEMORY = 2_200_000_000
LIVES = 6
# By length of word: the seconds that are given to the searches which never finish.
HANGMAN_HIDER_SECONDS = {3: 120, 4: 200, 5: 300}
YINIQUE_SECONDS = {3: 600, 4: 120, 5: 120, 6: 300}

Result = TypeVar("Result", "Solution", "Limit", "Equilibrium")
Make = Callable[[Game, Path], None]
Recipe = tuple[Game, str, Make]


def recipes() -> Iterator[Recipe]:
    scowl = load_words("scowl")
    yield Permutle(), "best", _make_tree
    yield Permutle(hard=True), "best", _make_tree
    yield Permutle(), "best-within-5", partial(_make_tree, max_guesses=5)
    yield from _hangman(scowl)
    yield from _yinique(scowl)
    wordle = Wordle(load_words("common", 5), scowl.of_length(5))
    yield wordle, "openers", partial(_make_ranking, openers=20)
    yield wordle, "pair-openers", _make_ranking_of_pairs
    for game in (wordle, Primel(), Permutle()):
        yield game, "entropy", partial(_make_tally, strategy="entropy")
    for game in (wordle, Primel()):
        yield game, "all-openers", partial(_make_ranking, openers=None, keep=1)
        yield game, "best", _make_best_of_all


def _hangman(scowl: WordList) -> Iterator[Recipe]:
    for length in reversed(USUAL_LENGTHS):
        game = Hangman(scowl.of_length(length))
        yield game, "best", _make_tree
        yield game, f"best-lives-{LIVES}", partial(_make_tree, lives=LIVES)
        yield game, "fewest-lives", _make_fewest_lives
        yield game, "fixed-order", _make_fixed_order
        for strategy in ("likeliest", "entropy", "proximity"):
            yield game, strategy, partial(_make_tally, strategy=strategy)
        if length == 5:
            make = partial(_make_tree, lives=LIVES, weights=commonness(game))
            yield game, f"best-lives-{LIVES}-weighted", make
        if length in HANGMAN_HIDER_SECONDS:
            make = partial(_make_hider, lives=LIVES, seconds=HANGMAN_HIDER_SECONDS[length])
            yield game, f"hider-lives-{LIVES}", make


def _yinique(scowl: WordList) -> Iterator[Recipe]:
    for length in USUAL_LENGTHS:
        game = Yinique(scowl.of_length(length))
        yield game, "expected_size", partial(_make_tally, strategy="expected_size")
        if length in YINIQUE_SECONDS:
            yield game, "best", partial(_make_tree, seconds=YINIQUE_SECONDS[length])
    three = Yinique(scowl.of_length(3))
    free = Yinique(three.targets, all_strings(three).targets)
    yield three, "hider", partial(_make_hider, lives=None, seconds=60)
    yield free, "best-free", partial(_make_tree, seconds=240)
    yield free, "best-free-seeded", partial(_make_seeded, seed=three, seconds=60)


def make_results(folder: Path, wanted: str, report: Callable[[str], object]) -> None:
    """Make the stored results that are missing. Making them all takes hours.

    Parameters
    ----------
    folder : Path
        Where they are kept. A result there that was made for an earlier word list is replaced.
    wanted : str
        Only the results whose file names contain this text are made.
    report : callable
        It is called with a line of text about each of them.

    Examples
    --------
    >>> from wordgames.results import FOLDER, make_results
    >>> make_results(FOLDER, "permutle-hard", print)
    kept   permutle-hard-best.json.gz
    """
    for game, variant, make in recipes():
        path = folder / file_name(game, variant)
        if wanted in path.name:
            # A ranking is saved as it goes, and knows for itself what is left to do.
            missing = variant.endswith("openers") or not _is_current(path, game)
            report(f"{'making' if missing else 'kept  '} {path.name}")
            if missing:
                make(game, path)


def _is_current(path: Path, game: Game) -> bool:
    """Check a stored result. Delete it if it was made for an earlier word list."""
    if path.is_file() and not str(parse_document(path).get("format")).startswith("wordgames-"):
        raise StoredFileError(f"{path} exists and is not a stored result. Move it away.")
    if not belongs(path, game):
        path.unlink(missing_ok=True)
    return path.exists()


def _notes(path: Path, **more: Any) -> dict[str, Any]:
    return {"command": f"make results ONLY={path.name.partition('.')[0]}", **more}


def _finished(result: Result) -> Result:
    if result.interrupted:
        raise KeyboardInterrupt  # a search cut short must not pass for the finished result
    return result


def _make_tree(game: Game, path: Path, notes: dict[str, Any] | None = None, **options: Any) -> None:
    from wordgames.search import solve

    memory = MEMORY if game.hits_are_free else MEMORY // 4
    tree = _finished(solve(game, memory=memory, **options)).tree
    tree.notes |= _notes(path, seconds=options.get("seconds"))
    if notes is not None:
        tree.notes |= notes
    tree.save(path)


def _make_seeded(game: Game, path: Path, seed: Game, seconds: float) -> None:
    """Start from the stored tree of a game with fewer legal guesses."""
    name = file_name(seed, "best")
    make_results(path.parent, name, lambda _: None)
    _make_tree(game, path, improve=load_tree(path.with_name(name), seed), seconds=seconds)


def _make_fewest_lives(game: Game, path: Path, seconds: float = 60) -> None:
    from wordgames.search import fewest_lives

    limit = _finished(fewest_lives(game, seconds))
    limit.tree.notes = _notes(path, seconds=seconds, fewest_lives=[limit.low, limit.high])
    limit.tree.save(path)


def _make_hider(game: Game, path: Path, lives: int | None, seconds: float) -> None:
    from wordgames.search import equilibrium

    found = _finished(equilibrium(game, lives, seconds))
    found.notes.update(_notes(path, seconds=seconds))
    found.save(path)


def _make_tally(game: Game, path: Path, strategy: str) -> None:
    rows = tally(build_tree(game, strategy))
    write_document(path, "tally", game, {"strategy": strategy, **_notes(path), "rows": rows})


def _make_fixed_order(game: Game, path: Path) -> None:
    from wordgames.search import best_order

    order, total = best_order(cast(Hangman, game))
    write_document(path, "order", game, {**_notes(path), "order": order, "total": total})


def _make_ranking(game: Game, path: Path, openers: Any, keep: int = 10) -> None:
    from wordgames.search import rank_openers

    rank_openers(game, openers, keep=keep, path=path, notes=_notes(path))


def _make_ranking_of_pairs(game: Game, path: Path) -> None:
    from wordgames.search import good_pairs

    _make_ranking(game, path, good_pairs(game, 100))


def _make_best_of_all(game: Game, path: Path) -> None:
    """Solve the best opener of the full ranking, which proves that none is better."""
    from wordgames.search import rank_openers

    ranked = path.with_name(file_name(game, "all-openers"))
    ranking = rank_openers(game, keep=1, path=ranked, notes=_notes(ranked))
    notes = {"opener": None, "lower_bound": int(ranking.lower_bound.min())}
    _make_tree(game, path, notes, opener=ranking.opener[0])
