"""What claims and posts do to an online table. Like `steps`, this saves nothing and alters nothing."""

from collections.abc import Mapping

from trinketry.app import playback
from trinketry.app.table import Table
from trinketry.engine import codec, seal
from trinketry.engine.match import Match
from trinketry.engine.public_key import public_key
from trinketry.engine.record import PERSON, Record, Seat, Setting
from trinketry.online import admission, consent
from trinketry.online.admission import PostVerdict
from trinketry.online.consent import Keys
from trinketry.online.membership import Membership, Setback, last_choices
from trinketry.online.post import Post
from trinketry.online.seats import BOT, NOBODY, Ask, Claims, Moved, holders, members, seated

MOST_CLOCK_LEAD = 3600  # seconds by which a friend may date an ending ahead of this device's clock


def member(table: Table) -> Membership:
    assert table.save.online is not None
    return table.save.online


def with_member(table: Table, membership: Membership, match: Match | None = None) -> Table:
    match = match or table.match
    return table.holding(match, table.save._replace(online=membership).holding(match))


def with_seats(table: Table, changes: Mapping[int, Seat]) -> Table:
    match = table.match.copy()
    seats = [changes.get(number, seat) for number, seat in enumerate(match.seats)]
    match.reseat(seats, by_link=True, secrets=table.keys)
    return with_member(table, member(table), match)


def claimed(table: Table, seat: int, key: bytes, keys: Keys, now: int) -> Table:
    """Claim a seat with a person's key. It must be open, kept for them, or this device's already."""
    person = public_key(key)
    ours = member(table).made_by(person)
    before = ours.holders.get(seat)
    if not (before and before.person == person and before.chain):
        claim = consent.own_claim(ours, table.match.id, seat, now, key)
        giver = keys.get(before.person) if before else None
        ours = ours.with_rows([consent.agreed(ours.secret, claim, giver) if giver else claim])
    return with_member(table, ours._replace(own=ours.own | {person}, is_watching=False, setback=Setback.NONE))


def reserving(table: Table, people: Mapping[int, str], key: bytes, now: int) -> Table:
    """Keep a rematch's seats for these ids, on the word of one of them."""
    ours = member(table).made_by(public_key(key))
    kept = (consent.next_claim(ours, seat, now, person) for seat, person in people.items())
    return with_member(table, ours.with_rows(consent.agreed(ours.secret, claim, key) for claim in kept))


def asked(table: Table, seat: int, key: bytes, name: str, now: int) -> Table:
    ours = member(table)
    ask = consent.own_ask(ours, table.match.id, seat, now, key, name)
    ours = ours._replace(own=ours.own | {ask.person}, is_watching=False)
    return with_member(table, ours.with_rows(asks=[ask]))


def agreed(table: Table, ask: Ask, keys: Keys) -> Table:
    """Consent to an ask. The seat keeps its name unless the asker has given one."""
    ours = consent.agreeing(consent.settling(member(table), keys, even_own=True), ask.claim, keys)
    seat = Seat(PERSON, ask.name or table.match.seats[ask.seat].name)
    return with_seats(with_member(table, _noting_handovers(table, ours)), {ask.seat: seat})


def refused(table: Table, ask: Ask, keys: Keys, now: int) -> Table:
    """Say no to an ask. The seat's own player claims it again, which ends the ask on every device."""
    ours, holder = member(table), member(table).holders.get(ask.seat)
    if holder and holder.consent and holder.chain and (key := keys.get(holder.person)):
        claim = consent.own_claim(ours, table.match.id, ask.seat, now, key)
        ours = ours.with_rows([consent.agreed(ours.secret, claim, key)])
    else:
        ours = ours._replace(declined=ours.declined | {ask})
    return with_member(table, ours)


def left_lobby(table: Table, keys: Keys, now: int) -> Table:
    """Free this device's seats. A name goes with its owner, unless the seat has played."""
    ours, played = member(table), last_choices(table.match)
    for seat in table.save.mine:
        ours = consent.agreeing(ours, consent.next_claim(ours, seat, now, NOBODY), keys)
    unnamed = with_seats(table, {seat: Seat() for seat in table.save.mine if seat not in played})
    return with_member(unnamed, ours._replace(is_watching=True))


def offered(table: Table, seat: int, kind: str, keys: Keys, now: int) -> Table:
    """Fill a seat that nobody holds with a bot, or open it to anyone. A claim on its way then loses."""
    ours, before = member(table), table.match.seats[seat]
    if before.is_bot != (kind != PERSON) or ours.reserved_for(seat):
        claim = consent.next_claim(ours, seat, now, NOBODY if kind == PERSON else BOT)
        ours = consent.agreeing(ours, claim, keys)
    return with_seats(with_member(table, ours), {seat: before._replace(kind=kind)})


