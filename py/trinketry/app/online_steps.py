"""What claims and posts do to an online table. Like `steps`, this saves nothing and alters nothing."""

from collections.abc import Collection, Mapping

from trinketry.app import playback
from trinketry.app.table import Table
from trinketry.engine import codec
from trinketry.engine.match import Match
from trinketry.engine.record import PERSON, Seat
from trinketry.online.membership import Membership, Setback, last_choices
from trinketry.online.post import Post
from trinketry.online.seats import Moved, stronger


def member(table: Table) -> Membership:
    assert table.save.online is not None
    return table.save.online


def own_post(table: Table) -> Post:
    return Post.of(table.save.code, member(table))


def with_member(table: Table, membership: Membership, match: Match | None = None) -> Table:
    match = match or table.match
    return table.holding(match, table.save._replace(online=membership).holding(match))


def with_seats(table: Table, changes: Mapping[int, Seat]) -> Table:
    match = table.match.copy()
    seats = [changes.get(number, seat) for number, seat in enumerate(match.seats)]
    match.reseat(seats, by_link=True, secrets=table.keys)
    return with_member(table, member(table), match)


def seated(table: Table, wanted: Collection[int], now: int, name: str = "") -> Table:
    """Take these seats, from whoever has them, and give up any others. The name is for a free one."""
    match, ours = table.match, member(table)
    leaving = [seat for seat in table.save.mine if seat not in wanted]
    changes = {seat: Seat(PERSON, match.seats[seat].name) for seat in wanted}
    changes |= {seat: Seat(PERSON, name) for seat in wanted if name and not ours.is_taken(seat)}
    for seat in leaving:
        if seat not in last_choices(match) and not ours.leaving(seat, now).is_taken(seat):
            changes[seat] = Seat()  # the name goes with its owner
    table = with_seats(table, changes)
    for seat in sorted({*leaving, *wanted} - (ours.own_seats() & {*wanted})):
        change = ours.taking if seat in wanted else ours.leaving
        ours = change(seat, now)
    return with_member(table, ours._replace(is_watching=not wanted, setback=Setback.NONE))


def changed_here(before: Table, table: Table, now: int) -> Table:
    """Decide whether a change made on this device is held back, and note the time of moves that are not."""
    match, ours = table.match, member(table)._replace(setback=Setback.NONE)
    posted = before.save.online.posted_moves(before.match) if before.save.online else before.match.moves_made
    is_undo = match.moves_made < before.match.moves_made
    is_amended = match.record.amendments != before.match.record.amendments  # which must be posted now
    ours = ours.holding_back(match, posted if is_undo or not is_amended else None)
    if ours.held_from is None:
        ours = ours.timing(match, posted, now)
    return table._replace(save=table.save._replace(online=ours._replace(undos=ours.undos + is_undo)))


def received(table: Table, post: Post, now: int, *, is_live: bool) -> Table:
    """The table with all that a post adds. Raises IllegalMove if its game could not have been played.

    Moves that were held back stay, unless the game has gone another way without them.
    """
    before, ours = table.match, member(table)
    posted = before if ours.held_from is None else before.rewound(ours.held_from)
    theirs = before.with_record(post.record)
    joined = own_post(table).joined(post)
    match = (theirs if joined.record.line == post.record.line else posted).with_settings(joined.record)
    _mend_names(match, table, post)
    agreed, known = posted.record.shared_moves(joined.record), match.moves_made
    if not table.save.free_seats:
        match.play_automatic_moves()

    moved = {seat: entry for seat, entry in ours.moved.items() if entry.moves <= agreed}
    moved = _times(post, match, now, is_live=is_live) | {
        seat: entry for seat, entry in moved.items() if entry.moves == last_choices(match).get(seat)
    }
    merged = ours._replace(claims=joined.claims, has_rematch=joined.has_rematch, moved=moved, held_from=None)
    merged = merged.timing(match, known, now)
    if ours.held_from is not None and before.record.continues(match.record):
        merged, match = merged._replace(held_from=match.moves_made), before.with_settings(match.record)
    shared = before.record.shared_moves(match.record)
    after = with_member(table, merged._replace(setback=_setback(table, merged, shared)), match)
    if match.record.line == before.record.line:
        return after._replace(draft=table.draft, orders_draft=table.orders_draft, defers_bot=table.defers_bot)
    return _with_new_moves(after._replace(defers_bot=True), table, shared, is_live=is_live)


