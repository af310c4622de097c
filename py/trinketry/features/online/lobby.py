"""Making an online table, joining one, and who sits where at it."""

from contextlib import suppress
from dataclasses import replace

from trinketry.app import online_steps, steps
from trinketry.app.context import App
from trinketry.app.form import FRIEND, SeatingForm, tidy_name
from trinketry.app.online_steps import member
from trinketry.app.screens import Route, Screen
from trinketry.app.sync import Freshness, catch_up, commit, keep
from trinketry.app.table import Table
from trinketry.engine.match import Match
from trinketry.engine.record import MAX_NAME, PERSON, Record, Seat, new_secret
from trinketry.features.online.state import Lobby, Relaying
from trinketry.features.play import play
from trinketry.features.setup.seating import chosen_game, read_form
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.online.membership import Membership, Setback
from trinketry.online.post import Post
from trinketry.storage import branches
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds.last_table import USUAL_BOT
from trinketry.storage.kinds.save import Save


def offer_form(app: App, game: str) -> None:
    """Show the game's invitation form as it was left in this tab, with any box just chosen in Set up."""
    model, route = app.model, Route(Screen.INVITE, game)
    if route not in model.forms:
        model.forms[route] = SeatingForm.for_new_game(game)
        model.forms[route].set_players(GAMES[game].usual_players)
    before, model.form = model.form, model.forms[route]
    if before and before is model.forms.get(Route(Screen.NEW, game)):
        model.form.box = before.box
    model.form.set_name(0, model.form.seats[0].name or _last_name(app))


def invite(app: App, form: SeatingForm) -> None:
    form.invite()
    if seating := read_form(app, form):
        record = Record(chosen_game(app, form), seating.seats, form.options, by_link=True)
        _begin(app, record, Membership.new(new_secret()), [0])


def go_online(app: App, table: Table) -> None:
    """Of several people who have shared this device, none is known to be keeping it."""
    if table.save.online or table.save.is_finished or not table.policy.reseating:
        return
    mine = table.save.mine if len(table.save.mine) == 1 and not table.save.guessed else ()
    app.model.state[Lobby].guest_name = ""
    _change(app, _joined(app, table, new_secret(), mine))


def go_by_link(app: App, table: Table) -> None:
    save = table.save._replace(online=None, unsent=True)
    play.advance(app, commit(app, steps.settled(table._replace(save=save), table.match.copy())))


def accept(app: App, match: Match, secret: str) -> None:
    """Open an invitation. This may raise NoRoomError."""
    library, record, now = app.library, match.record, app.clock.now()
    saved = (branch for branch in branches.saved_branches(library, record.id)[0] if branch.save.online)
    key = next((branch.save.key for branch in saved if branch.record.is_same_game(record)), None)
    opened = None
    with suppress(UnreadableError):
        opened = library.open(key) if key else None
    app.model.notices = []
    if opened:
        table = online_steps.received(Table.at_end(opened[1], opened[0]), Post(record), now, is_live=False)
        if secret < member(table).secret:  # two friends have each put one game online
            table = _joined(app, table, secret, table.save.mine)
        elif secret > member(table).secret:
            app.model.tell(_("This game already has an online table. Send its invitation to your friends."))
    else:
        envelope = Save.of(match, (), now)._replace(guessed=True, seen=match.moves_made)
        added = branches.add(library, match, envelope)
        mine = added.save.mine if added.save.summary.by_link and not added.save.guessed else ()
        table = _joined(app, Table.at_end(added.match, added.save), secret, mine)
    has_names = any(table.match.seats[seat].name for seat in table.save.free_seats)
    app.model.state[Lobby].guest_name = "" if has_names and table.match.moves_made else _last_name(app)
    app.work[Relaying].attended, app.is_relaying = table.key, True
    play.open_table(app, table._replace(save=library.put(table.save)))


def _last_name(app: App) -> str:
    """The name that this device gave at its latest online table."""
    saves = [save for save in app.library.saves() if save.online and len(save.mine) == 1]
    latest = max(saves, key=lambda save: save.started, default=None)
    return latest.summary.seats[latest.mine[0]].name if latest else ""


def sit(app: App, table: Table, seat: int | None) -> None:
    wanted, app.work[Relaying].name_typed_at = () if seat is None else (seat,), None
    _change(app, online_steps.seated(table, wanted, app.clock.now(), _guest_name(app)))


