"""Books of a reader's notebooks: what the pages show, and that nothing else is published."""

import csv
import json
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
from book_pages import Page, check_links
from browsing import chromium, needs_chromium
from nbformat.v4 import new_output
from small_notebooks import (
    code,
    drawn,
    files_with,
    picture,
    prose,
    read,
    said,
    settings,
    stopped,
    tabled,
    write,
)

from wordgames._util.files import NOTEBOOKS
from wordgames.errors import WordGamesError
from wordgames.publishing import rerun, rerunning, write_book
from wordgames.publishing.book import STATE, Cover, readers_files
from wordgames.publishing.book.draft import Draft

ODD = (
    "<script>alert(1)</script> ![x](//host.invalid/x.png) {include}`index.md` {{ 1 / 0 }} $x$ &lt;"
)
ODD_SAID = ODD.replace("$", "`$`")  # as `plain` writes it, since Jupyter typesets what is said
HIDDEN = "zorblat"  # a word of the reader's list that no page shows
SHOWN = "quuxify"
PICTURES = """\
![Inline](photo.png "A title") ![Spaced](<images/my photo.png>) ![Defined][label]

Here is <img src="images/my%20photo.png" width="30" alt="HTML"> and ![Pasted](attachment:photo.png).

`![code](nowhere.png)` <!-- ![comment](nowhere.png) -->

[label]: ../outside.png
"""
FORMULAS = r"""
`$code$` costs $5 and $6, or $7-$8.

But $ a_1 < \frac{b}{2} \text{<b>bold</b>} $ is a formula.

$$\begin{aligned} H &= -\sum_i p_i \log_2 p_i \\ &\le \log_2 n \end{aligned}$$
"""


def write_csv(path, frame):
    frame.to_csv(path, index=False, encoding="utf-8-sig")


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """The folder of a rerun, with its book."""
    out = tmp_path_factory.mktemp("own")
    notebooks = out / "notebooks"
    figures = out / "figures"
    for folder in (notebooks / "lists", notebooks / "images", figures, out / "html"):
        folder.mkdir(parents=True)
    (out / "html/mine.txt").write_text("mine")
    (notebooks / "lists/private.txt").write_text(f"{HIDDEN}\n{SHOWN}\n")
    for grey, name in enumerate(["photo.png", "images/my photo.png", "../outside.png"], start=1):
        (notebooks / name).write_bytes(picture(grey))

    with_pictures = prose(PICTURES)
    with_pictures.attachments = {
        "photo.png": {"image/png": drawn("", picture(4)).data["image/png"]}
    }
    write(
        notebooks / "my own.ipynb",
        prose("No title. See [Wordle](08-wordle.ipynb) and [a part](tagged.ipynb#Which-words?)."),
        code("say()", said(f"On {ODD_SAID}, see [it](tagged.ipynb#Which-words?)."), tag="summary"),
        code("show()", drawn("odd", alt=f'"{ODD}')),
        code("print(1)", new_output("stream", text="printed\n")),
        with_pictures,
        prose(FORMULAS),
        code("say()", said(r"The mean is $\sqrt{2}$.")),
    )
    write(
        notebooks / "tagged.ipynb",
        prose("# Tagged `x` \\<i>"),
        prose("Choose Run All.", tag="remove-cell"),
        settings("SEED = 1"),
        code("summarise()", said("On `mine`, **Q** leads."), tag="summary"),
        code("draw()", drawn("top", picture(size=(40, 20)), width=20), tag="headline"),
        prose("## Which words?\n\nSee [above](#Which-words?)."),
        code("controls()", said("Sliders"), tag="remove-cell"),
        code("discussed()", tag="show-input"),
        code("fewest = None", tag="answer"),
        code("silent_check()", tag="check"),
        code("spoken_check()", said("Overturned"), tag="check"),
        code("solve()", said("The answer"), tag="solution"),
        code("draw()", said("Two lengths"), drawn("n-09"), drawn("n-10"), tag="tabs"),
    )

    both = pd.DataFrame({"word": [SHOWN, HIDDEN], "player": ["legend", "legend"], "misses": [1, 2]})
    first = both[["word", "misses"]].head(1)
    for name in ("points", "head", "sample"):
        write_csv(figures / f"{name}.csv", both)
    write_csv(figures / "whole.csv", first)
    (figures / "points.png").write_bytes(picture())
    (figures / "points.svg").write_text("<svg><!-- legend --></svg>")
    (figures / "other-run.svg").write_text(f"<svg><!-- {HIDDEN[::-1]} --></svg>")
    widget = new_output(
        "display_data",
        {"text/html": "A board", "text/plain": HIDDEN, "application/json": {"word": HIDDEN}},
        metadata={"game": HIDDEN},
    )
    write(
        notebooks / "private.ipynb",
        prose("# Private\n\nThe [sample](../figures/sample.csv) is in `figures/sample.csv`."),
        settings("WORDS = 'lists/private.txt'"),
        code("study.load('second.txt')", said("Read 2 words.", list="second.txt")),
        code("scatter()", drawn("points"), drawn("other-run"), tag="headline"),
        code("tables()", tabled("whole", first), tabled("head", first)),
        code("save()", said("Saved as `figures/sample.csv`.", table="sample", saved=True)),
        code("peek()", said(HIDDEN), tag="remove-cell"),
        code("play()", widget),
        widgets={"state": HIDDEN},
    )
    write(
        notebooks / "stopped.ipynb", code("1", said("Stale"), tag="summary"), code("2", stopped(""))
    )
    write_book(out, title=ODD, author=f"Me {ODD}", language="pt-BR")
    return out


