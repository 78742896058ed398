"""Worldle as it is played elsewhere, with other centres and another kind of direction."""

import csv
import re
from collections.abc import Sequence
from functools import cache
from math import asin, atan2, cos, hypot, log, pi, radians, sin, sqrt, tan

import numpy as np

from wordgames._util.files import DATA
from wordgames.errors import IllegalMoveError
from wordgames.game import Game, altered
from wordgames.games.worldle import COMPASS, EARTH_RADIUS_KM, Worldle, plain_name
from wordgames.letters import tidy
from wordgames.playing.advice.notation.clues import Notation
from wordgames.position import Clue, Position

WHY = (
    "A direction is the one in which the shortest route sets out, so India lies N of the United "
    "States: that route passes near the pole."
)
TOLERANCE_KM = 400  # atlases put the centre of a large country about this far apart
EQUATOR_RADIUS_KM = 6378.137  # the web game's Earth
KM_PER_MILE = 1.609344
DIRECTIONS = {
    **dict(zip("⬆↗➡↘⬇↙⬅↖", COMPASS, strict=True)),
    **{"↑": "N", "→": "E", "↓": "S", "←": "W"},
    **{"north": "N", "east": "E", "south": "S", "west": "W"},
}
Place = tuple[float, float]


class Directions(Notation):
    """A distance and a direction, which need only be near to what some atlas gives.

    Our Worldle measures between the centres of the largest landmasses, and gives the direction in
    which the great circle sets out. The web game uses Google's centres, and the direction of the
    rhumb line, which is straight on a Mercator map. So both atlases and both directions are tried.
    A country is kept if it is within `TOLERANCE_KM` of where the clue puts it, and its weight is
    1 / (1 + error in km) squared.
    """

    exact = False

    def read(self, game: Worldle, text: str, earlier: Sequence[Clue] = ()) -> list[Clue]:
        if "=" not in text:
            text = re.sub(r"\s+(?=\d|win$|🎉)", "=", text, count=1)
        return super().read(game, text, earlier)

    def read_reply(self, game: Worldle, guess: str, text: str, earlier: Sequence[Clue]) -> str:
        typed = re.sub(r"\d+\s*%", "", tidy(text))  # the web game's proximity says nothing more
        for name, point in DIRECTIONS.items():
            typed = typed.replace(name, point.lower())
        typed = re.sub(r"[\s,'\ufe0f-]|\.(?=\d{3})", "", typed)
        if typed in ("win", "0", "0km", "0mi") or "🎉" in typed:
            return "win"
        parts = re.fullmatch(r"([0-9]{1,5}(?:\.[0-9]+)?)(km|mi|miles?)?([nesw]{1,2})", typed)
        if not parts or parts[3].upper() not in COMPASS:
            raise IllegalMoveError(
                f"A reply looks like '1200 km NE', '750 mi NE' or 'win', not {text.strip()!r}."
            )
        unit = 1 if parts[2] in (None, "km") else KM_PER_MILE
        return game.read_reply(guess, f"{round(float(parts[1]) * unit)} km {parts[3]}")

    def elsewhere(self, game: Worldle) -> Game:
        """Add the territories that the web game has and ours lacks."""
        extra = {name: place for name, place in _web_centres().items() if name not in game.places}
        spellings = game.spellings | {plain_name(name): name for name in extra}
        larger = altered(game, places=game.places | extra, spellings=spellings)
        return self.including(larger, extra, [])

    def after(self, position: Position, clue: Clue) -> Position:
        """Keep the candidates within the tolerance, each weighted by how closely it fits."""
        game = position.game
        guess, reply = clue
        assert isinstance(game, Worldle)
        errors = np.array([_error(game, guess, reply, name) for name in position.candidates])
        weights = np.zeros(len(game.targets))
        if position.size:
            weights[position.fits] = position.chances / (1 + errors) ** 2
        return Position(
            game, (*position.clues, clue), position.fits[errors <= TOLERANCE_KM], weights
        )


def _error(game: Worldle, guess: str, reply: str, target: str) -> float:
    """Measure the km from the target to where the clue puts it, in the atlas that fits better."""
    if reply == "win" or guess == target:
        return 0 if reply == "win" and guess == target else np.inf
    km, _, point = reply.split()
    heading = COMPASS.index(point) * pi / 4
    errors = []
    for places, radius in ((game.places, EARTH_RADIUS_KM), (_web_centres(), EQUATOR_RADIUS_KM)):
        if guess in places and target in places:
            arc, directions = _route(places[guess], places[target])
            along = max(abs(arc * radius - int(km)) - game.rounding / 2, 0)
            turn = min(abs((direction - heading + pi) % (2 * pi) - pi) for direction in directions)
            across = max(turn - pi / 8, 0) * arc * radius
            errors.append(hypot(along, across))
    return min(errors, default=np.inf)


def _route(start: Place, end: Place) -> tuple[float, tuple[float, float]]:
    """Return the arc between two places, and the directions of great circle and rhumb line."""
    here = radians(start[0])
    there = radians(end[0])
    east = (radians(end[1] - start[1]) + pi) % (2 * pi) - pi
    chord = sqrt(sin((there - here) / 2) ** 2 + cos(here) * cos(there) * sin(east / 2) ** 2)
    northward = cos(here) * sin(there) - sin(here) * cos(there) * cos(east)
    up_the_map = log(tan(pi / 4 + there / 2) / tan(pi / 4 + here / 2))
    great_circle = atan2(cos(there) * sin(east), northward)
    rhumb_line = atan2(east, up_the_map)
    return 2 * asin(min(chord, 1)), (great_circle, rhumb_line)


@cache
def _web_centres() -> dict[str, Place]:
    """Return Google's centres of countries, which the web game uses, under our names."""
    spellings = Worldle().spellings
    centres = {}
    with (DATA / "countries" / "dspl.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            short = tidy(re.sub(r"\[.*\]", "", row["name"]))
            name = spellings.get(plain_name(row["name"]))
            if name is None:
                name = spellings.get(plain_name(short), short)
            if row["latitude"]:
                centres[name] = (float(row["latitude"]), float(row["longitude"]))
    return centres
