"""Opening a link, from the address bar or pasted."""

from dataclasses import replace

from trinketry.app import links, playback, router, steps, table_kinds
from trinketry.app.context import App
from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import Navigate, Service
from trinketry.app.links import Marks
from trinketry.app.model import Action
from trinketry.app.names import seat_names, seat_news
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine import codec, link
from trinketry.engine.coach.daily import daily_deal
from trinketry.engine.errors import BadLink, LinkFault
from trinketry.engine.match import Match
from trinketry.engine.record import WATCH_BYTES, Purpose, Record, rematch_id
from trinketry.features.clubs.messages import OpenClubLink
from trinketry.features.daily import handlers as daily
from trinketry.features.pairing.messages import OpenPairingLink
from trinketry.features.play import play
from trinketry.i18n import N_, _
from trinketry.online.membership import Membership
from trinketry.page.messages import Go, Open, PageCommand
from trinketry.storage import branches
from trinketry.storage.branches import MAX_BRANCHES, Added, NoRoomError, Outcome
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.results import digests
from trinketry.storage.kinds.save import Save

LINK_FAULTS: dict[LinkFault, str] = {
    "missing": N_("There is no game in that. If it is a link, it is damaged or incomplete."),
    "damaged": N_("This link is damaged or incomplete. Ask for it again, and copy all of it."),
    "newer": N_("This link was made by a newer version of Trinketry. Update, and it will open."),
    "several": N_("There are two different links in that. Paste just one."),
    "too long": N_("That is too long for a link. The limit is 8,000 characters."),
    "too many moves": N_("That game is too long to open. The limit is 2,000 moves."),
    "nonsense": N_("This link is damaged: the game in it could not have been played."),
    "bad seal": N_("This link is damaged: its sealed deal does not fit its moves."),
    "unclaimed": N_("That link has changes that no player here is known to have made. They are left out."),
}


def open_text(app: App, text: str) -> None:
    """Open whatever a link holds. If that fails, say why and change nothing."""
    model = app.model
    try:
        if len(codes := link.find_all(text)) == 1 and (box := codec.decode_box(codes[0])):
            from trinketry.features.boxes import handlers as boxes

            boxes.add_box(app, box)
            return
        if len(codes) == 1 and codec.is_club(codes[0]):
            router.send(app, OpenClubLink(codes[0]))
            return
        if len(codes) == 1 and codec.is_pairing(codes[0]):
            router.send(app, OpenPairingLink(codes[0]))
            return
        records = _records_in(text)
        tables = [(found.secret, found.maker) for found in map(codec.read, codes) if found.secret]
        secret, maker = min(tables, key=lambda table: (len(table[0]), table), default=("", ""))
        if records[0].purpose == Purpose.DEAL:
            _start_deal(app, records[0])
        elif records[0].purpose == Purpose.VIEW:
            _view(app, records[0])
        elif secret and (model.device.relays or len(secret) == 2 * WATCH_BYTES):
            from trinketry.features.online import lobby

            lobby.accept(app, Match.checked(records[-1]), secret if model.device.relays else "", maker)
        else:
            _continue(app, [Match.checked(record) for record in records], links.marks_in(text))
            if secret:
                model.tell(_("This site has no online tables. Friends can still play by link."))
    except BadLink as error:
        if error.reason == "newer":
            model.warn(_(LINK_FAULTS["newer"]), Action(_("Update"), PageCommand.SEEK_UPDATE))
            app.effects.append(Service.CHECK_FOR_UPDATE)
        else:
            model.warn(_(LINK_FAULTS[error.reason]))
    except NoRoomError:
        branched = _("That game has branched {limit} ways here. Delete one to make room.", limit=MAX_BRANCHES)
        model.warn(branched if app.library.games.room() > 0 else play.full_library_message())


def _records_in(text: str) -> list[Record]:
    """Return a text's records, the longest last. Several must be of one game, as in a quoted reply."""
    first, *others = records = [codec.decode(code) for code in link.find_all(text)]
    if others and not all(r.is_same_game(first) and r.purpose == Purpose.CONTINUE for r in records):
        raise BadLink("several")
    return sorted(records, key=lambda record: (len(record.moves), record.amendments))


def _start_deal(app: App, record: Record) -> None:
    match, library = play.as_new_game(replace(record, moves=())), app.library
    library.add_missing_results()
    deal = digests(match.code())[0]
    is_known = any(result.deal == deal and result.mine for result in library.results.every().values())
    if play.begin(app, match, tuple(record.people()), practice=is_known):
        app.model.tell(_("This is a new game on the deal in that link."))
        if is_known:
            app.model.tell(_("That deal has been played here before, so this game is practice."))


