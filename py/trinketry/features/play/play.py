"""Opening a game and playing it: moves, standing orders, undo and hints."""

from contextlib import suppress
from dataclasses import replace

from trinketry.app import device_changes, playback, steps
from trinketry.app.context import App
from trinketry.app.dialogs import Dialog, DialogKind
from trinketry.app.effects import Focus, ReadOut, Service, Think, Topic
from trinketry.app.model import Action
from trinketry.app.screens import Route, Screen
from trinketry.app.seat_keys import with_keys
from trinketry.app.sync import catch_up, commit, keep, mark_place
from trinketry.app.table import Table
from trinketry.app.table_kinds import Daily
from trinketry.engine import codec
from trinketry.engine.coach.answers import Advice
from trinketry.engine.coach.jobs import Job, Request
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.engine.protocol import Orders
from trinketry.engine.record import Purpose, Record, new_id
from trinketry.features.daily import par
from trinketry.features.play.messages import BotMoved, Hinted
from trinketry.features.setup.state import LinkGuest
from trinketry.i18n import _
from trinketry.page.messages import Go
from trinketry.storage.kinds import daily_results, seen_tips
from trinketry.storage.kinds.people import Ids
from trinketry.storage.kinds.save import MAX_GAMES, Save


def begin(
    app: App,
    match: Match,
    mine: tuple[int, ...],
    *,
    assisted: bool = False,
    practice: bool = False,
    daily: str = "",
    late: bool = False,
    challenge: str = "",
    people: Ids = (),
) -> bool:
    """Add a new game to the library and open it. False if the library is full."""
    if app.library.games.room() <= 0:
        app.model.warn(full_library_message())
        return False
    from trinketry.features.setup import who_plays  # not loaded for a return visit

    match.play_automatic_moves()
    save = Save.of(match, mine, app.clock.now())
    save = save._replace(assisted=assisted, practice=practice, late=late, challenge=challenge, people=people)
    save = save._replace(daily=daily, seen=match.moves_made, unsent=match.by_link)
    app.model.notices = []
    save = app.library.put(who_plays.seat_typed_names(app, save))
    who_plays.ask_if_shared(app, save)
    open_table(app, Table.at_end(match, save))
    return True


def as_new_game(record: Record) -> Match:
    """Copy a record's deal and moves into a local game with a new id."""
    return Match(replace(record.unamended(), id=new_id(), purpose=Purpose.CONTINUE, by_link=False))


def play_on(app: App, table: Table, moves: int) -> None:
    """Start a practice game from a position, unless that would show the draws of a game in play here."""
    record = table.match.rewound(moves).record
    if live := _unfinished_on_deal(app, record):
        text = _("You are still playing this deal. Finish that game first.")
        app.model.warn(text, Action(_("Go to that game"), Go(Route(Screen.GAME, live.key).address)))
    else:
        begin(app, as_new_game(record), tuple(record.people()), practice=True)


def _unfinished_on_deal(app: App, record: Record) -> Save | None:
    """Return a saved game that counts, is not over, and has this record's seed, whatever its id and seats."""
    for save in app.library.saves():
        if save.summary.game == record.game.name and save.counts and not save.is_finished:
            with suppress(BadLink):
                if codec.decode(save.code).seed == record.seed:
                    return save
    return None


def full_library_message() -> str:
    return _("The library is full: it holds {limit} games. Delete some to make room.", limit=f"{MAX_GAMES:,}")


def open_table(app: App, table: Table) -> None:
    """Show a saved game, with any moves made since it was last seen, and let play continue."""
    model, table = app.model, with_keys(app, table).with_news_marked()
    model.table, model.route, model.dialog = table, Route(Screen.GAME, table.save.key), None
    mark_place(app, table.save)
    if table.news_from and (news := device_changes.since(table, table.news_from)):
        model.tell(news)
    if table.policy.uses_relays and table.news_from:  # moves came while the player was away
        table = keep(app, table._replace(save=table.save._replace(seen=table.match.moves_made)))
        if table.save.mine and model.pace and not (table.is_pausing or table.save.free_seats):
            app.show(playback.recap(table))
            table = model.table or table
    if table.match.automatic_move() is not None and not table.save.free_seats:
        table = commit(app, steps.settled(table, table.match.copy()))
    if table.match.to_move is not None and any(seat.is_bot for seat in table.match.seats):
        app.effects.append(Service.WARM_UP)
    advance(app, table)
    if isinstance(kind := table.kind, Daily):
        par.seek(app, daily_results.name_of(table.match.game.name, kind.day))


def introduce_if_new(app: App) -> None:
    """Show how to win above a table that a link has opened, if no other such game is saved here."""
    table = app.model.table
    if table and table.policy.has_friends and not table.save.is_finished:
        game = table.match.game.name
        if all(
            save.game_id == table.save.game_id for save in app.library.saves() if save.summary.game == game
        ):
            app.model.table = table._replace(is_introduced=False)


def advance(app: App, table: Table) -> None:
    """Continue the playback, and ask for a bot's move if one is due."""
    if table.waits_for_bot and table.asked != table.save.code and not table.defers_bot:
        table = table._replace(asked=table.save.code)
        app.effects.append(Think(_move_request(table), BotMoved))
    app.show(playback.Transition(table) if table.is_pausing else playback.next_beat(table, app.model.pace))


