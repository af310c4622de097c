"""Seeded random boxes for tests and measurements. Each is valid, and fits in a link."""

from collections.abc import Callable
from random import Random
from typing import Any

from trinketry.engine import boxes
from trinketry.games.whatnot.rules.components import CELLS, COLOURS, CROWNED, SWEEP, TILES, TYPES
from trinketry.games.whatnot.rules.needs import FAVOURITES, SHAPES, SHOWING, TRAITS, VARIETIES

Json = dict[str, Any]

_CATEGORIES = "fauna flora mineral mechanism relic map coin mask fossil lens scroll 도자기".split()  # noqa: SIM905
_NOUNS = "owl orb key urn fan cup egg bell".split()  # noqa: SIM905


def random_box(game: str, seed: int, extreme: bool = False) -> Json:
    """Make a box. `extreme` picks values at the limits; otherwise keys may be left to their defaults."""
    random = Random(f"{game} {seed} {extreme}")
    while True:
        parts = _MAKERS[game](random, extreme)
        kept = {key: value for key, value in parts.items() if extreme or random.random() < 0.85}
        box = boxes.blank(game, f"Box {seed}") | kept
        if boxes.size(box) <= boxes.MAX_BYTES:
            return box


def _number(random: Random, least: int, most: int, extreme: bool) -> int:
    return random.choice((least, most)) if extreme else random.randint(least, most)


def _whatnot(random: Random, extreme: bool) -> Json:
    bag = _extreme_bag if extreme else _bag
    return {
        "landscape": [_number(random, 0, 9, extreme) for _ in range(3)],
        "tiles": {"1-2": bag(random, 36), "3-4": bag(random, 60)},
        "curiosities": [_card(random, n, extreme) for n in range(1, _number(random, 5, 48, extreme) + 1)],
    }


def _bag(random: Random, least: int) -> Json:
    curios = random.choices(range(SWEEP), [3] * CROWNED + [1] * CROWNED, k=random.randint(least, least + 30))
    counts = _topped_up(random, [min(curios.count(c), 5) for c in range(SWEEP)], list(range(SWEEP)), least)
    return _named([*counts, random.randint(0, 6), random.randint(0, 6)])


def _extreme_bag(random: Random, least: int) -> Json:
    absent = random.choice(
        (
            [],
            ["crown"],
            random.sample(COLOURS, 3),
            random.sample(TYPES, 3),
            ["crown", *random.sample(COLOURS, 2)],
        )
    )
    present = [curio for curio in range(SWEEP) if not any(curio in SHOWING[name] for name in absent)]
    counts = [5 * (curio in present) for curio in range(SWEEP)]
    if random.random() < 0.6:
        counts = _topped_up(random, [0] * SWEEP, present, least)
    return _named([*counts, *random.choice(((0, 0), (10, 10), (10, 10), (10, 0), (0, 10)))])


def _topped_up(random: Random, counts: list[int], curios: list[int], least: int) -> list[int]:
    while sum(counts) < least:
        counts[random.choice([curio for curio in curios if counts[curio] < 5])] += 1
    return counts


def _named(counts: list[int]) -> Json:
    return {tile: count for tile, count in zip(TILES, counts, strict=True) if count}


def _card(random: Random, number: int, extreme: bool) -> Json:
    needs = random.choice((1, 3) if extreme else (1, 1, 1, 2, 2, 3))
    return {
        "id": f"c{number}",
        "name": f"Card {number}",
        "points": _number(random, 1, 9, extreme),
        "needs": [(_count if random.random() < 0.35 else _shape)(random, extreme) for _ in range(needs)],
    }


def _count(random: Random, extreme: bool) -> Json:
    of = random.choice(random.choice(([*VARIETIES], [*FAVOURITES], [*SHOWING], [*SHOWING])))
    return {"count": random.choice((1, 1, 5, 12)) if extreme else random.randint(2, 5), "of": of}


def _shape(random: Random, extreme: bool) -> Json:
    cells = random.sample(CELLS, _number(random, 1, 12, extreme) if extreme else random.randint(2, 5))
    need: Json = {"shape": random.choice([*SHAPES, cells, cells])}
    traits = random.sample([*TRAITS], 2)
    for trait, chance in zip(traits, (0.75, 0.2), strict=True):
        if random.random() < chance:
            need.setdefault(random.choice(("same", "different")), []).append(trait)
    if random.random() < 0.15:
        need["only"] = random.choice([*SHOWING])
    if isinstance(need["shape"], str) and random.random() < 0.35:
        need["times"] = 4 if extreme else random.choice((2, 2, 3))
    return need


def _wunderkammer(random: Random, extreme: bool) -> Json:
    values = random.sample(range(1, 21), _number(random, 1, 4, extreme))
    if extreme:
        values = [random.choice((1, 20))] if len(values) == 1 else [1, 2, 19, 20]
    purse = values + random.choices(values, k=_number(random, 4, 12, extreme) - len(values))
    categories = random.sample(
        _CATEGORIES, random.choice((1, 5, 12, 12)) if extreme else random.randint(5, 12)
    )
    most = min(len(categories), 5)
    items = [
        {
            "name": f"{random.choice(_NOUNS).title()} {number}",
            "categories": random.sample(categories, _number(random, 1, most, extreme)),
        }
        for number in range(1, _number(random, 35, 99, extreme) + 1)
    ]
    return {"purse": sorted(purse), "items": items}


_MAKERS: dict[str, Callable[[Random, bool], Json]] = {"whatnot": _whatnot, "wunderkammer": _wunderkammer}
