"""Showing numbers: line charts, large figures and small tables."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil, floor

from trinketry.ui.html import (
    Attribute,
    Element,
    Node,
    circle,
    dd,
    div,
    dl,
    dt,
    line,
    polyline,
    svg,
    table_element,
    tbody,
    td,
    text,
    tfoot,
    th,
    thead,
    tr,
)

WIDTH, HEIGHT = 400, 170
LEFT, RIGHT, TOP, BOTTOM = 38, 10, 10, 22
STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500)


def line_chart(
    series: Mapping[int, Sequence[float]],
    description: str,
    ticks: Sequence[tuple[int, str]] = (),
    dots: Sequence[tuple[int, int]] = (),
) -> Element:
    """Draw a line for each seat in `series`. `ticks` label x positions, and `dots` mark (seat, x) pairs."""
    values = [value for points in series.values() for value in points]
    places = max(map(len, series.values()))
    step = next((step for step in STEPS if max(values) - min(values) <= 4 * step), ceil(max(values) / 4))
    low = floor(min(values) / step) * step
    high = max(ceil(max(values) / step) * step, low + step)

    def x(place: int) -> str:
        return f"{LEFT + (WIDTH - LEFT - RIGHT) * place / max(1, places - 1):.1f}"

    def y(value: float) -> str:
        return f"{TOP + (HEIGHT - TOP - BOTTOM) * (high - value) / (high - low):.1f}"

    levels = range(low, high + 1, step)
    return svg(".chart", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=description)[
        (line(x1=LEFT, x2=WIDTH - RIGHT, y1=y(level), y2=y(level)) for level in levels),
        (text(".level", x=LEFT - 6, y=y(level))[str(level)] for level in levels),
        (text(x=x(place), y=HEIGHT - 5)[label] for place, label in ticks),
        (
            polyline(f".seat-{seat}", points=" ".join(f"{x(n)},{y(value)}" for n, value in enumerate(points)))
            for seat, points in series.items()
        ),
        (circle(f".seat-{seat}", cx=x(place), cy=y(series[seat][place]), r=4) for seat, place in dots),
    ]


def line_key(seat: int) -> Element:
    return svg(".chart.key", viewBox="0 0 36 8", aria_hidden="true")[
        polyline(f".seat-{seat}", points="1,4 35,4")
    ]


def dot_key(seat: int) -> Element:
    return svg(".chart.key", viewBox="0 0 36 12", aria_hidden="true")[
        circle(f".seat-{seat}", cx=18, cy=6, r=4)
    ]


def figures(values: dict[str, str]) -> Element:
    """Show a few labelled numbers in large type."""
    return dl(".figures")[(div[dt[name], dd[value]] for name, value in values.items())]


def tally_table(titles: Sequence[str], rows: Iterable[Sequence[Node]]) -> Element:
    """Show a table whose rows each begin with their heading."""
    return data_table(
        ".tally", titles, ([th(scope="row")[name], (td[c] for c in cells)] for name, *cells in rows)
    )


def data_table(
    style: str, titles: Iterable[Node], rows: Iterable[Node], foot: Node = None, **attributes: Attribute
) -> Element:
    """Make a table with a title over each column. Each of `rows` is a row's cells."""
    return table_element(style, **attributes)[
        thead[tr[(th(scope="col")[title] for title in titles)]],
        tbody[(tr[cells] for cells in rows)],
        foot and tfoot[foot],
    ]
