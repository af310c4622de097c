"""A card's needs, in words."""

from collections.abc import Sequence

from trinketry.games.whatnot.rules.components import CELLS, COLOURS, COLUMNS, LINES, ROWS, TYPES
from trinketry.games.whatnot.rules.needs import CountNeed, Need, ShapeNeed
from trinketry.games.whatnot.ui.words import COLOUR_NAMES, TYPE_NAMES, TYPE_PLURALS, line_name
from trinketry.i18n import N_, _, ngettext

_CORNERS = {0, 2, 9, 11}
_SAME = {
    ("colour",): N_("of one colour"),
    ("type",): N_("of one type"),
    ("colour", "type"): N_("alike in colour and type"),
}
_DIFFERENT = {
    ("colour",): N_("with no colour twice"),
    ("type",): N_("with no type twice"),
    ("colour", "type"): N_("with no colour or type twice"),
}


def goal(needs: Sequence[Need]) -> str:
    first, *rest = (_count(need) if isinstance(need, CountNeed) else _shape(need) for need in needs)
    for other in rest:
        first = _("{one}; and {other}", one=first, other=other)
    return first if first[:2] in CELLS else first[0].upper() + first[1:]


def nearness(missing: int | None) -> str:
    if missing is None:
        return _("out of reach")
    return ngettext("at least {n} more curio", "at least {n} more curios", missing) if missing else _("met")


def _count(need: CountNeed) -> str:
    count, thing = need
    if thing in COLOURS:
        colour = _(COLOUR_NAMES[COLOURS.index(thing)])
        return ngettext("{n} {colour} curio", "{n} {colour} curios", count, colour=colour)
    if thing in TYPES:
        names = TYPE_NAMES if count == 1 else TYPE_PLURALS
        return _("{n} {things}", n=count, things=_(names[TYPES.index(thing)]))
    return {
        "colours": ngettext("{n} colour", "{n} different colours", count),
        "types": ngettext("{n} type", "{n} different types", count),
        "one-colour": ngettext("{n} curio of one colour", "{n} curios of one colour", count),
        "one-type": ngettext("{n} curio of one type", "{n} curios of one type", count),
        "crown": ngettext("{n} crown", "{n} crowns", count),
    }[thing]


def _shape(need: ShapeNeed) -> str:
    tests = [
        _only(need.only),
        need.same and _(_SAME[tuple(sorted(need.same))]),
        need.different and _(_DIFFERENT[tuple(sorted(need.different))]),
    ]
    shapes, told = _shapes(need), ", ".join(test for test in tests if isinstance(test, str) and test)
    if not told:
        return _("{shapes} filled", shapes=shapes)
    if need.times > 1:
        return _("{shapes}, each {tests}", shapes=shapes, tests=told)
    return _("{shapes} {tests}", shapes=shapes, tests=told)


def _shapes(need: ShapeNeed) -> str:
    shape, times = need.shape, need.times
    if not isinstance(shape, str):
        cells = _cells(set(shape))
        return cells if times == 1 else _("{n} different sets of {cells}", n=times, cells=cells)
    if times == 1:
        return {
            "row": _("a row"),
            "column": _("a column"),
            "diagonal": _("a diagonal of three"),
            "square": _("a 2 by 2 square"),
            "pair": _("a touching pair"),
        }[shape]
    return {
        "row": _("{n} rows", n=times),
        "column": _("{n} columns", n=times),
        "diagonal": _("{n} diagonals of three", n=times),
        "square": _("{n} squares of 2 by 2", n=times),
        "pair": _("{n} touching pairs", n=times),
    }[shape]


def _cells(cells: set[int]) -> str:
    """Describe a set of cells: as the corners or as whole lines if it can, or else one by one."""
    if cells == _CORNERS:
        return _("the four corners")
    for kind in (ROWS, COLUMNS):
        whole = [line for line in kind if cells.issuperset(line)]
        if sum(map(len, whole)) == len(cells):
            *others, last = (line_name(LINES.index(line)) for line in whole)
            return _("{some} and {last}", some=", ".join(others), last=last) if others else last
    return ", ".join(CELLS[cell] for cell in sorted(cells))


def _only(thing: str) -> str:
    if thing in COLOURS:
        return _("all {things}", things=_(COLOUR_NAMES[COLOURS.index(thing)]))
    if thing in TYPES:
        return _("all {things}", things=_(TYPE_PLURALS[TYPES.index(thing)]))
    return _("all crowned") if thing else ""