def given_to_bot(table: Table, seat: int, kind: str, keys: Keys) -> Table:
    """Have a bot play a seat, which stays its holder's. A player who gives their own signs a resignation."""
    is_own = seat in table.save.mine
    ours = consent.settling(member(table), keys, even_own=is_own)
    table = with_seats(with_member(table, ours), {seat: table.match.seats[seat]._replace(kind=kind)})
    record, claim = table.match.record, ours.holders[seat]
    if is_own and record.has_resigned(seat) and (key := keys.get(claim.person)):
        claim = claim._replace(resigned=record.stamps[Setting.RESIGNED, seat])
        ours = ours.with_rows([consent.agreed(ours.secret, consent.signed(ours.secret, claim, key), key)])
    return with_member(table, ours)


def changed_here(before: Table, table: Table, keys: Keys, now: int) -> Table:
    """Decide whether a change made on this device is held back, and note the time of moves that are not."""
    match, ours = table.match, member(table)._replace(setback=Setback.NONE)
    posted = before.save.online.posted_moves(before.match) if before.save.online else before.match.moves_made
    is_undo = match.moves_made < before.match.moves_made
    is_amended = match.record.amendments != before.match.record.amendments  # which must be posted now
    ours = ours._replace(ended=0 if match.to_move is not None else ours.ended or now)
    ours = ours.holding_back(match, posted if is_undo or not is_amended else None)
    if ours.held_from is None:
        ours = ours.timing(match, posted, now)
        if match.moves_made > posted:
            ours = consent.settling(ours, keys)
    return table._replace(save=table.save._replace(online=ours._replace(undos=ours.undos + is_undo)))


def received(
    table: Table,
    post: Post,
    now: int,
    *,
    is_live: bool,
    verdict: PostVerdict | None = None,
    is_own: bool = False,
) -> Table:
    """Merge a post into the table. Raises IllegalMove if its game could not have been played.

    With no verdict, its claims are taken on trust. Held moves stay, unless the game has gone another way.
    `is_own` says that it comes from this player's other tab or device.
    """
    before, ours = table.match, member(table)
    seating = (verdict or PostVerdict(post.claims)).applied(ours, before.moves_made).with_rows(asks=post.asks)
    posted = before if ours.held_from is None else before.rewound(ours.held_from)
    theirs = before.with_record(post.record)
    joined = Post.of(table.save.code, ours).joined(post)
    match = (theirs if joined.record.line == post.record.line else posted).with_settings(joined.record)
    _mend_names(match, table, post, seating)
    agreed, known = posted.record.shared_moves(joined.record), match.moves_made
    if not table.save.free_seats:
        match.play_automatic_moves()

    moved = {seat: entry for seat, entry in ours.moved.items() if entry.moves <= agreed}
    moved = _times(post, match, now, is_live=is_live) | {
        seat: entry for seat, entry in moved.items() if entry.moves == last_choices(match).get(seat)
    }
    merged = _noting_handovers(table, seating)
    merged = merged._replace(has_rematch=joined.has_rematch, moved=moved, held_from=None)
    merged = merged.timing(match, known, now)
    if ours.held_from is not None and before.record.continues(match.record):
        merged, match = merged._replace(held_from=match.moves_made), before.with_settings(match.record)
    merged = merged._replace(ended=_ending_time(table, match, post, now))
    shared = before.record.shared_moves(match.record)
    setback = _setback(table, merged, match, shared, is_own=is_own)
    after = with_member(table, merged._replace(setback=setback), match)
    if match.record.line == before.record.line:
        defers_bot = table.defers_bot or bool(table.save.free_seats)  # whoever ends the lobby plays the bot
        return after._replace(draft=table.draft, orders_draft=table.orders_draft, defers_bot=defers_bot)
    return _with_new_moves(after._replace(defers_bot=True), table, shared, is_live=is_live)


def with_other_tab(table: Table, code: str, theirs: Membership, now: int) -> Table:
    """Merge what another tab has saved. Of held moves, those after the latest undo stand, then the most."""
    post = Post.of(code, theirs)._replace(asks=theirs.asks)
    if admission.exposing_claims(theirs, Post.of(table.save.code, member(table))):
        return table
    if proof := admission.exposing_claims(member(table), post):
        table = with_true_table(table, post.record, proof)
    ours = member(table)
    if theirs.undos > ours.undos and ours.held_from is not None:
        undone = table.match.rewound(ours.held_from).with_settings(table.match.record)
        table = playback.at_end(with_member(table, ours, undone))
    if theirs.own - ours.own:
        table = with_member(table, member(table)._replace(own=ours.own | theirs.own))
    verdict = PostVerdict(theirs.claims, retired=frozenset(theirs.retired))
    table = received(table, post, now, is_live=False, verdict=verdict, is_own=True)
    declined, match = ours.declined | theirs.declined, table.match
    merged = member(table)._replace(undos=max(ours.undos, theirs.undos), declined=declined)
    if theirs.held_from is not None and theirs.undos >= ours.undos:
        record, posted = codec.decode(code), merged.posted_moves(match)
        if len(record.moves) >= match.moves_made and record.shared_moves(match.record) >= posted:
            longer = match.with_record(record).with_settings(match.record)
            if longer.record.line != match.record.line:
                return playback.at_end(with_member(table, merged._replace(held_from=posted), longer))
    return table._replace(save=table.save._replace(online=merged))


