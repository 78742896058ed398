"""What the text of one cell may hold: a word, its decoration, a list of words or a heading."""

import re
from collections.abc import Sequence
from typing import TypeVar

from wordgames.words.wordlist import is_number, is_word

Item = TypeVar("Item")

HEADING = re.compile(
    "words?|word ?list|lemma|headword|spellings?|vocabulary|phrases?|idioms?"
    "|wort|wörter|mots?|palabras?|ord|parola|woord|слово|λέξη"
)
ARTICLES = "the|der|die|das|le|la|les|un|une|el|los|las|il|lo|gli|de|het|en|ett|o|os|as"
ARTICLE = re.compile(rf"^(?:(?:{ARTICLES}) |l['’])(?=[^\W\d]+$)", re.IGNORECASE)
GRAMMAR = re.compile(
    rf"\b({ARTICLES}|an?|to|for|from|by|of|or|in|it|is|that|with|eine?|una)\b", re.IGNORECASE
)
CONJUNCTIONS = "and|or|&|und|oder|et|ou|y|o|e|en|och|og|и|или"
CONJUNCTION = re.compile(rf"(?<!\S)(?:{CONJUNCTIONS})(?!\S)")
BULLET = re.compile(r"^\s*(\(?\d+[.)]\s*(?=\D)|([-+*•–☐>]\s+|\[[ x]\]\s+|[a-z]\)\s+)+)")
QUOTED = re.compile(r"""(?!['‘]\w+$)[*_`"'“‘]+([^\s*_`"'”’]+)[*_`"'”’]*""")  # but not 'tis


def sample(items: Sequence[Item]) -> Sequence[Item]:
    """Return about a thousand items, evenly spread, which are enough to judge a file by."""
    return items[:: len(items) // 1000 + 1]


def mostly(flags: Sequence[object]) -> bool:
    """Tell whether more than half of the flags are true."""
    return 2 * sum(map(bool, flags)) > len(flags)


def undecorated(cell: str) -> str:
    """Remove a cell's bullet, and the quotes or emphasis round a lone word."""
    if cell.isalpha():
        return cell
    cell = BULLET.sub("", cell)
    quoted = QUOTED.fullmatch(cell)
    if quoted and is_word(quoted[1]):
        return quoted[1]
    return cell


def pieces(cell: str) -> list[str]:
    """Split a cell at its spaces, commas and semicolons."""
    return [undecorated(piece) for piece in re.split(r"[\s,;]+", cell) if piece]


def items(cell: str) -> list[str]:
    """Return the items of a cell such as "fig, yam", or any other cell whole."""
    parts = [undecorated(part.strip()) for part in re.split("[,;]", cell.rstrip(",;"))]
    if len(parts) == 1 or mostly([is_word(part) for part in parts]):
        return parts
    return [cell]


def is_run(cell: str) -> bool:
    """Tell whether a cell is several words with only spaces between them, and not a sentence."""
    words = pieces(cell)
    if len(words) < 2 or GRAMMAR.search(cell) or re.search("[,;]", cell):
        return False
    return sum(map(is_word, words)) > 0.6 * len(words)


def names_words(heading: str) -> bool:
    """Return True for a heading such as "Spelling word", but not for one such as "Word class"."""
    name = re.sub(r"[\W\d_]+", " ", heading.lower()).strip()
    if HEADING.fullmatch(name):
        return True
    is_definition = name.startswith(("a ", "an ")) or name.count(" ") > 2
    last_word = name.rpartition(" ")[2]
    return not is_definition and bool(HEADING.fullmatch(last_word))


def breaks_pattern(first: str, rest: list[str]) -> bool:
    """Tell whether a word breaks the order of the rest or, if they have none, their length."""
    if len(rest) > 1 and rest == sorted(rest):
        return first > rest[0]
    lengths = set(map(len, rest))
    return len(rest) > 4 and len(lengths) == 1 and len(first) not in lengths


def case_of(text: str) -> str:
    """Say whether a text is in "lower", "upper" or "mixed" case."""
    if text.islower():
        return "lower"
    if text.isupper():
        return "upper"
    return "mixed"


def kind_of(cell: str) -> str:
    """Say how a cell is written: as a word in some case, as a "number", or in some "other" way."""
    cell = ARTICLE.sub("", undecorated(cell))
    if is_word(cell):
        return case_of(cell)
    if is_number(cell):
        return "number"
    return "other"
