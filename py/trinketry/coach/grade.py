"""One decision of a review, in a form that the page can hold without loading the bots."""

from typing import NamedTuple


class Grade(NamedTuple):
    seat: int
    played: str
    best: str  # the move played, if none is better
    loss: float  # expected points of margin, or in solo of score
    number: int  # how many moves were made before it
    outlook: list[float]  # each seat's expected final score, just before it
