"""The daily deal: one for each game and calendar date, the same everywhere."""

from datetime import date
from hashlib import sha256

from trinketry.games import GAMES
from trinketry.games.protocol import State
from trinketry.games.whatnot.components import ROWS
from trinketry.games.whatnot.position import Position
from trinketry.games.whatnot.scoring import COLUMN_POINTS, ROW_POINTS
from trinketry.match.match import Match
from trinketry.match.record import Record, Seat

FIRST_DAY = date(2026, 1, 1)  # of the calendar

DAILY_SEATS = {
    "whatnot": (Seat(),),
    "wunderkammer": (Seat(), Seat("medium"), Seat("hard")),
}


def daily_deal(game: str, day: date) -> Match:
    seed = int.from_bytes(sha256(f"daily/{game}/{day.isoformat()}".encode()).digest()[:5], "big")
    return Match(Record(GAMES[game], DAILY_SEATS[game], seed=seed))


def month_of(day: date) -> int:
    return 12 * day.year + day.month - 1


def marks(state: State) -> str:
    """How each part of seat 0's cabinet scored, from 0 to 3, in lines. It names no piece."""
    if not isinstance(state, Position):
        return "".join(str(min(pair[0], 3)) for pair in state.tally())
    rows, columns = state.tokens[0][: len(ROWS)], state.tokens[0][len(ROWS) :]
    return " ".join(
        "".join({alike: "2", different: "1"}.get(token, "0") for token in tokens)
        for tokens, (alike, different) in ((rows, ROW_POINTS), (columns, COLUMN_POINTS))
    )
