"""Merging the rows that come in, and telling the courier which of the clubs' mailboxes to keep in step.

A board is small, and is always followed. A history may be large, so it is followed only when it is needed.
"""

from functools import partial

from trinketry.app.context import App
from trinketry.app.model import Action
from trinketry.app.screens import Screen, Subject
from trinketry.engine.record import isolated
from trinketry.features.clubs import identities, membership, store, tables
from trinketry.features.clubs.history import club_of, first_daily
from trinketry.features.clubs.state import Clubs, Following
from trinketry.features.online.state import Relaying
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.online.club import rows
from trinketry.online.club.club import Club
from trinketry.online.club.ledger import MAX_HISTORY_ROWS, MAX_MEMBERS, Ledger
from trinketry.online.club.mail import ClubMail, RowPage
from trinketry.online.club.rows import DAY, MOST_COUNT, BadRowError, DailyScore
from trinketry.online.courier import Courier
from trinketry.online.traffic import Letter
from trinketry.page.messages import PageCommand
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.daily_results import DAILY_RESULTS
from trinketry.storage.kinds.pairings import PAIRINGS

LINGER = 600  # seconds for which a history is still followed, so that going back to it fetches nothing
RECHECK = DAY  # after which a start compares the history with the relays'


def mail(app: App, courier: Courier) -> dict[str, ClubMail]:
    """Bring each club up to date, and return what to keep in step, by secret. Call it after every message."""
    found, readers = {}, app.work[Relaying].readers
    table = app.model.table if app.model.route.screen is Screen.GAME else None
    is_busy = (table is not None and table.save.is_live_online) or app.model.watched is not None
    _add_daily_results(app)
    for stored in store.every(app):
        club = _with_tables(app, _with_arrivals(app, courier, stored))
        if _is_turned_away(app, courier, club) or _has_left_elsewhere(app, courier, club):
            continue
        club = identities.join_people(app, club)
        link = club.link
        shared = club.owed, len(club.members()), is_busy, "leaving" if club.is_leaving else "member"
        found[link.board_secret] = ClubMail(club.board, *shared, is_paged=False)
        if _needs_history(app, courier, club):
            found[link.history_secret] = ClubMail(store.history(app, club), *shared, is_paged=True)
        readers[link.board_secret] = readers[link.history_secret] = partial(_read, app, courier, club)
        for secret, row in _owed_to_former_boards(club).items():
            found[secret] = ClubMail(Ledger().joined([row]), club.owed, 1, is_busy, "moved", is_paged=False)
            readers[secret] = lambda _letter, _is_live: None
    tables.follow_next_game(app)
    identities.return_seat(app)
    return found


def note_delivery(app: App, courier: Courier, followed: dict[str, ClubMail]) -> None:
    """Record what the relays now have. Remove a club that was being left, from `followed` too."""
    now, loaded = app.clock.now(), set()
    for club in store.every(app):
        mailboxes = club.link.board_secret, club.link.history_secret, *_owed_to_former_boards(club)
        secrets = [secret for secret in mailboxes if secret in followed]
        if courier.has_loaded(club.link.history_secret):
            loaded.add(club.id)
        if club.owed and all(map(courier.has_delivered, secrets)) and store.latest(app, club) == club:
            if club.is_leaving:
                store.remove(app, club)
                for secret in secrets:
                    del followed[secret]
            else:
                store.put(app, club._replace(owed={}))
        elif not 0 <= now - club.checked < RECHECK and courier.is_settled(club.link.history_secret):
            store.put(app, store.latest(app, club)._replace(checked=now))
    app.model.state[Clubs].loaded = frozenset(loaded)


def _owed_to_former_boards(club: Club) -> dict[str, rows.Row]:
    """Return, by secret, the one row that each former board has yet to get: that this member has moved."""
    if not club.owed:
        return {}
    keys = {link.board_secret: rows.choice_key(link.tag, club.member) for link in club.former_links()}
    return {
        secret: club.board.rows[k] for secret, k in keys.items() if k in club.owed and k in club.board.rows
    }


def _read(app: App, courier: Courier, club: Club, letter: Letter, _is_live: bool) -> None:
    """Check a page's new rows, and hold them for `_with_arrivals`."""
    if club.is_leaving or courier.signer is None:
        return
    page, is_history = RowPage.read(letter.text), letter.secret == club.link.history_secret
    held = store.history(app, club) if is_history else club.board
    arrived, is_newer = app.work[Following].arrived.setdefault(letter.secret, {}), page.is_newer
    for text in sorted(page.texts - held.texts):
        if text in arrived or len(arrived) >= MAX_HISTORY_ROWS:
            continue
        try:
            row = rows.parsed(text)
        except BadRowError as error:
            is_newer |= error.newer
            continue
        is_wanted = row.is_history == is_history and row.is_current(app.clock.now())
        if is_wanted and rows.is_authentic(row, courier.signer, club.id):
            arrived[text] = row
    if is_newer and app.model.route.subject == club.id:
        text = _("Someone in this club has a newer version. Update to see all that they have added.")
        if text not in app.work[Relaying].warnings:
            app.work[Relaying].warnings.add(text)
            app.model.warn(text, Action(_("Update"), PageCommand.SEEK_UPDATE))


