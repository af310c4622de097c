"""Putting a presentation on the page: its HTML, animations, focus and speech."""

import json
from collections.abc import Callable
from typing import Any

from pyscript import document, window

from trinketry.browser import device, focus
from trinketry.page.presentation import Presentation
from trinketry.ui import patches

ANNOUNCEMENTS_KEPT = 4
REDRAWS_PER_COLLECTION = 10


class Painter:
    def __init__(self, on_dialog_opened: Callable[[], None]) -> None:
        self.shown: Presentation | None = None
        self._root, self._dom = document.getElementById("app"), window.trinketry
        self._on_dialog_opened = on_dialog_opened
        self._opener = ""  # what had the focus before a dialog opened
        self._redraws = 0

    def prepare(self, new: Presentation, changes: str, commit: Any) -> Any:
        """Return a `PreparedMove` of js/taps.js that shows a move, or None if the page has been altered."""
        patch = self._dom.preparePatches(self._root, changes)
        return patch and self._dom.PreparedMove.new(commit, patch, self._prepare_flights(new))

    def note_painted(self, new: Presentation | None) -> None:
        """Note what a prepared move showed, or None if unknown. `paint` must follow, for focus and speech."""
        self.shown = new
        self._redraws += 1

    def paint(self, new: Presentation) -> None:
        old = self.shown
        if old is None or (old.title, old.root) != (new.title, new.root):
            _set_root(new.title, new.root)
        if old is None or old.drawing != new.drawing:
            self._redraw(old, new)
        elif new.wants_choice:  # as after a move that was painted ahead
            focus.restore("", wants_choice=True)
        if new.speech:
            _announce(new.speech)
        if new.is_hint:  # with large text, the table may have been scrolled past its words
            focus.find("#strip").scrollIntoView(device.options(block="nearest"))
        self.shown = new
        if self._redraws >= REDRAWS_PER_COLLECTION and not new.wants_choice:  # never in the way of a move
            self._redraws = 0
            device.trigger_gc()

    def show_crash(self, html: str) -> None:
        self.shown, self._root.innerHTML = None, html
        document.documentElement.setAttribute("data-layout", "sheet")
        focus.find("#main").focus()

    def _prepare_flights(self, new: Presentation) -> Any:
        return self._dom.prepareFlights(json.dumps(new.flights), new.pace) if new.flights else None

    def _change(self, new: Presentation, changes: str | None) -> None:
        """Measure, change the DOM, and measure again. That lays the page out once, for the frame too."""
        launch = self._prepare_flights(new)
        if patch := changes and self._dom.preparePatches(self._root, changes):
            patch()
        else:
            self._dom.morph(self._root, new.drawing.html)
        if launch:
            launch()
        self._redraws += 1

    def _redraw(self, old: Presentation | None, new: Presentation) -> None:
        before, had_dialog = focus.place(), focus.find("#dialog")
        self._change(new, old and patches.as_json(old.drawing, new.drawing))
        dialog = focus.find("#dialog")
        if dialog and not dialog.open:
            dialog.showModal()
        if dialog and not had_dialog:
            self._opener = before
            self._on_dialog_opened()
            focus.find("#dialog-body").focus()
        if old is None:  # on arrival, the focus stays where the browser put it
            return
        if old.place == new.place:
            focus.restore(
                self._opener if had_dialog and not dialog else before, wants_choice=new.wants_choice
            )
        elif entry := focus.find("[data-return]"):  # back in a long list, at the entry that was open
            entry.scrollIntoView(device.options(block="center"))
            entry.focus(device.options(preventScroll=True))
        else:
            window.scrollTo(0, 0)
            focus.find("#main").focus(device.options(preventScroll=True))


def _set_root(title: str, attributes: dict[str, str]) -> None:
    document.title, root = title, document.documentElement
    for name, value in attributes.items():
        if not value:
            root.removeAttribute(name)
        elif root.getAttribute(name) != value:
            root.setAttribute(name, value)


def _announce(text: str) -> None:
    """Have screen readers say a text. It gets a new node, so that repeated words are read again."""
    announcer, line = document.getElementById("announcer"), document.createElement("p")
    line.textContent = text
    announcer.append(line)
    if announcer.childElementCount > ANNOUNCEMENTS_KEPT:
        announcer.firstElementChild.remove()
