"""Telling apart the boxes of one game that have one name, as when a friend sends an edited box again."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

from trinketry.engine.box import Box
from trinketry.engine.boxes.reading import look_alike_key
from trinketry.engine.record import isolated
from trinketry.features.boxes.document import editor_for
from trinketry.i18n import _
from trinketry.storage.kinds.own_boxes import OwnBox


def same_name(kept: Mapping[str, OwnBox], box: Box) -> list[str]:
    """Return the keys of the boxes with this one's game and name, the oldest first."""
    name = look_alike_key(box.name)
    keys = [key for key, own in kept.items() if own.box.game == box.game and look_alike_key(own.name) == name]
    return sorted(keys, key=lambda key: (kept[key].added, key))


def earlier(kept: Mapping[str, OwnBox], key: str) -> str | None:
    """Return the key of the box of the same name that was added last before this one."""
    keys = [other for other in same_name(kept, kept[key].box) if kept[other].added < kept[key].added]
    return keys[-1] if keys else None


def labels(kept: Mapping[str, OwnBox]) -> dict[str, str]:
    """Return each box's name, ready to show. Boxes of one name are numbered in the order that they came."""
    groups: dict[tuple[str, str], list[str]] = {}
    for key in sorted(kept, key=lambda key: (kept[key].added, key)):
        groups.setdefault((kept[key].box.game, look_alike_key(kept[key].name)), []).append(key)
    return {
        key: isolated(kept[key].name) + (f" ({number})" if len(keys) > 1 else "")
        for keys in groups.values()
        for number, key in enumerate(keys, 1)
    }


def differences(old: OwnBox, new: OwnBox) -> str:
    """List what differs between two boxes of one game, as in "2 cards, the tiles"."""
    editor = editor_for(old)
    found = editor.differences(editor.full_json(old), editor.full_json(new))
    return ", ".join(found) or _("order or spelling at most")


def count_changed(old: Iterable[Hashable], new: Iterable[Hashable]) -> int:
    """Count the entries that were added, removed or changed, whatever their order."""
    before, after = Counter(old), Counter(new)
    return max((before - after).total(), (after - before).total())
