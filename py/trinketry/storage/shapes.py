"""Checking that stored or imported JSON has the shape that a format gives it."""

from typing import Any

from trinketry.engine.record import fits_a_name
from trinketry.plain_json import LARGEST_NUMBER


def fits(value: Any, shape: Any) -> bool:
    """Whether a value has a shape: a type, a test, `[shape]`, `{field: shape}` or `{test: shape}`."""
    if shape is int or shape is float:
        return type(value) in (int, shape) and 0 <= value <= LARGEST_NUMBER
    if isinstance(shape, type):
        return type(value) is shape
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if not isinstance(shape, dict):
        return bool(shape(value))
    if not isinstance(value, dict):
        return False
    return all(
        name in value and fits(value[name], inner)
        if isinstance(name, str)
        else all(fits(key, name) and fits(item, inner) for key, item in value.items())
        for name, inner in shape.items()
    )


def is_ids(value: Any, seats: int) -> bool:
    """Whether this is a list with a person's id or None for each seat, or an empty list."""
    is_sized = isinstance(value, list | tuple) and len(value) in (0, seats)
    return is_sized and all(key is None or is_text(key) for key in value)


def is_text(value: object) -> bool:
    """Whether this is a string with only characters that can be shown and stored."""
    return isinstance(value, str) and all(map(fits_a_name, value))
