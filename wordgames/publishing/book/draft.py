"""The files that Sphinx reads. They are laid out as the project is, with notebooks at the top."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from wordgames._util.files import ROOT
from wordgames.errors import WordGamesError
from wordgames.publishing.book.chapters import Chapter, as_markdown
from wordgames.publishing.book.cover import Cover
from wordgames.publishing.book.links import Links
from wordgames.publishing.book.shown import chapters_in
from wordgames.publishing.notebook_files import has_shipped_name

SOURCE = Path(__file__).with_name("source")
# These would take the place of a page that the book needs.
RESERVED_NAMES = ("index", "search", "genindex", "py-modindex")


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
        manual = _manual_pages() if ours else {}
        pages = {f"notebooks/{path.name}": path.name for path in notebooks}
        links = Links(pages | manual, notebooks.values())
        chapters = [Chapter(path, notebook, links) for path, notebook in notebooks.items()]
        chapters.sort(key=lambda chapter: chapter.order)
        title = cover.title or _usual_title(chapters, ours)

        self.files = {
            f"_static/{name}": data for name, data in files_in(SOURCE / "_static").items()
        }
        self.downloads: dict[str, bytes] = {}
        self._copy("conf.py")
        settings = {"title": title, "author": cover.author or "", "language": cover.language}
        self.files["cover.json"] = json.dumps(settings).encode()
        self._render("index.md", chapters=chapters, ours=ours, play=ours or play, **settings)
        if ours or play:
            self._copy("play.md")
        if ours:
            self._copy("reference.rst")
            self._render("manual.md", tasks=_tasks(name for name in manual if name != "README.md"))
        for name, page in manual.items():
            self.files[page] = links.rewrite((ROOT / name).read_text("utf-8"), name).encode()
        self._check_names(notebooks)
        for chapter in chapters:
            self.files[chapter.path.name] = chapter.text.encode()
            self.downloads |= chapter.downloads
            self._attach(chapter.pictures)
        self._attach(links.files)

    def _copy(self, name: str) -> None:
        self.files[name] = (SOURCE / name).read_bytes()

    def _render(self, name: str, **values: Any) -> None:
        templates = Environment(loader=FileSystemLoader(SOURCE), trim_blocks=True)
        templates.filters["as_markdown"] = as_markdown
        self.files[name] = templates.get_template(name).render(values).encode()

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


def _manual_pages() -> dict[str, str]:
    """Give each page of the manual its name in the draft."""
    names = sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))
    return {"README.md": "about.md"} | {name: name for name in [*names, "data/README.md"]}


def _tasks(pages: Iterable[str]) -> dict[str, list[str]]:
    """Group the manual's pages as the rows of the README's table do.

    A row's task is its cell that has no link. The pages that no row names come last.
    """
    left = list(pages)
    tasks: dict[str, list[str]] = {}
    table = (ROOT / "README.md").read_text("utf-8").rpartition("## Manual")[2]
    for row in re.findall(r"^\|(.*)\|", table, re.MULTILINE):
        task = next((cell.strip() for cell in row.split("|") if "](" not in cell), "")
        for page in re.findall(r"\]\(([\w/-]+\.md)", row):
            if page in left:
                left.remove(page)
                tasks.setdefault(task, []).append(page)
    return tasks | {"More": left}


def files_in(folder: Path) -> dict[str, bytes]:
    """Read every file under a folder, by its relative name."""
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
