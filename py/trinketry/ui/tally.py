"""A small table of counts, with a heading for each row."""

from collections.abc import Iterable, Sequence

from trinketry.ui.html import Element, Node, table_element, tbody, td, th, thead, tr


def tally_table(titles: Sequence[str], rows: Iterable[Sequence[Node]]) -> Element:
    return table_element(".tally")[
        thead[tr[(th(scope="col")[title] for title in titles)]],
        tbody[(tr[th(scope="row")[row[0]], (td[cell] for cell in row[1:])] for row in rows)],
    ]
