"""What the notebooks share: their list, tidy tables, stored results, checks, and the rerun."""

from typing import TYPE_CHECKING, Any

from wordgames.search import standing
from wordgames.study._released import borrow
from wordgames.study.book import build_book, write_book
from wordgames.study.claims import DIFFERS, FAILS, HOLDS, UNTESTED, Claims, finding
from wordgames.study.documents import choose_notebooks, copy_notebooks, study_environment
from wordgames.study.figures import save, show
from wordgames.study.kinds import several
from wordgames.study.prose import listing, number, plural, rounded, say, span
from wordgames.study.recipes import make_results
from wordgames.study.rerun import rerun
from wordgames.study.settings import Typed
from wordgames.study.shelf import Shelf
from wordgames.study.site import build_site
from wordgames.study.skipping import require
from wordgames.study.subject import Study
from wordgames.study.tables import attempts_log, letter_counts

if TYPE_CHECKING:
    from wordgames.study.controls import Controls

__all__ = [
    "DIFFERS", "FAILS", "HOLDS", "UNTESTED", "Claims", "Controls", "Shelf", "Study", "Typed",
    "attempts_log", "borrow", "build_book", "build_site", "choose_notebooks", "copy_notebooks",
    "finding", "letter_counts", "listing", "make_results", "number", "plural", "require", "rerun",
    "rounded", "save", "say", "several", "show", "span", "standing", "study_environment",
    "write_book",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name == "Controls":  # it needs ipywidgets, which the commands do without
        from wordgames.study.controls import Controls

        return Controls
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
