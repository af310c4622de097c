"""Every kind of stored entry. To add one, describe it with a `Kind` and list it here."""

from typing import Any

from trinketry.games import MANIFESTS
from trinketry.storage.kind import Kind
from trinketry.storage.kinds.clubs import CLUBS, HISTORIES
from trinketry.storage.kinds.daily_results import DAILY_RESULTS
from trinketry.storage.kinds.deleted import DELETED
from trinketry.storage.kinds.identity import KEYS
from trinketry.storage.kinds.last_table import LAST_TABLES
from trinketry.storage.kinds.lesson_progress import LESSON_PROGRESS
from trinketry.storage.kinds.own_boxes import BOXES
from trinketry.storage.kinds.pairings import PAIRINGS
from trinketry.storage.kinds.people import PEOPLE
from trinketry.storage.kinds.puzzle_progress import PUZZLES
from trinketry.storage.kinds.relay_bans import RELAY_BANS
from trinketry.storage.kinds.results import RESULTS
from trinketry.storage.kinds.save import SAVES
from trinketry.storage.kinds.seen_tips import SEEN_TIPS
from trinketry.storage.kinds.settings import SETTINGS
from trinketry.storage.kinds.stars import STARS

KINDS: tuple[Kind[Any], ...] = (
    # An import takes these in order. Results come before games, so that a first ending stands.
    PEOPLE,
    BOXES,
    DAILY_RESULTS,
    RESULTS,
    PUZZLES,
    STARS,
    SAVES,
    # These belong to the device, and are not exported.
    KEYS,
    SETTINGS,
    SEEN_TIPS,
    LESSON_PROGRESS,
    LAST_TABLES,
    *(kind for manifest in MANIFESTS.values() for kind in manifest.stored_kinds),
    RELAY_BANS,
    CLUBS,
    HISTORIES,
    PAIRINGS,
    DELETED,
)
