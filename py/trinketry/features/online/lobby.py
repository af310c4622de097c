"""Making an online table, opening its invitation or watch link, and going on to its rematch."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from trinketry.app import online_steps, steps
from trinketry.app.context import App
from trinketry.app.form import SeatingForm
from trinketry.app.online_steps import member
from trinketry.app.screens import Route, Screen
from trinketry.app.sync import commit, load_table
from trinketry.app.table import Table
from trinketry.engine.match import Match
from trinketry.engine.record import PERSON, Record, new_secret
from trinketry.features.online import seating
from trinketry.features.online.state import Lobby, Relaying
from trinketry.features.play import play
from trinketry.features.setup.seating import chosen_game, read_form
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.online import consent, keys
from trinketry.online.membership import Membership
from trinketry.online.post import Post
from trinketry.storage import branches
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds.people import Ids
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
    if entered := read_form(app, form):
        record = Record(chosen_game(app, form), entered.seats, form.options, by_link=True)
        _begin(app, record, new_secret(), [0])


def go_online(app: App, table: Table) -> None:
    """Put a game online. If several people have shared this device, it takes no seat until one is chosen."""
    if table.save.online or table.save.is_finished or not table.policy.reseating:
        return
    mine = table.save.mine if len(table.save.mine) == 1 and not table.save.guessed else ()
    app.model.state[Lobby].guest_name = ""
    app.model.state[Lobby].is_host[table.save.key] = True
    seating.apply(app, _founded(app, table, new_secret(), mine))


def go_by_link(app: App, table: Table) -> None:
    if not table.save.free_seats:
        return
    save = table.save._replace(online=None, unsent=True)
    play.advance(app, commit(app, steps.settled(table._replace(save=save), table.match.copy())))


def accept(app: App, match: Match, secret: str, maker: str = "") -> None:
    """Open an invitation or a watch link. This may raise NoRoomError."""
    app.model.notices = []
    table, is_new = with_secret(app, match, secret, maker)
    if is_new:
        app.model.state[Lobby].is_host[table.save.key] = False
    has_names = any(table.match.seats[seat].name for seat in table.save.free_seats)
    app.model.state[Lobby].guest_name = "" if has_names and table.match.moves_made else _last_name(app)
    app.work[Relaying].attended, app.is_relaying = table.key, True
    play.open_table(app, table._replace(save=app.library.put(table.save)))
    if is_new and not table.save.mine:
        play.introduce_if_new(app)


def with_secret(app: App, match: Match, secret: str, maker: str) -> tuple[Table, bool]:
    """Return a link's table, for the caller to save, and whether it is new here. Raises NoRoomError."""
    library, record, offered = app.library, match.record, Membership.new(secret, maker)
    saved = (branch for branch in branches.saved_branches(library, record.id)[0] if branch.save.online)
    key = next((branch.save.key for branch in saved if branch.record.is_same_game(record)), None)
    opened = None
    with suppress(UnreadableError):
        opened = load_table(app, key) if key else None
    if opened:
        return _reopened(app, opened, record, offered), False
    arrival = Save.of(match, (), app.clock.now())._replace(guessed=True, seen=match.moves_made)
    added = branches.add(library, match, arrival)
    mine = added.save.mine if added.save.summary.by_link and not added.save.guessed else ()
    return _joined(app, Table.at_end(added.match, added.save), offered, mine), True


def _reopened(app: App, table: Table, record: Record, offered: Membership) -> Table:
    """Return a saved online table with what a link adds: moves that its players made, and a better secret."""
    ours, secret = member(table), offered.secret
    if ours.fits_link(table.match.record, record):
        table = online_steps.received(table, Post(record), app.clock.now(), is_live=False)
    else:
        app.model.tell(
            _("That link has changes that no player here is known to have made. They are left out.")
        )
    if not secret or secret == ours.secret:
        return table
    if ours.secret and keys.for_watching(secret) == keys.for_watching(ours.secret):
        return online_steps.with_member(
            table, member(table)._replace(secret=min(secret, ours.secret, key=len))
        )
    # Two friends may each have put one game online. The lower secret stands, unless play has begun.
    if not ours.is_invited or (offered.is_invited and secret < ours.secret and not ours.has_begun):
        return _joined(app, table, offered, table.save.mine)
    app.model.tell(_("This game already has an online table. Send its invitation to your friends."))
    return table


