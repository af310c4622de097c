"""DOM events, turned into messages. Elements say what they send in `data-` attributes."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

import js
from trinketry.app.store import PREFIX
from trinketry.browser import device, focus
from trinketry.browser.shell import Shell
from trinketry.views.speech import TABLE_SCREENS

DOUBLE_CLICK_MILLISECONDS = 280
DOUBLE_CLICK_PIXELS = 24

READ_KEYS = {"c": "cabinet", "o": "offer", "s": "scores", "t": "turn"}


def send_from(shell: Shell, element: Any) -> None:
    if move := element.getAttribute("data-move"):
        shell.send(f"move {move}")
        return
    field = element.getAttribute("data-value-of")
    shell.send(element.getAttribute("data-do"), js.document.getElementById(field).value if field else "")


class Listeners:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._last_click = (float("-inf"), 0.0, 0.0, False)  # time, x, y, and whether it changed the game

    def attach(self) -> None:
        send = self.shell.send
        handlers: list[tuple[Any, str, Callable[[Any], None]]] = [
            (js.document, "click", self._click),
            (js.document, "keydown", self._key),
            (js.document, "input", self._input),
            (js.document, "copy", self._copy),
            (js.document, "cancel", self._cancel),
            (js.document, "visibilitychange", self._visibility),
            (js.window, "hashchange", lambda _event: send("address", js.location.hash)),
            (js.window, "storage", self._storage),
            (js.window, "trinketry-update", lambda _event: send("update-ready")),
        ]
        for target, name, handler in handlers:
            target.addEventListener(
                name, create_proxy(handler), True
            )  # capturing, as "cancel" does not bubble

    def _click(self, event: Any) -> None:
        target = event.target
        if target.id == "dialog":  # only its backdrop belongs to the dialog itself
            if not self._is_repeat(event, changes_game=False, always=True):
                self.shell.send("close")
            return
        element = target.closest("#app :is([data-move], [data-do], a[href^='#'])")
        if not element:
            return
        changes_game = element.matches("[data-move], [data-do^=move], [data-do^=undo], [data-do^=delete]")
        if self._is_repeat(event, changes_game=changes_game):
            event.preventDefault()
        elif element.tagName != "A":
            send_from(self.shell, element)
        elif element.hash == js.location.hash:  # so no hashchange will follow
            self.shell.send("address", element.hash)

    def _is_repeat(self, event: Any, *, changes_game: bool, always: bool = False) -> bool:
        """The second half of a double click, which may land on a button that was not there for the first."""
        if not event.detail:  # the keyboard
            return False
        now, x, y = event.timeStamp, event.clientX, event.clientY
        then, last_x, last_y, changed_game = self._last_click
        is_near = abs(x - last_x) <= DOUBLE_CLICK_PIXELS and abs(y - last_y) <= DOUBLE_CLICK_PIXELS
        if is_near and now - then < DOUBLE_CLICK_MILLISECONDS and (always or changes_game or changed_game):
            return True
        self._last_click = (now, x, y, changes_game)
        return False

    def _key(self, event: Any) -> None:
        key, target, model = getattr(event, "key", ""), event.target, self.shell.model
        if not key or event.ctrlKey or event.metaKey or event.altKey or event.isComposing:
            return
        if target.matches("input, select, textarea"):
            if key == "Enter" and (message := target.getAttribute("data-enter")):
                self.shell.send(message, target.value)
            return
        if (key == "Enter" and event.repeat) or (
            not model.dialog and self._shortcut(key, event.code)
        ):  # a held key would play move after move
            event.preventDefault()

    def _shortcut(self, key: str, code: str) -> bool:
        model = self.shell.model
        if len(key) == 1 or key == "Process":
            if model.settings["shortcuts"] == "off":
                return False
            # On a Korean layout the key is a jamo, so go by where it lies.
            key = key.lower() if key.isascii() and len(key) == 1 else code.removeprefix("Key").lower()
        if key == "?":
            self.shell.send("open keys")
            return True
        if model.route.screen not in TABLE_SCREENS:
            return False
        if key in READ_KEYS:
            self.shell.send(f"read {READ_KEYS[key]}")
            return True
        if key.isalpha() and (button := focus.find(f'[aria-keyshortcuts="{key}"]:enabled')):
            send_from(self.shell, button)
            return True
        return key.startswith("Arrow") and focus.step(key)

    def _input(self, event: Any) -> None:
        target = event.target
        if target.id == "file" and target.files.length:
            self.shell.spawn(self._import(target))
        elif message := target.getAttribute("data-field"):
            self.shell.send(message, target.value)

    async def _import(self, chooser: Any) -> None:
        message, value = await device.read_file(chooser.files.item(0))
        chooser.value = ""  # so that choosing the same file again is noticed
        self.shell.send(message, value)

    def _copy(self, _event: Any) -> None:
        if field := focus.find("[data-copied]"):
            self.shell.send(field.getAttribute("data-copied"))

    def _cancel(self, event: Any) -> None:
        if event.target.id == "dialog":
            event.preventDefault()
            self.shell.send("close")

    def _visibility(self, _event: Any) -> None:
        if not js.document.hidden:
            self.shell.send("stored")  # a page that was frozen has missed other tabs' events

    def _storage(self, event: Any) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self.shell.send(f"stored {event.key or ''}")
