"""The book: its pages and links, and how it looks in a browser."""

import base64
import json
import re
import shutil
from html import unescape
from html.parser import HTMLParser
from importlib import import_module
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from browsing import awaited, chromium, needs_chromium
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.errors import WordGamesError
from wordgames.publishing.book import build_book, building, write_book

ORDER = "00 01 02 07 16 03 04 06 15 13 14 05 08 09 10 11 12".split()  # noqa: SIM905
PATHS = {number: next(NOTEBOOKS.glob(f"{number}-*.ipynb")) for number in ORDER}
CHAPTERS = {number: f"{path.stem}.html" for number, path in PATHS.items()}
PACKAGES = "charts playing publishing puzzles results search strategies study words"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self.html = [], "", path.read_text("utf-8")
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]

    @property
    def unfolded(self):
        return re.sub(r"<details.*?</details>", "", self.html, flags=re.S)

    @property
    def links(self):
        return [link["href"] for link in self.all("a")]


def check_links(book):
    """Every link leads to a file and an anchor, and nothing is loaded from elsewhere."""
    pages = {path.resolve(): Page(path) for path in book.rglob("*.html")}
    anchors = {path: {a.get("id") for _, a in page.tags} for path, page in pages.items()}
    for path, page in pages.items():
        for tag, attributes in page.tags:
            link = urlsplit(attributes.get("src") or attributes.get("href") or "")
            if link.netloc:
                assert tag == "a", (path.name, link)
            elif not link.scheme:
                target = (path.parent / unquote(link.path)).resolve() if link.path else path
                assert target.is_file() and target.is_relative_to(book.resolve()), (path.name, link)
                if link.fragment and tag == "a":
                    assert unquote(link.fragment) in anchors[target], (path.name, link)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    assert build_book(folder) == []
    return folder


def test_links_lead_somewhere_and_nothing_comes_from_another_host(book):
    check_links(book)


def test_the_front_page_has_a_puzzle_and_each_headline(book):
    page = Page(book / "index.html")
    article = page.html.partition("<article")[2].partition("</article")[0]
    assert article.index("DAY") < article.index("play.html#today") < article.index("sd-card-title")
    cards = re.findall(
        r'class="finding"><p>(.*?)\.</p><img src="(.*?)".*?href="(.*?)"', article, re.S
    )
    expected = [
        (chart.title, f"figures/{chart.chart}.png", CHAPTERS[number])
        for number, path in PATHS.items()
        for cell in nbformat.read(path, 4).cells
        if "headline" in cell.metadata.get("tags", [])
        for chart in [next(o for o in cell.outputs if "image/png" in o.data).metadata.wordgames]
    ]
    assert [(unescape(title), *rest) for title, *rest in cards] == expected
    assert len(cards) == 9 and "toctree-l1" not in article
    captions = re.findall(r'caption-text">(.*?)<', page.html)
    assert captions == [
        "Yinique",
        "Hangman",
        "Wordle and its relatives",
        "Any game",
        "The software",
    ]


def test_chapters_follow_one_another_with_titles_and_their_notebooks(book):
    order = ["play.html", *CHAPTERS.values(), "about.html"]
    for before, notebook, after in zip(order, PATHS.values(), order[2:], strict=False):
        page = Page(book / f"{notebook.stem}.html")
        links = {link.get("class"): link["href"] for link in page.all("a")}
        assert (links["prev-page"], links["next-page"]) == (before, after)
        title = nbformat.read(notebook, 4).cells[0].source.splitlines()[0].removeprefix("# ")
        assert f"{title} - Word games" in page.text
        assert f"notebooks/{notebook.name}" in page.links
        assert (book / "notebooks" / notebook.name).read_bytes() == notebook.read_bytes()


@pytest.mark.parametrize("number", ORDER)
def test_a_chapter_is_written_for_the_page(book, number):
    page = Page(book / CHAPTERS[number])
    assert not re.search("Run All|&lt;br&gt;|>finding<", page.unfolded)
    assert not re.search(r"text_plain[^>]*>(<[^>]*>)*[{[]", page.html), "a raw dict or list"
    for file in re.findall(r"saved as (figures/\S+csv)", page.text):
        assert file in page.links


def test_every_chart_has_alt_text_and_its_data(book):
    shown = set()
    for name in CHAPTERS.values():
        page = Page(book / name)
        for image in page.all("img"):
            assert len(image["alt"].split()) > 3
            if image["src"].startswith("data:"):  # the still form of a chart with controls
                continue
            assert image["src"].replace(".png", ".csv") in page.links
            shown.add(image["src"])
    assert shown == {f"figures/{path.name}" for path in ROOT.glob("figures/*.png")}


def test_the_manual_lists_each_page_once_under_a_task(book):
    article = Page(book / "manual.html").html.partition("<article")[2].partition("</article")[0]
    listed = re.findall(r'href="docs/(.*?)\.html"', article)
    assert sorted(listed) == sorted(path.stem for path in ROOT.glob("docs/*.md"))
    assert article.count("<h2>") > 2


