"""The Whatnot Cabinet's part of the box editor."""

from trinketry.engine import boxes
from trinketry.engine.boxes.reading import Json
from trinketry.features.boxes.document import BoxEditor, Document
from trinketry.features.boxes.versions import count_changed
from trinketry.games.whatnot.ui.editor import card, overview
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds.own_boxes import OwnBox


class WhatnotEditor(BoxEditor):
    parts = "curiosities"
    overview = staticmethod(overview.overview)
    page = staticmethod(card.page)

    def full_json(self, own: OwnBox) -> Json:
        """Also fill in a bag that the box leaves out."""
        data = super().full_json(own)
        return data | {"tiles": boxes.built_in("whatnot")["tiles"] | data["tiles"]}

    def from_document(self, document: Document) -> Json:
        """Also leave out counts of zero, and a bag that equals the built-in one."""
        usual = boxes.built_in("whatnot")["tiles"]
        bags = {size: {tile: n for tile, n in bag.items() if n} for size, bag in document["tiles"].items()}
        changed = {size: bag for size, bag in bags.items() if bag != usual[size]}
        return super().from_document(document) | {"tiles": changed}

    def differences(self, old: Json, new: Json) -> list[str]:
        count = count_changed(map(_comparable, old[self.parts]), map(_comparable, new[self.parts]))
        others = {"landscape": _("the landscape points"), "tiles": _("the tiles")}
        found = [ngettext("{n} card", "{n} cards", count)] if count else []
        return found + [words for key, words in others.items() if old[key] != new[key]]


def _comparable(entry: Json) -> tuple[object, ...]:
    return entry["name"], entry["points"], *(repr(sorted(need.items())) for need in entry["needs"])
