"""How many of Wordle's 3,158 answers the assistant reaches within six guesses.

python benchmarks/reach.py [--words LIST] [--greedy]

The player takes the first suggestion that Wordle accepts as a word, and types in the colours.
"""

import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext

import wordgames as wg
from wordgames.playing import Assistant, Setup, without_search

TURNS = 6


def wins(assistant: Assistant, answers: list[str], legal: set[str]) -> Iterator[int]:
    """The turn on which each of these answers is found, for those that are."""
    turn = len(assistant.entries) + 1
    offered = (suggestion.guess for suggestion in assistant.advice().suggestions)
    guess = next((word for word in offered if word in legal), None)
    if guess is None:
        return
    classes = defaultdict(list)
    for answer in answers:
        classes[assistant.game.rule(guess, answer)].append(answer)
    for reply, members in classes.items():
        if members == [guess]:
            yield turn
        elif turn < TURNS:
            try:
                assistant.submit(f"{guess}={reply}")
            except wg.WordGamesError:  # nothing in the assistant's list fits
                continue
            yield from wins(assistant, members, legal)
            assistant.undo()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--words", help="the assistant's list, if not its default")
    parser.add_argument("--greedy", action="store_true", help="never search, as in a browser")
    options = parser.parse_args()
    answers, legal = wg.load_words("wordle-answers-2023"), set(wg.load_words("wordle-guesses-2023"))
    assistant = Assistant(Setup("wordle", words=options.words))
    with without_search() if options.greedy else nullcontext():
        turns = list(wins(assistant, answers, legal))
    unlisted = len(set(answers) - set(assistant.game.targets))
    print(
        f"{len(turns):,} of {len(answers):,} within {TURNS} guesses, {sum(turns) / len(turns):.3f} "
        f"on average; {unlisted} are not in the list. {time.process_time():.0f} s of CPU."
    )


if __name__ == "__main__":
    main()
