"""The links in Markdown, which are written for Jupyter and GitHub, made to suit the book."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote, unquote

from wordgames._util.files import ROOT

LINK = re.compile(
    r"""
    (?P<ticks>`+).+?(?P=ticks)  # code, in which what looks like a link is left alone
    | (?P<bang>!?) \[ (?P<label>(?:[^][]|\[[^][]*\])*) \]
      \( (?P<target>(?:[^()\s]|\([^()\s]*\))+) \)
    """,
    re.VERBOSE | re.DOTALL,
)
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)


class Links:
    """Leads links to the book's pages, and gathers the other `files` that they need.

    `pages` gives, for each of the project's files that has a page, its name in the draft. Other
    files of the project's are linked only in a book that has its manual.
    """

    def __init__(self, pages: Mapping[str, str], notebooks: Iterable[Any]) -> None:
        self.pages = pages
        self.files: dict[str, bytes] = {}
        cells = [cell for notebook in notebooks for cell in notebook.cells]
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        self._slugs = set(map(_slug, HEADING.findall(prose)))

    def rewrite(self, markdown: str, name: str, *, computed: bool = False) -> str:
        """Rewrite the links in Markdown that comes from the project's file `name`.

        A link to something that the book lacks, such as a notebook that was not run, becomes text.
        Sphinx does not see `computed` text, so its links must lead straight to the HTML pages.
        """

        def replace(match: re.Match[str]) -> str:
            if match["ticks"] or re.match(r"\w+:|//", match["target"]):
                return match[0]
            if match["bang"] and name.startswith("notebooks/"):  # a chapter sees to its pictures
                return match[0]
            address = self._address(match["target"], name, computed)
            if address is not None:
                return f"{match['bang']}[{match['label']}]({address})"
            return "" if match["bang"] else match["label"]

        return LINK.sub(replace, markdown)

    def _address(self, target: str, name: str, computed: bool) -> str | None:
        path, mark, anchor = map(unquote, target.partition("#"))
        if _slug(anchor) in self._slugs:
            anchor = _slug(anchor)  # Jupyter's "Which-words?" is Sphinx's "which-words"
        if not path:
            return f"#{quote(anchor)}"
        wanted = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        if wanted in self.pages and computed:
            found = f"{posixpath.splitext(self.pages[wanted])[0]}.html"
        elif wanted in self.pages:
            found = self.pages[wanted]
        elif self._may_attach(wanted, name):
            found = f"_files/{wanted}"
            self.files[found] = (ROOT / wanted).read_bytes()
        else:
            return None
        here = posixpath.dirname(self.pages[name]) or "."
        return f"{quote(posixpath.relpath(found, here))}{mark}{quote(anchor)}"

    def _may_attach(self, wanted: str, linked_from: str) -> bool:
        if "README.md" not in self.pages or wanted.startswith(("..", "/", "notebooks/")):
            return False
        if wanted.startswith("figures/") and linked_from.startswith("notebooks/"):
            return False  # a chapter offers the figures that it shows, and no others
        if wanted.startswith("figures/") and wanted.endswith(".csv"):
            return False
        return (ROOT / wanted).is_file()


def _slug(heading: str) -> str:
    """Return the anchor by which GitHub and myst-parser know a heading."""
    return re.sub(r"[^\w-]", "", heading.strip().lower().replace(" ", "-"))
