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

from wordgames._util.files import DATA, write_atomically

ABBREVIATIONS = {
    "Is.": "Islands", "I.": "Island", "N.": "Northern", "S.": "South", "W.": "Western",
    "St.": "Saint", "Rep.": "Republic", "Br.": "British", "Fr.": "French", "Eq.": "Equatorial",
    "Ter.": "Territory", "Herz.": "Herzegovina", "Barb.": "Barbuda",
}  # fmt: skip
# The name to show, then others that a player may type. Natural Earth's own is accepted too.
NAMES = {
    "United States of America": ["United States", "USA", "US", "America"],
    "United Kingdom": [
        "United Kingdom", "UK", "Great Britain", "Britain", "GB", "England", "Scotland", "Wales",
        "Northern Ireland",
    ],
    "United Arab Emirates": ["United Arab Emirates", "UAE", "Emirates"],
    "Dem. Rep. Congo": [
        "Democratic Republic of the Congo", "DR Congo", "DRC", "Congo DRC", "Congo-Kinshasa",
        "Zaire",
    ],
    "Congo": ["Republic of the Congo", "Congo Republic", "Congo-Brazzaville"],
    "S. Geo. and the Is.": ["South Georgia", "South Georgia and the South Sandwich Islands"],
    "St. Vin. and Gren.": ["Saint Vincent and the Grenadines", "Saint Vincent"],
    "Fr. S. Antarctic Lands": [
        "French Southern Lands", "French Southern Territories", "Kerguelen",
    ],
    "St-Martin": ["Saint Martin"],
    "St-Barthélemy": ["Saint Barthélemy", "Saint Barts"],
    "Faeroe Is.": ["Faroe Islands", "Faroes"],
    "Macedonia": ["North Macedonia"],
    "Czechia": ["Czechia", "Czech Republic"],
    "Côte d'Ivoire": ["Côte d'Ivoire", "Ivory Coast"],
    "Cabo Verde": ["Cabo Verde", "Cape Verde"],
    "Turkey": ["Turkey", "Türkiye"],
    "eSwatini": ["Eswatini", "Swaziland"],
    "Timor-Leste": ["Timor-Leste", "East Timor"],
    "Vatican": ["Vatican City", "Holy See"],
}  # fmt: skip
# Other names in common use, by the name that is shown.
ALSO = {
    "Antigua and Barbuda": ["Antigua"], "Belarus": ["Byelorussia"], "Brunei": ["Brunei Darussalam"],
    "Bosnia and Herzegovina": ["Bosnia"], "Cambodia": ["Kampuchea"], "Cayman Islands": ["Caymans"],
    "Central African Republic": ["CAR"], "China": ["PRC", "People's Republic of China"],
    "Falkland Islands": ["Falklands", "Malvinas"], "Iran": ["Persia"], "Laos": ["Lao PDR"],
    "Ireland": ["Éire", "Republic of Ireland"], "Kyrgyzstan": ["Kyrgyz Republic"],
    "Macao": ["Macau"], "Micronesia": ["Federated States of Micronesia"], "Myanmar": ["Burma"],
    "Netherlands": ["Holland"], "New Zealand": ["NZ", "Aotearoa"], "North Korea": ["DPRK"],
    "Palestine": ["Palestinian Territories", "West Bank"], "Papua New Guinea": ["PNG"],
    "Pitcairn Islands": ["Pitcairn"], "Russia": ["Russian Federation"], "Saudi Arabia": ["KSA"],
    "Saint Kitts and Nevis": ["Saint Kitts"], "Slovakia": ["Slovak Republic"],
    "South Korea": ["Korea", "Republic of Korea"], "Sri Lanka": ["Ceylon"],
    "Suriname": ["Surinam"], "São Tomé and Principe": ["São Tomé"], "Thailand": ["Siam"],
    "Trinidad and Tobago": ["Trinidad"], "Turks and Caicos Islands": ["Turks and Caicos"],
    "Wallis and Futuna Islands": ["Wallis and Futuna"], "Åland": ["Åland Islands"],
}  # fmt: skip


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
        others += ALSO.get(shown, [])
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
