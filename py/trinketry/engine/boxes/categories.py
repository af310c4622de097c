"""Finding the names of categories that look alike, so that a new box holds each category once."""

import re
import unicodedata
from typing import Any

from trinketry.games.wunderkammer.rules.components import CATEGORIES
from trinketry.games.wunderkammer.rules.names import category_key
from trinketry.i18n import _

# Invisible, yet not format characters: a joiner, Hangul fillers, blank Braille and variation selectors.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u2800\ufe00-\ufe0f]")
_PUNCTUATION = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u2010\u2013\u2014\u2212", "'''\"\"----")


def appearance(name: str) -> str:
    """Return a key that ignores case, spacing, what is invisible, a full stop, and styles of punctuation."""
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    key = category_key(_INVISIBLE.sub("", category_key(visible)))
    key = " ".join(key.translate(_PUNCTUATION).split())
    return key.rstrip(". ") or key


def shown_category(name: str) -> str:
    """Return a built-in category's name in the player's language, and any other as it is."""
    return _(key.capitalize()) if (key := category_key(name)) in CATEGORIES else name


def unified(data: dict[str, Any]) -> dict[str, Any]:
    """Return a box's JSON with look-alike categories spelt in one way. What is ill-formed is left as it is.

    Only new boxes pass through here. A stored or linked one may count look-alikes as two categories, and its
    games must keep their scores.
    """
    spellings = {key: key for key in CATEGORIES}

    def spelt(name: object) -> object:
        if not isinstance(name, str):
            return name
        key = appearance(name)
        first = spellings.setdefault(key, name) if key else ""
        return name if category_key(name) == category_key(first) else first

    def item(entry: object) -> object:
        if isinstance(entry, dict) and isinstance(entry.get("categories"), list | tuple):
            return entry | {"categories": list(map(spelt, entry["categories"]))}
        return entry

    items = data.get("items")
    return data | {"items": list(map(item, items))} if isinstance(items, list | tuple) else data
