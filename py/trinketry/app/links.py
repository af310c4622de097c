"""The links that leave a table, and the address that holds a game which storage will not."""

import re
from dataclasses import replace
from typing import NamedTuple

from trinketry.app.effects import LinkKind
from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.engine import codec
from trinketry.engine.record import Purpose, Record, Seat
from trinketry.features.sharing.messages import Sent
from trinketry.storage.credit import USUAL_BOT
from trinketry.storage.kinds.save import CHALLENGE_NAME, Save

_MARKS = (
    r"#\w+/v1(?:/seats-(\d*))?(/help)?(/practice)?(?:/daily-(\d{4}-\d\d-\d\d))?(/late)?(/unsent)?(/online)?"
    rf"(?:/challenge-({CHALLENGE_NAME}))?"
)


def link(model: Model, table: Table, kind: LinkKind) -> str:
    record = table.match.record
    if kind is LinkKind.PUZZLE:
        return model.device.site + model.route.address
    if kind is LinkKind.POSITION:
        record = _position(model, record)
    elif kind is LinkKind.DEAL:
        # One person opens it, so bots sit in for friends who played from elsewhere.
        here = (table.save.mine or record.people()[:1]) if record.by_link else record.people()
        seats = tuple(
            Seat(seat.kind) if seat.is_bot or number in here else USUAL_BOT
            for number, seat in enumerate(record.seats)
        )
        record = replace(record.unamended(), seats=seats, moves=(), by_link=False, purpose=Purpose.DEAL)
    elif kind is LinkKind.WATCH and table.save.online:
        record = replace(record, moves=record.moves[: table.save.online.held_from])
    maker = table.save.online.maker if table.save.online else ""
    return f"{model.device.site}#{codec.encode(record, _secret(table.save, kind), maker)}"


def _secret(save: Save, kind: LinkKind) -> str:
    """Return the secret that goes in a link. Any link to a live online game but its invitation only watches.

    Otherwise its reader would get a game by link, in which they could sit anywhere and see that seat's hand.
    """
    if save.online is None or not save.online.secret:
        return ""
    if kind is LinkKind.INVITATION:
        return save.online.secret
    from trinketry.online import keys

    return keys.for_watching(save.online.secret) if save.is_live_online else ""


def sent(model: Model, table: Table, kind: LinkKind) -> Sent | None:
    """Return the message that makes a link's moves final once it has left, if this kind of link does.

    By link a position does too: it holds the values of its moves, so a move made again would be foreseen.
    """
    if kind is LinkKind.POSITION and table.policy.passes_links:
        return Sent(codec.encode(_position(model, table.match.record)))
    return Sent(table.save.code) if kind is LinkKind.GAME else None


def _position(model: Model, record: Record) -> Record:
    return replace(record.unamended(), moves=record.moves[: model.route.moves], purpose=Purpose.VIEW)


class Marks(NamedTuple):
    """The parts of a save that an address carries beside its code."""

    mine: tuple[int, ...] | None = None
    assisted: bool = False
    daily: str = ""
    unsent: bool = False
    practice: bool = False
    late: bool = False
    online: bool = False
    challenge: str = ""


def address_holding(save: Save) -> str:
    """Return an address with a save's code, and marks for what the code lacks. See docs/formats.md."""
    people = tuple(number for number, seat in enumerate(save.summary.seats) if not seat.is_bot)
    is_obvious = save.guessed or (save.mine == people and not save.summary.by_link and not save.is_finished)
    marks = {
        "seats-" + "".join(map(str, sorted(save.mine + save.ceded))): not is_obvious,
        "help": save.assisted,
        "practice": save.practice,
        f"daily-{save.daily}": bool(save.daily),
        "late": save.late,
        "unsent": save.unsent,
        "online": save.is_live_online,
        f"challenge-{save.challenge}": bool(save.challenge),
    }
    said = [mark for mark, is_so in marks.items() if is_so]
    return "/".join([f"#{save.code}", "v1", *said]) if said else f"#{save.code}"


def marks_in(address: str) -> Marks:
    found = re.fullmatch(_MARKS, address, re.ASCII)
    if found is None:
        return Marks()
    seats, assisted, practice, daily, late, unsent, online, challenge = found.groups()
    mine = None if seats is None else tuple(sorted(set(map(int, seats))))
    flags = bool(unsent), bool(practice), bool(late), bool(online)
    return Marks(mine, bool(assisted), daily or "", *flags, challenge or "")