def with_other_tab(table: Table, code: str, theirs: Membership, now: int) -> Table:
    """Merge what another tab has saved. Of held moves, those after the latest undo stand, then the most."""
    ours = member(table)
    if theirs.undos > ours.undos and ours.held_from is not None:
        undone = table.match.rewound(ours.held_from).with_settings(table.match.record)
        table = playback.at_end(with_member(table, ours, undone))
    table = received(table, Post.of(code, theirs), now, is_live=False)
    merged, match = member(table)._replace(undos=max(ours.undos, theirs.undos)), table.match
    if theirs.held_from is not None and theirs.undos >= ours.undos:
        record, posted = codec.decode(code), merged.posted_moves(match)
        if len(record.moves) >= match.moves_made and record.shared_moves(match.record) >= posted:
            longer = match.with_record(record).with_settings(match.record)
            if longer.record.line != match.record.line:
                return playback.at_end(with_member(table, merged._replace(held_from=posted), longer))
    return table._replace(save=table.save._replace(online=merged))


def _mend_names(match: Match, table: Table, post: Post) -> None:
    """When two take a seat at once, give it the name that it has in the copy whose claim stands."""
    seats, claims = list(match.seats), member(table).claims
    for seat in claims.keys() & post.claims.keys():
        ours, theirs = claims[seat], post.claims[seat]
        if ours != theirs and ours.number == theirs.number:
            winning = table.match.seats if stronger(ours, theirs) == ours else post.record.seats
            seats[seat] = seats[seat]._replace(name=winning[seat].name)
    match.reseat(seats, by_link=match.by_link)


def _times(post: Post, match: Match, now: int, *, is_live: bool) -> dict[int, Moved]:
    """By this device's clock. A post that has just been made shows how far out the sender's is."""
    latest, error = last_choices(match), now - post.sent if is_live else 0
    return {
        seat: Moved(moves, min(max(time + error, 0), now))
        for seat, (moves, time) in post.moved.items()
        if moves == latest.get(seat)
    }


def _setback(table: Table, merged: Membership, shared: int) -> Setback:
    ours = member(table)
    for seat in ours.own_seats() - merged.own_seats():
        is_tie = merged.claims[seat].number == ours.claims[seat].number
        return Setback.BEATEN if is_tie else Setback.REPLACED
    if any(last_choices(table.match).get(seat, 0) > shared for seat in table.save.mine):
        return Setback.DISPLACED
    return Setback.NONE if merged.own_seats() - ours.own_seats() else ours.setback


def _with_new_moves(table: Table, before: Table, shared: int, *, is_live: bool) -> Table:
    """Put the cursor where the showing should start."""
    match = table.match
    draft = before.orders_draft
    if draft and any(match.state.accepts_orders(seat, draft) for seat in table.save.mine):
        table = table._replace(orders_draft=draft)
    if shared < before.match.moves_made and table.cursor > match.frame_after(shared):
        table = playback.at_end(table)._replace(cursor=match.frame_after(shared), beat=range(0), news_from=0)
    if is_live:
        return table
    if not table.save.mine:  # a newcomer is not shown the whole game so far
        return playback.at_end(table)
    table = table.with_news_marked()
    last_own = match.frame_after(match.last_move_by(table.save.mine))
    return table if last_own <= table.cursor else playback.at_end(table)._replace(cursor=last_own)
