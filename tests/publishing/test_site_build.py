"""The parts of the site that need no browser."""

import datetime
import gzip
import inspect
import io
import json
import re
import zipfile

import nbformat
import pytest

from wordgames import WordGamesError
from wordgames._util.files import ROOT
from wordgames.playing import Host
from wordgames.publishing import build_site
from wordgames.publishing.site import _publish, runtime
from wordgames.publishing.site.days import month_names, prepared_month
from wordgames.publishing.site.pages import with_scripts
from wordgames.publishing.site.runtime import own_games


def opened(recipe, **request):
    return json.loads(Host().answer(json.dumps({"board": 0, "recipe": recipe, **request})))


@pytest.mark.parametrize("first", ["2026-12-31", "2027-01-01", "2028-02-28"])
def test_two_years_from_the_day_of_the_build_are_prepared(first):
    yesterday = datetime.date.fromisoformat(first)
    days = [yesterday + datetime.timedelta(n) for n in range(1 + 2 * 366)]
    months = inspect.signature(build_site).parameters["months"].default
    assert {f"{day:%Y-%m}" for day in days} <= set(month_names(yesterday, months))


def test_a_prepared_board_is_the_runtimes_own_and_holds_no_answer():
    packed = prepared_month("2028-02")
    states = json.loads(gzip.decompress(packed))
    assert len(states) == 2 * 29 and len(packed) < 30_000
    for mode in ("puzzle", "solo"):
        live = opened({"game": "yinique", "mode": mode, "day": "2028-02-29"})
        state = states[f"2028-02-29 {mode}"]
        assert state | {"study": live["study"]} == {key: live[key] for key in state}
        assert live["saved"]["target"] not in json.dumps(state).lower().replace('"', " ").split()


@pytest.mark.parametrize(
    ("game", "usual", "other"),
    [
        ("wordle", {"mode": "solo", "length": "5", "words": "common"}, {"words": "scowl"}),
        ("absurdle", {"mode": "evil", "hard": "false"}, {"hard": "true"}),
        ("dordle", {"boards": "2"}, {"boards": "3"}),
        ("worldle", {"rounding": "1"}, {"rounding": "1000"}),
        ("hangman", {"length": "07"}, {"lives": "6"}),
    ],
)
def test_a_game_has_one_recipe(game, usual, other):
    plain = {"game": game, "seed": 3}
    assert opened(plain | usual)["saved"] == opened(plain)["saved"]
    assert opened(plain | other)["saved"]["recipe"].keys() == {*plain, *other}


def test_new_game_does_not_deal_the_same_game_each_time():
    def next_seed():
        host = Host()
        host.answer(json.dumps({"board": 0, "recipe": {"game": "yinique", "seed": 1}}))
        answer = host.answer(json.dumps({"board": 0, "move": {"do": "new"}}))
        return json.loads(answer)["saved"]["recipe"]["seed"]

    assert len({next_seed() for _ in range(3)}) > 1


def write_notebook(path, *cells):
    made = [nbformat.v4.new_code_cell(code, metadata={"tags": tags}) for code, tags in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=made), path)


def test_own_games_are_chosen_by_their_tag_and_magics_do_no_harm(tmp_path):
    untagged = [("%time x = 1\n!ls", []), ("class Other(wg.Game): pass", [])]
    write_notebook(tmp_path / "a.ipynb", *untagged)
    write_notebook(tmp_path / "b.ipynb", *untagged, ("%%time\nx = 2\n%time y = 3", ["own-game"]))
    assert own_games(tmp_path) == {"b": "\nx = 2\ny = 3"}

    write_notebook(tmp_path / "c.ipynb", ("%pip install other", ["own-game"]))
    with pytest.raises(WordGamesError, match=r"c\.ipynb .* plain Python.*%pip install other"):
        own_games(tmp_path)


def test_an_own_game_without_a_tag_stays_still():
    page = '<head></head><div data-board="{&quot;own&quot;: &quot;Pegs&quot;}">1122</div>'
    assert with_scripts(page, "a.html", False) == "<head></head><div>1122</div>"
    assert 'src="../live/site.js"' in with_scripts(page, "more/a.html", True)


def test_a_build_replaces_the_earlier_one_and_keeps_the_users_files(tmp_path):
    _publish({"play.html": b"old", "live/runtime-0/numpy.zip": b"old"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    _publish({"play.html": b"new"}, tmp_path)
    assert (tmp_path / "play.html").read_text() == "new"
    assert not (tmp_path / "live/runtime-0/numpy.zip").exists()
    assert (tmp_path / "CNAME").read_text() == "mine"

    (tmp_path / "play.html").write_text("changed")
    with pytest.raises(WordGamesError, match=r"play\.html"):
        _publish({"play.html": b"newer"}, tmp_path)
    assert (tmp_path / "play.html").read_text() == "changed"


def test_a_list_that_is_kept_in_the_data_folder_is_not_published(tmp_path, monkeypatch):
    for name in [*runtime.DATA_FILES, "private.txt", "scowl/private.txt", "results/p-best.json.gz"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("words")
    monkeypatch.setattr(runtime, "DATA", tmp_path)
    names = zipfile.ZipFile(io.BytesIO(runtime._package(tmp_path))).namelist()
    assert "wordgames/data/scowl/scowl.txt" in names
    assert not [name for name in names if "private" in name or "p-best" in name]


def test_every_board_in_the_book_can_be_played():
    outputs = [
        output.get("data", {}).get("text/html", "")
        for path in ROOT.glob("notebooks/*.ipynb")
        for cell in nbformat.read(path, 4).cells
        for output in cell.get("outputs", [])
    ]
    stills = re.findall(r'<div class="wg-board wg-still"[^>]*>', "".join(outputs))
    assert len(stills) > 10
    assert all("data-board=" in still for still in stills)
