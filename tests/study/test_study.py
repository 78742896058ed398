"""What the notebooks share: charts, tidy tables, checks and small words."""

import math
import re
from collections import Counter

import ipywidgets as widgets
import pandas as pd
import pytest

import wordgames as wg
from wordgames.charts import Chart, chart
from wordgames.study import (
    FIGURES,
    Claims,
    Controls,
    Shelf,
    Study,
    attempts_log,
    figures,
    finding,
    letter_counts,
    number,
    plural,
    require,
    rounded,
    save,
    show,
    span,
)
from wordgames.study.skipping import STRICT


def test_letter_counts_against_a_plain_count():
    words = wg.load_words("common")[::7]
    plain = Counter((len(w), i, letter) for w in words for i, letter in enumerate(w, 1))
    table = letter_counts(words)
    assert table.set_index(["length", "position", "letter"])["count"].to_dict() == plain
    assert letter_counts(words, [4]).equals(table[table.length == 4].reset_index(drop=True))


def test_letter_counts_know_the_lists_letters():
    assert list(letter_counts(["σος"]).letter) == ["σ", "ο", "σ"]
    assert list(letter_counts(["z", "é", "f"]).letter) == ["é", "f", "z"]


@pytest.mark.parametrize("name", ["alphabetical", "reverse", "V3", "V4", "likeliest"])
@pytest.mark.parametrize("words", [wg.load_words("common", 4)[::9], ["λογος", "σοφος", "σωστα"]])
def test_the_log_is_what_playing_move_by_move_gives(name, words):
    game = wg.Hangman(words)
    played, log = wg.evaluate(game, name).set_index("target"), attempts_log([game], [name])
    assert log.set_index("word").attempts.to_dict() == played.attempts.to_dict()
    assert log.set_index("word").misses.to_dict() == played.misses.to_dict()
    some = attempts_log([game], {"mine": name}, words[:2])
    assert dict(zip(some.word, some.attempts, strict=True)) == played.attempts[words[:2]].to_dict()
    assert set(some.strategy) == {"mine"}


def test_typed_words_are_read_as_a_game_reads_them():
    game = wg.Hangman(wg.load_words("common", 5))
    plain = attempts_log([game], ["V3"], ["quick"])
    assert attempts_log(game, "V3", " QUICK ").equals(plain)
    assert attempts_log([game], ["V3"], ["Quick", "quick"]).equals(plain)
    assert letter_counts(["See", "SEA"]).equals(letter_counts(["see", "sea"]))
    assert letter_counts("see").equals(letter_counts(["see"]))
    with pytest.raises(wg.WordGamesError, match="No game has the length of 'jazz'"):
        attempts_log([game], ["V3"], ["quick", "jazz"])
    with pytest.raises(wg.WordGamesError, match="QU1CK"):
        attempts_log([game], ["V3"], ["qu1ck"])
    with pytest.raises(wg.WordGamesError, match="'see sea' is not a word"):
        letter_counts("see sea")


def test_the_log_takes_functions_trees_and_the_optimum():
    def backwards(position):
        return max(set(position.game.guesses) - position.played)

    short, long = (wg.Hangman(wg.load_words("common", n)[::60]) for n in (3, 4))
    best = {game.length: wg.solve(game) for game in (short, long)}
    log = attempts_log([short, long], [backwards, "reverse", "optimal", best[3], best[4].tree])
    misses = log.groupby(["strategy", "length"]).misses.sum()
    assert misses["backwards"].equals(misses["reverse"])
    totals = {length: found.total for length, found in best.items()}
    assert misses["optimal"].to_dict() == misses["tree"].to_dict() == totals
    with pytest.raises(wg.WordGamesError, match="Two strategies are called 'backwards'"):
        attempts_log([short], [backwards, backwards])
    with pytest.raises(wg.WordGamesError, match="tree is for words of 4 letters"):
        attempts_log([short], [best[4]])


def test_the_reference_totals_of_v3_and_v4():
    games = [wg.Hangman(words) for words in Study("scowl").by_length().values()]
    totals = attempts_log(games, ["V3", "V4"]).groupby("strategy").attempts.sum()
    assert totals.to_dict() == {"V3": 4_078_759, "V4": 5_466_362}


