"""A save: a game's code, and what only this device knows of it. docs/formats.md gives the layout."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple

from trinketry.engine.match import Match
from trinketry.engine.record import SEAT_KINDS, Seat, is_name
from trinketry.games import GAMES
from trinketry.i18n import N_, ngettext
from trinketry.online import membership
from trinketry.online.membership import Membership
from trinketry.online.seats import taken
from trinketry.plain_json import LARGEST_NUMBER
from trinketry.storage.credit import seats_to_name
from trinketry.storage.kind import Export, Kind, UnreadableError, is_ids
from trinketry.storage.kinds.people import Ids, ids_by_name
from trinketry.storage.shared_boxes import SplitCode

MAX_GAMES = 2000
FINISHED_GAMES_KEPT = 20  # when the old ones are cleared
RECHECK_SECONDS = 14 * 24 * 3600  # for which a finished online table may still have news
PATIENCE_SECONDS = 120  # for which a seat may keep an online table waiting, before a bot can be given it
CHALLENGE_NAME = "[a-z-]{1,40}"


class Summary(NamedTuple):
    """Enough to list a game without replaying it."""

    game: str
    seats: tuple[Seat, ...]
    by_link: bool
    round: int
    rounds: int
    to_move: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # by the result's places
    box: str = ""  # its name, unless it is the built-in one
    resigned: tuple[int, ...] = ()  # once it is over, as is `credited`
    credited: tuple[Seat, ...] = ()  # empty unless a seat counts for someone other than its last holder

    @classmethod
    def of(cls, match: Match, member: Membership | None = None, stand_ins: Sequence[int] = ()) -> "Summary":
        state = match.state
        position = state.round, state.rounds, match.to_move, tuple(match.scores())
        summary = cls(match.game.name, match.seats, match.by_link, *position, (), match.game.box.name)
        if not match.winners():
            return summary
        return summary._replace(
            winners=tuple(seat for seat, place in enumerate(match.places()) if place == 1),
            resigned=tuple(match.resigned()),
            credited=seats_to_name(match, member, stand_ins) if match.is_sealed else (),
        )


class Controller(Enum):
    """Who plays a seat, as one device sees it."""

    HERE = auto()
    BOT = auto()
    ELSEWHERE = auto()


class Save(NamedTuple):
    """One game as the library holds it."""

    key: str
    stored_code: str | SplitCode
    summary: Summary
    mine: tuple[int, ...]  # the seats played on this device
    started: int = 0  # seconds since 1970, as is `played`
    played: int = 0
    revision: int = 0
    seen: int = 0  # moves made when this device last played
    sent: int = 0  # moves in the latest link that came or went; undo stops there
    assisted: bool = False
    daily: str = ""  # the date, for a daily deal
    unsent: bool = False  # by link, it holds something that no link has carried
    guessed: bool = False  # nobody has said that `mine` is right
    stand_ins: tuple[int, ...] = ()  # the seats that a bot has taken over from a person, by link
    ceded: tuple[int, ...] = ()  # those of them that were mine
    online: Membership | None = None
    practice: bool = False  # begun from a position or a deal that was known; it has no result
    late: bool = False  # a daily deal that was begun after its day
    people: Ids = ()  # who is in each seat, as far as this device knows
    challenge: str = ""  # its name. A challenge is also practice, so that it has no result.

    @property
    def code(self) -> str:
        return str(self.stored_code)

    @classmethod
    def of(cls, match: Match, mine: tuple[int, ...], now: int = 0) -> "Save":
        return cls(match.record.id, match.code(), Summary.of(match), mine, now, now)

    def holding(self, match: Match) -> "Save":
        """Return this save updated to the match as it now is."""
        code, bots = match.code(), {number for number, seat in enumerate(match.seats) if seat.is_bot}
        if self.online:
            claimed = self.online.own_seats()
            mine, ceded = tuple(sorted(claimed - bots)), tuple(sorted(claimed & bots))
            seated = self._replace(mine=mine, ceded=ceded, stand_ins=(), guessed=False, unsent=False)
            online = self.online.holding_back(match, self.online.held_from)
            return seated._replace(stored_code=code, summary=Summary.of(match, online), online=online)
        stand_ins, own = set(self.stand_ins), {*self.mine, *self.ceded}
        if self.summary.by_link:
            stand_ins |= {number for number, seat in enumerate(self.summary.seats) if not seat.is_bot}
        return self._replace(
            stored_code=code,
            summary=Summary.of(match, None, sorted(stand_ins & bots)),
            people=self._people_after(match),
            unsent=match.by_link and (self.unsent or code != self.code),
            mine=tuple(sorted(own - bots)),
            stand_ins=tuple(sorted(stand_ins & bots)),
            ceded=() if self.guessed else tuple(sorted(own & stand_ins & bots)),
        )

    def _people_after(self, match: Match) -> Ids:
        """Forget who sits in each renamed seat, unless the game is by link, where a name is only a label."""
        seats = zip(self.people, self.summary.seats, match.seats, strict=False)
        return tuple(key if match.by_link or was.name == now.name else None for key, was, now in seats)

    def with_ids(self, here: Callable[[str], str]) -> "Save":
        """Return an imported save with its people under the ids that they have here."""
        by_name = ids_by_name(self.summary.seats, self.mine)
        ids = self.people or tuple(key if seat in self.mine else None for seat, key in enumerate(by_name))
        return self._replace(people=tuple(key if key is None else here(key) for key in ids))

    def controller(self, seat: int) -> Controller:
        if self.summary.seats[seat].is_bot:
            return Controller.BOT
        return Controller.HERE if seat in self.mine else Controller.ELSEWHERE

    @property
    def mover(self) -> Controller | None:
        """Who is to move, or None once the game is over."""
        if self.summary.to_move is None:
            return None
        if self.online and (self.free_seats or not (self.mine or self.ceded)):  # a watcher plays no bot
            return Controller.ELSEWHERE
        return self.controller(self.summary.to_move)

    @property
    def free_seats(self) -> list[int]:
        """An online table is a lobby for as long as it has any."""
        if self.online is None or self.is_finished or not self.online.is_invited:
            return []
        seats, filled = enumerate(self.summary.seats), taken(self.online.claims)
        return [number for number, seat in seats if not (number in filled or seat.is_bot)]

    @property
    def unheld_seats(self) -> list[int]:
        """The seats that a player in the lobby may change: free ones, and bots that stand in for nobody."""
        if not (self.online and self.mine and self.free_seats):
            return []
        held = {seat for seat, claim in self.online.holders.items() if claim.chain or claim.is_unsigned}
        return [seat for seat in range(len(self.summary.seats)) if seat not in held]

    @property
    def is_delivered(self) -> bool:
        """Whether a relay has had all that this device would post."""
        online = self.online
        return online is not None and (online.delivered == online.digest(self.code) or not online.signer)

    @property
    def needs_relays(self) -> bool:
        return bool(self.online and self.online.secret) and not (self.is_finished and self.is_delivered)

    @property
    def has_news(self) -> bool:
        """Whether an online game has ended, or got a rematch, since it was last in view."""
        return self.online is not None and self.online.has_news and self.is_finished

    @property
    def is_live_online(self) -> bool:
        return self.online is not None and not self.is_finished

    def overdue_seat(self, now: int) -> int | None:
        """Return the friend's seat that has kept this online table waiting too long, if any."""
        is_waiting = (self.mine or self.ceded) and self.mover is Controller.ELSEWHERE and not self.free_seats
        return self.summary.to_move if is_waiting and now - self.played >= PATIENCE_SECONDS else None

    def has_moved_on_from(self, before: "Save") -> bool:
        """Whether the game has changed or, while it is in play, someone has sat down."""
        was, now = ([c.person for c in s.online.holders.values()] if s.online else [] for s in (before, self))
        return self.code != before.code or (was != now and not self.is_finished)

    def without_secret(self) -> "Save":
        """Return it as it may leave this device. An online game in play becomes a copy that has no seat."""
        if not self.is_live_online:
            return self._replace(online=None)
        return self._replace(online=Membership("", "0" * 12), mine=(), ceded=(), people=())

    @property
    def counts(self) -> bool:
        """Whether it will earn a result, or a challenge's stars."""
        return bool(self.challenge) or not self.practice

    @property
    def is_uncounted(self) -> bool:
        """Whether it sets no record, so that help costs nothing more."""
        return self.assisted or not self.counts

    @property
    def game_id(self) -> str:
        """Branches of a game share this."""
        return self.key.partition("-")[0]

    @property
    def is_finished(self) -> bool:
        return self.summary.to_move is None

    @property
    def link_is_due(self) -> bool:
        """There is something to send, and nothing more to do here first."""
        return self.unsent and self.mover in (Controller.ELSEWHERE, None)

    @property
    def waits_for_me(self) -> bool:
        if self.mover == Controller.ELSEWHERE:
            return self.unsent
        return self.mover is not None and bool(self.mine)

    def to_json(self) -> dict[str, Any]:
        """Return the save's JSON, without the optional fields that have their default."""
        optional = Summary._field_defaults
        summary = {
            name: value for name, value in self.summary._asdict().items() if value or name not in optional
        }
        fields = {"code": self.code} | self._asdict() | {"summary": summary}
        del fields["key"], fields["stored_code"], fields["online"]
        defaults = _optional_fields(self.summary, self.seen, self.sent)
        said = {name: value for name, value in fields.items() if (name, value) not in defaults.items()}
        if self.online:
            said["online"] = self.online.to_json()
        return {"version": SAVES.version, **said}

    @classmethod
    def replayed(cls, data: object) -> tuple[Match, "Save"]:
        """Read a save from outside, by its code and not its summary. Raises UnreadableError or BadLink."""
        if not isinstance(data, dict) or data.get("version") not in range(1, SAVES.version + 1):
            SAVES.from_json("", data)  # which names the cause
        assert isinstance(data, dict)
        match = Match.open(str(data.get("code")))
        save = SAVES.from_json(match.record.id, data | {"summary": Summary.of(match)._asdict()})
        return match, save._replace(revision=0)  # another device's count of writes means nothing here


