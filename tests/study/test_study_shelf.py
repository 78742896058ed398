"""What a notebook loads, and what it computes instead."""

import pytest

import wordgames as wg
from wordgames.study import Shelf


def test_the_shelf_loads_only_what_was_made_for_the_game(capsys):
    shelf, game = Shelf(), wg.Hangman(wg.load_words("scowl", 3))
    assert "hangman-03-best.json.gz" in shelf.contents()
    assert shelf.best(game).total == 8891
    assert shelf.log(game, "likeliest").misses.sum() == wg.build_tree(game, "likeliest").total
    shelf.sources()
    assert capsys.readouterr().out.startswith("*These results")
    other = wg.Hangman(game.targets[::40])
    assert shelf.stored(other, "best") is None
    assert shelf.best(other).total == wg.solve(other).total
    shelf.sources()
    assert capsys.readouterr().out == ""


def test_the_shelf_speaks_only_of_what_it_loaded(capsys):
    shelf = Shelf(1)
    stored = wg.Hangman(wg.load_words("scowl", 3))
    other = wg.Hangman(["cat", "dog"])
    shelf.stored(stored, "best")
    shelf.sources()
    assert capsys.readouterr().out == ""
    shelf.tally(other, "entropy")
    shelf.sources()
    assert capsys.readouterr().out == ""
    shelf.fewest_lives(stored)
    shelf.best(other)
    shelf.sources()
    assert capsys.readouterr().out == (
        "*Some of these results were loaded from `data/results`, to save time.*\n"
    )


def test_a_search_for_wins_that_is_cut_short_is_not_behind_the_fewest_misses():
    shelf, game = Shelf(0), wg.Hangman(wg.load_words("scowl", 5))
    lost = sum(misses >= 7 for misses in shelf.best(game).tree.misses.values())
    found = shelf.best(game, "best-lives-7", lives=7)
    assert found.lower_bound < wg.replay(found.tree) <= lost


def test_the_best_of_all_openers_is_proven_in_time_or_refused():
    words = wg.load_words("common", 5)
    small = wg.Wordle(words[::80])
    totals = {opener: wg.solve(small, opener).total for opener in small.guesses}
    ranking = Shelf(60).ranking(small, "all-openers").set_index("opener")
    assert ranking.total.iloc[0] == totals[ranking.index[0]] == min(totals.values())
    assert sorted(ranking.index) == sorted(totals)
    assert all(ranking.lower_bound[opener] <= total for opener, total in totals.items())
    with pytest.raises(wg.WordGamesError, match=r"not proven in 0\.01 s"):
        Shelf(0.01).ranking(wg.Wordle(words), "all-openers")
    with pytest.raises(wg.WordGamesError, match="some searches never end"):
        Shelf(None)