def test_the_shelf_loads_only_what_was_made_for_the_game(capsys):
    shelf, game = Shelf(), wg.Hangman(wg.load_words("scowl", 3))
    assert "hangman-03-best.json.gz" in shelf.contents()
    assert shelf.best(game).total == 8891
    assert shelf.log(game, "likeliest").misses.sum() == wg.build_tree(game, "likeliest").total
    shelf.sources()
    assert "computed" not in capsys.readouterr().out
    other = wg.Hangman(game.targets[::40])
    assert shelf.stored(other, "best") is None
    assert shelf.best(other).total == wg.solve(other).total
    shelf.sources()
    assert "loaded" not in capsys.readouterr().out


def test_the_shelf_claims_a_replay_only_where_it_made_one(capsys):
    shelf, game = Shelf(), wg.Hangman(wg.load_words("scowl", 3))
    shelf.fewest_lives(game)
    shelf.sources()
    assert "replayed" not in capsys.readouterr().out
    shelf.fewest_lives(game)
    shelf.best(game)
    shelf.sources()
    assert "2. Each is matched to its list by checksum. Trees replayed move by move: 1." in (
        capsys.readouterr().out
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


def test_a_finding_speaks_only_when_it_is_overturned(capsys, monkeypatch):
    def check(length):
        with finding("the length is 3"):
            assert length == 3

    with pytest.raises(AssertionError):
        check(4)
    monkeypatch.delenv(STRICT)
    check(3)
    assert capsys.readouterr().out == ""
    check(4)
    assert "no longer true** that the length is 3." in capsys.readouterr().out


@pytest.mark.parametrize(
    "error", [KeyError, IndexError, AttributeError, TypeError, wg.WordGamesError]
)
def test_a_slip_in_a_finding_is_an_error(error, monkeypatch):
    monkeypatch.delenv(STRICT)
    with pytest.raises(error), finding("it is so"):
        raise error("slip")


def test_a_released_finding_may_look_up_a_length_that_is_not_there(capsys, monkeypatch):
    monkeypatch.delenv(STRICT)
    with finding("a typical opener is odd for under 25% at 3 letters, and over 45% at 15"):
        assert pd.Series({15: 47})[3] < 25
    assert "no way to check that a typical opener" in capsys.readouterr().out


def test_a_finding_says_what_it_would_need_to_be_checked(capsys, monkeypatch):
    def check():
        with finding("S leads"):
            require(False, "it needs <five> letters.")

    with pytest.raises(wg.WordGamesError):
        check()
    monkeypatch.delenv(STRICT)
    check()
    assert "no way to check that S leads: it needs &#60;five> letters." in capsys.readouterr().out


def test_lengths_that_the_list_lacks(tmp_path):
    path = tmp_path / "few.txt"
    path.write_text("cat\ndog\nhorse\n")
    assert Study(path, 5).lengths == [5]
    assert Study(path, [9, 10]).lengths == [5]
    assert repr(Study(path, range(3, 6))).endswith("3 words of 3 and 5 letters. It has none of 4.")
    for wrong in ([], "3-5", [0], None):
        with pytest.raises(wg.WordGamesError, match="LENGTHS is"):
            Study(path, wrong)


def test_small_words():
    assert [plural(n, "word") for n in (0, 1, 2315)] == ["0 words", "1 word", "2,315 words"]
    assert [number(x) for x in (-0.001, -0.01, math.nan)] == ["0.00", "-0.01", "undefined"]
    assert [span(x) for x in ([3], [4, 3], [3, 4, 5], [3, 4, 6])] == [
        "3", "3 and 4", "3 to 5", "3, 4 and 6",
    ]  # fmt: skip
    table = pd.DataFrame({"r": [-0.001, math.nan], "n": [1, 2]})
    assert rounded(table).to_numpy().tolist() == [["0.00", 1], ["", 2]]


def test_controls_redraw_and_outlive_a_refusal():
    def draw(size):
        require(size > 0, "Too few.")
        return chart(f"Size {size}")[0]

    size = widgets.IntText(1)
    controls = Controls(draw, size=size)
    size.value = 0
    assert "Too few." in controls.still()
    size.value = 2
    assert 'alt="Size 2."' in controls.still()


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("SEED", [0, 2**32 - 1, None], [-1, 2**32, "7", 1.5]),
        ("SAMPLE_SIZE", [1, 10**9], [0, None, "500", 1e3]),
        ("LIVES", [1, None], [0, "6", [6]]),
        ("BOARDS", [3, [1, 2], range(1, 4)], [[], None, [1, 0], "2"]),
        ("OTHER_LISTS", ["common", ["nltk"], [], None], [3, ["nltk", 3]]),
        ("SAMPLE_WORDS", [None, "mine.txt", ["quick", "jazz"]], [125, ["quick", 3]]),
        ("CLUES", [{"day": "odd"}], ["day", {"day": 1}, {1: "odd"}]),
        ("COLOURS", ["123456", ["R", "G"]], [6, "", ["red", "green"]]),
        ("PERMUTATION", ["1234567"], [1234567]),
    ],
)
def test_a_slip_in_a_setting_is_named(name, right, wrong):
    study = Study("common")
    for value in right:
        study.check(**{name: value})
    for value in wrong:
        with pytest.raises(wg.WordGamesError, match=f"^{name} is .*; not {re.escape(repr(value))}"):
            study.check(**{name: value})


