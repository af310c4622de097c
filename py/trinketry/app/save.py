"""A save: a code, in an envelope of what only this device knows. docs/formats.md gives the layout."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from trinketry.games import GAMES
from trinketry.match.match import Match
from trinketry.match.record import SEAT_KINDS, Seat

VERSION = 1
LARGEST_NUMBER = 2**53 - 1


class UnreadableSaveError(ValueError):
    def __init__(self, *, newer: bool = False) -> None:
        super().__init__("saved by a newer version" if newer else "not a saved game")
        self.newer = newer


class Summary(NamedTuple):
    """Enough to list a game without replaying it."""

    game: str
    seats: tuple[Seat, ...]
    by_link: bool
    round: int
    rounds: int
    to_move: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, match: Match) -> "Summary":
        state = match.state
        results = tuple(match.scores()), tuple(match.winners())
        return cls(
            match.game.name, match.seats, match.by_link, state.round, state.rounds, match.to_move, *results
        )


@dataclass(frozen=True)
class Save:
    """One game as the library holds it."""

    key: str  # empty for a game that is only shown: a lesson, or someone's position
    code: str
    summary: Summary
    mine: tuple[int, ...]  # the seats played on this device
    started: int = 0  # seconds since 1970, as is `played`
    played: int = 0
    revision: int = 0
    seen: int = 0  # moves made when this device last played
    sent: int = 0  # moves in the latest link that came or went; undo stops there
    assisted: bool = False
    daily: str = ""  # the date, for a daily deal

    @classmethod
    def of(cls, match: Match, key: str, mine: tuple[int, ...], now: int = 0) -> "Save":
        return cls(key, match.code(), Summary.of(match), mine, now, now)

    def holding(self, match: Match) -> "Save":
        people = match.record.people()
        mine = tuple(seat for seat in self.mine if seat in people)
        return replace(self, code=match.code(), summary=Summary.of(match), mine=mine)

    @property
    def is_finished(self) -> bool:
        return self.summary.to_move is None

    @property
    def waits_for_me(self) -> bool:
        seat = self.summary.to_move
        return seat is not None and bool(self.mine) and (seat in self.mine or self.summary.seats[seat].is_bot)

    def to_json(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if name != "key"}
        return {"version": VERSION, **fields, "summary": self.summary._asdict()}

    @classmethod
    def replayed(cls, stored: object) -> tuple[Match, "Save"]:
        """Read a save from outside, by its code and not its summary. This may also raise BadLink."""
        data = _envelope(stored)
        match = Match.open(data.get("code", ""))
        save = cls.from_json("", data | {"summary": Summary.of(match)._asdict()})
        return match, replace(save, revision=0)  # another device's count of writes means nothing here

    @classmethod
    def from_json(cls, key: str, stored: object) -> "Save":
        data = _envelope(stored)
        try:
            summary = _read_summary(data["summary"])
            numbers = {
                name: _number(data[name]) for name in ("started", "played", "revision", "seen", "sent")
            }
            mine = tuple(_number(seat, len(summary.seats)) for seat in data["mine"])
            _require(type(data["code"]) is str and type(data["assisted"]) is bool)
            _require(data["daily"] == "" or date.fromisoformat(data["daily"]).isoformat() == data["daily"])
        except UnreadableSaveError:
            raise
        except (KeyError, TypeError, ValueError):
            raise UnreadableSaveError from None
        return cls(
            key, data["code"], summary, mine, assisted=data["assisted"], daily=data["daily"], **numbers
        )


def _envelope(data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise UnreadableSaveError
    if data.get("version") != VERSION:
        raise UnreadableSaveError(newer=type(data.get("version")) is int and data["version"] > VERSION)
    return data


def _require(condition: object) -> None:
    if not condition:
        raise TypeError


def _number(value: Any, below: int = LARGEST_NUMBER + 1) -> int:
    _require(type(value) is int and 0 <= value < below)
    return int(value)


def _read_summary(data: Any) -> Summary:
    _require(type(data["game"]) is str and all(len(seat) == 2 for seat in data["seats"]))
    seats = tuple(Seat(*seat) for seat in data["seats"])
    if data["game"] not in GAMES or any(seat.kind not in SEAT_KINDS for seat in seats):
        raise UnreadableSaveError(newer=True)
    _require(all(type(seat.name) is str for seat in seats) and len(data["scores"]) == len(seats) > 0)
    return Summary(
        data["game"],
        seats,
        bool(data["by_link"]),
        _number(data["round"]),
        _number(data["rounds"]),
        None if data["to_move"] is None else _number(data["to_move"], len(seats)),
        tuple(map(_number, data["scores"])),
        tuple(_number(seat, len(seats)) for seat in data["winners"]),
    )
