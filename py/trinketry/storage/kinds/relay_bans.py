"""The relays that have banned this device, so that a reload or another tab does not post to them again."""

from trinketry.i18n import N_
from trinketry.plain_json import LARGEST_NUMBER
from trinketry.storage.kind import Kind

RELAY_BANS = Kind[dict[str, int]](
    "relay-bans",
    N_("relays to avoid"),
    read=lambda _id, data: {
        relay: time
        for relay, time in data["until"].items()
        if type(time) is int and 0 <= time <= LARGEST_NUMBER
    },
    write=lambda bans: {"until": bans},
    is_single=True,
)