def test_lengths_may_be_one_or_any_iterable():
    for lengths in (4, [4], range(4, 5), iter([4, 4])):
        assert Study("common", lengths).lengths == [4]
    with pytest.raises(wg.WordGamesError, match="no check for SEEDS, only for BOARDS"):
        Study("common").check(SEEDS=1)


def test_a_claim_differs_with_the_list_only_if_it_holds_on_another():
    claims = Claims()
    claims.add("a", 1, 1, True, holds_on=["nltk"])
    claims.add("b", 1, 2, False, holds_on=["nltk", "common"])
    claims.add("c", 1, 2, False, holds_on=[])
    claims.add("d", 1, 2, None)
    assert list(claims.table.verdict) == [
        "holds", "differs with the list", "does not hold", "cannot be tested on this list",
    ]  # fmt: skip
    rows = claims._repr_markdown_().splitlines()
    assert {row.count("|") for row in rows} == {3}
    assert "*Ours:* 2 (it holds on nltk and common) | **differs" in rows[3]


def test_a_png_is_drawn_again_only_if_the_chart_has_changed(tmp_path, monkeypatch):
    def shown(colour):
        figure, axes = chart("Two bars")
        axes.bar(["a", "b"], [1, 2], color=colour)
        show(figure, "bars")
        assert (tmp_path / "bars.png").read_bytes() == draw(figure)

    draw, drawn = Chart.png, []
    monkeypatch.setattr(Chart, "png", lambda figure: drawn.append(figure) or draw(figure))
    monkeypatch.setenv(FIGURES, str(tmp_path))
    monkeypatch.setattr(figures, "CACHE", tmp_path / "cache")
    for colour in ("red", "blue", "red"):
        shown(colour)
    assert len(drawn) == 2

    monkeypatch.setattr(figures, "CACHE", tmp_path / "bars.png" / "not a folder")
    shown("red")
    assert len(drawn) == 3


def test_tables_and_claims_are_written_in_a_rerun(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv(FIGURES, str(tmp_path))
    claims = Claims()
    claims.add("It is so", 1, 2, False)
    show(claims, "claims")
    show(pd.DataFrame({"mean": [1 / 3]}, index=["V3"]), "means")
    save(pd.Series([2], name="count"), "log-words")
    assert {path.name: path.read_text("utf-8-sig") for path in tmp_path.iterdir()} == {
        "claims.csv": "claim,published,ours,verdict\nIt is so,1,2,does not hold\n",
        "means.csv": "index,mean\nV3,0.333333\n",
        "log-words.csv": "count\n2\n",
    }
    said = capsys.readouterr().out
    assert "0.33\n" in said and "saved as `figures/log-words.csv`" in said


def test_a_study_says_how_each_file_was_read(tmp_path, capsys):
    Study("common").load("common")
    assert capsys.readouterr().out == ""
    (tmp_path / "a_b.txt").write_text("été\nzèbre\nnoël", "utf-8")
    (tmp_path / "sample.txt").write_text("café\nthé", "utf-8")
    study = Study({"source": tmp_path / "a_b.txt", "fold_accents": True})
    assert "a&#95;b.txt" in capsys.readouterr().out
    assert study.load(tmp_path / "sample.txt") == study.load(["THÉ", "café"]) == ["cafe", "the"]
    assert "sample.txt" in capsys.readouterr().out


def test_a_slip_in_the_first_drawing_of_controls_is_an_error():
    game = wg.Yinique(["see", "say"])
    with pytest.raises(wg.WordGamesError, match="SAYY"):
        Controls(lambda word: chart(game.reply(word, "see"))[0], word=widgets.Text("sayy"))
