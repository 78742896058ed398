"""What the notebooks share: their list, tidy tables, stored results, and checks."""

from wordgames._util.phrases import listing, plural
from wordgames.search import standing
from wordgames.study.claims import DIFFERS, FAILS, HOLDS, UNTESTED, Claims, finding
from wordgames.study.controls import Controls
from wordgames.study.exercises import check_function, check_value
from wordgames.study.figures import FIGURES, save, show
from wordgames.study.prose import number, plain, rounded, say, span
from wordgames.study.settings import require, several
from wordgames.study.shelf import Shelf
from wordgames.study.study import Study
from wordgames.study.tidy_tables import attempts_log, letter_counts

__all__ = [
    "DIFFERS",
    "FAILS",
    "FIGURES",
    "HOLDS",
    "UNTESTED",
    "Claims",
    "Controls",
    "Shelf",
    "Study",
    "attempts_log",
    "check_function",
    "check_value",
    "finding",
    "letter_counts",
    "listing",
    "number",
    "plain",
    "plural",
    "require",
    "rounded",
    "save",
    "say",
    "several",
    "show",
    "span",
    "standing",
]
