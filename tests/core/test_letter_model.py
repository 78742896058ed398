"""The letter model and its mixture with a list, against nltk, brute force and published figures."""

import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise, product
from math import prod

import numpy as np
import pytest
from nltk.lm import KneserNeyInterpolated
from nltk.util import everygrams

import wordgames as wg
from wordgames.errors import IllegalMoveError, TooLargeError, WordListError
from wordgames.strategies import letter_model, mixed_chances, ngrams

FEW = ["tea", "eat", "ate", "seat", "east", "state", "taste", "tease", "rest", "stare", "a", "at"]
LETTERS = "aerst"


@pytest.fixture(scope="module")
def common():
    return wg.load_words("common")


@pytest.fixture(scope="module")
def english(common):
    return wg.LetterModel(common)


def kneser_ney(words, order):
    """Return a function that gives a word's chance, by the textbook's recursion."""
    counts = defaultdict(Counter)
    for word in words:
        text = "^" * (order - 1) + word + "$"
        for end in range(order - 1, len(text)):
            counts[text[end - order + 1 : end]][text[end]] += 1
    for length in range(order - 1, 0, -1):
        for context in [context for context in counts if len(context) == length]:
            counts[context[1:]].update(set(counts[context]))
    symbols = len(set("".join(words))) + 2

    def chance(letter, context):
        shorter = chance(letter, context[1:]) if context else 1 / symbols
        if context not in counts:
            return shorter
        after = counts[context]
        cuts = {seen: (0.8, 1.3, 1.7)[min(count, 3) - 1] for seen, count in after.items()}
        return (after[letter] - cuts.get(letter, 0) + sum(cuts.values()) * shorter) / after.total()

    def of_word(word):
        text = "^" * (order - 1) + word + "$"
        return prod(chance(text[i], text[i - order + 1 : i]) for i in range(order - 1, len(text)))

    return of_word


def completions(board, missed, alphabet=LETTERS):
    uncalled = [letter for letter in alphabet if letter not in board + missed]
    choices = [uncalled if letter == "_" else letter for letter in board]
    return ["".join(word) for word in product(*choices)]


def shares(weights, board, missed, alphabet=LETTERS):
    """Return the share of the words' weight that each uncalled letter is in."""
    total = sum(weights.values())
    return {
        letter: sum(weight for word, weight in weights.items() if letter in word) / total
        for letter in alphabet
        if letter not in board + missed
    }


def wins(choose, word, lives=6):
    board = "_" * len(word)
    missed = ""
    while board != word and len(missed) < lives:
        letter = choose(board, missed)
        assert letter not in board + missed
        if letter not in word:
            missed += letter
        board = "".join(c if c == letter or c in board else "_" for c in word)
    return board == word


@pytest.mark.parametrize("order", [1, 2, 3, 6, 10])
@pytest.mark.parametrize(
    ("board", "missed"),
    [("_", ""), ("___", ""), ("_t___", ""), ("__a__", "r"), ("e_e_", "sz"), ("_q_", "")],
)
def test_chances_are_those_of_brute_force(order, board, missed):
    of_word = kneser_ney(FEW, order)
    weights = {word: of_word(word) for word in completions(board, missed)}
    chances = wg.LetterModel(FEW, order).chances(board, missed)
    assert chances == pytest.approx(shares(weights, board, missed), abs=1e-6)
    assert np.diff(list(chances.values())).max(initial=0) < 1e-9


@pytest.mark.parametrize("order", [1, 2, 4])
def test_thinning_the_completions_changes_the_chances_little(order, monkeypatch):
    model = wg.LetterModel(FEW, order)
    thinned = model.chances("_______")
    # Two standard errors of a random sample of this size.
    reach = 2 * 0.5 / letter_model.BEAM**0.5
    monkeypatch.setattr(letter_model, "BEAM", len(LETTERS) ** 7)
    assert thinned == pytest.approx(model.chances("_______"), abs=reach)


def test_listed_words_can_be_excluded():
    of_word = kneser_ney(FEW, 6)
    model = wg.LetterModel(FEW, exclude_listed=True)
    for board in ["___", "_ea_"]:
        weights = {word: of_word(word) for word in completions(board, "") if word not in FEW}
        assert model.chances(board) == pytest.approx(shares(weights, board, ""), abs=1e-4)
    assert model.chances("te_", "rs") == pytest.approx({"a": 1})  # only a listed word fits


