"""Finds an example cabinet that meets a Curiosity card, for the card's diagram."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from trinketry.games.whatnot.rules.components import COLOURS, TYPES
from trinketry.games.whatnot.rules.needs import FAVOURITES, VARIETIES, Cells, CountNeed, Need, ShapeNeed

Example = dict[int, dict[str, int]]
"""For each cell in use, the "colour", "type" or "crown" that its curio must have."""

_SCATTERED = (0, 2, 4, 6, 11, 8, 10, 3, 1, 9, 5, 7)  # so that a count does not look like a shape
_WAYS_TRIED = 12


def example(needs: Sequence[Need]) -> tuple[Example, bool]:
    """Return an example, and whether it meets every need. Failing that, it meets as many as it can."""
    shapes_first = sorted(needs, key=lambda need: isinstance(need, CountNeed))
    for count in range(len(needs), 0, -1):
        for found in _examples(shapes_first[:count], {}):
            return found, count == len(needs)
    return {}, False


def _examples(needs: Sequence[Need], so_far: Example) -> Iterator[Example]:
    if not needs:
        yield so_far
        return
    need = needs[0]
    ways = _counted(need, so_far) if isinstance(need, CountNeed) else _shaped(need, so_far)
    for way in islice(ways, _WAYS_TRIED):
        yield from _examples(needs[1:], way)


def _copy(example: Example) -> Example:
    return {cell: dict(traits) for cell, traits in example.items()}


def _named(thing: str) -> tuple[str, int]:
    if thing == "crown":
        return "crown", 1
    return ("colour", COLOURS.index(thing)) if thing in COLOURS else ("type", TYPES.index(thing))


def _shaped(need: ShapeNeed, so_far: Example) -> Iterator[Example]:
    def room(shapes: tuple[Cells, ...]) -> int:
        return len({cell for cells in shapes for cell in cells} - so_far.keys())

    for shapes in sorted(combinations(need.shapes, need.times), key=room, reverse=True)[:_WAYS_TRIED]:
        way = _copy(so_far)
        if all(_fill(way, need, cells) for cells in shapes):
            yield way


def _fill(way: Example, need: ShapeNeed, cells: Cells) -> bool:
    """Give these cells the traits that the need asks for. Return False if they already conflict."""
    curios = [way.setdefault(cell, {}) for cell in cells]
    wanted = dict([_named(need.only)] if need.only else [])
    for trait in need.same:
        fresh = (sum(cells) + 3) % 5  # any will do, and shapes look better apart if theirs differ
        wanted.setdefault(trait, next((curio[trait] for curio in curios if trait in curio), fresh))
    if any(curio.setdefault(trait, value) != value for trait, value in wanted.items() for curio in curios):
        return False
    for trait in need.different:
        unused = [value for value in range(5) if all(curio.get(trait) != value for curio in curios)]
        for curio, value in zip([curio for curio in curios if trait not in curio], unused, strict=False):
            curio[trait] = value
        if len({curio[trait] for curio in curios if trait in curio}) < len(curios):
            return False
    return True


def _counted(need: CountNeed, so_far: Example) -> Iterator[Example]:
    trait = "colour" if "colour" in need.of else "type"
    if need.of in VARIETIES:
        present = sorted(range(5), key=lambda value: all(c.get(trait) != value for c in so_far.values()))
        choices = [[(trait, value) for value in present[: need.number]]] if need.number <= 5 else []
    elif need.of in FAVOURITES:
        choices = [[(trait, value)] * need.number for value in (3, 0, 1, 2, 4)]
    else:
        choices = [[_named(need.of)] * need.number]
    for wanted in choices:
        way, cells = _copy(so_far), list(_SCATTERED)
        if all(_place(way, cells, *one) for one in wanted):
            yield way


def _place(way: Example, cells: list[int], trait: str, value: int) -> bool:
    """Give one of `cells` this trait and remove it from the list. Return False if none can take it.

    A cell that has the trait already is preferred, and then an unused one.
    """
    able = [cell for cell in cells if way.get(cell, {}).get(trait, value) == value]
    if not able:
        return False
    cell = min(able, key=lambda cell: (trait not in way.get(cell, {}), cell in way))
    way.setdefault(cell, {})[trait] = value
    cells.remove(cell)
    return True
