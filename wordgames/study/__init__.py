"""What the notebooks share: their list, tidy tables, stored results, and checks."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordgames._util.phrases import listing, plural
from wordgames.study._released import LIST
from wordgames.study.claims import DIFFERS, FAILS, HOLDS, UNTESTED, Claims, finding
from wordgames.study.figures import FIGURES, save, show
from wordgames.study.prose import number, rounded, say, span
from wordgames.study.setting_checks import several
from wordgames.study.skipping import require
from wordgames.study.study import Study
from wordgames.study.tidy_tables import attempts_log, letter_counts

if TYPE_CHECKING:
    from wordgames.search import standing
    from wordgames.study.controls import Controls
    from wordgames.study.shelf import Shelf

# These need ipywidgets or numba, which are slow to import, so they wait until they are used.
_LATER = {"Controls": "study.controls", "Shelf": "study.shelf", "standing": "search"}

__all__ = [
    "DIFFERS", "FAILS", "FIGURES", "HOLDS", "LIST", "UNTESTED", "Claims", "Controls", "Shelf",
    "Study", "attempts_log", "finding", "letter_counts", "listing", "number", "plural", "require",
    "rounded", "save", "say", "several", "show", "span", "standing",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name in _LATER:
        return getattr(import_module(f"wordgames.{_LATER[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
