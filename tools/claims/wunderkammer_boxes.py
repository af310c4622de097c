"""Seeded boxes of Wunderkammer, for checking hints and bots on decks that they have never met."""

from random import Random
from typing import Any

from trinketry import boxes


def random_box(seed: int) -> dict[str, Any]:
    dice = Random(seed)
    values = dice.sample(range(1, 21), dice.randint(1, 4))
    categories = [f"kind {n}" for n in range(dice.randint(4, 12))]
    most = dice.randint(2, min(5, len(categories)))
    return boxes.blank("wunderkammer", f"Box {seed}") | {
        "purse": dice.choices(values, k=dice.randint(4, 12)),
        "items": [
            {"name": f"Thing {n}", "categories": dice.sample(categories, dice.randint(1, most))}
            for n in range(1, dice.randint(35, 99) + 1)
        ],
    }
