"""The daily deal: one for each game and calendar date, the same everywhere."""

from datetime import date
from hashlib import sha256

from trinketry.engine.match import Match
from trinketry.engine.record import Record, Seat
from trinketry.games import MANIFESTS

FIRST_DAY = date(2026, 1, 1)  # the earliest in the calendar


def daily_deal(game: str, day: date) -> Match:
    seed = int.from_bytes(sha256(f"daily/{game}/{day.isoformat()}".encode()).digest()[:5], "big")
    rules, kinds = MANIFESTS[game].daily_rules(day.isoformat()), MANIFESTS[game].daily_seats
    return Match(Record(rules, tuple(map(Seat, kinds)), seed=seed))


def month_of(day: date) -> int:
    """Return a month's number, counted from January of the year 0."""
    return 12 * day.year + day.month - 1
