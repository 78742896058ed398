"""The project's own book: its pages and links, and how it looks in a browser."""

import re
from importlib import import_module
from types import FunctionType

import pytest
from book_pages import Page, check_links
from browsing import awaited, chromium, needs_chromium
from playwright.sync_api import expect
from small_notebooks import files_with

from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.publishing import build_book
from wordgames.publishing.notebook_files import marks, read_notebook, tagged, tags_of

pytestmark = pytest.mark.slow

PATHS = {path.name[:2]: path for path in sorted(NOTEBOOKS.glob("*.ipynb"))}
CHAPTERS = {number: f"{path.stem}.html" for number, path in PATHS.items()}
PACKAGES = "charts playing publishing puzzles results search strategies study words"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    assert build_book(folder) == []
    return folder


def test_links_lead_somewhere_and_nothing_comes_from_another_host(book):
    check_links(book)


def test_no_file_names_a_folder_of_this_machine(book):
    assert files_with(book, f"{ROOT}/") == []
    assert files_with(book, "site-packages/") == []


def test_the_front_page_has_a_puzzle_and_a_card_for_each_finding(book):
    page = Page(book / "index.html")
    article = page.article
    assert article.index("DAY") < article.index("play.html#today") < article.index("sd-card-title")
    assert "<strong>Permutle</strong> is" in article
    cards = re.findall(r'class="finding">(.*?)sd-stretched-link.*?href="(.*?)"', article, re.S)
    cards = {chapter: card for card, chapter in cards}
    for path in PATHS.values():
        notebook = read_notebook(path)
        card = cards.get(f"{path.stem}.html", "")
        assert ('class="prose"' in card) == bool(tagged(notebook, "summary")), path.name
        assert ("<img" in card) == bool(tagged(notebook, "headline")), path.name
    assert "toctree-l1" not in article
    captions = re.findall(r'caption-text">(.*?)<', page.html)
    assert captions == [
        "Yinique",
        "Hangman",
        "Wordle and its relatives",
        "Any game",
        "Manual",
    ]


def test_chapters_follow_one_another_with_titles_and_their_notebooks(book):
    notebooks = {path: read_notebook(path) for path in PATHS.values()}
    paths = sorted(notebooks, key=lambda path: notebooks[path].metadata.wordgames.order)
    order = ["play.html", *(f"{path.stem}.html" for path in paths), "about.html"]
    for before, path, after in zip(order, paths, order[2:], strict=False):
        page = Page(book / f"{path.stem}.html")
        links = {link.get("class"): link["href"] for link in page.all("a")}
        assert (links["prev-page"], links["next-page"]) == (before, after)
        sources = [cell.source for cell in notebooks[path].cells]
        title = sources[0].splitlines()[0].removeprefix("# ")
        assert f"{title} - Word games" in page.text
        assert f"notebooks/{path.name}" in page.links
        download = read_notebook(book / "notebooks" / path.name)
        assert [cell.source for cell in download.cells] == sources


@pytest.mark.parametrize("number", CHAPTERS)
def test_a_chapter_is_written_for_the_page(book, number):
    page = Page(book / CHAPTERS[number])
    assert not re.search("Run All|&lt;br&gt;|>finding<", page.unfolded)
    for cell in read_notebook(book / "notebooks" / PATHS[number].name).cells:
        texts = [output.get("data", {}).get("text/plain", "") for output in cell.get("outputs", [])]
        if any(text.startswith(("[", "{")) for text in texts):
            assert "show-input" in tags_of(cell), "a raw list or dict without the code that made it"


@pytest.mark.parametrize("number", CHAPTERS)
def test_every_chart_has_alt_text_and_its_data(book, number):
    page = Page(book / CHAPTERS[number])
    alts = {image["src"]: image["alt"] for image in page.all("img")}
    for chart in marks([read_notebook(book / "notebooks" / PATHS[number].name)], "chart"):
        assert len(alts[f"figures/{chart}.png"].split()) > 3
        assert f"figures/{chart}.csv" in page.links


def test_the_contents_have_every_page_of_the_manual(book):
    links = Page(book / "index.html").links
    pages = {f"docs/{path.stem}.html" for path in ROOT.glob("docs/*.md")}
    assert pages | {"about.html", "changelog.html", "reference.html"} <= set(links)


def functions_and_classes(package):
    module = import_module(package)
    kinds = (FunctionType, type)
    return {name for name in module.__all__ if isinstance(getattr(module, name), kinds)}


def test_the_reference_has_every_function_and_class_and_no_noise(book):
    page = Page(book / "reference.html")
    ids = {attributes.get("id") for _, attributes in page.tags}
    top = functions_and_classes("wordgames")
    wanted = {f"wordgames.{name}" for name in top}
    wanted |= {"wordgames.Game.rule", "wordgames.errors.SettingsError"}
    for package in PACKAGES.split():
        names = functions_and_classes(f"wordgames.{package}") - top
        wanted |= {f"wordgames.{package}.{name}" for name in names}
    assert wanted - ids == set()
    noise = "Alias for field|EllipsisType|Initialize self|Set multiple properties| at 0x|-{5}\n"
    assert not re.search(noise, page.text)
    assert page.html.count('">Parameters<') > 100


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


@needs_chromium
@pytest.mark.parametrize(
    ("width", "theme", "chapters"), [(360, "dark", list(CHAPTERS)), (1280, "light", ["03", "04"])]
)
def test_every_page_fits_or_shows_that_it_scrolls(book, browser, width, theme, chapters):
    page = browser.new_page(viewport={"width": width, "height": 800}, color_scheme=theme)
    requests = []
    errors = []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    scrolling = {}
    for name in ["index.html", *map(CHAPTERS.get, chapters), "reference.html", "docs/results.html"]:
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
