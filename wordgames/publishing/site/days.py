"""The boards of each day's Yinique, drawn in advance so that they show before the runtime."""

import datetime
import gzip
import json
from calendar import Calendar

from wordgames._util.machine import cores
from wordgames.playing import Host


def month_names(first_day: datetime.date, months: int) -> list[str]:
    """Return this many months as YYYY-MM, beginning with that of `first_day`."""
    names = []
    for later in range(months):
        years, month = divmod(first_day.month - 1 + later, 12)
        names.append(f"{first_day.year + years}-{month + 1:02}")
    return names


def prepared_months(names: list[str]) -> dict[str, bytes]:
    """Return the file of each of these months."""
    from loky import ProcessPoolExecutor

    with ProcessPoolExecutor(cores()) as pool:
        return dict(zip(names, pool.map(prepared_month, names), strict=True))


def prepared_month(name: str) -> bytes:
    """Return the month's boards as gzipped JSON. They share most of their HTML, so it is small."""
    year, month = map(int, name.split("-"))
    days = [day for day in Calendar().itermonthdates(year, month) if day.month == month]
    return gzip.compress(json.dumps(Host.daily_states(days)).encode(), mtime=0)
