"""Worldle: guess a country, and learn the distance and direction to the target."""

import csv
import difflib
import re
import unicodedata
from functools import cache
from math import atan2, cos, degrees, hypot, radians, sin
from typing import Any

from wordgames._util.files import DATA
from wordgames.errors import IllegalMoveError, WordGamesError
from wordgames.game import Game, checksum
from wordgames.letters import tidy

EARTH_RADIUS_KM = 6371.0
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Worldle(Game):
    """Guess a country. Each reply gives the distance and the direction to the target.

    The distance is along a great circle, and the direction is the compass point on which that
    circle sets out.

    Parameters
    ----------
    rounding : int, default 1
        Distances are rounded to the nearest multiple of this many kilometres.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.Worldle(rounding=500).reply("Spain", "Poland")
    '2000 km NE'
    """

    max_guesses: int | None = 6

    def __init__(self, rounding: int = 1) -> None:
        if not isinstance(rounding, int) or rounding < 1:
            raise WordGamesError(f"rounding must be a whole number of km, not {rounding!r}.")
        self.rounding = rounding
        with (DATA / "countries" / "countries.csv").open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        self.places = {tidy(r["name"]): (float(r["latitude"]), float(r["longitude"])) for r in rows}
        self.spellings = {
            plain_name(spelling): tidy(row["name"])
            for row in rows
            for spelling in filter(None, [row["name"], *row["also"].split("|")])
        }
        super().__init__(self.places)

    def rule(self, guess: str, target: str) -> str:
        if guess == target:
            return "win"
        distance, point = _course(self.places[guess], self.places[target])
        return f"{self._rounded(distance)} km {point}"

    def _rounded(self, distance: float) -> int:
        return round(distance / self.rounding) * self.rounding

    def read_target(self, text: str) -> str:
        if name := self.spellings.get(plain_name(text)):
            return name
        near = difflib.get_close_matches(plain_name(text), self.spellings, 1)
        hint = f" Did you mean {self.spellings[near[0]].upper()}?" if near else ""
        raise IllegalMoveError(f"{text.strip()!r} is not a country in the list.{hint}")

    def read_reply(self, guess: str, text: str) -> str:
        typed = tidy(text).replace(",", "").replace(" ", "")
        parts = re.fullmatch(r"([0-9]{1,5})(?:km)?([nesw]{1,2})", typed)
        if parts and parts[2].upper() in COMPASS:
            return f"{self._rounded(int(parts[1]))} km {parts[2].upper()}"
        if typed == "win":
            return typed
        raise IllegalMoveError(f"A reply looks like '1200 km NE' or 'win', not {text.strip()!r}.")

    @property
    def identity(self) -> dict[str, Any]:
        places = checksum(map(str, self.places.items()))
        return super().identity | {"rounding": self.rounding, "places": places}


@cache  # games with different roundings share these
def _course(start: tuple[float, float], end: tuple[float, float]) -> tuple[float, str]:
    """Return the distance between two places on a great circle, and the way to set out."""
    here, west, there, east = map(radians, (*start, *end))
    northward = cos(here) * sin(there) - sin(here) * cos(there) * cos(east - west)
    eastward = cos(there) * sin(east - west)
    upward = sin(here) * sin(there) + cos(here) * cos(there) * cos(east - west)
    distance = EARTH_RADIUS_KM * atan2(hypot(northward, eastward), upward)
    return distance, COMPASS[round(degrees(atan2(eastward, northward)) / 45) % 8]


def plain_name(name: str) -> str:
    """Drop case, accents, spaces, punctuation, "the" and "and", and spell out "St"."""
    words = re.sub(r"\b(the|and)\b", "", re.sub(r"\bst\b", "saint", tidy(name)))
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", words)))
