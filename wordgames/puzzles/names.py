"""Clues for an answer that is in no list, such as a first name.

A solver cannot look a name up, so the clues must settle every letter. Three probes settle one
letter if they have different letters in that place, one of them right, and differ elsewhere only
in places that are settled already. The last letter needs only one probe.
"""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from string import ascii_lowercase

from wordgames._util.phrases import listing
from wordgames.errors import IllegalMoveError
from wordgames.games.yinique import Yinique
from wordgames.letters import SORTED_AS, Letters
from wordgames.puzzles.chance import Chance
from wordgames.puzzles.vocabulary import classroom

PUNCTUATION = {
    "-": "hyphen",
    "\N{HYPHEN}": "hyphen",
    "\N{NON-BREAKING HYPHEN}": "hyphen",
    "'": "apostrophe",
    "\N{RIGHT SINGLE QUOTATION MARK}": "apostrophe",
    ".": "full stop",
    " ": "space",
}
GROUP = 3  # the probes that settle a letter


def spell_name(name: str, game: Yinique) -> tuple[str, str]:
    """Spell a name without punctuation, and without the accents that the game's words lack.

    Return the spelling, and a sentence on what was dropped, which is empty if nothing was.
    """
    spelling = ""
    dropped = []
    for character in game.letters.read(name):
        if character in PUNCTUATION:
            dropped.append(PUNCTUATION[character])
            continue
        bare = _without_accent(character, game)
        if bare != character:
            dropped.append("accent")
        spelling += bare
    if not spelling.isalpha():
        raise IllegalMoveError(f"A puzzle hides a word or a name made of letters, not {name!r}.")
    if not dropped:
        return spelling, ""
    kinds = listing(dict.fromkeys(dropped), "or")
    return spelling, f"The answer is spelled without any {kinds}."


def _without_accent(letter: str, game: Yinique) -> str:
    if letter.isascii() or game.letters.plain(letter) in game.alphabet:
        return letter
    bare = Letters(fold_accents=True).read(letter).casefold().translate(SORTED_AS)
    if bare.isascii() or bare in game.alphabet:
        return bare
    return letter


class NameMaker:
    """Choose probes that settle an answer letter by letter: words if possible, or else strings.

    If `easy` is true, the probes that settle a letter differ in no other place.
    """

    def __init__(self, answer: str, words: Iterable[str], chance: Chance, easy: bool) -> None:
        self.answer = answer
        self.chance = chance
        self.easy = easy
        self.all_words = chance.shuffled(sorted(word for word in words if word != answer))
        self.words = [word for word in self.all_words if len(word) == len(answer)]
        self.alphabet = sorted(set(answer).union(*self.all_words))
        if not self.all_words or len(self.alphabet) < GROUP:
            self.alphabet = sorted({*self.alphabet, *ascii_lowercase})
        self.unsettled = chance.shuffled(range(len(answer)))
        self.chosen: list[str] = []

    def probes(self) -> list[str]:
        """Return the probes, in a random order."""
        while self.unsettled:
            place, group = self._next_group()
            self.chosen += self._new(group)
            self.unsettled.remove(place)
        return self.chance.shuffled(self.chosen)

    def _new(self, group: Sequence[str]) -> list[str]:
        return [probe for probe in group if probe not in self.chosen]

    def _next_group(self) -> tuple[int, list[str]]:
        """Return the next place to settle, and the probes that settle it."""
        for place in self.unsettled:
            if group := self._words_for(place):
                return place, group
        # Strings go to the letter that fewest words have, as words are least likely to settle it.
        place = min(self.unsettled, key=lambda place: len(self._hitting(place)))
        return place, self._strings_for(place)

    def _hitting(self, place: int) -> list[str]:
        return [word for word in self.words if word[place] == self.answer[place]]

    def _words_for(self, place: int) -> list[str]:
        """Find the words that settle a place with the fewest new clues, if there are any."""
        if self.unsettled == [place]:
            return self._hitting(place)[:1]
        must_agree = range(len(self.answer)) if self.easy else self.unsettled
        other_letters = itemgetter(*(other for other in must_agree if other != place))
        families: dict[object, dict[str, str]] = {}
        for probe in self.chosen + self.words:
            family = families.setdefault(other_letters(probe), {})
            family.setdefault(probe[place], probe)
        groups = []
        for family in families.values():
            if len(family) >= GROUP and self.answer[place] in family:
                hit = family.pop(self.answer[place])
                groups.append([hit, *family.values()][:GROUP])
        return min(groups, key=lambda group: len(self._new(group)), default=[])

    def _strings_for(self, place: int) -> list[str]:
        """Make the strings that settle a place, by changing that letter of another probe."""
        right = self.answer[place]
        models = self._models()
        while True:
            model = next(models)
            others = self.chance.shuffled(self.alphabet)
            letters = list(dict.fromkeys([right, model[place], *others]))
            size = 1 if self.unsettled == [place] else GROUP
            group = [model[:place] + letter + model[place + 1 :] for letter in letters[:size]]
            if self.answer not in group and classroom(group) == group:
                return group

    def _models(self) -> Iterator[str]:
        """Yield strings to change: the probes so far, then words, then any letters."""
        length = len(self.answer)
        yield from self.chance.shuffled(self.chosen)
        yield from self.words
        for word in self.all_words:
            yield (word * length)[:length]
        while True:
            yield "".join(self.chance.pick(self.alphabet) for _ in range(length))
