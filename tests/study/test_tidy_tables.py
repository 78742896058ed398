"""The tidy tables that the notebooks share."""

from collections import Counter

import pytest

import wordgames as wg
from wordgames.study import Study, attempts_log, letter_counts


def test_letter_counts_against_a_plain_count():
    words = wg.load_words("common")[::7]
    plain = Counter((len(w), i, letter) for w in words for i, letter in enumerate(w, 1))
    table = letter_counts(words)
    assert table.set_index(["length", "position", "letter"])["count"].to_dict() == plain
    assert letter_counts(words, [4]).equals(table[table.length == 4].reset_index(drop=True))


def test_letter_counts_know_the_lists_letters():
    assert list(letter_counts(["σος"]).letter) == ["σ", "ο", "σ"]
    assert list(letter_counts(["z", "é", "f"]).letter) == ["é", "f", "z"]


@pytest.mark.parametrize("name", ["alphabetical", "reverse", "V3", "V4", "likeliest"])
@pytest.mark.parametrize("words", [wg.load_words("common", 4)[::9], ["λογος", "σοφος", "σωστα"]])
def test_the_log_is_what_playing_move_by_move_gives(name, words):
    game = wg.Hangman(words)
    played, log = wg.evaluate(game, name).set_index("target"), attempts_log([game], [name])
    assert log.set_index("word").attempts.to_dict() == played.attempts.to_dict()
    assert log.set_index("word").misses.to_dict() == played.misses.to_dict()
    some = attempts_log([game], {"mine": name}, words[:2])
    assert dict(zip(some.word, some.attempts, strict=True)) == played.attempts[words[:2]].to_dict()
    assert set(some.strategy) == {"mine"}


def test_typed_words_are_read_as_a_game_reads_them():
    game = wg.Hangman(wg.load_words("common", 5))
    plain = attempts_log([game], ["V3"], ["quick"])
    assert attempts_log(game, "V3", " QUICK ").equals(plain)
    assert attempts_log([game], ["V3"], ["Quick", "quick"]).equals(plain)
    assert letter_counts(["See", "SEA"]).equals(letter_counts(["see", "sea"]))
    assert letter_counts("see").equals(letter_counts(["see"]))
    with pytest.raises(wg.WordGamesError, match="No game has the length of 'jazz'"):
        attempts_log([game], ["V3"], ["quick", "jazz"])
    with pytest.raises(wg.WordGamesError, match="QU1CK"):
        attempts_log([game], ["V3"], ["qu1ck"])
    with pytest.raises(wg.WordGamesError, match="'see sea' is not a word"):
        letter_counts("see sea")


def test_the_log_takes_functions_trees_and_the_optimum():
    def backwards(position):
        return max(set(position.game.guesses) - position.played)

    short, long = (wg.Hangman(wg.load_words("common", n)[::60]) for n in (3, 4))
    best = {game.length: wg.solve(game) for game in (short, long)}
    log = attempts_log([short, long], [backwards, "reverse", "optimal", best[3], best[4].tree])
    misses = log.groupby(["strategy", "length"]).misses.sum()
    assert misses["backwards"].equals(misses["reverse"])
    totals = {length: found.total for length, found in best.items()}
    assert misses["optimal"].to_dict() == misses["tree"].to_dict() == totals
    with pytest.raises(wg.WordGamesError, match="Two strategies are called 'backwards'"):
        attempts_log([short], [backwards, backwards])
    with pytest.raises(wg.WordGamesError, match="tree is for words of 4 letters"):
        attempts_log([short], [best[4]])


def test_the_reference_totals_of_v3_and_v4():
    games = [wg.Hangman(words) for words in Study("scowl").by_length().values()]
    totals = attempts_log(games, ["V3", "V4"]).groupby("strategy").attempts.sum()
    assert totals.to_dict() == {"V3": 4_078_759, "V4": 5_466_362}


@pytest.mark.parametrize(
    ("slip", "fault"),
    [
        (lambda: [][0], "raised IndexError('list index out of range')"),
        (lambda: None, "returned None"),
        (lambda: ["d"], "returned ['d']"),
        (lambda: "dog", "returned 'dog'"),
        (lambda: "O", "returned 'O'"),
    ],
)
@pytest.mark.parametrize("words", [None, ["dog", "cat"]])
def test_a_slip_is_blamed_on_its_label_with_the_word_and_the_board(slip, fault, words):
    def mine(position):
        if position.clues == (("c", "___"), ("o", "_o_")):
            return slip()
        return next(letter for letter in "coatdg" if letter not in position.played)

    game = wg.Hangman(["cat", "cot", "dog"])
    with pytest.raises(wg.WordGamesError) as caught:
        attempts_log([game], {"team 1": "V3", "team 2": mine}, words)
    where = "on the word 'dog', with the board _o_ after missing c."
    assert str(caught.value).startswith(f"The strategy `team 2` {fault} {where}")
