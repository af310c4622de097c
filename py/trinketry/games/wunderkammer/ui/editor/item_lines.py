"""Reading Wunderkammer items from lines of text, as typed or as pasted from a list or a spreadsheet."""

import csv
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from trinketry.engine.boxes.reading import BadBox, at, check_list, check_name, look_alike_key, quoted
from trinketry.games.wunderkammer.rules.box_format import MOST_ON_AN_ITEM, category_look_key
from trinketry.i18n import _

_BULLET = re.compile(r"^ *(?:[-*•]|\d{1,2}[.)]) +")
_BETWEEN_CATEGORIES = re.compile("[,;|，、]")
_HEADER = re.compile(r"(?:items?|names?|item name|이름|보물)\n(?:categor(?:y|ies)|속성) ?\d?", re.IGNORECASE)


class ItemLine(NamedTuple):
    number: int  # of the line, from 1
    name: str
    categories: list[str]


def read(text: str) -> list[ItemLine]:
    """Return an item for each line that is not blank. BadBox names the line and the cause of a fault.

    The whole text is read in one layout, so that a comma or a dash in a name is not taken for a separator.
    """
    numbered = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    lines = {n: _BULLET.sub("", line) for n, line in numbered if look_alike_key(line).strip(",; `")}
    layout = next((split for split in _LAYOUTS if _suits(split, lines.values())), _LAYOUTS[0])
    rows = {number: [" ".join(cell.split()) for cell in layout(line)] for number, line in lines.items()}
    if len(rows) > 1 and all(row[0].isdecimal() and len(row) > 2 for row in list(rows.values())[1:]):
        rows = {number: row[1:] or row for number, row in rows.items()}  # a first column that numbers them
    if rows and _HEADER.fullmatch("\n".join(rows[first := min(rows)][:2])):
        del rows[first]
    found = []
    for number, (title, *cells) in rows.items():
        with at(_("line {number}", number=number)):
            if not cells and _has_separator(lines[number]):
                cause = _("in {line}, separate the name from its categories as the other lines do")
                raise BadBox(cause.format(line=f"“{quoted(lines[number].expandtabs(1).strip())}”"))
            found.append(
                ItemLine(number, check_name(title if look_alike_key(title) else ""), _categories(cells))
            )
    return found


def _suits(layout: Callable[[str], list[str]], lines: Iterable[str]) -> bool:
    """Whether a layout splits at least half of the lines that any layout can split."""
    separated = [line for line in lines if _has_separator(line)]
    return 2 * sum(len(layout(line)) > 1 for line in separated) >= len(separated)


def _has_separator(line: str) -> bool:
    return any(len(layout(line)) > 1 for layout in _LAYOUTS)


def split_categories(text: str) -> list[str]:
    """Return the names in a typed list of categories, without blank ones."""
    return [name for part in _BETWEEN_CATEGORIES.split(text) if look_alike_key(name := part.strip(" ."))]


def _categories(cells: list[str]) -> list[str]:
    """Return the categories that some cells list, each once."""
    names: dict[str, str] = {}
    with at(_("one of its categories")):
        for part in split_categories(",".join(cells)):
            names.setdefault(category_look_key(part), check_name(part))
    return list(check_list(list(names.values()), 0, MOST_ON_AN_ITEM, _("its categories")))


def _columns(delimiter: str) -> Callable[[str], list[str]]:
    return lambda line: next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _two_parts(pattern: str) -> Callable[[str], list[str]]:
    return lambda line: list(found.groups()) if (found := re.fullmatch(pattern, line)) else [line]


# The first that suits the text is used.
_LAYOUTS = (
    _columns("\t"),
    _two_parts("(.*)[:：](.*)"),
    _two_parts(r"(.*)\(([^()]*)\)[\s.]*"),
    _two_parts("(.*) [-–—=] (.*)"),
    _columns(";"),
    _columns("|"),
    _columns(","),
)
