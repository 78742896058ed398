"""A stored result serves only the rules that it was made for, whatever the game is called."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordgames as wg
from wordgames.errors import StoredFileError
from wordgames.results import (
    FOLDER,
    Shelf,
    find,
    load_order,
    load_solution,
    load_tally,
    stored_rest,
)

WORDS = ["bat", "bit", "cat", "cot", "cut", "hat", "hot"]


def variant(parent, **changes):
    """Make a subclass that keeps its parent's name."""
    return type(parent.__name__, (parent,), changes)


def one_reply_changed(self, guess, target):
    """No sample would notice this, and no best tree plays ZZZ."""
    if (guess, target) == ("zzz", "hot"):
        return "odd"
    return wg.Yinique.rule(self, guess, target)


def rank(game, path):
    with ThreadPoolExecutor(1) as executor:
        return wg.rank_openers(game, path=path, executor=executor)


def test_a_changed_rule_is_played_and_not_loaded(scowl):
    class Yinique(wg.Yinique):
        def rule(self, guess, target):
            reply = super().rule(guess, target)
            return reply + "!" * (guess[0] == target[0])

    game = Yinique(scowl.of_length(3))
    counts = Shelf().tally(game, "expected_size")
    played = wg.evaluate(game, "expected_size").attempts.sum()
    assert counts.attempts @ counts.targets == played != 13_134


@pytest.mark.parametrize(
    "change",
    [
        {"rule": lambda self, guess, target: guess in target},
        {"needs": lambda self, target: sorted(set(target[:2]))},
        {"objection": lambda self, guess, clues: "No vowels." if guess in "aeiou" else None},
        {"hits_are_free": False},
    ],
)
def test_no_shipped_result_serves_a_changed_game(scowl, change):
    words = scowl.of_length(3)
    subclassed = variant(wg.Hangman, **change)(words)
    patched = wg.Hangman(words)
    assert stored_rest(patched.start(), lives=None)
    for name, value in change.items():
        setattr(patched, name, value.__get__(patched) if callable(value) else value)
    for game in (subclassed, patched):
        assert game.identity == wg.Hangman(words).identity
        assert find(game, "best") is None
        assert stored_rest(game.start(), lives=None) is None
        for load, name in [
            (load_tally, "entropy.json"),
            (load_order, "fixed-order.json"),
            (load_solution, "best.json.gz"),
            (wg.load_equilibrium, "hider-lives-6.json.gz"),
        ]:
            with pytest.raises(StoredFileError):
                load(FOLDER / f"hangman-03-{name}", game)


def test_a_patched_class_gets_no_shipped_result(scowl, monkeypatch):
    monkeypatch.setattr(wg.Yinique, "rule", lambda self, guess, target: guess == target)
    assert find(wg.Yinique(scowl.of_length(3)), "best") is None


BUILT_IN = wg.Yinique(WORDS, ["zzz"])
UNCHANGED = variant(wg.Yinique)(WORDS, ["zzz"])
CHANGED = variant(wg.Yinique, rule=one_reply_changed)(WORDS, ["zzz"])


@pytest.mark.parametrize(
    ("save", "load"),
    [
        (lambda game, path: wg.solve(game).tree.save(path), load_solution),
        (lambda game, path: wg.equilibrium(game).save(path), wg.load_equilibrium),
        (rank, lambda path, game: rank(game, path)),
    ],
)
@pytest.mark.parametrize(
    ("made_for", "other"),
    [(BUILT_IN, CHANGED), (CHANGED, BUILT_IN), (UNCHANGED, CHANGED), (CHANGED, UNCHANGED)],
)
def test_a_users_file_serves_one_rule(tmp_path, save, load, made_for, other):
    path = tmp_path / "saved.json"
    for _ in ("a new file", "and over itself"):
        save(made_for, path)
    load(path, made_for)
    before = path.read_bytes()
    with pytest.raises(StoredFileError, match=r"other rules|no lower bound"):
        load(path, other)
    with pytest.raises(StoredFileError, match="rules"):
        save(other, path)
    assert path.read_bytes() == before


class Blurred(wg.Game):
    reach = 8

    def rule(self, guess, target):
        return max(min(ord(guess) - ord(target), self.reach), -self.reach)


def test_a_table_of_replies_does_not_outlive_its_rule():
    game = Blurred(list("abcdefghi"))
    assert wg.splits(game).classes.max() == 9
    assert wg.build_tree(game, "entropy").total == 17
    game.reach = 1
    assert wg.splits(game).classes.max() == 3
    assert wg.build_tree(game, "entropy").total == 25  # a binary search


def test_a_parameter_is_part_of_the_rule(tmp_path):
    game = Blurred(list("abcdefghi"))
    start = game.position([("a", -8)])
    wg.solve(game).tree.save(tmp_path / "whole.json")
    wg.solve(start).tree.save(tmp_path / "rest.json")
    assert wg.load_tree(tmp_path / "rest.json", game).clues == start.clues
    game.reach = 7  # the best tree opens in the middle, so its own replies stay the same
    for name in ("whole.json", "rest.json"):
        with pytest.raises(StoredFileError, match="other rules"):
            wg.load_tree(tmp_path / name, game)


def test_a_tree_with_no_bound_is_checked_by_its_moves(tmp_path):
    path = tmp_path / "tree.json"
    tree = wg.build_tree(UNCHANGED, "entropy", opener="zzz", targets=["cat", "hot"])
    tree.save(path)
    assert json.loads(path.read_text())["rules"] is None
    assert wg.load_tree(path, UNCHANGED) == tree
    banning = variant(wg.Yinique, objection=lambda self, guess, clues: "No." * (guess == "zzz"))
    for game in (CHANGED, banning(WORDS, ["zzz"])):
        with pytest.raises(StoredFileError, match="other rules"):
            wg.load_tree(path, game)


def test_a_tree_that_names_no_rules_opens_without_its_bound(tmp_path):
    """Release 0.3 wrote the same file for the built-in game and for a subclass of that name."""
    tree = wg.solve(BUILT_IN).tree
    tree.save(tmp_path / "tree.json")
    loaded = wg.load_tree(tmp_path / "tree.json", CHANGED)
    assert wg.replay(loaded) == tree.total
    assert "lower_bound" not in loaded.notes


def test_a_ranking_is_checked_against_a_changed_objection(tmp_path):
    class Banning(wg.Wordle):
        banned = ""

        def objection(self, guess, clues):
            return "Banned." if clues and guess == self.banned else None

    game = Banning(["bat", "cat", "hat", "mat", "pat", "rat"], ["chm", "bpr"])
    rank(game, tmp_path / "rank.json")
    game.banned = "bpr"
    with pytest.raises(wg.WordGamesError, match="Banned"):
        rank(game, tmp_path / "rank.json")


def test_an_equilibrium_serves_one_cap(tmp_path):
    game = wg.Wordle(WORDS)
    wg.equilibrium(game).save(tmp_path / "hider.json")
    game.max_guesses = 7
    with pytest.raises(StoredFileError, match="another cap"):
        wg.load_equilibrium(tmp_path / "hider.json", game)