@pytest.mark.parametrize("order", [2, 3, 4])
def test_with_one_discount_it_is_nltks_kneser_ney(common, order, monkeypatch):
    monkeypatch.setattr(ngrams, "DISCOUNTS", np.array([0, 0.75, 0.75, 0.75], np.float32))
    words = common[::100]
    model = wg.LetterModel(words, order)
    padded = ["^" * (order - 1) + word + "$" for word in words]
    textbook = KneserNeyInterpolated(order, discount=0.75)
    runs = [
        [run for run in everygrams(text, max_len=order) if run[-1] != "^"] for text in padded
    ]  # nltk would otherwise learn to predict the padding
    textbook.fit(runs, vocabulary_text="".join(padded))

    weights = {}
    for word in completions("st_ng", "e", model.alphabet):
        text = "^" * (order - 1) + word + "$"
        runs = everygrams(text, min_len=order, max_len=order)
        weights[word] = prod(textbook.score(run[-1], run[:-1]) for run in runs)
    # nltk does not smooth the empty context, which makes a slight difference.
    expected = shares(weights, "st_ng", "e", model.alphabet)
    assert model.chances("st_ng", "e") == pytest.approx(expected, abs=0.002)


@pytest.mark.slow
def test_it_wins_79_games_in_100_on_words_held_out_of_nltks_list():
    words = sorted(wg.load_words("nltk"))
    held_out = words[::50]
    del words[::50]
    model = wg.LetterModel(words)
    choose = cache(model.best_letter)
    assert len(held_out) == 4688
    assert sum(wins(choose, word) for word in held_out) >= 0.79 * len(held_out)


def test_it_finds_new_words(common, english):
    for word in ["podcaster", "unfriending", "microblogging"]:
        assert word not in common and wins(english.best_letter, word)


def test_the_order_of_the_words_and_earlier_questions_change_nothing(common, english):
    first = english.chances("__e___", "a")
    english.chances("________")
    assert english.chances("__e___", "a") == first
    assert wg.LetterModel(word for word in reversed(common)).chances("__e___", "a") == first


