"""What a box of Wunderkammer holds."""

from collections.abc import Mapping, Sequence

from trinketry.engine.box import Box
from trinketry.games.wunderkammer.rules.components import CATEGORIES, GRAND_DECK, GRAND_ITEMS, ITEMS, PURSE
from trinketry.games.wunderkammer.rules.purse import Purse
from trinketry.games.wunderkammer.rules.steps import Steps


class WunderkammerBox(Box):
    game = "wunderkammer"

    def __init__(
        self,
        purse: Sequence[int] = PURSE,
        items: Mapping[int, int] = ITEMS,
        categories: Sequence[str] = CATEGORIES,
        item_names: Mapping[int, str] | None = None,
    ) -> None:
        self.purse = Purse(purse)
        self.items = items  # from 1, each with a bit for each of its categories
        self.categories = tuple(categories)
        self._item_names = item_names
        self.steps = Steps(self.purse, len(items))

    @property
    def item_names(self) -> Mapping[int, str]:
        if self._item_names is None:
            from trinketry.games.wunderkammer.rules.names import ITEM_NAMES  # the worker needs no words

            deck = GRAND_DECK if self is GRAND else ITEMS
            self._item_names = {number: ITEM_NAMES[item] for number, item in enumerate(deck, 1)}
        return self._item_names

    @property
    def has_built_in_purse(self) -> bool:
        return tuple(self.purse.cards(self.purse.full)) == PURSE


BUILT_IN = WunderkammerBox()
GRAND = WunderkammerBox(items={n: (ITEMS | GRAND_ITEMS)[item] for n, item in enumerate(GRAND_DECK, 1)})
GRAND.key, GRAND.number = "grand", 1
