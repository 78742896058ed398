"""The files that Sphinx reads. They are laid out as the project is, with notebooks at the top."""

import posixpath
import re
from collections.abc import Collection
from functools import partial
from pathlib import Path

from jinja2 import Template

from wordgames._util.files import ROOT
from wordgames.errors import WordGamesError
from wordgames.publishing.book.chapters import Chapter

SOURCE = Path(__file__).with_name("source")
# Code comes first, so that what looks like a link inside it is left alone.
LINK = re.compile(r"(`+).+?\1|(!?)\[((?:[^][]|\[[^][]*\])*)\]\(([^()\s]+)\)", re.DOTALL)
NAMED_FIGURE = re.compile(r"`(figures/[\w.-]+)`")


class Draft:
    """The book before Sphinx: `files` for it to read, and `downloads` to publish as they are."""

    def __init__(self, source: Path, coming: Collection[str] = ()) -> None:
        notebooks = sorted((source / "notebooks").glob("*.ipynb"))
        if not notebooks:
            raise WordGamesError(f"{source / 'notebooks'} has no notebooks to make a book of.")
        manual = [*sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md")), "data/README.md"]
        self.source, self.files, self.downloads = source, files_in(SOURCE), dict[str, bytes]()
        # For each of the project's files that has a page, its name in the draft.
        self.pages = {
            **{f"notebooks/{path.name}": path.name for path in notebooks},
            **{name: name for name in manual},
            "README.md": "about.md",
        }

        for name in ["README.md", *manual]:
            text = (ROOT / name).read_text("utf-8")
            self.files[self.pages[name]] = self.relink(text, name).encode()
        chapters = [
            Chapter(path, partial(self.relink, name=f"notebooks/{path.name}"), coming)
            for path in notebooks
        ]
        for chapter in chapters:
            self.files[chapter.path.name] = chapter.text.encode()
            self.downloads |= chapter.downloads
        for name in ("index.md", "manual.md"):
            template = Template(self.files[name].decode(), trim_blocks=True)
            self.files[name] = template.render(chapters=chapters, tasks=_tasks(manual)).encode()
        # What every page depends on, through the theme and the sidebar.
        self.outline = (
            files_in(SOURCE),
            sorted(self.files),
            [(chapter.part, chapter.order, chapter.title) for chapter in chapters],
            [self.files[name].partition(b"\n")[0] for name in manual],
            self.files["manual.md"],
        )

    def relink(self, text: str, name: str) -> str:
        """Give Markdown from the project's file `name` links that suit the book.

        A link to something that the book lacks, such as a notebook that was not run, becomes text.
        A file of the run's that a chapter names, such as `figures/sample.csv`, becomes a link.
        """

        def replace(match: re.Match[str]) -> str:
            code, picture, label, target = match.groups()
            if name.startswith("notebooks/") and (figure := NAMED_FIGURE.fullmatch(match[0])):
                picture, label, target = "", match[0], f"../{figure[1]}"
            elif code or re.match(r"#|\w+:", target):
                return match[0]
            path, mark, anchor = target.partition("#")
            wanted = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            found = self.pages.get(wanted) or self._attach(wanted, name)
            if not found:
                return "" if picture else label
            here = posixpath.dirname(self.pages[name]) or "."
            return f"{picture}[{label}]({posixpath.relpath(found, here)}{mark}{anchor})"

        return LINK.sub(replace, text)

    def _attach(self, wanted: str, linked_from: str) -> str | None:
        """Add a linked file of the project's, or a figure of this run's, and return its name."""
        of_run = linked_from.startswith("notebooks/") and wanted.startswith("figures/")
        path = (self.source if of_run else ROOT) / wanted
        if wanted.startswith(("..", "/", "notebooks/")) or not path.is_file():
            return None
        name = wanted if of_run else f"_files/{wanted}"
        # It is a download too, because Sphinx does not see the links in computed sentences.
        self.files[name] = self.downloads[name] = path.read_bytes()
        return name


def _tasks(pages: list[str]) -> dict[str, list[str]]:
    """Group the manual's pages by task, as the rows of the README's table do."""
    table = (ROOT / "README.md").read_text("utf-8").rpartition("## Manual")[2]
    rows = re.findall(r"^\| ([^|[]+) \|(.*)", table, re.MULTILINE)
    tasks = {task: re.findall(r"\(([\w/-]+\.md)\)", links) for task, links in rows}
    return tasks | {"More": [p for p in pages if not any(p in each for each in tasks.values())]}


def files_in(folder: Path) -> dict[str, bytes]:
    """Read every file under a folder, by its relative name."""
    paths = (p for p in sorted(folder.rglob("*")) if p.is_file() and p.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
