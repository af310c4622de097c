"""Who sits where at an online table. Each action checks that this device may take it."""

from contextlib import suppress

from trinketry.app import online_steps, router, steps
from trinketry.app.context import App
from trinketry.app.dialogs import Dialog, DialogKind
from trinketry.app.form import FRIEND, tidy_name
from trinketry.app.online_steps import member
from trinketry.app.screens import Screen
from trinketry.app.seat_keys import key_to_claim
from trinketry.app.sync import catch_up, commit, keep, load_table
from trinketry.app.table import Table
from trinketry.engine.record import MAX_NAME, PERSON, Seat
from trinketry.features.online.messages import Answer
from trinketry.features.online.state import Lobby, Relaying
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.online.consent import Keys
from trinketry.online.membership import Membership, Setback, last_choices
from trinketry.storage import attribution
from trinketry.storage.credit import USUAL_BOT
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds import identity


def sit(app: App, table: Table, seat: int | None) -> None:
    """Take a free seat, or take one's own back from a bot. With none, only watch."""
    save, app.work[Relaying].name_typed_at = table.save, None
    table = table._replace(is_introduced=True)
    if seat is None:
        _watch(app, table)
    elif seat in save.ceded and not save.is_finished:
        table = online_steps.with_member(table, member(table)._replace(is_watching=False))
        apply(app, online_steps.with_seats(table, {seat: Seat(PERSON, table.match.seats[seat].name)}))
    elif seat not in save.free_seats or save.mine or not member(table).may_take(seat):
        return
    elif member(table).reserved_for(seat):
        apply(app, claimed(app, table, seat))
    else:
        named = _named(app, table, seat, _guest_name(app) or table.match.seats[seat].name)
        apply(app, claimed(app, named, seat))


def _watch(app: App, table: Table) -> None:
    if not table.save.mine:
        app.model.dialog = None
        keep(app, online_steps.with_member(table, member(table)._replace(is_watching=True)))
    elif table.save.free_seats:
        apply(app, online_steps.left_lobby(table, own_keys(app), app.clock.now()))
    elif not table.save.is_finished:
        app.model.dialog = Dialog(DialogKind.RESIGN, str(table.save.mine[0]))


def claimed(app: App, table: Table, seat: int) -> Table:
    """Claim a seat for the person whom the save has in it, or else for whomever its name means."""
    if not (table.save.people and table.save.people[seat] is not None):
        table = _with_person(app, table, seat, table.match.seats[seat].name)
    key = own_keys(app).get(member(table).reserved_for(seat)) or key_to_claim(app, table, seat)
    return online_steps.claimed(table, seat, key, own_keys(app), app.clock.now())


def own_keys(app: App) -> Keys:
    return identity.by_public_id(app.library.store)


def _named(app: App, table: Table, seat: int, name: str) -> Table:
    return _with_person(app, online_steps.with_seats(table, {seat: Seat(PERSON, name)}), seat, name)


def _with_person(app: App, table: Table, seat: int, name: str) -> Table:
    """Note in the save which of this device's people a name typed for a seat means."""
    save = table.save
    seats = tuple(Seat(PERSON, name) if n == seat else old for n, old in enumerate(save.summary.seats))
    others = tuple(key if n in save.mine and n != seat else None for n, key in enumerate(save.people))
    seated = save._replace(
        summary=save.summary._replace(seats=seats), mine=tuple({*save.mine, seat}), people=others
    )
    found = attribution.with_local_people(app.library.store, seated, is_typed_here=True)
    return table._replace(save=save._replace(people=found.people))


def ask(app: App, table: Table, seat: int) -> None:
    ours, name = member(table), _guest_name(app)
    is_free = seat in table.save.free_seats and ours.may_take(seat)
    if ours.is_invited and not (ours.own_seats() or table.save.is_finished or is_free):
        table = _with_person(app, table, seat, name or table.match.seats[seat].name)
        apply(app, online_steps.asked(table, seat, key_to_claim(app, table, seat), name, app.clock.now()))


def answer(app: App, table: Table, given: Answer) -> None:
    ours = member(table)
    for asking in ours.questions():
        if (asking.seat, asking.person) != (given.seat, given.person):
            continue
        if given.agrees and not table.save.is_finished:
            if app.library.has_clubs:
                router.resolve("clubs.identities:confirm_with_seat")(app, table.save, asking)
            apply(app, online_steps.agreed(table, asking, own_keys(app)))
        else:
            keep(app, online_steps.refused(table, asking, own_keys(app), app.clock.now()))


