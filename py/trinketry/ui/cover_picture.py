"""A game's picture, as on the lid of its box."""

from trinketry.games import MANIFESTS
from trinketry.ui.html import Classes, Element, div


def lid(game: str, *, is_optional: bool = False) -> Element:
    """An optional one shows only where there is room to spare."""
    style: Classes = ["box-lid", f"game-{game}", is_optional and "is-optional"]
    return div(class_=style, aria_hidden="true")[MANIFESTS[game].cover.emblem()]
