"""Telling apart the boxes of one game that have one name, as when a friend sends an edited box again."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from trinketry.engine.box import Box
from trinketry.engine.boxes.categories import appearance
from trinketry.engine.record import isolated
from trinketry.features.boxes.box_document import PARTS, in_full
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds.own_boxes import OwnBox


def namesakes(kept: Mapping[str, OwnBox], box: Box) -> list[str]:
    """Return the keys of the boxes with this one's game and name, the oldest first."""
    name = appearance(box.name)
    keys = [key for key, own in kept.items() if own.box.game == box.game and appearance(own.name) == name]
    return sorted(keys, key=lambda key: (kept[key].added, key))


def earlier(kept: Mapping[str, OwnBox], key: str) -> str | None:
    """Return the key of the namesake that was added last before this box."""
    keys = [other for other in namesakes(kept, kept[key].box) if kept[other].added < kept[key].added]
    return keys[-1] if keys else None


def labels(kept: Mapping[str, OwnBox]) -> dict[str, str]:
    """Return each box's name, ready to show. Namesakes are numbered in the order that they were added."""
    groups: dict[tuple[str, str], list[str]] = {}
    for key in sorted(kept, key=lambda key: (kept[key].added, key)):
        groups.setdefault((kept[key].box.game, appearance(kept[key].name)), []).append(key)
    return {
        key: isolated(kept[key].name) + (f" ({number})" if len(keys) > 1 else "")
        for keys in groups.values()
        for number, key in enumerate(keys, 1)
    }


def differences(old: Box, new: Box) -> str:
    """List what differs between two boxes of one game, as in "2 cards, the tiles"."""
    one, other, parts = in_full(old), in_full(new), PARTS[old.game]
    ours, theirs = (Counter(map(_comparable, data[parts])) for data in (one, other))
    count = max((ours - theirs).total(), (theirs - ours).total())
    counted = (
        ngettext("{n} item", "{n} items", count)
        if parts == "items"
        else ngettext("{n} card", "{n} cards", count)
    )
    others = {"landscape": _("the landscape points"), "tiles": _("the tiles"), "purse": _("the money")}
    found = [counted] * bool(count) + [
        words for key, words in others.items() if one.get(key) != other.get(key)
    ]
    return ", ".join(found) or _("order or spelling at most")


def _comparable(part: dict[str, Any]) -> tuple[object, ...]:
    needs = tuple(repr(sorted(need.items())) for need in part.get("needs", ()))
    return part["name"], part.get("points"), needs, frozenset(map(appearance, part.get("categories", ())))