def test_the_reference_has_every_exported_name_and_no_noise(book):
    page = Page(book / "reference.html")
    ids = {attributes.get("id") for _, attributes in page.tags}
    top = import_module("wordgames").__all__
    wanted = {f"wordgames.{name}" for name in top} | {"wordgames.Game.rule"}
    for package in PACKAGES.split():
        names = set(import_module(f"wordgames.{package}").__all__).difference(top)
        wanted |= {f"wordgames.{package}.{name}" for name in names}
    assert wanted - ids == set()
    for name in re.findall(r'<dl class="py data">.*?</dl>', page.html, re.S):
        for constant in re.findall(r'id="(wordgames[\w.]+)"', name):
            assert constant in wanted, "it is described, but is not exported"
    noise = "Alias for field|EllipsisType|Initialize self|Set multiple properties| at 0x|-{5}\n"
    assert not re.search(noise, page.text)
    assert page.html.count('">Parameters<') > 100


def code(source, *outputs, tag=None):
    return new_code_cell(source, outputs=list(outputs), metadata={"tags": [tag]} if tag else {})


def said(text):
    return new_output("display_data", {"text/markdown": text})


def drawn(name, alt="A chart of some words"):
    png = base64.b64encode((ROOT / "figures" / "start-yinique.png").read_bytes()).decode()
    metadata = {"image/png": {"alt": alt}, "wordgames": {"chart": name}}
    return new_output("display_data", {"image/png": png}, metadata=metadata)