def _last_name(app: App) -> str:
    """Return the name that this device gave at its latest online table."""
    saves = [save for save in app.library.saves() if save.online and len(save.mine + save.ceded) == 1]
    latest = max(saves, key=lambda save: save.started, default=None)
    return latest.summary.seats[(latest.mine + latest.ceded)[0]].name if latest else ""


def rematch(app: App, table: Table) -> None:
    """Open the rematch's table, which every device derives alike, and take the same seats there."""
    ours = member(table)
    record, secret, mine = table.match.record.rematch(), ours.for_rematch().secret, sorted(ours.own_seats())
    if not mine:
        return
    if not ours.has_rematch:
        commit(app, online_steps.with_member(table, ours._replace(has_rematch=True)))
    # Whoever a bot stood in for has their seat kept free.
    held = {seat for seat, claim in ours.holders.items() if claim.chain or claim.is_unsigned}
    seats = tuple(seat._replace(kind=PERSON) if n in held else seat for n, seat in enumerate(record.seats))
    record = replace(record, seats=seats, by_link=True)
    with suppress(UnreadableError):
        if following := load_table(app, record.id):
            app.model.table = following
            if following.save.is_finished and following.save.online and following.save.online.own_seats():
                rematch(app, following)
            else:
                accept(app, Match(record), secret)
                for seat in mine:  # if they are still kept, as after opening the rematch's invitation
                    if app.model.table and member(app.model.table).reserved_for(seat):
                        seating.sit(app, app.model.table, seat)
            return
        kept = {seat: claim.person for seat, claim in ours.holders.items() if claim.chain}
        _begin(app, record, secret, mine, table.save.people, kept)
        if not ours.has_rematch and app.model.table and app.model.table.save.free_seats:
            app.model.tell(_("Friends from the last table are asked to join, now or at their next visit."))


def _joined(app: App, table: Table, ours: Membership, mine: Sequence[int]) -> Table:
    table = online_steps.with_seats(online_steps.with_member(table, ours), {})
    for seat in mine if member(table).is_invited else ():
        table = seating.claimed(app, table, seat)
    return table


def _founded(app: App, table: Table, secret: str, mine: Sequence[int], kept: Mapping[int, str] = {}) -> Table:
    """Make a table at which this device's seats are settled at once, and others are kept for these ids."""
    table, own = _joined(app, table, Membership.new(secret), ()), seating.own_keys(app)
    if key := next((own[person] for person in kept.values() if person in own), None):
        table = online_steps.reserving(table, kept, key, app.clock.now())
    for seat in mine:
        table = seating.claimed(app, table, seat)
    ours = consent.settling(member(table), seating.own_keys(app), even_own=True)
    return online_steps.with_member(table, ours)


def _begin(
    app: App, record: Record, secret: str, mine: Sequence[int], people: Ids = (), kept: Mapping[int, str] = {}
) -> None:
    if app.library.games.room() <= 0:
        app.model.warn(play.full_library_message())
        return
    match = Match(record)
    save = Save.of(match, (), app.clock.now())._replace(people=people)
    table = _founded(app, Table.at_end(match, save), secret, mine, kept)
    app.model.notices, app.model.state[Lobby].guest_name = [], match.seats[mine[0]].name
    app.model.state[Lobby].is_host[save.key] = True
    play.request_persistence(app)
    play.open_table(app, table._replace(save=app.library.put(table.save)))
