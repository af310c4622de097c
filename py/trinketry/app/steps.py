"""Pure functions from a table and a change to the next table. None saves, or alters its arguments."""

from collections.abc import Sequence

from trinketry.app import playback
from trinketry.app.effects import Focus
from trinketry.app.playback import Transition
from trinketry.app.table import Table, Undo
from trinketry.engine.match import Match
from trinketry.engine.protocol import Orders
from trinketry.engine.record import MAX_NAME, Seat
from trinketry.storage.kinds.save import Controller


def move(table: Table, text: str, pace: float) -> Transition:
    """Make a local player's move, and show its first beat."""
    match = table.match.copy()
    if lesson := table.lesson:
        lesson.advance(match)
    else:
        match.choose(text, table.keys.get(match.state.actor()))
    table, effects = playback.next_beat(_changed_here(table, match)._replace(is_introduced=True), pace)
    return Transition(table, (*effects, Focus.NEXT_CHOICE))


def bot_move(table: Table, text: str) -> Table:
    match = table.match.copy()
    match.play(text)
    return settled(table, match)


def undone(table: Table, undo: Undo) -> Table:
    """Undo to an earlier move. The mover's standing orders go, or they would repeat the undone move."""
    match = table.match.undone(undo.moves)
    match.leave_orders(match.state.actor(), None)
    save = table.save._replace(assisted=table.save.assisted or not undo.is_free)
    return playback.at_end(_changed_here(table._replace(save=save), match))


def with_orders(table: Table, seat: int, orders: Orders | None) -> Table:
    match = table.match.copy()
    match.leave_orders(seat, orders, table.keys.get(seat))
    return _changed_here(table, match)


def reseated(table: Table, seats: Sequence[Seat], mine: tuple[int, ...], *, by_link: bool) -> Table:
    """Change who plays each seat. That counts as help, unless a bot only stands in for a player by link."""
    match, save = table.match.copy(), table.save
    changed = [number for number, seat in enumerate(match.seats) if seat.kind != seats[number].kind]
    own = (
        {*save.mine, *(n for n in save.ceded if not seats[n].is_bot)} if by_link and match.by_link else set()
    )
    helped = any(save.controller(n) is not Controller.ELSEWHERE and n not in own for n in changed)
    match.reseat(seats, by_link=by_link, secrets=None if save.guessed else table.keys)
    save = save.holding(match)._replace(mine=mine, guessed=False, assisted=save.assisted or helped)
    return settled(table._replace(save=save), match)


def named(table: Table, seat: int, typed: str) -> Table:
    """Give a seat a name as it was typed."""
    from trinketry.app.form import tidy_name

    match, seats = table.match.copy(), list(table.match.seats)
    seats[seat] = seats[seat]._replace(name=tidy_name(typed)[:MAX_NAME])
    match.reseat(seats, by_link=match.by_link)
    return table.holding(match, table.save.holding(match))


def seated_at(table: Table, mine: tuple[int, ...], *, guessed: bool = False) -> Table:
    """Make these seats the ones that this device plays."""
    save = table.save._replace(mine=mine, ceded=(), guessed=guessed, seen=table.match.last_move_by(mine))
    return table.holding(table.match, save).with_news_marked()


def settled(table: Table, match: Match) -> Table:
    """Return the table holding a changed match, after playing forced moves and standing orders."""
    match.play_automatic_moves()
    return table.holding(match, table.save.holding(match)._replace(seen=match.moves_made))


def _changed_here(table: Table, match: Match) -> Table:
    """Like `settled`, for a local action, which confirms a guessed seat and clears the news."""
    return settled(table._replace(save=table.save._replace(guessed=False), news_from=0), match)