def give_to_bot(app: App, table: Table, seat: int) -> None:
    save = table.save
    if table.match.record.people() == [seat]:
        app.model.warn(_("At least one seat needs a person in it."))
    elif not save.is_finished and (seat in save.mine or seat == save.overdue_seat(app.clock.now())):
        apply(app, online_steps.given_to_bot(table, seat, USUAL_BOT.kind, own_keys(app)))
    else:
        app.model.dialog = None
        app.model.tell(_("The game has moved on, so that seat stays as it is."))


def offer(app: App, table: Table, seat: int, kind: str) -> None:
    if not kind or seat not in table.save.unheld_seats:
        return
    table = online_steps.offered(
        table, seat, PERSON if kind == FRIEND else kind, own_keys(app), app.clock.now()
    )
    apply(app, claimed(app, table, seat) if kind == PERSON else table)


def fill_seats(app: App, table: Table) -> None:
    if table.save.mine:
        for seat in table.save.free_seats:
            table = online_steps.offered(table, seat, USUAL_BOT.kind, own_keys(app), app.clock.now())
        apply(app, table)


def rename(app: App, table: Table) -> None:
    app.work[Relaying].name_typed_at = None
    if table.save.mine:
        apply(app, _renamed(app, table, table.save.mine[0]))


def _renamed(app: App, table: Table, seat: int) -> Table:
    """Give a seat the name typed in the lobby, and claim it with that person's key unless it has moved."""
    table = _named(app, table, seat, _guest_name(app))
    return table if seat in last_choices(table.match) else claimed(app, table, seat)


def keep_typed_name(app: App, table: Table) -> None:
    """Once the lobby has gone, give this device's seat any name that was typed there and not yet saved."""
    work = app.work[Relaying]
    was_typed, work.name_typed_at = work.name_typed_at == table.key, None
    if len(table.save.mine) != 1:
        return
    [seat] = table.save.mine
    is_new = was_typed and _guest_name(app) not in ("", table.match.seats[seat].name)
    if is_new and (latest := catch_up(app, table)):
        table = latest
        if seat in table.save.mine:
            table = commit(app, _renamed(app, table, seat)._replace(defers_bot=table.defers_bot))
    app.model.state[Lobby].guest_name = table.match.seats[seat].name


def save_names(app: App, table: Table) -> None:
    """Rename this device's own seats as the Seats dialog has them. In mid-game a name is only a label."""
    if form := app.model.form:
        form.follow(table)
        names = {seat: Seat(PERSON, tidy_name(form.seats[seat].name)[:MAX_NAME]) for seat in table.save.mine}
        apply(app, online_steps.with_seats(table, names))


def understood(app: App, table: Table) -> None:
    keep(app, online_steps.with_member(table, member(table)._replace(setback=Setback.NONE, handovers=())))


def own_ids(app: App, ours: Membership) -> frozenset[str]:
    """Return the ids at a table whose keys this device has now."""
    if not ours.is_invited:
        return frozenset()
    store = app.library.store
    if ours.own - identity.by_public_id(store).keys():
        store[identity.KEYS].refresh(None)  # another tab may just have made one
    known = {claim.person for claim in ours.claims} | {asking.person for asking in ours.asks}
    return frozenset(known & identity.by_public_id(store).keys())


def recognise(app: App, key: str, device: str) -> None:
    """Seat this device wherever it has the holder's key, and sign the claims that name `device`.

    Release 5871e02 knew a seat's holder only as a device.
    """
    shown = app.model.table if app.model.table and app.model.table.key == key else None
    with suppress(UnreadableError):
        table = catch_up(app, shown) if shown else load_table(app, key)
        if table is None or table.save.online is None:
            return
        for seat in [seat for seat, claim in member(table).holders.items() if claim.person == device]:
            table = claimed(app, table, seat)
        table = online_steps.with_member(table, member(table)._replace(own=own_ids(app, member(table))))
        table = table._replace(save=app.library.put(table.save))
        if shown:
            app.model.table = table
            if app.model.route.screen is Screen.GAME:
                play.advance(app, table)


def apply(app: App, table: Table) -> None:
    """Save a change of seats, post it, and play on if no seat is free."""
    app.model.dialog, app.model.notices = None, []
    if not table.save.free_seats:
        table = steps.settled(table, table.match.copy())
    play.request_persistence(app)
    play.advance(app, commit(app, table))


def _guest_name(app: App) -> str:
    return tidy_name(app.model.state[Lobby].guest_name)[:MAX_NAME]
