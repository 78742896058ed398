"""How each game's clues are typed."""


class Notation:
    """A guess and its reply: `guess=reply`."""


class Colours(Notation):
    """Replies of coloured squares."""


class Boards(Colours):
    """A reply for each board."""


class Calls(Notation):
    """Hangman's letters and boards."""
