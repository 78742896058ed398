"""A page of puzzles to print, with the worked solutions on pages of their own."""

from collections.abc import Iterable, Sequence
from html import escape

from wordgames._util.phrases import listing
from wordgames.errors import WordGamesError, WordListError
from wordgames.game import distinct
from wordgames.games.yinique import Yinique
from wordgames.letters import Letters
from wordgames.puzzles.chance import Chance
from wordgames.puzzles.making import make_puzzle
from wordgames.puzzles.proofs import GRADES
from wordgames.puzzles.puzzle import Puzzle, explain, game_of
from wordgames.puzzles.vocabulary import classroom
from wordgames.words import load_words

LENGTHS = (3, 4)
MOST_PUZZLES = 60
MOST_FAILURES = 25  # answers tried for one puzzle
ENOUGH_PROBES = 150

STYLE = """
@page { margin: 15mm }
body { font: 11pt/1.35 "DejaVu Sans", Verdana, sans-serif; color: #000; background: #fff;
       max-width: 180mm; margin: 0 auto }
h1 { font-size: 18pt; margin: 0 } h2 { font-size: 11pt; margin: 0 0 2mm } p { margin: 2mm 0 }
header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline }
.rules, .solutions { font-size: 9.5pt }
.puzzles { display: grid; grid-template-columns: repeat(auto-fill, minmax(70mm, 1fr)); gap: 4mm;
           margin: 4mm 0 2mm }
.puzzle { border: 1px solid; border-radius: 2mm; padding: 3mm; break-inside: avoid;
          min-height: 52mm; display: flex; flex-direction: column }
.clues { display: flex; gap: 6mm; flex: 1 }
ul { list-style: none; margin: 0; padding: 0; font: 12pt/1.25 "DejaVu Sans Mono", monospace;
     letter-spacing: .15em }
h3 { font-size: 9.5pt; margin: 0; border-bottom: 1px solid }
.answer { margin: auto 0 0 auto; display: flex }
.answer span { width: 8mm; height: 9mm; border: 1px solid; margin-left: -1px }
small, h2 span { font-weight: normal; color: #444 }
.solutions { break-before: page } .solution { break-inside: avoid; margin-top: 4mm }
ol { margin: 0; padding-left: 7mm; white-space: pre-line }
@media screen { body { padding: 4mm } .solutions { margin-top: 60vh; border-top: 1px dashed } }
"""
RULES = """
<p>Each puzzle hides a word. A <b>hit</b> is a letter of a clue that is the same as the hidden
word's letter <i>in the same place</i>. You are told only whether each clue has an <b>odd</b> number
of hits (1 or 3) or an <b>even</b> number (0 or 2). Zero hits counts as even.
A clue is never the answer.</p>
<p>If the hidden word were DOG, then COT would be odd (one hit), COG even (two) and CAT even (zero).
<b>To start:</b> look for two clues that differ in just one letter, or for odd clues that cannot
share a hit. On a hard puzzle, suppose a letter and see whether the clues can still be true.</p>
"""


