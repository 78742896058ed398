"""A shared result is found by its squares, whatever was pasted with it."""

import pytest

import wordgames as wg
from wordgames.playing import Setup, assistant_reading

WORDLE = Setup("wordle", words=["crate", "solid", "admin", "admix", "mortal"])
FIRST, SECOND, THIRD = ROWS = ["⬛⬛🟨⬛⬛", "⬛⬛⬛🟩🟨", "🟩🟩🟩🟩🟩"]
GRID = "\n".join(ROWS)
REPLIES = ["--Y--", "---GY", "GGGGG"]
ADMIN = (("crate", "--Y--"), ("solid", "---GY"), ("admin", "GGGGG"))


@pytest.mark.parametrize(
    "text",
    [
        f"Five Letters 3/6\n{GRID}",
        f"got lucky today\n\nWordle 987 3/6\n\n{GRID}",
        f"Le Mot (@LeMot) #42 3/6\n\n{GRID}\n\nhttps://example.org/mot",
        f"joguei example.org #321 *3/6 🔥 4\n\n{GRID}",
        f"ワードル 3/6\n{GRID}",
        f"I found this 5-letter word in 3/6 tries.\n\n{GRID}\n\nCan you?",
        f"[10:32, 01/02/2024] Me: Wordle 987 3/6\n\n{GRID}",
        f"\ufeffWordle 987 3/6\n\u200b\n{GRID}\n\nSkill 92/99\nLuck 40/99",
        f"great\n{GRID}",
        f"great start today\n{GRID}",
        f"e=mc2, and my answer: no idea\n{GRID}",
        f"so close 🟩 today\n{GRID}",
        f"all 🟩🟩🟩🟩🟩 at last!\nWordle 1 3/6\n{GRID}",
        f"Look: {GRID} what luck",
        f"{FIRST}\nugh\n{SECOND}\n{THIRD}",
        f"{FIRST} 412 left\n{SECOND} 3 left\n{THIRD}",
        f"1. {FIRST}\n2. {SECOND}\n3. {THIRD}",
        f"> Wordle 987 3/6\n>\n> {FIRST}\n> {SECOND}\n> {THIRD}",
        f"```\nWordle 987 3/6\n{GRID}\n```",
        "<br>".join(["Wordle 1 3/6", *ROWS]),
        "\n\n".join(ROWS),
        "\n".join(" ".join(row) for row in ROWS),
        GRID.replace("⬛", "▫\ufe0f"),
    ],
)
def test_the_text_around_a_grid_is_ignored(text):
    assistant = assistant_reading(WORDLE, text)
    assert assistant.waiting == REPLIES
    assistant.submit("crate solid admin")
    assert assistant.position.clues == ADMIN


def test_guesses_hidden_beside_their_rows_are_read():
    text = f"{FIRST} ||CRATE||\n{SECOND} ||SOLID||\n{THIRD} ||ADMIN||"
    assert assistant_reading(WORDLE, text).position.clues == ADMIN


def test_the_squares_give_the_length_of_the_words():
    text = "Seven hours later 2/6\n⬛⬛⬛⬛🟨⬛\n🟩🟩🟩🟩🟩🟩"
    assert assistant_reading(WORDLE, text).waiting == ["----Y-", "GGGGGG"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{FIRST}\n⬛⬛🟩🟨\n{THIRD}", "not in rows of 5 squares"),
        (GRID.replace("⬛", "🟥"), "what 🟥 means"),
    ],
)
def test_a_row_that_cannot_be_read_is_refused_and_not_dropped(text, message):
    with pytest.raises(wg.WordGamesError, match=message):
        assistant_reading(WORDLE, text)
