"""Merging copies of a game. docs/formats.md gives the rules."""

from collections.abc import Iterable
from dataclasses import replace

from trinketry.engine import codec
from trinketry.engine.record import SEAT_KINDS, Purpose, Record, Seat, Setting


def merge(records: Iterable[Record]) -> list[Record]:
    """Merge records into the fewest branches that hold all their moves: nearly always one for each game.

    It is a join, so order, grouping and repeats change nothing. No move is checked or played.
    """
    games: list[list[Record]] = []
    for record in records:
        copies = next((g for g in games if g[0].is_same_game(record)), None)
        if copies is None:
            games.append([record])
        else:
            copies.append(record)
    branches = [branch for copies in games for branch in _branches(copies)]
    return sorted(branches, key=lambda branch: (-len(branch.moves), codec.encode(branch)))


def _branches(copies: list[Record]) -> list[Record]:
    """Return the lines that no other continues, all with one set of settings, whatever their order."""
    settings, lines = settled(copies), {copy.line: copy for copy in copies}
    tips = [one for one in lines if not any(other[: len(one)] == one for other in lines.keys() - {one})]
    return [settings.with_line_of(lines[tip]) for tip in tips]


def standing(copies: list[Record]) -> Record:
    """Join copies of one game into a single line, as an online table needs.

    The longest line stands. Of equals, the first difference decides: a stirred move beats an unstirred one,
    then the lower value stands, then the lower move.
    """
    best = min(copies, key=lambda copy: (-len(copy.moves), [played.rank() for played in copy.line]))
    return settled(copies).with_line_of(best)


def settled(copies: list[Record]) -> Record:
    """Merge the settings. For each, the latest stamp stands, and of equals the highest value."""

    def latest(setting: Setting, seat: int) -> list[Record]:
        last = max(copy.stamps.get((setting, seat), 0) for copy in copies)
        return [copy for copy in copies if copy.stamps.get((setting, seat), 0) == last]

    seats, orders, pledges = [], {}, {}
    for seat in range(len(copies[0].seats)):
        kind = max((copy.seats[seat].kind for copy in latest(Setting.KIND, seat)), key=SEAT_KINDS.index)
        seats.append(Seat(kind, max(copy.seats[seat].name for copy in latest(Setting.NAME, seat))))
        if own := max(copy.orders.get(seat, ()) for copy in latest(Setting.ORDERS, seat)):
            orders[seat] = own
        if made := [copy.pledges[seat] for copy in latest(Setting.PLEDGE, seat) if seat in copy.pledges]:
            pledges[seat] = max(made, key=lambda pledge: (pledge.place, pledge.value))
    stamped = {key for copy in copies for key in copy.stamps}
    return replace(
        copies[0],
        seats=tuple(seats),
        orders=orders,
        pledges=pledges,
        by_link=any(copy.by_link for copy in latest(Setting.BY_LINK, 0)),
        purpose=Purpose.CONTINUE,
        amendments=max(copy.amendments for copy in copies),
        stamps={key: max(copy.stamps.get(key, 0) for copy in copies) for key in stamped},
    )
