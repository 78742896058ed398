"""A stored result is given only as the answer to the question that it was made for."""

import pytest

import wordgames as wg
from wordgames.results import find, stored_rest
from wordgames.study import Shelf


@pytest.fixture(scope="module")
def permutle():
    return wg.Permutle()


@pytest.fixture(scope="module")
def hangman(scowl):
    return wg.Hangman(scowl.of_length(3))


@pytest.fixture
def shelf(monkeypatch):
    """A shelf whose searches raise LookupError, with the options that they were given."""

    def search(self, game, **options):
        raise LookupError(options)

    monkeypatch.setattr(Shelf, "_search", search)
    return Shelf()


def test_options_choose_the_stored_tree(shelf, permutle, hangman):
    assert shelf.best(permutle, max_guesses=5).total == 19694
    assert shelf.best(permutle, "best-within-5", seconds=1).total == 19694
    assert shelf.best(permutle, max_guesses=6).total == 19670
    assert shelf.best(permutle, "best-within-6").total == 19670
    by_name = shelf.best(hangman, "best-lives-6")
    assert by_name.tree.lives == 6 and shelf.best(hangman, lives=6) == by_name


def test_other_options_are_searched(shelf, hangman):
    ones = dict.fromkeys(hangman.targets, 1)
    for options in ({"opener": "z"}, {"lives": 5}, {"max_guesses": 20}, {"weights": ones}):
        with pytest.raises(LookupError) as search:
            shelf.best(hangman, **options)
        assert search.value.args == (options,)
    with pytest.raises(LookupError, match="'lives': 4"):
        shelf.best(hangman, "best-lives-4")


def test_stored_weights_must_be_the_same(shelf, scowl):
    game = wg.Hangman(scowl.of_length(5))
    weights = wg.commonness(game)
    assert shelf.best(game, lives=6, weights=weights).total == 137010
    with pytest.raises(LookupError):
        shelf.best(game, "best-lives-6-weighted", weights=weights | {"jazzy": 10**6})


def test_unknown_and_contradictory_requests_are_refused(shelf, hangman):
    with pytest.raises(wg.WordGamesError, match="no variant 'bset'"):
        shelf.best(hangman, "bset")
    with pytest.raises(wg.WordGamesError, match="contradicts `lives`"):
        shelf.best(hangman, "best-lives-6", lives=5)
    with pytest.raises(wg.WordGamesError, match="no ranking 'opners'"):
        shelf.ranking(hangman, "opners")
    with pytest.raises(wg.WordGamesError, match="no strategy"):
        shelf.tally(hangman, "likliest")
    with pytest.raises(TypeError, match="max_guess"):
        shelf.best(hangman, max_guess=5)


def test_hints_and_notebooks_find_the_same_tree(shelf, hangman):
    tree, proven = stored_rest(hangman.start(), lives=None)
    assert proven and tree.root == shelf.best(hangman).tree.root
    fewer = wg.Hangman(hangman.targets[1:])
    assert find(fewer, "best") is None and stored_rest(fewer.start(), lives=None) is None
    assert shelf.fixed_order(fewer) is None and shelf.fixed_order(hangman)[1] == 17681


def test_a_tally_of_many_words_is_exact(scowl):
    game = wg.Hangman(scowl.of_length(14)[:5001])
    counts = Shelf().tally(game, "likeliest")
    assert counts.targets.sum() == 5001
    assert counts.attempts @ counts.targets == wg.evaluate(game, "likeliest").attempts.sum()


def test_another_cap_gets_no_stored_play():
    game = wg.Permutle()
    game.max_guesses = 5
    assert stored_rest(game.start(), lives=None) is None