def test_it_needs_only_numpy():
    program = """
import sys
for name in ["pandas", "numba", "nltk", "scipy", "matplotlib"]:
    sys.modules[name] = None
import wordgames as wg
from wordgames.strategies import mixed_chances
model = wg.LetterModel(["cat", "hat"])
print(model.best_letter("_a_"), *mixed_chances(model, [wg.Hangman(["hat"])], "_at"))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "t h c\n", done.stderr


@pytest.mark.parametrize("alphabet", ["абвгд", "àéîõü", "あいうえお", "𐐨𐐩𐐪𐐫𐐬"])
def test_another_alphabet_gives_the_same_chances(alphabet):
    table = str.maketrans(LETTERS, alphabet)
    model = wg.LetterModel(word.translate(table) for word in FEW)
    expected = wg.LetterModel(FEW).chances("_t__", "r")
    chances = model.chances("_t__".translate(table).upper(), "r".translate(table))
    assert chances == pytest.approx({c.translate(table): p for c, p in expected.items()})


def test_an_alphabet_of_thousands_of_letters():
    letters = [chr(0x4E00 + number) for number in range(1500)]
    words = [first + second for first, second in pairwise(letters)]
    assert wg.LetterModel(words, order=2).best_letter(letters[1400] + "_") == letters[1401]


def test_letters_are_read_as_the_games_read_them():
    greek = wg.LetterModel(["λόγος", "κόσμος", "ΣΟΦΌΣ"])
    assert "ς" not in greek.alphabet and greek.best_letter("λόγο_") == "σ"
    assert greek.chances("λό_ος") == greek.chances("ΛΌ_ΟΣ")
    assert wg.LetterModel(["ılık", "kış", "iki"]).best_letter("I_IK") == "l"
    assert wg.LetterModel(["café", "cafe\u0301s"]).best_letter("caf_") == "é"


def test_a_full_table_keeps_the_commonest_contexts(monkeypatch):
    monkeypatch.setattr(ngrams, "MOST_CELLS", 7 * 12)
    model = wg.LetterModel(FEW)
    assert model._ngrams.chances.shape == (12, 7)
    assert model._ngrams.chances.sum(axis=1) == pytest.approx(1)
    assert sum(model.chances("t_").values()) == pytest.approx(1)


def test_a_phrase_hits_unless_every_word_misses(english):
    first = english.chances("t_e", "air")
    second = english.chances("_i_ar_", "te")
    expected = {c: 1 - (1 - first[c]) * (1 - second[c]) for c in first}
    for board in ["t_e _i_ar_", "T_E / _I_AR_", "t_e-_i_ar_", "t_e'_i_ar_"]:
        assert english.chances(board) == pytest.approx(expected)


def test_the_longest_board_still_has_chances(english):
    chances = english.chances("qz" * 499 + "__")
    assert 1 <= sum(chances.values()) <= 2


def test_as_a_strategy_it_calls_the_best_letter_and_ignores_the_candidates(english):
    for listed in [["crane"], ["fuzzy", "crone"]]:
        position = wg.Hangman(listed).start().after("e", "____e").after("s", "_____")
        assert english(position) == english.best_letter("____e", "s")


def test_it_finishes_a_word_with_letters_that_it_never_saw():
    model = wg.LetterModel(["cat", "cot"])
    played = wg.evaluate(wg.Hangman(["cat", "cot"]), model, targets=["cut"])
    assert played.attempts[0] - played.misses[0] == 3
    assert model.chances("c_t", "ao") == {}
    assert wins(model.best_letter, "cut", lives=26)


@pytest.mark.parametrize(
    ("words", "order", "error", "message"),
    [
        ([], 6, WordListError, "at least one word"),
        ("scowl", 6, WordListError, "see load_words"),
        (None, 6, WordListError, "Expected a list of words"),
        (["cat", 7], 6, WordListError, "7 is not"),
        (["cat", "b2b"], 6, WordListError, "'b2b' is not made of letters"),
        (FEW, 0, wg.WordGamesError, "from 1 to 10, not 0"),
        (FEW, 11, wg.WordGamesError, "from 1 to 10, not 11"),
        (FEW, 2.5, wg.WordGamesError, "whole number"),
    ],
)
def test_bad_words_and_orders_are_refused(words, order, error, message):
    with pytest.raises(error, match=message):
        wg.LetterModel(words, order)


@pytest.mark.parametrize(
    ("board", "missed", "error", "message"),
    [
        ("", "", IllegalMoveError, "The board is empty"),
        (None, "", IllegalMoveError, "Expected text"),
        ("t3_", "", IllegalMoveError, "not '3'"),
        ("t__", "a?", IllegalMoveError, "Only letters can be missed"),
        ("t__", "T", IllegalMoveError, "'t' is on the board"),
        ("tea", "", IllegalMoveError, "has no blank"),
        ("_" * 1001, "", TooLargeError, "the limit is 1,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_boards_are_refused(board, missed, error, message):
    with pytest.raises(error, match=message):
        wg.LetterModel(FEW).best_letter(board, missed)


def test_it_refuses_another_game():
    with pytest.raises(wg.WordGamesError, match="hangman only, not Wordle"):
        wg.evaluate(wg.Wordle(["tea", "eat"]), wg.LetterModel(FEW))


@pytest.mark.parametrize("unlisted", [0.1, 0.7])
@pytest.mark.parametrize("weights", [None, {"tea": 5, "eat": 1, "ate": 0}])
@pytest.mark.parametrize(("board", "missed"), [("___", ""), ("__a", "s"), ("_t_", ""), ("s__", "")])
def test_the_mixture_is_bayes_rule(board, missed, weights, unlisted):
    start = wg.Hangman(["tea", "eat", "ate"]).start().weighted(weights)
    listed = dict(zip(start.candidates, start.chances, strict=True))
    of_word = kneser_ney(FEW, 6)
    of_length = sum(map(of_word, completions("___", "")))
    priors = {
        word: (1 - unlisted) * listed.get(word, 0) + unlisted * of_word(word) / of_length
        for word in completions(board, missed)
    }
    chances = mixed_chances(wg.LetterModel(FEW), [start], board, missed, unlisted)
    assert chances == pytest.approx(shares(priors, board, missed), abs=1e-6)


def test_the_mixture_leaves_another_length_to_the_model_and_knows_the_lists_letters():
    model = wg.LetterModel(FEW)
    games = [wg.Hangman(["tea", "zoo"])]
    assert mixed_chances(model, games, "t___") == model.chances("t___")
    assert next(iter(mixed_chances(model, games, "_oo"))) == "z"


def test_the_mixture_refuses_bad_arguments():
    model = wg.LetterModel(FEW)
    with pytest.raises(wg.WordGamesError, match="above 0 and below 1, not 0"):
        mixed_chances(model, [], "t__", unlisted=0)
    with pytest.raises(wg.WordGamesError, match="list of Hangman games"):
        mixed_chances(model, ["tea"], "t__")
