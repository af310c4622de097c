"""Where copies of a game meet. docs/formats.md gives the rules."""

from collections.abc import Iterable
from dataclasses import replace

from trinketry.match import codec
from trinketry.match.record import SEAT_KINDS, Purpose, Record, Seat, Setting


def merge(records: Iterable[Record]) -> list[Record]:
    """The branches that hold all that these records do: nearly always one for each game.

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
    """They share their settings. Otherwise a branch's would depend on when it came."""
    settings, lines = settled(copies), {copy.moves for copy in copies}
    tips = [one for one in lines if not any(other[: len(one)] == one for other in lines - {one})]
    return [replace(settings, moves=moves) for moves in tips]


def settled(copies: list[Record]) -> Record:
    """Each setting comes from the copy that stamped it last. Of equals, the highest value stands."""

    def latest(setting: Setting, seat: int) -> list[Record]:
        last = max(copy.stamps.get((setting, seat), 0) for copy in copies)
        return [copy for copy in copies if copy.stamps.get((setting, seat), 0) == last]

    seats, orders = [], {}
    for seat in range(len(copies[0].seats)):
        kind = max((copy.seats[seat].kind for copy in latest(Setting.KIND, seat)), key=SEAT_KINDS.index)
        seats.append(Seat(kind, max(copy.seats[seat].name for copy in latest(Setting.NAME, seat))))
        if own := max(copy.orders.get(seat, ()) for copy in latest(Setting.ORDERS, seat)):
            orders[seat] = own
    stamped = {key for copy in copies for key in copy.stamps}
    return replace(
        copies[0],
        seats=tuple(seats),
        orders=orders,
        by_link=any(copy.by_link for copy in latest(Setting.BY_LINK, 0)),
        purpose=Purpose.CONTINUE,
        amendments=max(copy.amendments for copy in copies),
        stamps={key: max(copy.stamps.get(key, 0) for copy in copies) for key in stamped},
    )
