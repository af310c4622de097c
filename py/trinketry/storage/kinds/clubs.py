"""The clubs on this device. None is exported, since each holds its secret, and its link brings it back.

A history is an entry of its own, so that only the screens that show it have to read it.
"""

import re
from typing import Any

from trinketry.engine.record import is_name
from trinketry.i18n import N_
from trinketry.online.club.club import Club, Invitation
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import MOST_COUNT, BadRowError
from trinketry.storage.kind import Kind, UnreadableError, fits, like

_SECRET = like("[0-9a-f]{32}")
_SHAPE = {
    "secret": _SECRET,
    "number": int,
    "name": is_name,
    "member": like("([0-9a-f]{64})?"),
    "former_secrets": [_SECRET],
    "owed": {str: int},
    "checked": int,
    "is_leaving": bool,
    "joined_people": {str: str},
}


def _ledger(_id: str, data: dict[str, Any]) -> Ledger:
    try:
        return Ledger.from_text(data["rows"])
    except BadRowError as error:
        raise UnreadableError(newer=error.newer) from None


def _read(club_id: str, data: dict[str, Any]) -> Club:
    data = {"joined_people": {}} | data
    if not (fits(data, _SHAPE) and re.fullmatch("[0-9a-f]{12}", club_id) and data["number"] <= MOST_COUNT):
        raise UnreadableError
    link = Invitation(club_id, data["secret"], data["number"], data["name"])
    rest = tuple(data["former_secrets"]), data["owed"], data["checked"], data["is_leaving"]
    return Club(link, data["member"], _ledger(club_id, data), *rest, data["joined_people"])


def _write(club: Club) -> dict[str, Any]:
    fields = club.link._asdict() | club._asdict()
    return {name: fields[name] for name in _SHAPE} | {"rows": club.board.to_text()}


def _merge(ours: Club, theirs: Club) -> Club:
    later = theirs if theirs.link.number > ours.link.number else ours
    return later._replace(
        board=ours.board.joined(theirs.board.rows.values()), owed={**theirs.owed, **ours.owed}
    )


CLUBS = Kind[Club]("club", N_("clubs"), _read, _write, optional=("joined_people",), merge=_merge)
HISTORIES = Kind[Ledger](
    "club-history",
    N_("club results"),
    _ledger,
    lambda history: {"rows": history.to_text()},
    merge=lambda ours, theirs: ours.joined(theirs.rows.values()),
)