def _view(app: App, record: Record) -> None:
    match, model = Match.checked(record), app.model
    model.table, model.notices = Table.at_end(match, Save.of(match, ()), table_kinds.Viewing()), []
    model.route = Route(Screen.VIEW, match.code(), match.moves_made)
    app.effects.append(Navigate(model.route.address))


def _continue(app: App, matches: list[Match], marks: Marks) -> None:
    arrivals = [branches.add(app.library, match, _arriving_save(app, match, marks)) for match in matches]
    added = arrivals[-1]
    table = _seated(app, added, marks, is_new=arrivals[0].outcome is Outcome.NEW)
    if table.save != added.save:
        table = table._replace(save=app.library.put(table.save))
    if table.save.daily and not added.save.daily:
        daily.count_try(app, table.save)
    app.model.notices = []
    table, effects = playback.Transition(table.with_news_marked())
    if added.outcome in (Outcome.LATER, Outcome.COMBINED) and app.model.pace:
        table, effects = playback.recap(table)
    app.effects += effects
    play.open_table(app, table)
    if arrivals[0].outcome is Outcome.NEW and added.outcome is not Outcome.PARTED:
        added = added._replace(outcome=Outcome.NEW)  # there was no saved game to compare it with
        play.introduce_if_new(app)
    elif news := seat_news(arrivals[0].seats_before, table.match.seats, table.save.ceded):
        app.model.tell(news)
    _explain(app, table, added)


def _arriving_save(app: App, match: Match, marks: Marks) -> Save:
    save = Save.of(match, (), app.clock.now())
    unsent = marks.unsent and match.by_link
    save = save._replace(assisted=marks.assisted, practice=marks.practice, challenge=marks.challenge)
    save = save._replace(online=Membership.new("") if marks.online and match.by_link else None)
    return save._replace(sent=match.moves_made, guessed=True, unsent=unsent)


def _seated(app: App, added: Added, marks: Marks, *, is_new: bool) -> Table:
    """Return the table with this device's seats: those that it was told before, or else a guess."""
    match, save = added.match, added.save
    # Marks in an address are this device's own, unless it has room for a game that it has never seen.
    are_own = not is_new or save.key in app.library.games.unsaved
    if are_own and _is_daily_deal(match, marks.daily):
        save = save if save.daily else save._replace(daily=marks.daily, late=marks.late)
    table, people = Table.at_end(match, save), tuple(match.record.people())
    if not save.guessed:
        return table
    known = marks.mine if are_own and marks.mine is not None else _seats_last_time(app, match)
    if known is not None:
        table = steps.seated_at(table, tuple(seat for seat in known if seat in people))
        ceded = tuple(seat for seat in known if seat < len(match.seats) and seat not in people)
        return table._replace(save=table.save._replace(ceded=ceded, stand_ins=ceded))
    if match.to_move is None:
        return steps.seated_at(table, ())  # a stranger's finished game stays out of my record
    if not match.by_link or len(people) < 2:
        return steps.seated_at(table, people)
    return steps.seated_at(table, (match.to_move,) if match.to_move in people else people[:1], guessed=True)


def _is_daily_deal(match: Match, day: str) -> bool:
    deal = daily_results.deal_of(daily_results.name_of(match.game.name, day))
    return deal is not None and daily_deal(*deal).record.has_same_deal(match.record)


def _seats_last_time(app: App, match: Match) -> tuple[int, ...] | None:
    """Return the seats that were played here in the game of which this is the rematch."""
    game_id = match.record.id
    for save in app.library.saves() if match.by_link else ():
        if (own := save.mine + save.ceded) and not save.guessed and rematch_id(save.game_id) == game_id:
            return tuple(sorted(own))
    return None


def _explain(app: App, table: Table, added: Added) -> None:
    model, match, save = app.model, table.match, table.save
    seats = Open(DialogKind.SEATS)
    if added.outcome is Outcome.OLDER:
        model.tell(_("That link is older than your saved game, so this is the later position."))
    elif added.outcome is Outcome.COMBINED:
        model.tell(_("That link and your saved game each had something new. This has both."))
    elif added.outcome is Outcome.PARTED:
        text = _(
            "That link parts ways with your saved game in round {round}. This is the link’s game, and My "
            "games has both. Agree on one, and delete the other.",
            round=match.frames[match.frame_after(added.shared_moves)].state.round,
        )
        model.tell(text, Action(_("My games"), Go(Route(Screen.LIBRARY).address)))
    elif added.outcome is Outcome.NEW and table.policy.passes_links and save.mine and not save.guessed:
        name = seat_names(match.seats)[save.mine[0]]
        model.tell(_("You are playing as {name}.", name=name), Action(_("Not me"), seats))
    if save.ceded and not (save.mine or save.is_finished or save.online):
        model.tell(_("A bot is playing your seat."), Action(_("Seats"), seats))
