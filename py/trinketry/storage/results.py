"""How each game first ended. A result is kept apart from its save, so that it outlives it."""

from binascii import crc32
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from trinketry.games import GAMES
from trinketry.match import codec
from trinketry.match.errors import BadLink
from trinketry.match.match import Match
from trinketry.match.record import SEAT_KINDS, Seat
from trinketry.storage import people
from trinketry.storage.save import Save
from trinketry.storage.shapes import fits, is_name, is_text
from trinketry.storage.store import PREFIX, LenientStore, read_object, write_object

RESULT_PREFIX = PREFIX + "result:"
VERSION = 1


def _is_seat(seat: Any) -> bool:
    return isinstance(seat, list) and len(seat) == 2 and seat[0] in SEAT_KINDS and is_name(seat[1])


_SHAPE = {
    "version": lambda version: version == VERSION,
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
}


class GameResult(NamedTuple):
    game: str
    box: str  # its name, unless it is the built-in one
    seats: tuple[Seat, ...]
    mine: tuple[int, ...]
    scores: tuple[int, ...]
    places: tuple[int, ...]  # from 1, after tie-breaks
    when: int
    assisted: bool
    deal: int  # a digest, as is `ending`
    ending: int
    losses: tuple[Mapping[str, float], ...]  # each seat's by kind of decision; empty until it is reviewed

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, **self._asdict()}

    @classmethod
    def from_json(cls, data: Any) -> "GameResult | None":
        if not fits(data, _SHAPE):
            return None
        result = cls._make(
            tuple(data[name]) if type(data[name]) is list else data[name] for name in cls._fields
        )
        result = result._replace(seats=tuple(map(Seat._make, result.seats)))
        count = len(result.seats)
        is_whole = count == len(result.scores) == len(result.places) == len(result.losses)
        is_table = count in GAMES[result.game].players and all(seat < count for seat in result.mine)
        return result if is_whole and is_table else None

    @property
    def unreviewed(self) -> list[int]:
        return [seat for seat in self.mine if not self.losses[seat]]


def digests(code: str) -> tuple[int, int]:
    """Of a game's deal, and of its moves. This may raise BadLink."""
    record = codec.decode(code)
    deal = f"{record.game.name}/{record.seed}"
    return crc32(deal.encode()), crc32(" ".join([deal, *map(str, record.moves)]).encode())


def _result_of(save: Save) -> GameResult:
    summary, seats = save.summary, range(len(save.summary.seats))
    standings: list[tuple[int, ...]] = [(seat in summary.winners, summary.scores[seat]) for seat in seats]
    losers = [standing for standing in standings if not standing[0]]
    if len(set(losers)) < len(losers):  # only a replay holds the tie-breaks
        state = Match.open(save.code).state
        standings = [state.standing(seat) for seat in range(state.players)]
    places = tuple(1 + sum(other > standing for other in standings) for standing in standings)
    table = summary.game, summary.box, summary.seats, save.mine, summary.scores, places
    return GameResult(*table, save.played, save.assisted, *digests(save.code), losses=({},) * len(seats))


class Results:
    """By the game's id, which its branches share."""

    def __init__(self, store: LenientStore) -> None:
        self.store = store
        self.changes = 0  # goes up whenever any may have changed
        self._listing: dict[str, GameResult] | None = None

    def get(self, game_id: str) -> GameResult | None:
        return GameResult.from_json(read_object(self.store.get(RESULT_PREFIX + game_id)))

    def every(self) -> dict[str, GameResult]:
        """The oldest first. This is a new dict only after a change."""
        if self._listing is None:
            texts = self.store.items(RESULT_PREFIX).items()
            found = (
                (key.removeprefix(RESULT_PREFIX), GameResult.from_json(read_object(t))) for key, t in texts
            )
            self._listing = _in_order({game_id: result for game_id, result in found if result})
        return self._listing

    def refresh(self, game_id: str | None) -> None:
        """Take note that one result, or with None any, has changed in the store."""
        self.changes += 1
        result = self.get(game_id) if game_id and self._listing is not None else None
        if game_id and result and self._listing is not None:
            self._listing = _in_order(self._listing | {game_id: result})
        else:
            self._listing = None

    def put(self, game_id: str, result: GameResult) -> None:
        self._write(game_id, result)
        self.refresh(game_id)

    def note(self, save: Save) -> None:
        """The first ending stands. Who sat where in it can still be corrected."""
        with suppress(BadLink):
            if result := self._news_in(save):
                self.put(save.game_id, result)
                people.meet(self.store, [(result.seats, result.mine, save.started)])

    def take_in(self, saves: Iterable[Save]) -> None:
        """Note the games that ended in a release which kept no results."""
        known = self.every()
        missing = sorted((save for save in saves if save.game_id not in known), key=lambda save: save.played)
        tables = []
        for save in missing:
            with suppress(BadLink):
                if result := self._news_in(save):
                    self._write(save.game_id, result)
                    tables.append((result.seats, result.mine, save.started))
        if tables:
            self.refresh(None)
            people.meet(self.store, tables)

    def merge(self, arrivals: Mapping[str, GameResult]) -> set[str]:
        """Of two endings the earlier stands. Returns the games that had none here."""
        ours = self.every()
        for game_id, theirs in arrivals.items():
            result = ours.get(game_id, theirs)
            if result.ending == theirs.ending and len(result.seats) == len(theirs.seats):
                losses = tuple(a or b for a, b in zip(result.losses, theirs.losses, strict=True))
                result = result._replace(losses=losses, mine=result.mine or theirs.mine)
            elif (theirs.when, theirs.ending) < (result.when, result.ending):
                result = theirs
            if result != ours.get(game_id):
                self._write(game_id, result)
        self.refresh(None)
        people.meet(self.store, ((result.seats, result.mine, 0) for result in arrivals.values()))
        return arrivals.keys() - ours.keys()

    def _news_in(self, save: Save) -> GameResult | None:
        if not save.is_finished or save.practice:
            return None
        if self.store.get(RESULT_PREFIX + save.game_id) is None:
            return _result_of(save) if save.mine else None
        first = self.get(save.game_id)
        if first is None or first.ending != digests(save.code)[1]:
            return None
        pairs = zip(first.seats, save.summary.seats, strict=False)
        seats = tuple(was._replace(name=now.name or was.name) for was, now in pairs)
        has_same_kinds = [seat.kind for seat in seats] == [seat.kind for seat in save.summary.seats]
        corrected = first._replace(seats=seats, mine=save.mine if has_same_kinds else first.mine)
        return corrected if corrected != first else None

    def _write(self, game_id: str, result: GameResult) -> None:
        """What cannot be read stays untouched, as do fields that another release has added."""
        text = self.store.get(RESULT_PREFIX + game_id)
        stored = read_object(text)
        if text is None or GameResult.from_json(stored):
            self.store.set(RESULT_PREFIX + game_id, write_object((stored or {}) | result.to_json()))


def _in_order(results: Mapping[str, GameResult]) -> dict[str, GameResult]:
    return dict(sorted(results.items(), key=lambda item: (item[1].when, item[0])))
