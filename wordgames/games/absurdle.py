"""Absurdle: Wordle against a host with no fixed target."""

from wordgames.games.wordle import Wordle


class Absurdle(Wordle):
    """The host keeps the largest class of replies (`wordgames.adversary`). There is no cap."""

    max_guesses = None
    adversarial = True