ODD_NAME = "<script>alert(1)</script> ![x](//host.invalid/x.png) {include}`index.md` {{ 1 / 0 }}"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A rerun of a reader's notebooks: one with no title, tags or metadata, and one with tags."""
    out = tmp_path_factory.mktemp("own")
    plain = [
        new_markdown_cell(
            "No title. See [Wordle](08-wordle.ipynb) and [lists](../docs/limits.md)."
        ),
        code(
            "show()",
            said(f"On {ODD_NAME}, see [05](05-permutle.ipynb)."),
            drawn("c", f'"{ODD_NAME}'),
        ),
        code("save()", said("Saved as `figures/kept.csv` and `figures/gone.csv`.")),
        code("print(1)", new_output("stream", text="printed\n")),
    ]
    tagged = [
        new_markdown_cell("# Tagged"),
        new_markdown_cell("Choose Run All.", metadata={"tags": ["remove-cell"]}),
        code("SEED = 1", tag="parameters"),
        code("controls()", said("Sliders"), tag="remove-cell"),
        code("discussed()", tag="show-input"),
        code("silent_check()", tag="check"),
        code("spoken_check()", said("Overturned"), tag="check"),
        code("solve()", said("The answer"), tag="solution"),
        code("draw()", said("Two lengths"), drawn("n-09"), drawn("n-10"), tag="tabs"),
    ]
    for folder in ("notebooks/lists", "figures", "html"):
        (out / folder).mkdir(parents=True)
    nbformat.write(new_notebook(cells=plain), out / "notebooks" / "my own.ipynb")
    nbformat.write(new_notebook(cells=tagged), out / "notebooks" / "tagged.ipynb")
    for name in (
        "notebooks/lists/private.txt",
        "figures/c.svg",
        "figures/kept.csv",
        "html/mine.txt",
    ):
        (out / name).write_text("text")
    (out / "html/old.html").write_text("old")
    (out / "html/written.txt").write_text("old.html\n../notebooks/my own.ipynb\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "CACHE", out / "cache")
        write_book(out)
    return out


@pytest.fixture
def copy(own, tmp_path, monkeypatch):
    """A copy of that rerun, which is built in the same cache."""
    monkeypatch.setattr(building, "CACHE", own / "cache")
    return shutil.copytree(own, tmp_path / "copy", ignore=shutil.ignore_patterns("cache"))


def test_a_notebook_with_no_tags_on_a_list_with_an_odd_name(own):
    html = own / "html"
    check_links(html)
    page = Page(html / "my own.html")
    assert "On <script>alert(1)</script>" in page.text and "{include}index.md" in page.text
    assert "printed" in page.text
    assert [image["alt"] for image in page.all("img")] == [f'"{ODD_NAME}']
    assert {"docs/limits.html", "figures/c.svg", "figures/kept.csv"} <= set(page.links)
    assert (html / "mine.txt").exists() and not (html / "old.html").exists()
    assert not list(html.rglob("private.txt"))
    front = Page(html / "index.html").html.partition("<article")[2]
    assert "What did we find" not in front and 'href="tagged.html">Tagged' in front


def test_tags_say_what_is_shown_folded_or_left_out(own):
    page = Page(own / "html" / "tagged.html")
    assert not re.search("Run All|controls|Sliders|_check", page.text)
    for text in ("discussed", "Overturned", "Two lengths"):
        assert text in page.unfolded
    for text in ("SEED", "solve", "The answer"):
        assert text in page.text and text not in page.unfolded
    assert re.findall(r'sd-tab-label"[^>]*>\s*(\d+)', page.html) == ["9", "10"]
    assert len(page.all("img")) == 2


def test_only_what_changed_is_built_again(own, copy):
    def times():
        return {path.name: path.stat().st_mtime_ns for path in own.glob("cache/**/*.html")}

    before = times()
    write_book(copy)
    assert times() == before

    notebook = copy / "notebooks" / "tagged.ipynb"
    notebook.write_text(notebook.read_text().replace("Overturned", "Now 31,415"))
    write_book(copy)
    assert times()["reference.html"] == before["reference.html"]
    assert "Now 31,415" in Page(copy / "html" / "tagged.html").text
    index = (copy / "html" / "searchindex.js").read_text("utf-8")
    assert '"31415"' in index and '"load_word"' in index


@pytest.mark.slow
def test_a_new_title_reaches_every_page_without_a_cache_too(copy, monkeypatch):
    notebook = copy / "notebooks" / "tagged.ipynb"
    notebook.write_text(notebook.read_text().replace("# Tagged", "# Renamed"))
    write_book(copy)
    assert "Renamed" in Page(copy / "html" / "docs" / "limits.html").text

    monkeypatch.setattr(building, "CACHE", notebook / "not a folder")
    build_book(copy / "uncached", copy)
    for name in ("index.html", "tagged.html", "docs/limits.html"):
        assert (copy / "uncached" / name).read_bytes() == (copy / "html" / name).read_bytes()


def test_nothing_is_lost_to_a_bad_notebook_or_to_a_build(copy):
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


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


# It waits some frames, because book.js fits a box in the frame after it is laid out.
OPEN_FOLDS = """async () => {
  document.querySelectorAll('details').forEach(fold => fold.open = true);
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""
# What is wider than its own box, except text that is there for screen readers alone.
SCROLLING = """[...document.querySelectorAll('article *')]
  .filter(e => e.clientWidth > 20 && e.scrollWidth > e.clientWidth + 1)
  .filter(e => getComputedStyle(e).overflowX !== 'visible')
  .map(e => ({
    text: e.innerText.slice(0, 80),
    code: e.matches('pre') && !e.closest('.tag_settings, .cell_output'),
    signed: !!e.previousElementSibling?.matches('.scroll-sign') && e.tabIndex === 0,
    sticky: [...e.querySelectorAll('tr > :first-child')]
      .every(cell => getComputedStyle(cell).position === 'sticky'),
  }))"""


@pytest.mark.slow
@needs_chromium
@pytest.mark.parametrize(("width", "theme"), [(360, "dark"), (1280, "light")])
def test_every_page_fits_or_shows_that_it_scrolls(book, browser, width, theme):
    page = browser.new_page(viewport={"width": width, "height": 800}, color_scheme=theme)
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    scrolling = {}
    for name in ["index.html", *CHAPTERS.values(), "reference.html", "docs/results.html"]:
        page.goto((book / name).as_uri())
        awaited(page, f"({OPEN_FOLDS})()")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        assert page.evaluate("[...document.images].every(image => image.naturalWidth)"), name
        scrolling[name] = page.evaluate(SCROLLING)
    boxes = [(name, box) for name in scrolling for box in scrolling[name]]
    assert [(name, box) for name, box in boxes if not (box["signed"] and box["sticky"])] == []
    assert [(name, box) for name, box in boxes if name < "06" and not box["code"]] == []
    assert width > 360 or any(not box["code"] for _, box in boxes), "the check finds nothing"
    assert not errors and all(url.startswith(("file:", "data:")) for url in requests)
    page.close()


@pytest.mark.slow
@needs_chromium
def test_reading_on_a_phone(book, browser):
    page = browser.new_page(viewport={"width": 360, "height": 800})
    page.goto((book / CHAPTERS["03"]).as_uri())
    page.get_by_text("Show settings").click()
    expect(page.locator(".tag_settings pre")).to_contain_text("WORDS")
    expect(page.locator(".tag_settings pre")).to_be_visible()

    page.locator(".sd-tab-label", has_text="12").click()
    expect(page.locator(".sd-tab-set img:visible")).to_have_attribute(
        "src", "figures/letters-12.png"
    )

    verdict = page.locator("table.stacked [data-label=Verdict]").last
    verdict.scroll_into_view_if_needed()
    expect(verdict).to_be_in_viewport(ratio=1)
    page.evaluate("document.documentElement.classList.add('show-back-to-top')")
    expect(page.locator(".back-to-top")).to_be_hidden()

    for query, number in [
        ("Holt", "01"),
        ("25693", "09"),
        ("28,858", "09"),
        ("Primel 28858", "09"),
    ]:
        page.goto((book / "search.html").as_uri() + f"?q={query}")
        expect(page.locator(f"#search-results a[href^='{CHAPTERS[number]}']").first).to_be_visible()
    assert page.locator(f"#search-results a[href^='{CHAPTERS['03']}']").count() == 0
    page.close()