def _read(key: str, data: dict[str, Any]) -> Save:
    summary = _read_summary(data["summary"])
    fields: dict[str, Any] = {
        name: _number(data[name]) for name in ("started", "played", "revision", "seen", "sent")
    }
    data = _optional_fields(summary, fields["seen"], fields["sent"]) | data
    for name in ("mine", "stand_ins", "ceded"):
        fields[name] = tuple(_number(seat, len(summary.seats)) for seat in data[name])
    for name in ("assisted", "unsent", "guessed", "practice", "late"):
        _require(type(data[name]) is bool)
        fields[name] = data[name]
    fields["online"] = _read_membership(data.get("online"), len(summary.seats))
    _require(isinstance(data["code"], str | SplitCode) and is_ids(data["people"], len(summary.seats)))
    fields["people"] = tuple(data["people"])
    _require(data["daily"] == "" or date.fromisoformat(data["daily"]).isoformat() == data["daily"])
    _require(data["challenge"] == "" or re.fullmatch(CHALLENGE_NAME, data["challenge"]))
    return Save(key, data["code"], summary, daily=data["daily"], challenge=data["challenge"], **fields)


SAVES = Kind[Save](
    "game",
    N_("games"),
    _read,
    Save.to_json,
    optional=("unsent", "guessed", "stand_ins", "ceded", "practice", "late", "online", "people", "challenge"),
    limit=MAX_GAMES,
    merge=lambda ours, theirs: theirs if theirs.revision > ours.revision else ours,
    export=Export(
        "games",
        lambda n: ngettext("{n} game", "{n} games", n),
        prepare=lambda _store, save: save.without_secret(),
    ),
    keeps_damaged=True,
)


