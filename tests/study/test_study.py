"""What the notebooks share: the list, charts, checks and small words."""

import math
import re

import ipywidgets as widgets
import numpy as np
import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell
from markdown_it import MarkdownIt
from PIL import Image

import wordgames as wg
from wordgames.charts import chart
from wordgames.errors import SettingsError
from wordgames.study import (
    FIGURES,
    Claims,
    Controls,
    Study,
    check_function,
    check_value,
    finding,
    number,
    plain,
    plural,
    prose,
    require,
    rounded,
    save,
    show,
    span,
)


def test_a_finding_speaks_only_when_it_is_overturned_and_gives_the_new_value(capsys):
    def check(length):
        with finding("the length is 3"):
            if length != 3:  # pytest would rewrite the message of an assert
                raise AssertionError(f"it is {length}")

    check(3)
    assert capsys.readouterr().out == ""
    check(4)
    assert "no longer true** that the length is 3: it is 4." in capsys.readouterr().out


@pytest.mark.parametrize("error", [KeyError, TypeError, wg.WordGamesError, SettingsError])
def test_a_slip_in_a_finding_is_an_error(error):
    with pytest.raises(error), finding("it is so"):
        raise error("slip")


def test_a_failed_requirement_is_an_ordinary_error_that_deletes_nothing(capsys):
    shell = InteractiveShell.instance()
    try:
        shell.run_cell("from wordgames.study import Study, require; study = Study('common')")
        shell.run_cell("mine = 1")
        assert not shell.run_cell("mine = study.words.of_length(55)").success
        capsys.readouterr()
        assert not shell.run_cell("require(False, 'It needs two lengths.'); mine = 2").success
        assert capsys.readouterr().out.strip() == "SettingsError: It needs two lengths."
        assert shell.user_ns["mine"] == 1
    finally:
        InteractiveShell.clear_instance()


def test_lengths_that_the_list_lacks(tmp_path):
    path = tmp_path / "few.txt"
    path.write_text("cat\ndog\nhorse\n")
    assert Study(path, 5).lengths == [5]
    assert Study(path, [9, 10]).lengths == [5]
    assert repr(Study(path, range(3, 6))).endswith(
        "(3 words of 3 and 5 letters). It has none of 4."
    )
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


@pytest.mark.parametrize("wrong", [-1, 1.5, [1, -2]])
def test_a_wrong_number_in_a_setting_is_named(wrong):
    study = Study("common")
    study.check(SEED=0, CAP=None, BOARDS=range(3), COLOURS="RGB", CLUES={"day": "odd"})
    with pytest.raises(SettingsError, match=f"^ANY must .*; not {re.escape(repr(wrong))}"):
        study.check(ANY=wrong)


def test_a_long_list_keeps_every_guess_for_wordle(capsys):
    answers, guesses = Study("nltk").wordle_lists()
    assert guesses == wg.load_words("nltk", 5)
    assert len(answers) == 4000 and set(answers) < set(guesses)
    assert "the answers are 4,000 evenly spaced words" in capsys.readouterr().out


def test_lengths_may_be_one_or_any_iterable():
    for lengths in (4, [4], range(4, 5), iter([4, 4])):
        assert Study("common", lengths).lengths == [4]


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


def test_any_change_to_a_chart_reaches_its_png(tmp_path, monkeypatch):
    def png(antialiased):
        figure, axes = chart("A line")
        axes.plot([1, 2], [1, 3], antialiased=antialiased)
        show(figure, "line")
        return (tmp_path / "line.png").read_bytes()

    monkeypatch.setenv(FIGURES, str(tmp_path))
    assert png(True) == png(True) != png(False)
    with Image.open(tmp_path / "line.png") as picture:
        assert picture.width >= 1400


@pytest.mark.parametrize(
    ("table", "written"),
    [
        (pd.Series({"e": 3, "s": 2}, name="count"), "index,count\ne,3\ns,2\n"),
        (pd.Series({4: 3, 5: 2}, name="count"), "index,count\n4,3\n5,2\n"),
        (pd.DataFrame({"count": [3, 2]}).sort_values("count"), "count\n2\n3\n"),
        (pd.DataFrame({"word": ["a", "=b"]}).tail(1), "word\n'=b\n"),
    ],
)
def test_a_charts_data_keeps_its_labels(table, written, tmp_path, monkeypatch):
    monkeypatch.setenv(FIGURES, str(tmp_path))
    show(chart("Title", size=(1, 1))[0], "data", table)
    assert (tmp_path / "data.csv").read_text("utf-8-sig") == written


def test_save_writes_beside_the_notebook_and_names_no_folder_above_it(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.delenv(FIGURES)
    monkeypatch.chdir(tmp_path)
    save(pd.DataFrame({"word": ["see"]}), "mine")
    assert (tmp_path / "figures" / "mine.csv").read_text("utf-8-sig") == "word\nsee\n"
    assert capsys.readouterr().out == "*This table is saved as `figures/mine.csv`.*\n"


@pytest.mark.parametrize(
    "text", ["it`s and o`clock", "*a* _b_ ~~c~~", "[a](b) ![c](d)", "<b>a</b> &amp;", "a|b \\*"]
)
def test_a_readers_text_stays_text(text):
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    (token,) = markdown.parseInline(plain(text))[0].children
    assert (token.type, token.content) == ("text", text)


def test_backticks_in_a_files_entries_do_not_pair_up(tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr(prose, "put", lambda forms, _: said.append(forms["text/markdown"]))
    (tmp_path / "mine.txt").write_text("apple\nbread\nchair\ndance\nit`s\no`clock\n")
    Study(tmp_path / "mine.txt")
    page = MarkdownIt().render(said[0])
    assert "it`s" in page and "<code>" not in page


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        (lambda word: None, "not attempted yet"),
        (lambda word: np.array([len(word), 1 / 3]), "That is right"),
        (lambda word: (3, 0.3333), "('a') gives (3, 0.3333), but should give [1, 0.33"),
        (lambda word: word[1], "('a') raises IndexError"),
        (lambda word: pd.DataFrame({"a": [1, 2]}), "('see') gives {'a'"),
        ("not a function", "raises TypeError"),
    ],
)
def test_the_check_of_a_function_never_raises(answer, reply, capsys):
    check_function(answer, [("see", [3, 1 / 3]), ("a", [1, 1 / 3])])
    assert reply in capsys.readouterr().out


@pytest.mark.parametrize(
    ("answer", "reply"),
    [(None, "not attempted"), (np.int64(17), "right"), (0, "0 is too small"), ("a", "is not 'a'")],
)
def test_the_check_of_a_value_does_not_give_it_away(answer, reply, capsys):
    check_value(answer, 17)
    said = capsys.readouterr().out
    assert reply in said and "17" not in said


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
    assert "a_b.txt" in capsys.readouterr().out
    assert study.load(tmp_path / "sample.txt") == study.load(["THÉ", "café"]) == ["cafe", "the"]
    assert "sample.txt" in capsys.readouterr().out


def test_a_slip_in_the_first_drawing_of_controls_is_an_error():
    game = wg.Yinique(["see", "say"])
    with pytest.raises(wg.WordGamesError, match="SAYY"):
        Controls(lambda word: chart(game.reply(word, "see"))[0], word=widgets.Text("sayy"))
