"""Hints and reviews: greedy, stored and proven."""

import pytest

import wordgames as wg
from wordgames.playing import greedy
from wordgames.playing.advice import advise, review, review_table, suggest
from wordgames.playing.prices import without_search

RHYMES = wg.Wordle(["bat", "cat", "hat", "mat"], ["chm"])


def test_a_greedy_review_parts_skill_from_luck():
    with without_search():
        (lucky,) = review(RHYMES, [("bat", "GGG")])
        assert review(RHYMES, [("chm", "---")])[0][4:] == (1, 0)
        assert review_table(RHYMES, [("bat", "GGG")])[1][-2:] == ["-", "greedy"]
    assert (lucky.before, lucky.after, lucky.best) == (4, 1, "chm")
    assert lucky.skill == pytest.approx((0.8113 + 0.25) / 2, abs=1e-3)
    assert lucky.luck == pytest.approx(2 - 0.8113, abs=1e-3)


def test_the_last_guess_is_a_candidate():
    position = RHYMES.position([(guess, "---") for guess in ("xxx", "yyy", "zzz", "xyz")])
    assert suggest(position)[0].guess == "chm"
    assert suggest(position.after("zyx", "---"))[0].hit_chance == 0.25


def test_a_sample_finds_the_guess_that_weighing_everything_does(scowl):
    position = wg.Wordle(wg.load_words("common", 5), scowl.of_length(5)).start()
    assert greedy.is_sampled(position)
    found = wg.splits(position)
    assert suggest(position)[0].guess == position.game.guesses[(found.bits + found.hits).argmax()]


def test_hints_come_from_a_stored_tree_while_play_follows_it():
    position = wg.Permutle().start()
    with without_search():
        advice = advise(position)
        assert advice.lines()[-1].startswith("From a stored tree: ")
        opener, cost = advice.suggestions[0].guess, advice.prices.costs
        later = [
            (after.size, advise(after, count=1))
            for after in position.split(opener).values()
            if after.size > 500
        ]
        assert later and all(one.prices.basis == "stored" for _, one in later)
        stored = wg.load_tree(wg.files.DATA / "results" / "permutle-best.json.gz", position.game)
        assert cost == {stored.root.guess: stored.total / 5040}
        strayed = position.after(position.game.guesses[-1], "-----")
        assert advise(strayed).lines()[-1].startswith("Greedy")