def _move_request(table: Table) -> Request:
    if challenge := table.challenge:
        return Request(Job.RIVAL, table.save.code, table.manifest.challenges.index(challenge))
    return Request(Job.MOVE, table.save.code)


def unless_moved_on(app: App, table: Table) -> Table | None:
    """Return the table to act on, or None, with a notice, if another tab has changed the game."""
    app.model.notices = []
    latest = catch_up(app, table)
    if latest and latest.save.code != table.save.code:
        tell_moved_on(app)
        advance(app, latest)
        return None
    return latest


def tell_moved_on(app: App) -> None:
    app.model.tell(_("This game has moved on in another tab. This is the latest position."))


def request_persistence(app: App) -> None:
    """Ask the browser, once, to keep our storage. Firefox prompts, so wait until there is data."""
    if not app.has_asked_to_persist:
        app.has_asked_to_persist = True
        app.effects.append(Service.PERSIST)


def move(app: App, table: Table, text: str) -> None:
    if text not in table.live_moves() or not (current := unless_moved_on(app, table)):
        return
    _note_tip_read(app)
    table, effects = steps.move(with_guest_name(app, current), text, app.model.pace)
    app.model.dialog = None
    app.effects += effects
    advance(app, commit(app, table))
    if table.policy.is_saved:
        request_persistence(app)


def with_guest_name(app: App, table: Table) -> Table:
    """Give this device's seat any name that was typed while the page asked who its player is."""
    typed = app.model.state[LinkGuest].names.pop(table.save.key, "")
    return steps.named(table, table.save.mine[0], typed) if typed.strip() and table.save.mine else table


def _note_tip_read(app: App) -> None:
    if tip := app.model.tip:
        seen_tips.remember(app.library.store, tip.name)
        app.model.seen_tips |= {tip.name}


def bot_moved(app: App, table: Table, code: str, text: str) -> None:
    if table.asked == code:
        table = app.model.table = table._replace(asked="")
    if app.model.route.screen is not Screen.GAME:
        return  # a replay must stay where it is; the bot is asked again on the way back
    if latest := catch_up(app, table):  # if it is unreadable, asking again would only go round in circles
        advance(app, commit(app, steps.bot_move(latest, text)) if latest.save.code == code else latest)


def tick(app: App, table: Table, cursor: int) -> None:
    if table.is_pausing and table.cursor == cursor:
        app.show(playback.next_beat(table, app.model.pace))


def recap(app: App, table: Table) -> None:
    app.model.dialog, app.model.notices = None, []
    app.show(playback.recap(table))


def undo(app: App, table: Table, *, is_confirmed: bool) -> None:
    if not (current := unless_moved_on(app, table)) or (rewind := current.undo()) is None:
        return
    has_a_cost = current.save.is_finished or not (rewind.is_free or current.save.is_uncounted)
    if has_a_cost and not is_confirmed:
        app.model.dialog = Dialog(DialogKind.TAKE_BACK)
        return
    app.model.dialog = None
    app.library.results.note(current.save)  # release 0e153f4 stored finished games with no result
    commit(app, steps.undone(current, rewind))
    app.effects += [ReadOut(Topic.UNDONE), Focus.NEXT_CHOICE]


def leave_orders(app: App, table: Table, seat: int, orders: Orders) -> None:
    """Set or withdraw standing orders. Another tab's moves do not prevent that, if they still fit."""
    app.model.dialog, app.model.notices = None, []
    if (latest := catch_up(app, table)) is None:
        return
    if seat in latest.save.mine and (not orders or latest.match.state.accepts_orders(seat, orders)):
        latest = commit(app, steps.with_orders(latest, seat, orders or None))
        request_persistence(app)
    else:
        app.model.tell(_("The game has moved on, and those orders no longer fit it."))
    advance(app, latest)


def look(app: App, table: Table) -> None:
    if table.is_my_turn and table.has_drawn_in_private:
        app.model.table = table._replace(has_looked=True)
        app.effects += [ReadOut(Topic.TURN), Focus.NEXT_CHOICE]


def ask_for_hint(app: App, table: Table) -> None:
    if table.is_curtained(app.model.settings):
        return  # a hint would name one of the tiles
    if table.is_my_turn and table.policy.hints and not table.wants_hint:
        app.model.table = table._replace(wants_hint=True)
        app.effects.append(Think(_hint_request(table), Hinted))


def _hint_request(table: Table) -> Request:
    if challenge := table.challenge:
        return Request(Job.GOAL_ADVICE, table.save.code, table.manifest.challenges.index(challenge))
    return Request(Job.ADVICE, table.save.code, table.match.moves_made)


def hinted(app: App, table: Table, code: str, advice: Advice) -> None:
    is_awaited = table.wants_hint and app.model.route.screen is Screen.GAME and table.save.code == code
    if is_awaited and (current := unless_moved_on(app, table)):
        save = current.save._replace(assisted=True)
        commit(app, current._replace(save=save, hint=advice, draft=advice.move, wants_hint=False))
        app.effects += [ReadOut(Topic.HINT), Focus.NEXT_CHOICE]
