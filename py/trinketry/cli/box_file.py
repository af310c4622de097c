"""Reads a box from a file, however it was saved."""

import json
from pathlib import Path
from typing import Any

from trinketry import boxes
from trinketry.cli import CommandError

MAX_BYTES = 2_000_000  # the longest box fits, indented and in UTF-32


def read_box(path: Path, game: str) -> dict[str, Any]:
    """A sound box for this game. CommandError names the file, the place in it and the cause."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        box: dict[str, Any] = _parsed(data)
        boxes.read(box, game)
    except ValueError as error:
        raise CommandError(f"{path}: {error}") from None
    return box


def _parsed(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise ValueError("the file is too large to be a box")
    # A byte from another encoding can spoil only a name, so it need not stop a game.
    text = (
        data.decode(json.detect_encoding(data), errors="replace").rstrip("\x00\x1a \t\r\n").lstrip("\ufeff")
    )
    if not text:
        raise ValueError("the file is empty")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"line {error.lineno}, column {error.colno}: this is not JSON ({error.msg})"
        ) from None
    except RecursionError:
        raise ValueError("the file is nested too deeply to be a box") from None
