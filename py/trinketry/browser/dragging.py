"""Dragging a tile to its cell. A drop makes the same moves as tapping does, and until then no move is made.

A tile that is still on offer is carried as a draft, so that the cells can say what it would do.
"""

from collections.abc import Callable
from math import hypot
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy

from trinketry.app import wire
from trinketry.app.message import Message
from trinketry.browser import focus
from trinketry.features.play.messages import Draft, Move

DRAG_THRESHOLD_PIXELS = 12  # a tap wanders a little
_EVENTS = ("pointermove", "pointerup", "pointercancel")


class Drag:
    """One drag, from the press on a tile until its release."""

    def __init__(self, press: Any, source: Any, send: Callable[[Message], None]) -> None:
        self._send, self._source = send, source
        self._pointer, self._start = press.pointerId, (press.clientX, press.clientY)
        self._take_move = _take_move(source)
        self._code = _code()
        self._carried: Any = None
        self._cell: Any = None
        self.has_left_source = False  # if so, a release back on it is no click
        self._listener = create_proxy(self._follow)
        for name in _EVENTS:
            document.addEventListener(name, self._listener)

    def _follow(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        # A game that has moved on meanwhile, as by a key or in another tab, drops the tile.
        is_current = _code() == self._code
        if event.type == "pointermove" and event.buttons and is_current:
            self._move_to(event.clientX, event.clientY)
            return
        placing = _place_move(self._cell) if event.type == "pointerup" and is_current else ""
        self._end()
        if placing:
            self._drop(placing)
        elif self._take_move and self._carried:
            self._send(Draft())

    def _drop(self, placing: str) -> None:
        if self._take_move:
            self._send(Move(self._take_move))
        # There is no such button if the placing was forced, or if a lesson or a puzzle stops at the taking.
        if focus.find(f'#own [data-move="{placing}"]'):
            self._send(Move(placing))
        _skip_animation("#own")

    def _move_to(self, x: float, y: float) -> None:
        if self._carried is None:
            if hypot(x - self._start[0], y - self._start[1]) < DRAG_THRESHOLD_PIXELS:
                return
            self._lift()
        self._carried.style.translate = f"{x}px {y}px"
        under = document.elementFromPoint(x, y)
        self.has_left_source |= not (under and self._source.contains(under))
        self._hover((under and under.closest("#own .target:is([data-move], [data-drop])")) or None)

    def _lift(self) -> None:
        self._carried = self._source.querySelector(".tile").cloneNode(True)
        self._carried.removeAttribute("data-spot")
        self._carried.classList.add("is-carried")
        document.body.append(self._carried)
        if self._take_move:
            self._send(Draft(self._take_move.replace("take", "carry", 1)))
        self._source.toggleAttribute("data-lifted", True)

    def _hover(self, cell: Any) -> None:
        if self._cell:
            self._cell.removeAttribute("data-over")
        if cell:
            cell.toggleAttribute("data-over", True)
        self._cell = cell

    def _end(self) -> None:
        for name in _EVENTS:
            document.removeEventListener(name, self._listener)
        self._listener.destroy()
        self._hover(None)
        self._source.removeAttribute("data-lifted")
        if self._carried:
            self._carried.remove()


def _skip_animation(where: str) -> None:
    """Finish the animation of a dropped tile, since the player has already moved it there."""
    for piece in document.querySelectorAll(f"{where} .tile[data-flying]"):
        for flight in piece.getAnimations():
            flight.finish()


def _take_move(source: Any) -> str:
    """Return the move that takes this tile, or nothing if it is already in hand."""
    twin = source.getAttribute("data-do")
    message = wire.read(twin) if twin else None
    return message.move if isinstance(message, Move) else source.getAttribute("data-move") or ""


def _place_move(cell: Any) -> str:
    return str(cell.getAttribute("data-move") or cell.getAttribute("data-drop")) if cell else ""


def _code() -> str:
    table = focus.find("[data-code]")
    return str(table.getAttribute("data-code")) if table else ""
