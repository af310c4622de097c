"""Moves: a person's, a bot's and those that play themselves. Also undo and hints."""

from dataclasses import replace

from trinketry.app import daily_results, lesson_progress, par, playback
from trinketry.app.effects import Ask, ReadOut, Think
from trinketry.app.keeping import forget_position, is_current, keep, mark_place
from trinketry.app.library import MAX_GAMES
from trinketry.app.messages import at_table
from trinketry.app.model import Model, Route
from trinketry.app.save import Save
from trinketry.app.table import Table
from trinketry.coach import jobs
from trinketry.coach.advice import Advice
from trinketry.i18n import _
from trinketry.match.match import Match
from trinketry.match.record import MAX_MOVES, Purpose, Record, new_id


def begin(
    model: Model, match: Match, mine: tuple[int, ...], *, assisted: bool = False, daily: str = ""
) -> bool:
    """Add a new game to the library and sit down at it, if there is room."""
    if model.library.room() <= 0:
        model.warn(full_library_message())
        return False
    play_automatic_moves(match)
    save = Save.of(match, match.record.id, mine, model.device.now())
    save = model.library.put(replace(save, assisted=assisted, daily=daily, seen=match.moves_made))
    model.notices = []
    sit_down(model, Table.at_end(match, save))
    return True


def as_new_game(record: Record) -> Match:
    """The same deal and moves as a game of its own, played on this device."""
    fresh = replace(record, id=new_id(), purpose=Purpose.CONTINUE, by_link=False, amendments=0, orders={})
    return Match(fresh)


def full_library_message() -> str:
    return _("The library is full: it holds {limit} games. Delete some to make room.", limit=f"{MAX_GAMES:,}")


def sit_down(model: Model, table: Table) -> None:
    model.table, model.route, model.dialog = table, Route("game", table.save.key), ""
    mark_place(model, table)
    table.mark_news()
    if play_automatic_moves(table.match):
        keep(model, table)
    if table.match.to_move is not None and any(seat.is_bot for seat in table.match.seats):
        model.effects.append(Ask("warm up"))
    carry_on(model, table)
    if table.save.daily:
        par.seek(model, daily_results.name_of(table.match.game.name, table.save.daily))


def play_automatic_moves(match: Match) -> bool:
    before = match.moves_made
    while match.moves_made < MAX_MOVES and (move := match.automatic_move()) is not None:
        match.push(move)
    return match.moves_made > before


def carry_on(model: Model, table: Table) -> None:
    """Show what has not been shown, and set a bot thinking if it is to move."""
    playback.keep_showing(model, table)
    match, code = table.match, table.save.code
    if table.bot_to_move and table.asked != code and not table.lesson:
        table.asked = code
        level = match.seats[match.state.actor()].kind
        model.effects.append(Think(jobs.ask_for_move(code, level), f"bot-moved {code}"))


def commit(model: Model, table: Table) -> None:
    """Finish a change to the match: play what plays itself, and save it all as one."""
    play_automatic_moves(table.match)
    forget_position(table)
    table.save = replace(table.save, seen=table.match.moves_made)
    keep(model, table)


def may_change(model: Model, table: Table) -> bool:
    """False, with a word to the player, if another tab has just changed the game."""
    model.notices = []
    if is_current(model, table):
        return True
    if not model.notices:
        model.tell(_("This game has moved on in another tab. This is the latest position."))
    carry_on(model, table)
    return False


@at_table("move")
def _move(model: Model, table: Table, move: str, _value: str) -> None:
    if move not in table.live_moves() or not may_change(model, table):
        return
    model.dialog, table.news_from = "", 0
    if table.lesson:
        table.lesson.advance(table.match)
        lesson_progress.remember(model.library.store, table.match)
    else:
        table.match.play(move)
        model.effects.append(Ask("persist"))  # only now is there something to lose
    commit(model, table)
    playback.show_next(model, table)
    carry_on(model, table)


@at_table("bot-moved")
def _bot_moved(model: Model, table: Table, code: str, move: str) -> None:
    if table.asked == code:
        table.asked = ""
    if model.route.screen != "game":
        return  # a replay must stay where it is; the bot is asked again on the way back
    if is_current(model, table) and table.save.code == code:
        table.match.play(move)
        commit(model, table)
    elif table.save.code == code:
        return  # the save has become unreadable, so asking again would only go round in circles
    carry_on(model, table)


@at_table("undo")
def _undo(model: Model, table: Table, confirmed: str, _value: str) -> None:
    if not may_change(model, table) or (undo := table.undo()) is None:
        return
    has_a_cost = table.match.to_move is None or not (undo.is_free or table.save.assisted)
    if has_a_cost and not confirmed:
        model.dialog = "take-back"
        return
    table.match = _rewound(table.match, undo.moves)
    table.save = replace(table.save, assisted=table.save.assisted or not undo.is_free)
    table.cursor, table.timer, table.lingering = len(table.match.frames) - 1, 0, False
    model.dialog, table.news_from = "", 0
    commit(model, table)
    model.effects.append(ReadOut("undone"))


def _rewound(match: Match, moves: int) -> Match:
    """Standing orders stay, but for those that would make the undone move again."""
    earlier = match.rewound(moves)
    for seat, orders in match.record.orders.items():
        if seat != earlier.to_move and earlier.state.accepts_orders(seat, orders):
            earlier.leave_orders(seat, orders)
    return earlier


@at_table("draft")
def _draft(_model: Model, table: Table, move: str, _value: str) -> None:
    table.draft = move


@at_table("hint")
def _hint(model: Model, table: Table, _argument: str, _value: str) -> None:
    if table.is_my_turn and not (table.match.by_link or table.lesson or table.wants_hint):
        table.wants_hint = True
        model.effects.append(Think(jobs.ask_for_advice(table.save.code), f"hinted {table.save.code}"))


@at_table("hinted")
def _hinted(model: Model, table: Table, code: str, answer: str) -> None:
    is_awaited = table.wants_hint and model.route.screen == "game" and table.save.code == code
    if is_awaited and may_change(model, table):
        table.hint = Advice.from_json(answer)
        table.draft, table.wants_hint = table.hint.move, False
        table.save = replace(table.save, assisted=True)
        keep(model, table)
        model.effects.append(ReadOut("hint"))