def following(table: Table, players: Post) -> Table:
    """Give a device with no seat the players' own game, in place of changes that they have not admitted.

    It keeps moves that carry on from theirs, since those may yet arrive. Raises IllegalMove.
    """
    before, theirs = table.match, players.record
    if before.record.continues(theirs):
        return with_member(table, member(table), before.with_settings(theirs))
    return playback.at_end(with_member(table, member(table), before.with_record(theirs)))


def with_true_table(table: Table, record: Record, claims: Claims) -> Table:
    """Replace a false table's game and seats with the true ones. Raises IllegalMove."""
    ours = member(table)
    fresh = Membership(ours.secret, ours.device, claims, own=ours.own, maker=ours.maker)
    setback = Setback.BEATEN if ours.own_seats() - fresh.own_seats() else Setback.NONE
    fresh = fresh._replace(is_watching=ours.is_watching, setback=setback)
    return playback.at_end(with_member(table, fresh, table.match.with_record(record)))


def _noting_handovers(table: Table, merged: Membership) -> Membership:
    """Note each seat that has passed to someone else by consent, and what its last holder was called."""
    for seat, old in member(table).holders.items():
        new = merged.holders.get(seat, old)
        was_settled = old.person == BOT or (old.chain and old.person in members(merged.claims))
        is_lobby = table.save.free_seats and (new.number == old.number or new.giver == old.person)
        if new.person != old.person and new.chain and new.giver and was_settled and not is_lobby:
            names = {**merged.names, old.person: table.match.seats[seat].name}
            merged = merged._replace(names=names, handovers=tuple(sorted({*merged.handovers, seat})))
    return merged


def _mend_names(match: Match, table: Table, post: Post, merged: Membership) -> None:
    """When two take a seat at once, give it the name that it has in the copy whose claim stands."""
    seats, ours, theirs = list(match.seats), member(table).holders, holders(post.claims)
    for seat in ours.keys() & theirs.keys():
        if ours[seat].person != theirs[seat].person and ours[seat].number == theirs[seat].number:
            is_ours = ours[seat].person in seated(merged.claims)
            winning = table.match.seats if is_ours else post.record.seats
            seats[seat] = seats[seat]._replace(name=winning[seat].name)
    if merged.own_seats():  # nobody would hear of a watcher's amendment
        match.reseat(seats, by_link=match.by_link)


def _times(post: Post, match: Match, now: int, *, is_live: bool) -> dict[int, Moved]:
    """Convert a post's move times to this device's clock. A live post shows how the two clocks differ."""
    latest, error = last_choices(match), now - post.sent if is_live else 0
    return {
        seat: Moved(moves, min(max(time + error, 0), now))
        for seat, (moves, time) in post.moved.items()
        if moves == latest.get(seat)
    }


def _ending_time(before: Table, match: Match, post: Post, now: int) -> int:
    """Return when a merged game ended, or 0. The first time that is known for its ending stands."""
    if match.to_move is not None:
        return 0
    known = member(before).ended if before.match.record.line == match.record.line else 0
    is_told = post.record.line == match.record.line and post.ended <= now + MOST_CLOCK_LEAD
    return known or (post.ended if is_told else 0) or now


def _setback(table: Table, merged: Membership, match: Match, shared: int, *, is_own: bool) -> Setback:
    """Return what the player must be told of a merge, after which the first `shared` moves still stand."""
    ours, before = member(table), table.match
    for seat in ours.own_seats() - merged.own_seats():
        return Setback.REPLACED if merged.next_number(seat) > ours.next_number(seat) else Setback.BEATEN
    if (ask := ours.own_ask) and not merged.own_ask:
        was, now = ours.holders.get(ask.seat), merged.holders.get(ask.seat)
        if was and now and was.person == now.person and was.number < now.number:
            return Setback.REFUSED
    checked = [seat for seat in ours.own_seats() if not (is_own or match.record.has_resigned(seat))]
    played = [seat for seat in checked if seal.was_played_for(before, match, seat, ours.holders[seat].chain)]
    if any(not match.seats[seat].is_bot for seat in played):
        return Setback.PLAYED_FOR
    if any(last_choices(before).get(seat, 0) > shared for seat in table.save.mine):
        return Setback.DISPLACED
    if merged.own_seats() - ours.own_seats():
        return Setback.NONE
    # Its player sees that a bot has the seat, unless someone else gives it back first.
    return ours.setback or (Setback.PLAYED_FOR if played else Setback.NONE)


def _with_new_moves(table: Table, before: Table, shared: int, *, is_live: bool) -> Table:
    """Put the cursor where the playback of the new moves should start."""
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
    last_own = min(last_own, table.news_from - 1) if table.news_from else last_own  # orders' moves are news
    return table if last_own <= table.cursor else playback.at_end(table)._replace(cursor=last_own)
