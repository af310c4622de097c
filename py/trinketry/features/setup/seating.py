"""Who sits where: starting a game, a rematch, and changing seats in mid-game."""

from collections.abc import Mapping
from contextlib import suppress

from trinketry.app import steps
from trinketry.app.context import App
from trinketry.app.dialogs import DialogKind
from trinketry.app.form import FormError, Seating, SeatingForm
from trinketry.app.model import Action
from trinketry.app.names import person_name, seat_names
from trinketry.app.screens import Route, Screen
from trinketry.app.sync import catch_up, commit, load_table
from trinketry.app.table import Table
from trinketry.engine.box import Box
from trinketry.engine.match import Match
from trinketry.engine.protocol import Game
from trinketry.engine.record import PERSON, Record
from trinketry.features.home import listing
from trinketry.features.play import play
from trinketry.features.setup import who_plays
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.page.messages import Open
from trinketry.storage.credit import USUAL_BOT
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds import last_table, people
from trinketry.storage.kinds.last_table import LastTable


def quick_game(app: App, game: str) -> None:
    """Start a game like the last one, with the usual box if its own has been deleted."""
    table = last_table.load(app.library.store, game, app.library.saves())
    rules = rules_with(game, table.box, listing.boxes_of(app, {game: table}))
    record = Record(rules, table.seats, table.options)
    play.begin(app, Match(record), tuple(record.people()))


def offer_form(app: App, game: str) -> SeatingForm:
    """Show the game's Set up form as it was left in this tab, or else with the last table."""
    store, saves = app.library.store, app.library.saves()
    fresh = SeatingForm.like(
        game, last_table.load(store, game, saves), last_table.default_bot(store, game, saves)
    )
    return _show_form(app, Route(Screen.NEW, game), fresh)


def offer_form_by_link(app: App, game: str) -> SeatingForm:
    """Show the form for a game by link as it was left in this tab, or else with the invitation's choices."""
    fresh = SeatingForm.for_links(game)
    if invitation := app.model.forms.get(Route(Screen.INVITE, game)):
        fresh.set_players(len(invitation.seats))
        fresh.set_name(0, invitation.seats[0].name)
        fresh.options, fresh.box = dict(invitation.options), invitation.box
    return _show_form(app, Route(Screen.BY_LINK, game), fresh)


def _show_form(app: App, route: Route, fresh: SeatingForm) -> SeatingForm:
    app.library.add_missing_results()
    in_play = (save for save in app.library.saves() if save.mine and not save.is_finished)
    people.meet(
        app.library.store, (people.Company(s.summary.seats, s.mine, s.people, s.started) for s in in_play)
    )
    app.model.form = form = app.model.forms.setdefault(route, fresh)
    return form


def start(app: App, form: SeatingForm) -> None:
    if seating := read_form(app, form):
        record = Record(chosen_game(app, form), seating.seats, form.options, by_link=seating.by_link)
        if play.begin(app, Match(record), seating.mine) and not seating.by_link:
            last_table.remember(
                app.library.store, form.game, LastTable(seating.seats, form.options, form.box)
            )


def chosen_game(app: App, form: SeatingForm) -> Game:
    return rules_with(form.game, form.box, app.model.listing.boxes)


def rules_with(game: str, choice: str, own_boxes: Mapping[str, Box]) -> Game:
    """Return the game with the chosen box, or with the usual one if there is no such box."""
    if (box := own_boxes.get(choice)) and box.game == game:
        return GAMES[game].with_box(box)
    return MANIFESTS[game].built_in_boxes.get(choice, MANIFESTS[game].usual_rules)


def read_form(app: App, form: SeatingForm) -> Seating | None:
    try:
        return form.read()
    except FormError as error:
        app.model.warn(str(error))
        return None


def reseat(app: App, table: Table) -> None:
    """Apply the Seats form. Only edited fields change, so that another tab's changes are kept."""
    form, app.model.notices = app.model.form, []
    latest = catch_up(app, table)
    if form is None or latest is None:
        return
    form.follow(latest)
    if seating := read_form(app, form):
        app.model.dialog = None
        latest = commit(app, steps.reseated(latest, seating.seats, seating.mine, by_link=seating.by_link))
    play.advance(app, latest)


def sit(app: App, table: Table, seat: int | None) -> None:
    """Set the seat that this device plays. With None, it only watches."""
    app.model.dialog, app.model.notices = None, []
    if latest := catch_up(app, table):
        mine = (seat,) if seat is not None and seat in latest.match.record.people() else ()
        table = commit(app, play.with_guest_name(app, steps.seated_at(latest, mine)))
        who_plays.ask_if_shared(app, table.save)
        play.advance(app, table)


def resign(app: App, table: Table, seat: int) -> None:
    """In a game by link, leave this device's seat to a bot."""
    app.model.dialog, app.model.notices = None, []
    if (latest := catch_up(app, table)) is None:
        return
    if latest.may_resign(seat):
        seats = list(latest.match.seats)
        seats[seat] = seats[seat]._replace(kind=USUAL_BOT.kind)
        mine = tuple(other for other in latest.save.mine if other != seat)
        latest = commit(app, steps.reseated(latest, seats, mine, by_link=True))
    play.advance(app, latest)


def play_as(app: App, table: Table, person: str) -> None:
    """Count a game with one seat on this device for someone other than the owner."""
    known = people.load(app.library.store)
    if (
        (current := play.unless_moved_on(app, table))
        and len(current.save.mine) == 1
        and person in known.entries
    ):
        ids = tuple(
            person if (seat,) == current.save.mine else None for seat in range(len(table.match.seats))
        )
        commit(app, current._replace(save=current.save._replace(people=ids)))
        app.model.tell(_("This game counts for {name}.", name=person_name(known, person)))


def rematch(app: App, table: Table) -> None:
    """Start a rematch. A friend whose seat went to a bot gets it back, unless no friend was left."""
    old, save = table.match.record, table.save
    returning = save.stand_ins if old.by_link or save.ceded else ()
    seats = tuple(seat._replace(kind=PERSON) if n in returning else seat for n, seat in enumerate(old.seats))
    persons = tuple(number for number, seat in enumerate(seats) if not seat.is_bot)
    mine = tuple(sorted(save.mine + save.ceded)) or persons
    if mine == persons:
        play.begin(app, Match(Record(old.game, seats, old.options)), mine)
        return
    record, begun = _next_by_link(app, old)
    if begun:
        play.open_table(app, begun)
        return
    match = Match(record)
    match.reseat(seats, by_link=True)
    if play.begin(app, match, mine) and (others := [seat for seat in returning if seat not in mine]):
        names = ", ".join(seat_names(seats)[seat] for seat in others)
        text = _("A bot no longer stands in for {name}.", name=names)
        app.model.tell(text, Action(_("Seats"), Open(DialogKind.SEATS)))


def _next_by_link(app: App, old: Record) -> tuple[Record, Table | None]:
    """Return the first unfinished rematch of a game by link, and its table if it is saved here."""
    record = old.rematch()
    while app.library.games.has(record.id):
        with suppress(UnreadableError):
            if (table := load_table(app, record.id)) and not table.save.is_finished:
                return record, table
        record = record.rematch()
    return record, None