def test_links_lead_somewhere_and_nothing_comes_from_another_host(own):
    check_links(own / "html")
    assert (own / "html" / "mine.txt").exists()


def test_the_book_is_about_the_readers_notebooks_and_not_ours(own):
    pages = {path.stem for path in own.glob("html/**/*.html")}
    assert pages == {"index", "search", "genindex", "my own", "private", "tagged"}
    assert not re.search("Word games|Gardner|Yinique|Permutle", Page(own / "html/index.html").text)


def test_a_card_has_the_summary_or_the_headline_or_both(own):
    article = Page(own / "html/index.html").article
    mine, private, tagged = re.findall(r"sd-card-title(.*?)sd-stretched-link", article, re.S)
    assert "On &lt;script&gt;" in mine and "<img" not in mine
    assert "The title of points" in private and 'src="figures/points.png"' in private
    assert "Tagged x &lt;i&gt;" in tagged
    assert "On <code>mine</code>, <strong>Q</strong> leads." in tagged
    assert '<img src="figures/top.png" alt="A chart" width="20" height="10">' in tagged


def test_the_title_and_the_author_stay_text(own):
    for path in own.glob("html/*.html"):
        page = Page(path)
        assert "<script>alert" not in page.html
        assert page.all("html")[0]["lang"] == "pt-BR"
        assert {"name": "author", "content": f"Me {ODD}"} in page.all("meta")
    front = Page(own / "html/index.html")
    assert front.text.count(ODD) >= 5  # the tab, the two headers, the heading and the author
    assert "<math" not in front.html


def test_computed_text_stays_text(own):
    page = Page(own / "html" / "my own.html")
    assert "On <script>alert(1)</script>" in page.text
    assert "{include}index.md {{ 1 / 0 }} $x$" in page.text
    assert "printed" in page.text
    assert page.all("img")[0]["alt"] == f'"{ODD}'


def test_links_with_jupyters_anchors_lead_to_the_heading(own):
    links = Page(own / "html" / "my own.html").links
    assert links.count("tagged.html#which-words") == 2  # one is written, and one is computed


def test_pictures_beside_the_notebook_are_in_the_book(own):
    images = Page(own / "html" / "my own.html").all("img")[1:]
    shown = {image["alt"]: own / "html" / image["src"].replace("%20", " ") for image in images}
    greys = {"Inline": 1, "Spaced": 2, "Defined": 3, "HTML": 2, "Pasted": 4}
    assert {alt: path.read_bytes() for alt, path in shown.items()} == {
        alt: picture(grey) for alt, grey in greys.items()
    }


def test_formulas_are_typeset_and_prices_are_not(own):
    page = Page(own / "html" / "my own.html")
    assert [formula["display"] for formula in page.all("math")] == ["inline", "block", "inline"]
    assert page.all("mfrac") and page.all("msqrt") and len(page.all("mtr")) == 2
    assert "$code$ costs $5 and $6, or $7-$8." in page.text
    assert "<b>bold</b>" in page.text


def test_tags_say_what_is_shown_folded_or_left_out(own):
    page = Page(own / "html" / "tagged.html")
    assert not re.search("Run All|controls|Sliders|_check", page.text)
    for text in ("discussed", "fewest", "Overturned", "Two lengths"):
        assert text in page.unfolded
    for text in ("SEED", "solve", "The answer"):
        assert text in page.text and text not in page.unfolded
    assert re.findall(r'sd-tab-label"[^>]*>\s*(\d+)', page.html) == ["9", "10"]
    assert len(page.all("img")) == 3


def test_the_book_holds_only_what_its_pages_show(own):
    html = own / "html"
    assert files_with(html, HIDDEN) == files_with(html, HIDDEN[::-1]) == []
    assert files_with(html, "Stale") == files_with(html, str(own)) == []
    downloads = {path.name for path in html.glob("figures/*") if path.suffix != ".png"}
    assert downloads == {"points.csv", "points.svg", "whole.csv"}
    assert rows(html / "figures/whole.csv") == [["word", "misses"], [SHOWN, "1"]]
    assert rows(html / "figures/points.csv") == [
        ["player", "misses"],
        *(["legend", n] for n in "12"),
    ]
    cells = read(html / "notebooks/private.ipynb").cells
    original = read(own / "notebooks/private.ipynb").cells
    assert [cell.source for cell in cells] == [cell.source for cell in original]
    assert cells[3].outputs == original[3].outputs


