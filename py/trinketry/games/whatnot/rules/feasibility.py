"""Detects Curiosity cards that no cabinet from a given bag can meet."""

from collections import Counter
from itertools import permutations

from trinketry.games.whatnot.rules.components import CELLS, COLOURS, EMPTY, SWEEP, TYPES, colour_of, type_of
from trinketry.games.whatnot.rules.needs import SHOWING, TRAITS, CountNeed, Curiosity, Need, ShapeNeed

BARE = [EMPTY] * len(CELLS)


def is_hopeless(card: Curiosity, bag: list[int]) -> bool:
    """Whether no cabinet from this bag can meet the card. It may miss needs that clash with each other."""
    curios = [curio for curio in range(SWEEP) for _ in range(bag[curio])]
    return any(_is_hopeless(need, curios) for need in card.needs) or _is_crowded(card)


def _is_hopeless(need: Need, curios: list[int]) -> bool:
    if need.missing(BARE) is None:
        return True
    if isinstance(need, CountNeed):
        return not need.is_met(curios)
    able = [curio for curio in curios if not need.only or curio in SHOWING[need.only]]
    if len(able) < (need.missing(BARE) or 0):
        return True
    groups: dict[tuple[int, ...], list[int]] = {}
    for curio in able:
        groups.setdefault(tuple(TRAITS[trait](curio) for trait in need.same), []).append(curio)
    return all(_most_in_a_shape(need, group) < len(need.shapes[0]) for group in groups.values())


def _most_in_a_shape(need: ShapeNeed, alike: list[int]) -> int:
    if len(need.different) == len(TRAITS):
        pairs = {(colour_of(curio), type_of(curio)) for curio in alike}
        return max(len(pairs.intersection(enumerate(types))) for types in permutations(range(5)))
    return len(set(map(TRAITS[need.different[0]], alike))) if need.different else len(alike)


def _is_crowded(card: Curiosity) -> bool:
    """Whether it asks for more curios of different colours, or types, than a cabinet holds."""
    wanted: Counter[str] = Counter()
    for need in card.needs:
        thing = need.of if isinstance(need, CountNeed) else need.only
        if thing in SHOWING and thing != "crown":
            wanted[thing] = max(wanted[thing], need.missing(BARE) or 0)
    return any(sum(wanted[thing] for thing in things) > len(CELLS) for things in (COLOURS, TYPES))
