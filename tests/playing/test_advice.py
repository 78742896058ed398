"""Hints and reviews: greedy, stored and proven."""

import os
import subprocess
import sys
from contextlib import nullcontext

import pytest

import wordgames as wg
from wordgames._util.files import DATA
from wordgames.cli import main
from wordgames.kernels import compiled
from wordgames.playing import advise, suggest, without_search
from wordgames.playing.advice import greedy, move_costs
from wordgames.playing.advice.hints import judge, verdict_table

RHYMES = wg.Wordle(["bat", "cat", "hat", "mat"], ["chm"])


def verdicts(game, clues):
    return judge([game.position(clues[:count]) for count in range(len(clues) + 1)])


def review(game, clues):
    return [verdict.move for verdict in verdicts(game, clues)]


def review_table(game, clues):
    return verdict_table(game, verdicts(game, clues))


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


def test_a_sample_finds_the_guess_that_weighing_everything_does():
    position = wg.Wordle(wg.load_words("common", 5)).start()
    assert greedy.is_sampled(position)
    found = wg.splits(position)
    assert suggest(position)[0].guess == position.game.guesses[(found.bits + found.hits).argmax()]


def test_hints_come_from_a_stored_tree_while_play_follows_it():
    position = wg.Permutle().start()
    with without_search():
        advice = advise(position)
        assert advice.lines()[-1].startswith("From a stored tree: ")
        opener, cost = advice.suggestions[0].guess, advice.move_costs.costs
        later = [
            (after.size, advise(after, count=1))
            for after in position.split(opener).values()
            if after.size > 500
        ]
        assert later and all(one.move_costs.basis == "stored" for _, one in later)
        stored = wg.load_tree(DATA / "results" / "permutle-best.json.gz", position.game)
        assert cost == {stored.root.guess: pytest.approx(stored.total / 5040)}
        strayed = position.after(position.game.guesses[-1], "-----")
        assert advise(strayed).lines()[-1].startswith("Greedy")


@pytest.fixture
def patient(monkeypatch):
    """Compile the search, and keep a busy machine from cutting it short."""
    monkeypatch.setattr(move_costs, "SECONDS", 60)
    monkeypatch.setattr(compiled, "without_compiling", nullcontext)


def least(position, guess=None, lives=None):
    """The expected cost of best play by brute force: guesses or misses, or the chance of losing."""
    game = position.game
    if lives and position.misses >= lives:
        return 1
    if position.won:
        return 0
    if guess is None:
        if position.size == 1:
            return least(position, game.remaining(position.candidates[0], position.clues)[0], lives)
        legal = [g for g in game.guesses if not game.objection(g, position.clues)]
        return min(least(position, g, lives) for g in legal if len(position.split(g)) > 1)
    chances, total = dict(zip(position.candidates, position.chances, strict=True)), 0
    for after in position.split(guess).values():
        paid = not lives and (after.misses > position.misses or not game.hits_are_free)
        total += sum(map(chances.get, after.candidates)) * (paid + least(after, None, lives))
    return total


WORDS = ["bat", "cat", "cot", "hat", "hot", "mob"]
USE = dict(zip(WORDS, [1, 9, 2, 1, 30, 4], strict=True))


@pytest.mark.parametrize("weights", [None, USE])
@pytest.mark.parametrize(
    ("game", "clues", "lives"),
    [
        (wg.Wordle(WORDS, ["chm"]), [], None),
        (wg.Wordle(WORDS, ["chm", "tat"], hard=True), [("tat", "--G")], None),
        (wg.Wordle(WORDS), [], 2),
        (wg.Hangman(WORDS), [("t", "__t")], None),
        (wg.Hangman(WORDS), [("m", "___")], 2),
    ],
)
def test_costs_are_those_of_brute_force(patient, game, clues, lives, weights):
    position = game.position(clues).weighted(weights)
    advice = advise(position, lives)
    assert advice.lines()[-1].startswith("Proven")
    costs = advice.move_costs.costs
    assert costs == {guess: pytest.approx(least(position, guess, lives)) for guess in costs}
    assert costs[advice.suggestions[0].guess] == pytest.approx(least(position, None, lives))
    worst = advice.suggestions[-1].guess
    (verdict,) = judge([position, *list(position.split(worst).values())[:1]], lives)
    assert verdict.lost[advice.move_costs.aim] == pytest.approx(costs[worst] - min(costs.values()))


def test_doubt_is_best_after_crane(patient, wordle, capsys):
    position = wordle.position([("crane", "-G--G")])
    advice = advise(position)
    assert advice.suggestions[0].guess == "doubt"
    assert [round(26 * advice.move_costs.costs[guess]) for guess in ("doubt", "dript")] == [63, 64]
    for guess, lost in (("doubt", "0.00"), ("dript", "0.04")):
        main(["review", "wordle", "--words", "wordle-answers", "crane", guess, "broke"])
        row = capsys.readouterr().out.splitlines()[3].split()
        assert (row[3], row[-2], row[-1]) == ("DOUBT", lost, "proven")


def test_a_move_that_endangers_the_cap_is_priced_in_wins(patient):
    clues = [(guess, "---") for guess in ("xxx", "yyy", "zzz", "xyz")]
    game = wg.Wordle(RHYMES.targets, ["chm", *dict(clues)])
    assert advise(game.position(clues)).lines()[1].endswith("may run out of guesses")
    headings, *_, last = review_table(game, [*clues, ("bat", "-GG")])
    assert dict(zip(headings, last, strict=True)).items() >= {
        ("best move", "CHM"),
        ("wins lost", "50.0%"),
        ("guesses lost", "0.50"),
    }
    assert "25.0% to win" in advise(game.position([*clues, ("zyx", "---")])).lines()[0]


def test_dordles_last_board_is_searched(patient):
    position = wg.Dordle([*RHYMES.targets, "zoo"], ["chm"]).position([("zoo", "GGG ---")])
    assert advise(position).move_costs.costs["chm"] == 2


@pytest.mark.parametrize(
    ("preamble", "reason"),
    [("", "run `wordgames compile` once"), ("sys.modules['numba'] = None", "not available here")],
)
def test_a_hint_neither_compiles_nor_needs_the_search(tmp_path, preamble, reason):
    code = f"import sys; {preamble}\nfrom wordgames.cli import main; main(sys.argv[1:])"
    command = [sys.executable, "-c", code, "hint", "wordle", "light=-GGGG"]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    out = subprocess.run(
        command, env=environment, capture_output=True, text=True, check=True
    ).stdout
    assert "Greedy" in out and reason in out and not list(tmp_path.rglob("*.nbc"))
