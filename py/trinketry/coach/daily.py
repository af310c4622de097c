"""The daily deal: one for each game and calendar date, the same everywhere."""

from datetime import date
from hashlib import sha256

from trinketry.games import GAMES
from trinketry.match.match import Match
from trinketry.match.record import Record, Seat

DAILY_SEATS = {
    "whatnot": (Seat(),),
    "wunderkammer": (Seat(), Seat("medium"), Seat("hard")),
}


def daily_deal(game: str, day: date) -> Match:
    seed = int.from_bytes(sha256(f"daily/{game}/{day.isoformat()}".encode()).digest()[:5], "big")
    return Match(Record(GAMES[game], DAILY_SEATS[game], seed=seed))