def old_finished(saves: Iterable[Save]) -> list[Save]:
    """Return the finished games beyond the latest few, but for any whose ending a friend may still lack."""
    finished = sorted((save for save in saves if save.is_finished), key=lambda save: -save.played)
    return [save for save in finished[FINISHED_GAMES_KEPT:] if not save.needs_relays]


def _optional_fields(summary: Summary, seen: int, sent: int) -> dict[str, Any]:
    """Return what each optional field means when it is missing."""
    flags = dict.fromkeys(("guessed", "practice", "late"), False)
    lists = dict.fromkeys(("stand_ins", "ceded", "people"), ())
    return {"unsent": summary.by_link and seen > sent, "challenge": "", **flags, **lists}


def _require(condition: object) -> None:
    if not condition:
        raise TypeError


def _number(value: Any, below: int = LARGEST_NUMBER + 1) -> int:
    _require(type(value) is int and 0 <= value < below)
    return int(value)


def _read_membership(data: Any, seats: int) -> Membership | None:
    if data is None:
        return None
    if data["version"] not in range(1, membership.VERSION + 1):
        raise UnreadableError(newer=data["version"] > membership.VERSION)
    return Membership.from_json(data, seats)


def _read_summary(data: Any) -> Summary:
    _require(type(data["game"]) is str and all(len(seat) == 2 for seat in data["seats"]))
    seats = tuple(Seat(*seat) for seat in data["seats"])
    credited = tuple(Seat(kind, name) for kind, name in data.get("credited", ()))
    if data["game"] not in GAMES or any(seat.kind not in SEAT_KINDS for seat in seats + credited):
        raise UnreadableError(newer=True)
    _require(len(seats) == len(data["scores"]) and len(seats) in GAMES[data["game"]].players)
    _require(all(is_name(seat.name) for seat in seats + credited) and is_name(data.get("box", "")))
    _require(len(credited) in (0, len(seats)))
    return Summary(
        data["game"],
        seats,
        bool(data["by_link"]),
        _number(data["round"]),
        _number(data["rounds"]),
        None if data["to_move"] is None else _number(data["to_move"], len(seats)),
        tuple(map(_number, data["scores"])),
        tuple(_number(seat, len(seats)) for seat in data["winners"]),
        data.get("box", ""),
        tuple(_number(seat, len(seats)) for seat in data.get("resigned", ())),
        credited,
    )