def test_the_readers_lists_are_named_whether_a_setting_or_a_cell_chose_them(own):
    assert readers_files(own) == ["private", "second"]


@pytest.mark.slow
def test_a_second_book_keeps_no_word_of_the_first(tmp_path, monkeypatch):
    def show_the_first_word(notebooks, *_):
        for notebook in notebooks.values():
            word = SHOWN if "private" in notebook.cells[1].source else "aardvark"
            notebook.cells[1].outputs = [said(f"The first word is {word}, of 31,415.")]

    monkeypatch.setattr(rerunning, "run_all", show_the_first_word)
    out = tmp_path / "out"
    path = write(tmp_path / "a.ipynb", prose("# My analysis"), settings("WORDS = 'scowl'"))
    same = write(out / "notebooks" / "same.ipynb", prose("# Unchanged"))
    (tmp_path / "private.txt").write_text(SHOWN)
    lines = []
    rerun(out, None, lines.append, only=[path], settings={"WORDS": "private.txt"})
    assert 'words of your own, from "private".' in lines[-1]
    assert "searchindex.js" in files_with(out / "html", SHOWN[:5])
    doctree = out / STATE / "doctrees" / f"{same.stem}.doctree"
    read_at = doctree.stat().st_mtime_ns

    rerun(out, None, lines.append, only=[path])
    assert lines[-1] == "Writing the book"
    assert files_with(out, SHOWN[:5]) == []
    assert '"31415"' in (out / "html" / "searchindex.js").read_text("utf-8")
    assert doctree.stat().st_mtime_ns == read_at

    page = out / STATE / "html" / "a.html"
    written_at = page.stat().st_mtime_ns
    (out / "html" / "a.html").unlink()
    rerun(out, None, lines.append, only=[path])
    assert page.stat().st_mtime_ns == written_at
    assert "aardvark" in Page(out / "html" / "a.html").text


def test_a_book_of_one_notebook_takes_its_title(tmp_path):
    write(tmp_path / "notebooks" / "a.ipynb", prose("# My *own* analysis"))
    assert json.loads(Draft(tmp_path, Cover()).files["cover.json"])["title"] == "My own analysis"


def test_a_book_with_one_of_our_chapters_has_the_manual(tmp_path):
    name = next(NOTEBOOKS.glob("05-*")).name
    links = "[words](00-start-here.ipynb#Which-words?) [rerun](../docs/rerunning.md)"
    write(tmp_path / "notebooks" / name, prose(f"# Permutle\n\n{links}"))
    files = Draft(tmp_path, Cover()).files
    assert {"about.md", "docs/rerunning.md", "reference.rst", "play.md"} <= files.keys()
    assert b"words [rerun](docs/rerunning.md)" in files[name]
    assert b"Gardner" in files["index.md"]
    assert b"What did we find" not in files["index.md"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.ipynb", "![](gone.png)", r"a\.ipynb shows the picture gone\.png, which is missing"),
        ("a.ipynb", "<img src='a/gone.jpg'>", r"the picture a/gone\.jpg, which is missing"),
        ("index.ipynb", "Text", r"a page of its own called index\. Rename index\.ipynb"),
    ],
)
def test_a_notebook_that_cannot_be_a_chapter_is_named(name, text, message, tmp_path):
    write(tmp_path / "notebooks" / name, prose(text))
    with pytest.raises(WordGamesError, match=message):
        write_book(tmp_path)


def test_nothing_is_lost_to_a_bad_notebook_or_to_a_build(own, tmp_path):
    copy = shutil.copytree(own, tmp_path / "copy")
    page = copy / "html" / "my own.html"
    before = page.read_bytes()
    (copy / "notebooks" / "my own.ipynb").write_text(json.dumps({"cells": "none"})[:-3])
    with pytest.raises(WordGamesError, match="not a valid notebook"):
        write_book(copy)
    assert page.read_bytes() == before

    page.write_text("my edit")
    with pytest.raises(WordGamesError, match=r"you made or changed: my own\.html"):
        write_book(copy)
    assert page.read_text() == "my edit"


@pytest.mark.slow
@needs_chromium
def test_a_chapter_opened_from_disk_saves_its_notebook_and_typesets_offline(own):
    address = (own / "html" / "my own.html").as_uri()
    requests = []
    with chromium() as browser:
        page = browser.new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        for _ in range(2):
            with page.expect_download() as saving:
                page.get_by_text("Download this chapter").click()
            assert saving.value.suggested_filename == "my own.ipynb"
            saved = Path(saving.value.path()).read_bytes()
            assert saved == (own / "html/notebooks/my own.ipynb").read_bytes()
        assert page.url == address
        above, below = (part.bounding_box() for part in page.locator("mfrac > *").all())
        assert above["y"] + above["height"] <= below["y"]
    assert all(url.startswith(("file:", "data:", "blob:")) for url in requests)
