"""How often the hangman assistant wins with six lives, beside advice that assumes the list.

python benchmarks/hangman_advice.py [--games N] [--search]

Both players take the first suggestion, and get the same words.
"""

import random
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from statistics import mean, stdev

import wordgames as wg
from wordgames.playing import Assistant, Setup, advise, without_search
from wordgames.words import USUAL_LENGTHS, decent

LIVES = 6
Player = Callable[[Assistant], str | None]


def mixed(assistant: Assistant) -> str:
    return assistant.advice().suggestions[0].guess


def list_alone(assistant: Assistant) -> str | None:
    """Call the letter that is best if the word is listed, and give up when no listed word fits."""
    if not assistant.position.size:
        return None
    return advise(assistant.position, LIVES).suggestions[0].guess


def wins(assistant: Assistant, words: list[str], players: list[Player]) -> Iterator[tuple]:
    """Yield each player with each word that it wins. Games are played as one while they agree."""
    if assistant.misses == LIVES:
        return
    if assistant.won:
        yield from ((player, words[0]) for player in players)
        return
    callers = defaultdict(list)
    for player in players:
        callers[player(assistant)].append(player)
    callers.pop(None, None)
    for letter, agreeing in callers.items():
        classes = defaultdict(list)
        for word in words:
            classes[assistant.game.rule(letter, word)].append(word)
        for reply, members in classes.items():
            assistant.submit(f"{letter}={reply}")
            yield from wins(assistant, members, agreeing)
            assistant.undo()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each kind of listed word")
    parser.add_argument("--search", action="store_true", help="use proven hints too")
    options = parser.parse_args()

    wide = wg.load_words("wide")
    listed = decent([word for word in wide if len(word) in USUAL_LENGTHS])
    usage = wg.commonness(wide)
    others = set(wg.load_words("nltk")).difference(wide)
    unlisted = sorted(word for word in others if len(word) in USUAL_LENGTHS)
    chance = random.Random(2)  # the assistant's chance of an unlisted word was chosen on seed 1
    samples = {
        "listed, by commonness": chance.choices(listed, map(usage.get, listed), k=options.games),
        "listed, all alike": chance.choices(listed, k=options.games),
        "unlisted": chance.choices(unlisted, k=options.games // 5),
    }

    won = set()
    with nullcontext() if options.search else without_search():
        for length in USUAL_LENGTHS:
            words = [word for sample in samples.values() for word in sample if len(word) == length]
            if words:
                assistant = Assistant(Setup("hangman", length), lives=LIVES)
                won.update(wins(assistant, words, [list_alone, mixed]))

    for name, sample in samples.items():
        before = [(list_alone, word) in won for word in sample]
        after = [(mixed, word) in won for word in sample]
        gains = [new - old for old, new in zip(before, after, strict=True)]
        margin = 1.96 * stdev(gains) / len(gains) ** 0.5
        print(
            f"{name}: list alone {mean(before):.1%}, mixed {mean(after):.1%}, "
            f"gain {100 * mean(gains):+.2f} ± {100 * margin:.2f} points"
        )


if __name__ == "__main__":
    main()
