"""Every kind of stored entry. To add one, describe it with a `Kind` and list it here."""

from typing import Any

from trinketry.storage.daily_results import DAILY_RESULTS
from trinketry.storage.deleted import DELETED
from trinketry.storage.identity import KEYS
from trinketry.storage.kind import Kind
from trinketry.storage.last_table import LAST_TABLES
from trinketry.storage.lesson_progress import LESSON_PROGRESS
from trinketry.storage.own_boxes import BOXES
from trinketry.storage.pad import PAD
from trinketry.storage.people import PEOPLE
from trinketry.storage.puzzle_progress import PUZZLES
from trinketry.storage.relay_bans import RELAY_BANS
from trinketry.storage.results import RESULTS
from trinketry.storage.save import SAVES
from trinketry.storage.seen_tips import SEEN_TIPS
from trinketry.storage.settings import SETTINGS

KINDS: tuple[Kind[Any], ...] = (
    # An import takes these in order. Results come before games, so that a first ending stands.
    PEOPLE,
    BOXES,
    DAILY_RESULTS,
    RESULTS,
    PUZZLES,
    SAVES,
    # These belong to the device, and are not exported.
    KEYS,
    SETTINGS,
    SEEN_TIPS,
    LESSON_PROGRESS,
    LAST_TABLES,
    PAD,
    RELAY_BANS,
    DELETED,
)
