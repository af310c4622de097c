"""What a cabinet's rows and columns are worth."""

from trinketry.games.whatnot.rules.components import EMPTY, LINES, ROWS, Cabinet, colour_of, type_of

NO_TOKEN = -1
ROW_POINTS, COLUMN_POINTS = (3, 1), (4, 2)  # for a line all alike, and one all different


def lines_through(cell: int) -> tuple[int, int]:
    """Return the cell's row and column, as indexes into LINES."""
    return cell // 3, len(ROWS) + cell % 3


def is_row(line: int) -> bool:
    return line < len(ROWS)


def traits(cabinet: Cabinet, line: int) -> list[int]:
    """Return the types along a row, or the colours down a column."""
    trait = type_of if is_row(line) else colour_of
    return [trait(cabinet[cell]) for cell in LINES[line] if cabinet[cell] != EMPTY]


def is_full(cabinet: Cabinet, line: int) -> bool:
    return all(cabinet[cell] != EMPTY for cell in LINES[line])


def best_token(cabinet: Cabinet, line: int) -> int:
    """Return the most points that a line can still earn. For a full line, that is its token."""
    values = traits(cabinet, line)
    alike, unlike = ROW_POINTS if is_row(line) else COLUMN_POINTS
    distinct = len(set(values))
    if distinct <= 1:
        return alike
    return unlike if distinct == len(values) else 0