def rename(app: App, table: Table) -> None:
    app.work[Relaying].name_typed_at = None
    if table.save.mine:
        _change(app, online_steps.with_seats(table, {table.save.mine[0]: Seat(name=_guest_name(app))}))


def keep_typed_name(app: App, table: Table) -> None:
    """Once the lobby has gone, give this device's seat any name that was typed there and not yet saved."""
    was_typed, app.work[Relaying].name_typed_at, name = (
        app.work[Relaying].name_typed_at == table.key,
        None,
        _guest_name(app),
    )
    if len(table.save.mine) != 1:
        return
    [seat] = table.save.mine
    if was_typed and name and name != table.match.seats[seat].name:
        table, freshness = catch_up(app, table)
        if freshness is not Freshness.UNREADABLE and seat in table.save.mine:
            renamed = online_steps.with_seats(table, {seat: Seat(name=name)})
            table = commit(app, renamed._replace(defers_bot=table.defers_bot))
    app.model.state[Lobby].guest_name = table.match.seats[seat].name  # for a lobby in mid-game


def offer(app: App, table: Table, seat: int, kind: str) -> None:
    seats = table.match.seats
    if seat not in table.save.free_seats and not seats[seat].is_bot:
        return
    if kind == PERSON:
        _change(app, online_steps.seated(table, {*table.save.mine, seat}, app.clock.now()))
    elif kind == FRIEND or table.match.record.people() != [seat]:
        change = seats[seat]._replace(kind=PERSON if kind == FRIEND else kind)
        _change(app, online_steps.with_seats(table, {seat: change}))
    else:
        app.model.warn(_("At least one seat needs a person in it."))


def fill_seats(app: App, table: Table) -> None:
    seats, free = table.match.seats, table.save.free_seats
    bots = {seat: seats[seat]._replace(kind=USUAL_BOT.kind) for seat in free}
    if free != table.match.record.people():
        _change(app, online_steps.with_seats(table, bots))


def reseat(app: App, table: Table) -> None:
    if form := app.model.form:
        form.follow(table)
        if seating := read_form(app, form):
            table = online_steps.with_seats(table, dict(enumerate(seating.seats)))
            if seating.mine != table.save.mine:
                table = online_steps.seated(table, seating.mine, app.clock.now())
            _change(app, table)


def rematch(app: App, table: Table) -> None:
    """Every device works out the same next table, and takes its old seats there."""
    record, membership = table.match.record.rematch(), member(table).for_rematch()
    if not member(table).has_rematch:
        commit(app, online_steps.with_member(table, member(table)._replace(has_rematch=True)))
    with suppress(UnreadableError):
        if opened := app.library.open(record.id):
            app.model.table = following = Table.at_end(opened[1], opened[0])
            if following.save.online and following.save.is_finished:
                rematch(app, following)
            else:
                accept(app, Match(record), membership.secret)
            return
        _begin(app, replace(record, by_link=True), membership, [*table.save.mine, *table.save.ceded])
        if not member(table).has_rematch and app.model.table and app.model.table.save.free_seats:
            app.model.tell(
                _("Friends still at the last table are asked to join. Send this to any who have left.")
            )


def understood(app: App, table: Table) -> None:
    keep(app, online_steps.with_member(table, member(table)._replace(setback=Setback.NONE)))


def _guest_name(app: App) -> str:
    return tidy_name(app.model.state[Lobby].guest_name)[:MAX_NAME]


def _joined(app: App, table: Table, secret: str, mine: tuple[int, ...]) -> Table:
    table = online_steps.with_seats(online_steps.with_member(table, Membership.new(secret)), {})
    return online_steps.seated(table, mine, app.clock.now()) if mine else table


def _begin(app: App, record: Record, membership: Membership, mine: list[int]) -> None:
    if app.library.room() <= 0:
        app.model.warn(play.full_library_message())
        return
    match, now = Match(record), app.clock.now()
    table = Table.at_end(match, Save.of(match, (), now)._replace(online=membership))
    table = online_steps.seated(table, mine, now)
    app.model.notices, app.model.state[Lobby].guest_name = [], match.seats[mine[0]].name if mine else ""
    play.request_persistence(app)
    play.open_table(app, table._replace(save=app.library.put(table.save)))


def _change(app: App, table: Table) -> None:
    app.model.dialog, app.model.notices = None, []
    if not table.save.free_seats:
        table = steps.settled(table, table.match.copy())
    play.request_persistence(app)
    play.advance(app, commit(app, table))
