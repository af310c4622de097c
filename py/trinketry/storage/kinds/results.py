"""How each game first ended. A result is kept apart from its save, so that it outlives it."""

import json
from binascii import crc32
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from trinketry.engine import codec
from trinketry.engine.box import Box
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.engine.record import SEAT_KINDS, Seat, is_name
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import N_, ngettext
from trinketry.storage import attribution
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Export, Kind, UnreadableError, fits, is_ids, is_text
from trinketry.storage.kinds import people
from trinketry.storage.kinds.people import Company, Ids, ids_by_name
from trinketry.storage.kinds.save import Save


def _is_seat(seat: Any) -> bool:
    return isinstance(seat, list) and len(seat) == 2 and seat[0] in SEAT_KINDS and is_name(seat[1])


_OPTIONAL: dict[str, Any] = {"components": 0, "built_in": "", "people": ()}
_SHAPE = {
    "game": lambda game: game in list(GAMES),
    "box": is_text,
    "seats": [_is_seat],
    "mine": [int],
    "scores": [int],
    "places": [int],
    "when": int,
    "assisted": bool,
    "deal": int,
    "ending": int,
    "losses": [{str: float}],
    "components": int,
    "built_in": is_text,
}


class GameResult(NamedTuple):
    game: str
    box: str  # its name, unless it is built in
    seats: tuple[Seat, ...]
    mine: tuple[int, ...]
    scores: tuple[int, ...]
    places: tuple[int, ...]  # from 1, after tie-breaks
    when: int
    assisted: bool
    deal: int  # a digest, as is `ending`
    ending: int
    losses: tuple[Mapping[str, float], ...]  # each seat's by kind of decision; empty until it is reviewed
    components: int = 0  # a digest of the box but for its names; 0 if it is built in, or not known
    people: Ids = ()  # empty if they are known only by name
    built_in: str = ""  # the key of a later built-in box

    @property
    def box_version(self) -> str:
        """What results must share to be compared. It is the key of a built-in box."""
        if not self.box:
            return self.built_in
        return f"{self.components:08x}" if self.components else f"named {self.box}"

    @property
    def unreviewed(self) -> list[int]:
        return [seat for seat in self.mine if not self.losses[seat]]


def digests(code: str) -> tuple[int, int]:
    """Return the checksums of a game's deal and of its moves. Raises BadLink."""
    return codec.decode(code).digests()


def _result_of(store: Storage, save: Save) -> GameResult:
    summary, seats, record = save.summary, range(len(save.summary.seats)), codec.decode(save.code)
    standings: list[tuple[int, ...]] = [(seat in summary.winners, summary.scores[seat]) for seat in seats]
    losers = [standing for standing in standings if not standing[0]]
    places = tuple(1 + sum(other > standing for other in standings) for standing in standings)
    credited, resigned = attribution.Credit(summary.seats, save.mine), list[int]()
    if record.is_sealed or len(set(losers)) < len(losers):  # only a replay holds the tie-breaks
        match = Match.open(save.code)
        if len(match.seats) == len(seats):  # a damaged summary must not stop the record from being shown
            resigned, places = match.resigned(), tuple(match.places())
            credited = attribution.credit(save, match) if record.is_sealed else credited
    table = summary.game, summary.box, credited.seats, credited.mine, summary.scores, places
    is_assisted = save.assisted and not any(seat in resigned for seat in credited.mine)  # that loss counts
    losses: tuple[Mapping[str, float], ...] = ({},) * len(seats)
    ids = attribution.everyone_at(store, save, credited)
    ending = save.played, is_assisted, *record.digests()
    return GameResult(*table, *ending, losses, _components(save), ids, record.game.box.key)


def _has_played(save: Save) -> bool:
    """Whether this device has a seat, or had one in a sealed game."""
    online = save.online
    had_seat = save.ceded or (
        online and any(c.giver and online.is_own(c.person) and not c.is_reservation for c in online.claims)
    )
    return bool(save.mine or (had_seat and codec.decode(save.code).is_sealed))


def _components(save: Save) -> int:
    return components_of(codec.decode(save.code).game.box) if save.summary.box else 0


def components_of(box: Box) -> int:
    """Return a digest of a box without its names, which change no score."""
    data = json.loads(box.text, object_hook=lambda part: {k: v for k, v in part.items() if k != "name"})
    return crc32(json.dumps(data, sort_keys=True).encode()) or 1


def _write(result: GameResult) -> dict[str, Any]:
    return {name: value for name, value in result._asdict().items() if value or name not in _OPTIONAL}


def _read(_id: str, data: dict[str, Any]) -> GameResult:
    data = _OPTIONAL | data
    if not (fits(data, _SHAPE) and is_ids(data["people"], len(data["seats"]))):
        raise UnreadableError
    values = (data[name] for name in GameResult._fields)
    result = GameResult._make(tuple(value) if type(value) is list else value for value in values)
    count = len(result.seats)
    is_whole = count == len(result.scores) == len(result.places) == len(result.losses)
    if not (is_whole and count in GAMES[result.game].players and all(seat < count for seat in result.mine)):
        raise UnreadableError
    if all(rules.box.key != result.built_in for rules in MANIFESTS[result.game].built_in_boxes.values()):
        raise UnreadableError(newer=True)
    return result._replace(seats=tuple(map(Seat._make, result.seats)))


