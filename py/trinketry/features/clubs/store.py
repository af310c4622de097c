"""Reading and changing the clubs in storage. Each change starts from what any other tab has written."""

from collections.abc import Iterable

from trinketry.app.context import App
from trinketry.features.clubs.state import Following
from trinketry.i18n import _
from trinketry.online.club import rows
from trinketry.online.club.club import Club
from trinketry.online.club.ledger import MAX_RESULTS, Ledger
from trinketry.online.club.rows import LAST_TIME, ClubResult, Entry, Member, Row
from trinketry.storage.kinds import identity
from trinketry.storage.kinds.clubs import CLUBS, HISTORIES


def every(app: App) -> list[Club]:
    """Return the clubs, with any that are being left, by name."""
    return sorted(app.library.store[CLUBS].every().values(), key=lambda club: (club.link.name, club.id))


def find(app: App, club_id: str) -> Club | None:
    club = app.library.store[CLUBS].every().get(club_id)
    return club if club and not club.is_leaving else None


def key_of(app: App, club: Club) -> bytes | None:
    """Return the member's key. It is missing if storage refused it, and they must then join again."""
    return identity.by_public_id(app.library.store).get(club.member)


def latest(app: App, club: Club) -> Club:
    return app.library.store[CLUBS].get(club.id) or club


def put(app: App, club: Club) -> Club:
    app.library.has_clubs = True
    app.library.store[CLUBS].put(club.id, club)
    return club


def remove(app: App, club: Club) -> None:
    app.library.store[HISTORIES].remove(club.id)
    app.library.store[CLUBS].remove(club.id)


def history(app: App, club: Club) -> Ledger:
    """Return a club's results and withdrawals. The first call reads them all, so call it sparingly."""
    stored, work = app.library.store[HISTORIES], app.work[Following]
    if work.histories[0] != stored.changes:
        work.histories = stored.changes, {}
    cache = work.histories[1]
    if club.id not in cache:
        cache[club.id] = stored.get(club.id) or Ledger()
    return cache[club.id]


def merge(app: App, club: Club, new: Iterable[Row], owed: dict[str, int] | None = None) -> Club:
    """Store rows, drop those that have expired, and return the club as it now is."""
    new, before, stored = list(new), latest(app, club), app.library.store[HISTORIES]
    if results := [row for row in new if row.is_history]:
        held = stored.get(club.id) or Ledger()
        if (joined := held.joined(results)) is not held:
            stored.put(club.id, joined)
    board = before.board.joined(row for row in new if not row.is_history).current(app.clock.now())
    club = before._replace(board=board, owed={**before.owed, **(owed or {})})
    return club if club == before else put(app, club)


def add(app: App, club: Club, entry: Entry, wait: int = 0) -> Club:
    """Add a row that this device has made, to be posted after so many seconds unless someone else has."""
    row = rows.written(entry)
    if row.signer:
        if (key := key_of(app, club)) is None:
            return club
        row = rows.signed(row, key, club.id)
    return merge(app, club, [row], {row.key: wait})


def announce(app: App, club: Club, name: str, *, has_left: bool = False) -> Club:
    """Write this device's member's row, later than any before it."""
    now, own = app.clock.now(), club.own
    latest = club.everyone().get(club.own_person)
    earlier = (row.time + 1 for row in (latest, club.choice(club.member)) if row)
    time = min(max([now, *earlier]), LAST_TIME)
    return add(
        app, club, Member(club.member, own.joined if own else now, time, club.link.tag, has_left, name)
    )


def has_room_for_a_result(app: App, club: Club) -> bool:
    """Whether the history is under its limit. If not, say so."""
    if is_full := len(history(app, club).every(ClubResult)) >= MAX_RESULTS:
        text = _("This club is full: it holds {limit} results. Start a new one.", limit=f"{MAX_RESULTS:,}")
        app.model.warn(text)
    return not is_full
