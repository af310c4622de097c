"""What follows from a club's rows: its games, standings, tables and daily board. None of it is stored."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import NamedTuple

from trinketry.app.standings import Places, Standing, standings
from trinketry.engine.record import isolated, normalized_name
from trinketry.i18n import N_
from trinketry.online.club import identities
from trinketry.online.club.club import Club
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import (
    BOT,
    GUEST,
    ClubResult,
    DailyScore,
    Opening,
    Withdrawal,
    ref,
    result_key,
)
from trinketry.storage.kinds.save import Save

PERIODS = {"tonight": N_("Tonight"), "season": N_("This season"), "all": N_("All time")}
TONIGHT_HOURS = 12

Aliases = tuple[tuple[str, str], ...]


class ClubGame(NamedTuple):
    result: ClubResult
    withdrawn_by: str = ""  # a public id


def may_withdraw(club: Club, result: ClubResult) -> bool:
    """Whether this device's member entered a result or played in it, under any of their keys."""
    return bool(club.member) and _is_party(club.member, result, identities.aliases(club.board))


def _is_party(signer: str, result: ClubResult, first: Mapping[str, str]) -> bool:
    parties = (ref(result.by), *(seat.person for seat in result.seats))
    return first.get(ref(signer), ref(signer)) in (first.get(key, key) for key in parties)


def games(club: Club, history: Ledger) -> list[ClubGame]:
    """Return every game, the latest first. Only a withdrawal by someone who may make it counts."""
    return _games(history, _aliases(club))


@lru_cache(maxsize=2)
def _games(history: Ledger, aliases: Aliases) -> list[ClubGame]:
    found, first = {result.id: ClubGame(result) for result in history.every(ClubResult)}, dict(aliases)
    for withdrawal in sorted(history.every(Withdrawal), key=lambda w: (w.time, w.by), reverse=True):
        if (game := found.get(withdrawal.id)) and _is_party(withdrawal.by, game.result, first):
            found[withdrawal.id] = ClubGame(game.result, withdrawal.by)
    return sorted(found.values(), key=lambda game: (-game.result.time, game.result.id))


def season_start(now: int) -> datetime:
    """Return the start of this quarter of the year, in UTC, so that all members have the same."""
    today = datetime.fromtimestamp(now, UTC)
    return datetime(today.year, today.month - (today.month - 1) % 3, 1, tzinfo=UTC)


def since(period: str, now: int) -> int:
    """Return when a period began, to the minute, so that its standings can be cached."""
    starts = {"tonight": now - now % 60 - TONIGHT_HOURS * 3600, "season": int(season_start(now).timestamp())}
    return starts.get(period, 0)


def places(club: Club, history: Ledger, start: int) -> list[Places]:
    """Return the people's places in each game that counts, from a time on. Bots are left out."""
    return _places(history, start, _aliases(club))


def _aliases(club: Club) -> Aliases:
    return tuple(identities.aliases(club.board).items())


@lru_cache(maxsize=2)
def _places(history: Ledger, start: int, aliases: Aliases) -> list[Places]:
    found: list[Places] = [
        [(None if s.person == GUEST else s.person, s.place) for s in result.seats if s.person != BOT]
        for result, withdrawn_by in _games(history, aliases)
        if result.time >= start and not withdrawn_by
    ]
    first = dict(aliases)
    return [_by_person(game, first) for game in found] if first else found


def _by_person(game: Places, first: Mapping[str, str]) -> Places:
    """Give each seat to its person's first key. Someone who had two seats counts in the earlier."""
    people = [key and first.get(key, key) for key, _place in game]
    return [(None if people[n] in people[:n] else people[n], place) for n, (_key, place) in enumerate(game)]


@lru_cache(maxsize=2)
def _standings(history: Ledger, start: int, aliases: Aliases) -> dict[str, Standing]:
    return standings(_places(history, start, aliases))


def ranking(club: Club, history: Ledger, start: int) -> dict[str, Standing]:
    """Return the standings by ref, the best first. All time has a row for each member who has yet to play."""
    played, present = _standings(history, start, _aliases(club)), club.members()
    rows = [
        (k, played.get(k, Standing())) for k in club.everyone() if k in played or (k in present and not start)
    ]
    return dict(sorted(rows, key=lambda row: (-row[1].points, -row[1].wins, row[1].games)))


def labels(club: Club) -> dict[str, str]:
    """Return each member's name by each of their refs, numbered if someone who joined earlier has it too."""
    found, counts = {}, dict[str, int]()
    for key, member in club.everyone().items():
        name = normalized_name(member.name)
        count = counts[name] = counts.get(name, 0) + 1
        found[key] = isolated(member.name) + (f" ({count})" if count > 1 else "")
    return found | {key: found[first] for key, first in identities.aliases(club.board).items()}


def daily_board(club: Club, game: str, day: date) -> list[DailyScore]:
    """Return each member's first score of a day, the best first, and those made with help last."""
    everyone = club.everyone()
    today = (d for d in club.board.every(DailyScore) if (d.day, d.game) == (day.toordinal(), game))
    first = {club.person(ref(d.by)): d for d in sorted(today, key=lambda d: (d.time, d), reverse=True)}
    found = (daily for person, daily in first.items() if person in everyone)
    return sorted(found, key=lambda d: (d.is_helped, -d.score, d.time))


def first_daily(clubs: Iterable[Club], game: str, day: date) -> DailyScore | None:
    """Return the first score at a day's deal that any club has of this device's member, from any device."""
    own = (
        daily
        for club in clubs
        for daily in daily_board(club, game, day)
        if club.member and club.person(ref(daily.by)) == club.own_person
    )
    return min(own, key=lambda daily: (daily.time, daily), default=None)


def unfinished_tables(club: Club, history: Ledger, now: int) -> list[Opening]:
    return [table for table in club.tables(now) if result_key(table.id) not in history.rows]


def offered_tables(club: Club, saves: Sequence[Save], now: int) -> list[Opening]:
    """Return the tables that have a seat for this member, and that are not among their games already."""
    if not (tables := [table for table in club.tables(now) if club.is_invited(table)]):
        return []
    hidden = club.started() | {save.game_id for save in saves}
    return [table for table in tables if table.id not in hidden]


def club_of(clubs: Iterable[Club], save: Save) -> Club | None:
    """Return the club in which an online table was opened."""
    secret = save.online.secret if save.online else ""
    return next((c for c in clubs if secret and not c.is_leaving and c.has_table(save.game_id, secret)), None)


def people_at(club: Club, save: Save) -> list[str]:
    """Return the refs of those who hold the seats at a club's table, in order, unless they have moved on."""
    holders = save.online.holders if save.online else {}
    seated = (ref(holders[seat].person) for seat in sorted(holders) if holders[seat].chain)
    moved = {person for person, member in club.everyone().items() if club.has_moved(member)}
    return [person for person in dict.fromkeys(map(club.person, seated)) if person not in moved]
