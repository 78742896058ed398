"""The files that Sphinx reads. They are laid out as the project is, with notebooks at the top."""

import json
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from wordgames._util.files import ROOT
from wordgames.errors import WordGamesError
from wordgames.publishing.book.chapters import Chapter, as_markdown
from wordgames.publishing.book.cover import Cover
from wordgames.publishing.book.links import Links
from wordgames.publishing.book.shown import chapters_in
from wordgames.publishing.notebook_files import has_shipped_name

SOURCE = Path(__file__).with_name("source")
# The project's Markdown files, in the order of the contents, and the name of each in the draft.
MANUAL = {
    "README.md": "about.md",
    "docs/notebooks.md": "docs/notebooks.md",
    "docs/rerunning.md": "docs/rerunning.md",
    "docs/word-lists.md": "docs/word-lists.md",
    "docs/playing.md": "docs/playing.md",
    "docs/site.md": "docs/site.md",
    "docs/module.md": "docs/module.md",
    "docs/results.md": "docs/results.md",
    "docs/formats.md": "docs/formats.md",
    "docs/development.md": "docs/development.md",
    "data/README.md": "data/README.md",
    "CHANGELOG.md": "changelog.md",
}
# These would take the place of a page that the book needs.
RESERVED_NAMES = ("index", "search", "genindex")


class Draft:
    """The book before Sphinx: `files` for it to read, and `downloads` to publish as they are.

    A book that has any of the shipped notebooks is about the project, and has its manual, its
    reference and a Play page. A book of a reader's notebooks alone has only a front page besides
    them, and the Play page if `play` asks for it.
    """

    def __init__(self, source: Path, cover: Cover, play: bool = False) -> None:
        notebooks = chapters_in(source)
        if not notebooks:
            raise WordGamesError(f"{source / 'notebooks'} has no notebooks to make a book of.")
        ours = any(map(has_shipped_name, notebooks))
        play = play or ours
        manual = MANUAL if ours else {}
        pages = {f"notebooks/{path.name}": path.name for path in notebooks}
        links = Links(pages | manual, notebooks.values())
        chapters = [Chapter(path, notebook, links) for path, notebook in notebooks.items()]
        chapters.sort(key=lambda chapter: chapter.order)
        settings = {
            "title": cover.title or _usual_title(chapters, ours),
            "author": cover.author or "",
            "language": cover.language,
        }

        self.files: dict[str, bytes] = {}
        self.downloads: dict[str, bytes] = {}
        self._copy("conf.py")
        for path in SOURCE.glob("_static/*"):
            self._copy(f"_static/{path.name}")
        if play:
            self._copy("play.md")
        if ours:
            self._copy("reference.rst")
        self.files["cover.json"] = json.dumps(settings).encode()
        self.files["index.md"] = _front_page(chapters, manual, play, settings)
        for name, page in manual.items():
            text = (ROOT / name).read_text("utf-8")
            self.files[page] = links.rewrite(text, name).encode()
        self._check_names(notebooks)
        for chapter in chapters:
            self.files[chapter.path.name] = chapter.text.encode()
            self.downloads |= chapter.downloads
            self._attach(chapter.pictures)
        self._attach(links.files)

    def _copy(self, name: str) -> None:
        self.files[name] = (SOURCE / name).read_bytes()

    def _attach(self, files: dict[str, bytes]) -> None:
        self.files |= files
        self.downloads |= files  # since Sphinx does not see the links in HTML

    def _check_names(self, notebooks: Iterable[Path]) -> None:
        pages = [name.rpartition(".")[0] for name in self.files if name.endswith((".md", ".rst"))]
        for path in notebooks:
            if path.stem in [*pages, *RESERVED_NAMES]:
                raise WordGamesError(
                    f"The book has a page of its own called {path.stem}. Rename {path.name}, and "
                    f"delete its copy from {path.parent}."
                )


def _usual_title(chapters: list[Chapter], ours: bool) -> str:
    if ours:
        return "Word games"
    return chapters[0].title if len(chapters) == 1 else "Notebooks"


def _front_page(
    chapters: list[Chapter], manual: dict[str, str], play: bool, settings: dict[str, str]
) -> bytes:
    templates = Environment(loader=FileSystemLoader(SOURCE), trim_blocks=True)
    templates.filters["as_markdown"] = as_markdown
    text = templates.get_template("index.md").render(
        settings,
        chapters=chapters,
        cards=[chapter for chapter in chapters if chapter.summary or chapter.headline],
        ours=bool(manual),
        manual=manual.values(),
        play=play,
    )
    return text.encode()
