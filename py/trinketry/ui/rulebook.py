"""What a game's rules page is made of."""

from typing import NamedTuple


class Rule(NamedTuple):
    text: str
    house: bool = False  # our own decision, so it may differ from the boxed game


class Section(NamedTuple):
    title: str
    rules: list[Rule]
    figure: str = ""  # the picture that follows the text