def worksheet(
    seed: object = 0,
    count: int = 6,
    lengths: Sequence[int] = LENGTHS,
    grades: Sequence[str] = GRADES,
    words: Sequence[str] | None = None,
) -> str:
    """Write a page of puzzles to print, with the worked solutions on pages of their own.

    Parameters
    ----------
    seed : object, default 0
        The same seed and arguments give the same puzzles.
    count : int, default 6
        How many puzzles, from 1 to 60. The easiest come first.
    lengths : sequence of int, default (3, 4)
        The lengths of the answers: 3, 4 or both.
    grades : sequence of str, default all
        Any of "easy", "medium" and "hard".
    words : sequence of str or str, optional
        The answers to choose from, or a list's name or path. The default is "common".

    Returns
    -------
    str
        The page, as HTML.

    Examples
    --------
    >>> from wordgames.puzzles import worksheet
    >>> page = worksheet(count=1, grades=["easy"], words=["ship"])
    >>> "Puzzle 1: SHIP" in page
    True
    """
    numbered = list(enumerate(choose_puzzles(seed, count, lengths, grades, words), 1))
    label = f"<small>Sheet {escape(str(seed))}</small>"
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Odd or even?</title><style>{STYLE}</style></head><body>
<header><h1>Odd or even?</h1><span>Name: ______________________</span></header>
<div class="rules">{RULES}</div>
<main class="puzzles">{"".join(_question(*item) for item in numbered)}</main>
{label} <small>· A game by Anatol W. Holt, from Martin Gardner's column of April 1969</small>
<section class="solutions"><header><h1>Worked solutions</h1>{label}</header>
{"".join(_solution(*item) for item in numbered)}</section>
</body></html>
"""


def choose_puzzles(
    seed: object,
    count: int,
    lengths: Sequence[int],
    grades: Sequence[str],
    words: Sequence[str] | None,
) -> list[Puzzle]:
    """Make puzzles with different answers, spread evenly over the grades and lengths."""
    if not 1 <= count <= MOST_PUZZLES:
        raise WordGamesError(f"A worksheet has 1 to {MOST_PUZZLES} puzzles, not {count}.")
    if not lengths or not set(lengths) <= set(LENGTHS):
        raise WordGamesError("A worksheet's words have 3 or 4 letters.")
    if not grades or not set(grades) <= set(GRADES):
        raise WordGamesError("A grade is easy, medium or hard.")
    source = load_words(words or "common") if isinstance(words, str | None) else distinct(words)
    suitable = classroom(word for word in source if len(word) in lengths)
    chance = Chance(seed)
    answers = {}
    for length in sorted(lengths):
        answers[length] = chance.shuffled(sorted({w for w in suitable if len(w) == length}))
    games = {length: _game(pool, source) for length, pool in answers.items() if pool}
    if not games:
        raise WordListError(
            f"The list has no word of {listing(answers, 'or')} letters for a worksheet."
        )
    for pool in answers.values():  # a plural makes a dull answer, so it comes last
        pool.sort(key=lambda word: word.endswith("s") and not word.endswith("ss"))
    ordered = [grade for grade in GRADES if grade in grades]
    puzzles = []
    for number in range(count):
        grade = ordered[number * len(ordered) // count]
        left = [length for length in games if answers[length]]
        if not left:  # then `_next_puzzle` says that the list is too short
            left = list(games)
        length = left[number % len(left)]
        puzzles.append(_next_puzzle(games[length], answers[length], seed, grade))
    return puzzles


def _game(answers: list[str], source: Sequence[str]) -> Yinique:
    """Make the game. A short list, such as a week's spellings, borrows everyday words as clues."""
    words = set(answers)
    if len(words) < ENOUGH_PROBES and "".join(source).isascii():
        words.update(classroom(load_words("common", len(answers[0]))))
    return game_of(sorted(words), Letters.of(source))


def _next_puzzle(game: Yinique, answers: list[str], seed: object, grade: str) -> Puzzle:
    for answer in answers[:MOST_FAILURES]:
        if puzzle := make_puzzle(game, answer, game.targets, seed, grade):
            answers.remove(answer)
            return puzzle
    raise WordListError(
        f"The list has too few words of {game.length} letters for another {grade} puzzle. "
        "Ask for fewer puzzles, or use a longer list."
    )


def _items(texts: Iterable[str]) -> str:
    return "".join(f"<li>{escape(text)}</li>" for text in texts)


def _question(number: int, puzzle: Puzzle) -> str:
    columns = "".join(
        f"<div><h3>{reply.title()}</h3><ul>{_items(puzzle.probes(reply))}</ul></div>"
        for reply in ("even", "odd")
    )
    return (
        f'<section class="puzzle"><h2>Puzzle {number} <span>{puzzle.grade}</span></h2>'
        f'<div class="clues">{columns}'
        f'<div class="answer">{"<span></span>" * len(puzzle.answer)}</div></div></section>\n'
    )


def _solution(number: int, puzzle: Puzzle) -> str:
    answer = escape(puzzle.field.letters.show(puzzle.answer))
    return (
        f'<section class="solution"><h2>Puzzle {number}: {answer} '
        f"<span>{escape(repr(puzzle))}</span></h2><ol>{_items(explain(puzzle))}</ol></section>\n"
    )
