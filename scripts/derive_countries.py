"""Derive data/countries from Natural Earth, as packed in the npm package world-atlas 2.0.2.

npm pack world-atlas@2.0.2 && python scripts/derive_countries.py world-atlas-2.0.2.tgz
"""

import csv
import io
import json
import sys
import tarfile
from typing import Any

import numpy as np

from wordgames.files import DATA, write_atomically

ABBREVIATIONS = {
    "Is.": "Islands", "I.": "Island", "N.": "Northern", "S.": "South", "W.": "Western",
    "St.": "Saint", "Rep.": "Republic", "Br.": "British", "Fr.": "French", "Eq.": "Equatorial",
    "Ter.": "Territory", "Herz.": "Herzegovina", "Barb.": "Barbuda",
}  # fmt: skip
# The name to show, then others that a player may type. Natural Earth's own is accepted too.
NAMES = {
    "United States of America": ["United States", "USA", "US"],
    "United Kingdom": ["United Kingdom", "UK", "Great Britain"],
    "United Arab Emirates": ["United Arab Emirates", "UAE"],
    "Dem. Rep. Congo": ["Democratic Republic of the Congo", "DR Congo", "DRC"],
    "Congo": ["Republic of the Congo"],
    "S. Geo. and the Is.": ["South Georgia"],
    "St. Vin. and Gren.": ["Saint Vincent and the Grenadines"],
    "Fr. S. Antarctic Lands": ["French Southern Lands"],
    "St-Martin": ["Saint Martin"],
    "St-Barthélemy": ["Saint Barthélemy"],
    "Faeroe Is.": ["Faroe Islands"],
    "Macedonia": ["North Macedonia"],
    "Czechia": ["Czechia", "Czech Republic"],
    "Côte d'Ivoire": ["Côte d'Ivoire", "Ivory Coast"],
    "Cabo Verde": ["Cabo Verde", "Cape Verde"],
    "Turkey": ["Turkey", "Türkiye"],
    "eSwatini": ["Eswatini", "Swaziland"],
    "Timor-Leste": ["Timor-Leste", "East Timor"],
    "Vatican": ["Vatican City"],
}


def polygons(topology: Any, geometry: Any) -> list[np.ndarray]:
    """Each outer ring as rows of (longitude, latitude)."""
    scale, shift = (topology["transform"][key] for key in ("scale", "translate"))

    def arc(number: int) -> np.ndarray:
        points = np.cumsum(topology["arcs"][max(number, ~number)], axis=0) * scale + shift
        return points if number >= 0 else points[::-1]

    shapes = geometry["arcs"] if geometry["type"] == "MultiPolygon" else [geometry["arcs"]]
    return [np.vstack([arc(number) for number in shape[0]]) for shape in shapes]


def centre(ring: np.ndarray) -> tuple[float, float, float]:
    """Area, latitude and longitude of the centroid, worked out on an equal-area map."""
    longitude, latitude = np.unwrap(ring[:, 0], period=360), np.radians(ring[:, 1])
    x, y = longitude - longitude[0], np.sin(latitude) - np.sin(latitude[0])
    cross = x[:-1] * y[1:] - x[1:] * y[:-1]
    if abs(area := cross.sum()) > 1e-12:
        x, y = ((v[:-1] + v[1:]) @ cross / (3 * area) for v in (x, y))
    else:  # the smallest states are a single line at this scale
        x, y = x.mean(), y.mean()
    north = np.degrees(np.arcsin(y + np.sin(latitude[0])))
    return abs(area), north, (x + longitude[0] + 180) % 360 - 180


def derive(topology: Any) -> list[list[str]]:
    """The centre of the largest landmass of each place that has an ISO code, and of Kosovo."""
    largest: dict[str, tuple[float, float, float, str]] = {}
    for geometry in topology["objects"]["countries"]["geometries"]:
        name = geometry["properties"]["name"]
        code = geometry.get("id") or (name == "Kosovo" and name)
        if code and name != "Antarctica":
            found = (*max(map(centre, polygons(topology, geometry))), name)
            largest[code] = max(found, largest.get(code, found))
    rows = []
    for _, latitude, longitude, name in largest.values():
        spelled = " ".join(ABBREVIATIONS.get(word, word) for word in name.split())
        shown, *others = dict.fromkeys([*NAMES.get(name, [spelled]), name])
        rows.append([shown, f"{latitude:.3f}", f"{longitude:.3f}", "|".join(others)])
    return sorted(rows)


if __name__ == "__main__":
    with tarfile.open(sys.argv[1]) as package:
        files = {m.name: package.extractfile(m).read() for m in package if m.isfile()}
    text = io.StringIO()
    header = ["name", "latitude", "longitude", "also"]
    rows = derive(json.loads(files["package/countries-10m.json"]))
    csv.writer(text, lineterminator="\n").writerows([header, *rows])
    write_atomically(DATA / "countries" / "countries.csv", text.getvalue())
    write_atomically(DATA / "countries" / "LICENSE", files["package/LICENSE"])