def _with_arrivals(app: App, courier: Courier, club: Club) -> Club:
    """Merge what has come. A loading history is stored only as it doubles, to keep the cost linear."""
    arrived, link = app.work[Following].arrived, club.link
    new = [*arrived.pop(link.board_secret, {}).values()]
    if (results := arrived.get(link.history_secret)) and (
        courier.has_loaded(link.history_secret) or len(results) >= len(store.history(app, club).rows)
    ):
        new += arrived.pop(link.history_secret).values()
    if club.is_leaving:
        return club
    if new or club.board.current(app.clock.now()) is not club.board:
        club = store.merge(app, club, new)
    own, is_joining = club.own, rows.member_key(club.member) in club.owed
    is_absent = own and not (club.is_present(own) and club.own_person in club.members())
    if (
        own
        and is_absent
        and (is_joining or not (_is_shared_farewell(app, club) or _has_moved_elsewhere(club)))
    ):
        # The row that says they left is another key's, or an earlier one that a faster clock dated.
        club = store.announce(app, club, own.name)
    return club


def _with_tables(app: App, club: Club) -> Club:
    """Report this device's tables. The history is wanted from a game's last round, ready for its end."""
    work, now = app.work[Following], app.clock.now()
    for save in app.library.online_saves(now):
        if club_of([club], save):
            has_changed = work.codes.get(save.key, save.code) != save.code
            work.codes[save.key] = save.code
            if has_changed and (save.is_finished or save.summary.round >= save.summary.rounds):
                work.wanted_until[club.id] = now + LINGER
            club = tables.report_start(app, club, save)
            if save.is_finished and now < work.wanted_until.get(club.id, 0):
                club = tables.report_result(app, club, save)
    return club


def _is_turned_away(app: App, courier: Courier, club: Club) -> bool:
    """Drop a club that turns out to be full, before this device has posted anything to it."""
    is_joining = rows.member_key(club.member) in club.owed and not club.checked
    if not (is_joining and courier.has_loaded(club.link.board_secret) and len(club.members()) > MAX_MEMBERS):
        return False
    store.remove(app, club)
    if app.model.route.subject == club.id:
        membership.show_list(app)
    app.model.warn(_("That club is full: it has {limit} members.", limit=MAX_MEMBERS))
    return True


def _is_shared_farewell(app: App, club: Club) -> bool:
    """Whether the member's row says that they have left, and a paired device may have written that."""
    return bool(club.own and club.own.has_left and app.library.store[PAIRINGS].has(club.member))


def _has_moved_elsewhere(club: Club) -> bool:
    """Whether the member has gone to a new link on a paired device, which will pass it on."""
    return club.own is not None and club.own.link == club.link.tag and club.has_moved(club.own)


def _has_left_elsewhere(app: App, courier: Courier, club: Club) -> bool:
    """Drop a club that its member has left on a paired device, once this one has nothing more to post."""
    if club.is_leaving or club.owed or not _is_shared_farewell(app, club):
        return False
    if not courier.has_heard_of(club.link.board_secret):  # a slower relay may know that they have come back
        return False
    store.remove(app, club)
    if app.model.route.subject == club.id:
        membership.show_list(app)
    app.model.tell(_("You have left {club} on your other device.", club=isolated(club.link.name)))
    return True


def _owes_history(club: Club) -> bool:
    return any(map(rows.is_history_key, club.owed))


def _needs_history(app: App, courier: Courier, club: Club) -> bool:
    """Whether the history is in view, has something to post, or may be lacking on a relay."""
    if club.is_leaving:
        return _owes_history(club)
    wanted_until, now, route = app.work[Following].wanted_until, app.clock.now(), app.model.route
    board = club.link.board_secret
    is_forgotten = courier.has_loaded(board) and not (club.owed or courier.has_delivered(board))
    is_due = not 0 <= now - club.checked < RECHECK and courier.has_loaded(board)
    if (
        (route.screen.subject, route.subject) == (Subject.CLUB, club.id)
        or _owes_history(club)
        or is_forgotten
        or is_due
    ):
        wanted_until[club.id] = now + LINGER
    return now < wanted_until.get(club.id, 0)


def _add_daily_results(app: App) -> None:
    """Tell each club the score of the first attempt at each of today's deals.

    If a club has another score of this member's, the attempt here was not the first, and is marked.
    """
    results, today, clubs = app.library.store[DAILY_RESULTS], app.clock.today(), store.every(app)
    seen = results.changes, today, *((club.id, club.member, club.board) for club in clubs)
    if app.work[Following].dailies_seen == seen:
        return
    app.work[Following].dailies_seen = seen
    for game in GAMES:
        result = results.get(name := daily_results.name_of(game, today))
        first = result and first_daily(clubs, game, today)
        is_own_key = first and any(club.member == first.by for club in clubs)  # so no false claim marks it
        if result and first and is_own_key and first.score != result.score and not result.assisted:
            results.put(name, result := result._replace(assisted=True))
        if result is None or result.score is None or result.late:
            continue
        score = today.toordinal(), game, min(result.score, MOST_COUNT), result.assisted
        for club in clubs:
            entry = DailyScore(club.member, app.clock.now(), *score)
            if club.member and not club.is_leaving and rows.written(entry).key not in club.board.rows:
                store.add(app, club, entry)
