"""Subclasses and odd rules: the right answer, or a refusal that names the cause."""

from concurrent.futures import ThreadPoolExecutor
from math import inf

import pytest
from brute import SEEDS, brute_force, random_lists
from hypothesis import given, settings
from hypothesis import strategies as st

import wordgames as wg
from wordgames.adversary import dodge
from wordgames.errors import ImpossibleError, RulesError, StoredFileError


def hits(guess, target):
    return sum(g == t for g, t in zip(guess, target, strict=True))


class Counting(wg.Yinique):
    def rule(self, guess, target):
        return hits(guess, target)


class GreensOnly(wg.Wordle):
    def rule(self, guess, target):
        return super().rule(guess, target).replace("Y", "-")


class Pegs:
    def rule(self, guess, target):
        return hits(guess, target), len(set(guess) & set(target))


class MixedIn(Pegs, wg.Wordle):
    pass


class Grandchild(Counting):
    max_guesses = 9


class FirstPlace(wg.Hangman):
    """Only the first of a letter's places is shown, and how many it has."""

    def __init__(self, targets, _=None):
        super().__init__(targets)

    def rule(self, guess, target):
        if guess not in target:
            return None
        return target.index(guess), target.count(guess), target[-1] == guess


class GreenBoards(wg.Dordle):
    def __init__(self, targets, guesses=None):
        super().__init__(targets[:3], guesses)

    def rule(self, guess, target):
        return super().rule(guess, target).replace("Y", "-")


class NoSameStart(wg.Wordle):
    def objection(self, guess, clues):
        if clues and guess[0] == clues[-1][0][0] and guess not in self.targets:
            return "Start with another letter."
        return super().objection(guess, clues)


ODD = [Counting, GreensOnly, MixedIn, Grandchild, FirstPlace, GreenBoards]


@pytest.mark.parametrize("kind", ODD)
@settings(max_examples=50)
@given(seed=SEEDS, cap=st.none() | st.integers(2, 6))
def test_an_overridden_rule_is_the_one_solved(kind, seed, cap):
    game = kind(*random_lists(seed, 10))
    expected = brute_force(game, cap)
    if expected == inf:
        with pytest.raises((ImpossibleError, RulesError)):
            wg.solve(game, None, cap)
    else:
        best = wg.solve(game, None, cap)
        assert (best.total, best.proven, wg.replay(best.tree, cap)) == (expected, True, expected)


def test_the_reported_cases():
    assert wg.solve(Counting(["era", "pan", "pen"])).total == 5
    game = GreensOnly(wg.load_words("common", 5))
    plain = [word for word in game.targets if not hits("crane", word)]
    assert game.candidates([("crane", "bbbbb")]) == plain and len(plain) > 1000
    assert game.could_give("rigor", "YGGGG") and GreensOnly(["ab"], ["cd"]).widened() is None


@pytest.mark.parametrize("kind", [NoSameStart, lambda *lists: GreensOnly(*lists, hard=True)])
@settings(max_examples=60)
@given(seed=SEEDS)
def test_an_objection_is_honoured_or_refused(kind, seed):
    game = kind(*random_lists(seed, 9))
    wg.replay(wg.build_tree(game, "entropy"))
    try:
        best = wg.solve(game, max_guesses=None)
    except RulesError as error:
        assert "`objection`" in str(error)
    else:
        assert best.proven and wg.replay(best.tree) == best.total
        unhindered = (GreensOnly if game.hard else wg.Wordle)(game.targets, game.guesses)
        assert best.total == brute_force(unhindered, None)


def test_objections_that_the_search_cannot_follow():
    class Banning(wg.Wordle):
        def objection(self, guess, clues):
            return "Banned." if guess == "chm" else None

    words = ["bat", "cat", "hat", "mat"]
    with pytest.raises(RulesError, match=r"cannot follow the `objection`.*Banned"):
        wg.solve(Banning(words, ["chm"]))
    with ThreadPoolExecutor(1) as executor, pytest.raises(RulesError, match="Banned"):
        wg.rank_openers(Banning(words, ["chm"]), executor=executor)
    with pytest.raises(RulesError, match="`features` that it inherits"):
        wg.solve(Banning(words, ["bhm"], hard=True))


def test_a_fast_rule_that_disagrees_is_caught():
    class Careless(Counting):
        codes = wg.Yinique.codes

    patched = wg.Yinique(["era", "pan", "pen"])
    patched.rule = hits
    for game in (Careless(patched.targets), patched):
        with pytest.raises(RulesError, match="`codes` and `rule` disagree"):
            wg.solve(game)


class HasLetter(wg.Game):
    hits_are_free = True

    def rule(self, guess, target):
        return guess in target

    def needs(self, target):
        return sorted(set(target))


class Secretive(Counting):
    hard = True

    def features(self, word):
        return word


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (HasLetter(["ab", "ba", "cd"]), "No guess tells 'ab' from 'ba'"),
        (HasLetter(["ab", "abc", "cd"]), "'ab' needs lies inside what 'abc' needs"),
        (Secretive(["abc", "bca", "xyz", "cxy"]), "features that the reply reveals"),
    ],
)
def test_rules_that_cannot_be_played(game, message):
    with pytest.raises(RulesError, match=message):
        wg.solve(game)


def test_one_executor_and_two_games_that_differ_in_a_parameter(tmp_path):
    class Blurred(wg.Game):
        def __init__(self, reach):
            self.reach = reach
            super().__init__("abcdefghi"[n] for n in range(9))

        def rule(self, guess, target):
            return max(min(ord(guess) - ord(target), self.reach), -self.reach)

    with ThreadPoolExecutor(1) as executor:
        for game in (Blurred(1), Blurred(9)):
            table = wg.rank_openers(game, executor=executor)
            assert table.total[0] == brute_force(game, None)
        wg.rank_openers(Blurred(1), executor=executor, path=tmp_path / "rank.json")
        with pytest.raises(StoredFileError, match="other rules"):
            wg.rank_openers(Blurred(9), executor=executor, path=tmp_path / "rank.json")


@pytest.mark.parametrize("kind", [Counting, MixedIn, FirstPlace])
def test_replies_that_are_numbers_or_tuples_work_everywhere(kind, tmp_path):
    game = kind(wg.load_words("common", 3)[::25])
    guess, target = game.guesses[0], game.targets[0]
    reply = game.rule(guess, target)
    for typed in (reply, str(reply), str(reply).strip("()").replace(",", "")):
        assert game.position([(guess, typed)]).clues == ((guess, reply),)
    assert dodge(game.start(), guess) in game.start().split(guess)
    assert game.position(wg.shortest_win(game, width=2).clues).won
    other = game.guesses[-1]
    for start in (game.start(), game.start().after(other, game.rule(other, target))):
        tree = wg.solve(start, max_guesses=None).tree
        tree.save(tmp_path / "tree.json")
        loaded = wg.load_tree(tmp_path / "tree.json", game)
        assert loaded == tree and wg.replay(loaded) == tree.total
    assert tree.draw().png().startswith(b"\x89PNG")