def _merge(ours: GameResult, theirs: GameResult) -> GameResult:
    """Combine two results of one game. If their endings differ, keep the earlier."""
    if ours.ending != theirs.ending or len(ours.seats) != len(theirs.seats):
        return min(ours, theirs, key=lambda result: (result.when, result.ending))
    losses = tuple(a or b for a, b in zip(ours.losses, theirs.losses, strict=True))
    seated = ours if ours.mine else theirs
    components = ours.components or theirs.components
    return ours._replace(losses=losses, mine=seated.mine, people=seated.people, components=components)


def _with_ids(result: GameResult, here: Callable[[str], str]) -> GameResult:
    given = result.people or ids_by_name(result.seats, result.mine)
    ids = tuple(key if key is None else here(key) for key in given)
    return result if ids == given else result._replace(people=ids)


def _meet_players(store: Storage) -> None:
    people.meet(store, (Company(r.seats, r.mine, r.people) for r in store[RESULTS].every().values()))


RESULTS = Kind[GameResult](
    "result",
    N_("results"),
    _read,
    _write,
    optional=tuple(_OPTIONAL),
    merge=_merge,
    export=Export(
        "results",
        lambda n: ngettext("{n} result", "{n} results", n),
        id_pattern="[0-9a-f]{12}",
        with_ids=_with_ids,
        after_import=_meet_players,
    ),
)


def _differ(in_save: Ids, in_result: Ids) -> bool:
    """Whether a save names someone whom its result does not. Only a result has the friends by link."""
    return any(key not in (None, other) for key, other in zip(in_save, in_result, strict=False))


class Results:
    """The results, by the game's id, which its branches share."""

    def __init__(self, store: Storage) -> None:
        self._store, self._results = store, store[RESULTS]
        self.get, self.put = self._results.get, self._results.put
        self._sorted: tuple[int, dict[str, GameResult]] = -1, {}

    @property
    def changes(self) -> int:
        """A count that goes up whenever any result may have changed."""
        return self._results.changes

    def every(self) -> dict[str, GameResult]:
        """Return them all, the oldest first. This is a new dict only after a change."""
        if self._sorted[0] != self.changes:
            results = sorted(self._results.every().items(), key=lambda item: (item[1].when, item[0]))
            self._sorted = self.changes, dict(results)
        return self._sorted[1]

    def note(self, *saves: Save) -> None:
        """Write the results of finished games. A first ending stands, but who sat where can be corrected.

        An online table has one ending for everyone, so there the result follows the merged record.
        """
        tables = []
        for save in saves:
            if save.needs_relays and not save.is_finished and self._results.has(save.game_id):
                self._results.remove(save.game_id)  # a longer line has displaced the ending
            with suppress(BadLink):
                if result := self._news_in(save):
                    self.put(save.game_id, result)
                    tables.append(Company(result.seats, result.mine, result.people, save.started))
        if tables:
            people.meet(self._store, tables)

    def add_missing(self, saves: Iterable[Save]) -> None:
        """Note those of the saves that have no result, or one that does not yet say which box it had."""
        known = {key for key, result in self._results.every().items() if result.components or not result.box}
        self.note(*sorted((s for s in saves if s.game_id not in known), key=lambda save: save.played))

    def _news_in(self, save: Save) -> GameResult | None:
        if not save.is_finished or save.practice:
            return None
        try:
            first = self._results.read(save.game_id)
        except UnreadableError as error:
            if error.newer:
                return None
            first = None
        if first is None:
            return _result_of(self._store, save) if _has_played(save) else None
        record = codec.decode(save.code)
        is_same = first.ending == record.digests()[1] and len(first.seats) == len(save.summary.seats)
        if save.online and _has_played(save) and (record.is_sealed or not is_same):
            latest = _result_of(self._store, save)._replace(when=first.when)
            latest = latest._replace(losses=first.losses) if is_same else latest
            return latest if latest != first else None
        if not is_same:
            return None
        pairs = zip(first.seats, save.summary.seats, strict=True)
        seats = tuple(was._replace(name=now.name or was.name) for was, now in pairs)
        has_same_kinds = [seat.kind for seat in seats] == [seat.kind for seat in save.summary.seats]
        mine = save.mine if has_same_kinds else first.mine
        corrected = first._replace(seats=seats, mine=mine, components=first.components or _components(save))
        if has_same_kinds and (corrected[:4] != first[:4] or _differ(save.people, first.people)):
            credited = attribution.Credit(save.summary.seats, save.mine)
            corrected = corrected._replace(people=attribution.everyone_at(self._store, save, credited))
        return corrected if corrected != first else None
