"""What the book adds to Sphinx: formulas, numbers in the search, the reference and the author.

Only Sphinx's own process imports this module.
"""

import re
from functools import cache
from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish

from wordgames._util.files import PACKAGE
from wordgames.publishing.book import reference
from wordgames.publishing.book.formulas import mathml


def setup(app: Sphinx) -> dict[str, bool]:
    """Register the additions. Sphinx calls this."""
    app.add_html_math_renderer("mathml", (_inline_formula, None), (_block_formula, None))
    app.add_search_language(SearchWithNumbers)
    app.connect("source-read", _complete_reference)
    app.connect("autodoc-skip-member", _skip_member)
    app.connect("html-page-context", _name_the_author)
    app.connect("env-before-read-docs", _read_reference_first)
    return {"parallel_read_safe": True}


class SearchWithNumbers(SearchEnglish):
    """Index numbers too, such as 28,858 and 3.59. book.js looks them up."""

    def split(self, input: str) -> list[str]:
        """Split text into words, and numbers without their commas."""
        return [word.replace(",", "") for word in re.findall(r"\d+(?:[.,]\d+)+|\w+", input)]

    def word_filter(self, word: str) -> bool:
        """Keep every word but the commonest."""
        return word not in self.stopwords

    stem = cache(SearchEnglish.stem)  # Sphinx remembers stems for one page only


def _inline_formula(writer: Any, node: nodes.Element) -> None:
    writer.body.append(mathml(node.astext(), block=False))
    raise nodes.SkipNode


def _block_formula(writer: Any, node: nodes.Element) -> None:
    writer.body.append(writer.starttag(node, "div", CLASS="math"))
    writer.body.append(mathml(node.astext(), block=True))
    writer.body.append("</div>")
    raise nodes.SkipNode


def _complete_reference(app: Sphinx, page: str, source: list[str]) -> None:
    if str(app.env.doc2path(page, base=False)) == "reference.rst":
        source[0] += reference.sections()
        for path in PACKAGE.rglob("*.py"):
            app.env.note_dependency(str(path))


def _read_reference_first(app: Sphinx, environment: Any, pages: list[str]) -> None:
    """Start on the slowest page, so that another process reads the rest meanwhile."""
    pages.sort(key=lambda page: page != "reference")


def _skip_member(app: Sphinx, what: str, name: str, member: Any, *_: Any) -> bool | None:
    """Leave out the fields of named tuples, and what our charts inherit from matplotlib."""
    is_field = str(member.__doc__).startswith("Alias for field")
    if is_field or "matplotlib" in str(getattr(member, "__module__", "")):
        return True
    return None


def _name_the_author(app: Sphinx, page: str, template: str, context: Any, _: Any) -> None:
    if app.config.author:
        tag = f'<meta name="author" content="{escape(app.config.author)}">'
        context["metatags"] = context.get("metatags", "") + tag
