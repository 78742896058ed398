"""The house style: digests, titles, colours and trees."""

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
from matplotlib.colors import to_hex

import wordgames as wg
from wordgames.charts import chart, label_bars, lines, markers, palette, side_by_side


@pytest.mark.parametrize("draw", ["bar", "plot", "scatter", "hist2d"])
def test_a_charts_text_form_depends_on_its_data(draw):
    def text(values):
        figure, axes = chart("Title")
        getattr(axes, draw)([1, 2, 3], values)
        return repr(figure)

    assert text([1, 2, 4]) == text([1, 2, 4]) != text([1, 3, 4])


@pytest.mark.parametrize("finished", [False, True])
def test_a_charts_text_form_depends_on_every_label(finished):
    def text(players=("V3", "V4"), groups=("a", "b"), x="x", y="y", panel=""):
        table = pd.DataFrame({"who": [*players] * 2, "group": [groups[0]] * 2 + [groups[1]] * 2})
        figure, axes = chart("Title", x, y)
        sns.barplot(table.assign(value=[1, 2, 3, 4]), x="group", y="value", hue="who", ax=axes)
        axes.set_title(panel)
        if finished:
            figure.finish()
        return repr(figure)

    changes = [{"players": ("V4", "V3")}, {"groups": "ba"}, {"x": "z"}, {"y": "z"}, {"panel": "z"}]
    assert text() == text()
    assert len({text(), *(text(**change) for change in changes)}) == 1 + len(changes)


@pytest.mark.parametrize(
    "lines_of_title",
    [
        ["Short enough for one line; so it stays on one"],
        ["The best play takes 2.0 guesses here,", "and the greedy one takes 3.8 guesses"],
        ["x" * 70, "is too long to fit"],
    ],
)
def test_a_long_title_breaks_into_even_lines(lines_of_title):
    figure, _ = chart(" ".join(lines_of_title))
    assert figure.get_suptitle().split("\n") == lines_of_title


def test_bars_may_stand_over_words():
    _, axes = chart("Title")
    side_by_side(axes, pd.DataFrame({"V3": [1, 2], "V4": [3, 4]}, index=["zzz", "quick"]))
    assert [label.get_text() for label in axes.get_xticklabels()] == ["zzz", "quick"]


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ([6.18, 6.36], ["6.18", "6.36"]),
        ([0.0123, 0.002], ["0.0123", "0.0020"]),
        ([1234.4, 2.0], ["1,234", "2"]),
        ([6, 0], ["6", "0"]),
    ],
)
def test_bars_are_labelled_closely_enough_to_tell_apart(values, labels):
    _, axes = chart("Title")
    axes.bar(["a", "b"], values)
    label_bars(axes)
    assert [text.get_text() for text in axes.texts] == labels


def seaborn_lines(axes, table):
    sns.lineplot(table, ax=axes)


def seaborn_bars(axes, table):
    sns.barplot(table.melt().assign(x=1), x="x", y="value", hue="variable", ax=axes)


def pandas_bars(axes, table):
    table.plot.bar(ax=axes)


@pytest.mark.parametrize("draw", [lines, side_by_side, seaborn_lines, seaborn_bars, pandas_bars])
def test_a_label_may_start_with_an_underscore(draw):
    figure, axes = chart("Title")
    draw(axes, pd.DataFrame({"V3": [1, 2], "_mine": [3, 4]}))
    figure.finish()
    assert figure.description.endswith("Series: V3; _mine.")


def test_no_word_of_a_title_is_left_alone():
    figure, _ = chart("Odd and even clues cut 17,576 possible strings down to 1")
    assert all(" " in line for line in figure.get_suptitle().split("\n"))


def test_a_strategy_has_one_colour_in_every_kind_of_chart():
    table = pd.DataFrame({"V4": [1, 2], "mine": [2, 3], "V3": [3, 4]})
    wanted = [palette([name])[name] for name in table]
    _, (first, second, third) = chart("Title", columns=3)
    lines(first, table)
    side_by_side(second, table)
    tidy = table.melt()
    sns.lineplot(tidy, x="value", y="value", hue="variable", palette=palette(table), ax=third)
    assert [line.get_color() for line in first.lines] == wanted
    assert [to_hex(bars[0].get_facecolor()) for bars in second.containers] == wanted
    assert [to_hex(line.get_color()) for line in third.lines[:3]] == wanted


def test_labels_of_ones_own_get_looks_of_their_own():
    labels = ["vowels", "V3", "V4", "likeliest", "optimal", "mine", "random", "other", "third"]
    assert len(set(palette(labels).values())) == len(set(markers(labels).values())) == len(labels)


def test_the_last_bits_of_the_data_do_not_change_the_picture():
    def pictures(error):
        figure, axes = chart("Title")
        x = np.linspace(0, 7, 50)
        axes.plot(x, x / 3 + error)
        axes.fill_between(x, x / 3 - 0.1 + error, x / 3 + 0.1 + error)
        figure.finish()
        band = axes.collections[0].get_paths()[0].vertices
        return figure.png(), band.tolist(), axes.lines[0].get_xydata()[1:].tolist(), axes.get_ylim()

    assert pictures(0) == pictures(1e-15)


def test_a_trees_caption_names_only_the_marks_that_it_has():
    tree = wg.build_tree(wg.Yinique(wg.load_words("common", 3)[::12]), "entropy")
    assert "square box" in tree.draw(depth=20).get_supxlabel()
    assert "square box" not in tree.draw(depth=1, branches=2).get_supxlabel()


def test_a_dollar_sign_is_text():
    class Prices(wg.Game):
        def rule(self, guess, target):
            return "$right$" if guess == target else "$\\wrong{$"

    with mpl.rc_context({"text.parse_math": True}):  # as before any `Study()`
        figure = wg.build_tree(Prices(["$1^$", "$2_$"]), "entropy").draw(title="From $_ to ^$")
        assert figure.png().startswith(b"\x89PNG")
    assert not any(text.get_parse_math() for text in figure.axes[0].texts)
