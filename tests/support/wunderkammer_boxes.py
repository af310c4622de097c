"""Boxes of Wunderkammer at the limits."""

from random import Random

from trinketry.engine import boxes

CATEGORIES = [
    "Fauna", "occult", "Things found at the very back of drawers", "<i>tin</i>", "זכוכית", "Maps",
    "Toys", "Music", "Keys", "Hats", "Clocks", "도자기",
]  # fmt: skip
NAMES = [
    "The Archbishop's Second-best Umbrella {}",
    "Donaudampfschifffahrtskapitaensmuetze {}",
    "<b>Owl</b> & {{n}} {}",
    "מנורה עתיקה {}",
    "Key {}",
]


def box(**components):
    return boxes.blank("wunderkammer", "Test") | components


def largest():
    dice = Random(1)
    items = [
        {"name": NAMES[n % 5].format(n), "categories": dice.sample(CATEGORIES, dice.choice([1, 3, 5, 5]))}
        for n in range(1, 99)
    ]
    items.append({"name": "Pocket Orrery", "categories": ["maps"]})
    return box(purse=[17, 18, 19, 20] * 3, items=items)


def smallest():
    return box(purse=[1] * 4, items=[{"name": "Pebble", "categories": ["stone"]}] * 35)
