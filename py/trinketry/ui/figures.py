"""A few numbers, set large."""

from trinketry.ui.html import Element, dd, div, dl, dt


def figures(values: dict[str, str]) -> Element:
    return dl(".figures")[(div[dt[name], dd[value]] for name, value in values.items())]
