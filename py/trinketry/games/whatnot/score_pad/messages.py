"""The messages of the score pad."""

from enum import StrEnum

from trinketry.app.message import DataMessage


class PadField(StrEnum):
    PLAYERS = "players"
    WONDER = "wonder"
    BOX = "box"
    SEAT = "seat"
    NAME = "name"
    CELL = "cell"
    TILE = "tile"
    CROWN = "crown"
    EMPTY = "empty"
    CARD_POINTS = "cards"
    DIPS = "dips"
    SPACE = "space"
    CLEAR = "clear"
    UNDO = "undo"


class MarkPad(DataMessage, verb="pad"):
    field: PadField
    value: str

    ignores_double_click = True
