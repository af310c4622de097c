"""DOM events, turned into messages. Elements say what they send in `data-` attributes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import create_proxy

from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import Topic
from trinketry.app.message import DataMessage, Message
from trinketry.browser import device, focus
from trinketry.browser.shell import Shell
from trinketry.features.online.messages import OnlineCommand
from trinketry.features.play.messages import Move, TableCommand
from trinketry.page.messages import Go, Open, PageCommand, Read, Stored
from trinketry.storage.store import DRAWING_KEY, PREFIX

if TYPE_CHECKING:
    from trinketry.browser.dragging import Drag

DOUBLE_CLICK_MILLISECONDS = 280
DOUBLE_CLICK_PIXELS = 24
MARK_MILLISECONDS = 100  # for which a button still looks pressed after its release
READING_MILLISECONDS = 700  # A finger that rests this long on a piece is reading its preview.

UNDOING = (TableCommand.UNDO, TableCommand.TAKE_BACK)
READ_KEYS = {"c": Topic.CABINET, "o": Topic.OFFER, "s": Topic.SCORES, "t": Topic.TURN}


class Click(NamedTuple):
    time: float
    x: float
    y: float
    button: str  # what it landed on, if that may be tapped twice in quick succession

    def repeats(self, last: "Click") -> bool:
        """Whether this is the second half of a double click, which may hit a button that is new."""
        is_near = max(abs(self.x - last.x), abs(self.y - last.y)) <= DOUBLE_CLICK_PIXELS
        is_same_button = bool(self.button) and self.button == last.button
        return is_near and self.time - last.time < DOUBLE_CLICK_MILLISECONDS and not is_same_button


def _name_if_repeatable(button: Any, message: Message) -> str:
    """Return what tells a button from others, or "" if it may not be tapped twice in quick succession."""
    is_once_only = message.ignores_double_click if isinstance(message, DataMessage) else message in UNDOING
    return "" if is_once_only else button.id or repr(message)


def message_of(element: Any) -> Message:
    """Return the message that a click on a button or a link sends."""
    if move := element.getAttribute("data-move"):
        return Move(move)
    if element.tagName == "A":
        return Go(element.hash)
    field = element.getAttribute("data-value-of")
    return wire.read(element.getAttribute("data-do"), document.getElementById(field).value if field else "")


def _latin(event: Any) -> str:
    """Return a key's Latin letter. Under another script or an input method, go by its position."""
    if len(event.key) == 1 and event.key.isascii():
        return str(event.key).lower()
    if event.key in "؟？" or (event.code == "Slash" and event.shiftKey):
        return "?"
    return str(event.code).removeprefix("Key").lower()


class Listeners:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._last_click = Click(float("-inf"), 0, 0, "")
        self._touched: Any = None
        self._unmark_later, self._unmark_timer = create_proxy(self._unmark), 0
        self._finger_came_down: float | None = None  # on a piece that has a preview
        self._skipped_click: tuple[Click, Any] | None = None  # the last press and its move's painting
        self._drag: Drag | None = None  # begun by the last press
        self._first_click_was_on_control = False

    def attach(self) -> None:
        send = self.shell.send
        handlers: list[tuple[Any, str, Callable[[Any], None]]] = [
            (document, "click", self._click),
            (document, "pointerdown", self._press),
            (document, "mousedown", self._keep_text_unselected),
            (document, "pointerup", self._release),
            (document, "pointercancel", lambda _event: self._unmark()),
            (document, "touchstart", lambda _event: None),  # without one, iOS shows no `:active` style
            (document, "keydown", self._key),
            (document, "input", self._input),
            (document, "copy", self._copy),
            (document, "cancel", self._cancel),
            # A frozen page misses other tabs' storage events, and none comes when site data is cleared.
            (document, "visibilitychange", self._visibility_changed),
            (document, "visibilitychange", self._wake),
            (document, "resume", self._wake),
            (window, "online", self._wake),
            (window, "offline", self._wake),
            (window, "pagehide", self._visibility_changed),
            (window, "popstate", self._traversal),
            (window, "hashchange", self._address),
            (window, "beforeinstallprompt", self._install_offer),
            (window, "storage", self._storage),
            (window, "trinketry-update", lambda _event: send(PageCommand.UPDATE_READY)),
        ]
        for target, name, handler in handlers:
            # Capturing, since "cancel" does not bubble.
            target.addEventListener(name, create_proxy(partial(self._handle, handler)), True)

    def _handle(self, handler: Callable[[Any], None], event: Any) -> None:
        self.shell.commit()
        handler(event)

    def _click(self, event: Any) -> None:
        target = event.target
        if target.id == "dialog":  # only its backdrop belongs to the dialog itself
            if not self._is_repeat(event, ""):
                self.shell.send(PageCommand.CLOSE)
            return
        element = target.closest("#app :is([data-move], [data-do], [data-carry-on], a[href^='#'])")
        if not element or self._was_reading(event) or self._ends_drag(event):
            return
        message = (
            self.shell.history.address() if element.hasAttribute("data-carry-on") else message_of(element)
        )
        if isinstance(message, Go):
            if event.ctrlKey or event.metaKey or event.shiftKey:  # for a new tab or window
                return
            event.preventDefault()  # so that an address which we did not write is known to be from outside
        if not self._is_repeat(event, _name_if_repeatable(element, message)):
            self.shell.tap(message)

    def _press(self, event: Any) -> None:
        window.clearTimeout(self._unmark_timer)
        self._unmark()
        self._count_skipped_click()
        self._finger_came_down = self._drag = None
        pressed = event.target.closest("#app :is(button:enabled, a.button, .can-drag)")
        if not pressed or event.button:
            return
        self.shell.idle_work.stop()  # a click is on its way
        self._touched = pressed
        pressed.toggleAttribute("data-touched", True)  # a browser gives a finger `:active` late or never
        style = pressed.className.split()
        if "can-drag" in style and event.isPrimary:
            from trinketry.browser.dragging import Drag

            self._drag = Drag(event, pressed, self.shell.send)
        elif ("path" in style or "has-preview" in style) and event.pointerType == "touch":
            self._finger_came_down = event.timeStamp
        if event.isPrimary and (move := pressed.getAttribute("data-move")):
            self._prepare(event, pressed, Move(move))

    def _keep_text_unselected(self, press: Any) -> None:
        """Stop a double click on a control from selecting text, which the first click may have put there."""
        if press.detail <= 1:
            self._first_click_was_on_control = bool(press.target.closest("button, a, summary"))
        elif self._first_click_was_on_control:
            press.preventDefault()

    def _prepare(self, press: Any, button: Any, move: Move) -> None:
        """Prepare a move's frame while its button is held. A finger's tap then need not wait for a click."""
        painting = self.shell.prepare(move)
        click = Click(press.timeStamp, press.clientX, press.clientY, _name_if_repeatable(button, move))
        # Only a real click tells the browser to stop showing the focus ring.
        may_skip_click = press.pointerType == "touch" and focus.is_ring_hidden()
        if painting and may_skip_click and not click.repeats(self._last_click):
            painting.showOnTap()
            self._skipped_click = click, painting

    def _count_skipped_click(self) -> None:
        """Count a tap that made its move with no click as the last click, which a second tap may repeat."""
        if self._skipped_click:
            (click, painting), self._skipped_click = self._skipped_click, None
            if (duration := painting.tapDuration) is not None:
                self._last_click = click._replace(time=click.time + duration)

    def _release(self, _event: Any) -> None:
        """Unmark the button a little later, so that no restyle or frame comes before its click's."""
        if self._touched:
            self._unmark_timer = window.setTimeout(self._unmark_later, MARK_MILLISECONDS)

    def _unmark(self) -> None:
        self.shell.drop_prepared()
        if self._touched:
            self._touched.removeAttribute("data-touched")
            self._touched = None

    def _was_reading(self, click: Any) -> bool:
        """Whether this click ends a long press, which shows a preview and makes no move."""
        since, self._finger_came_down = self._finger_came_down, None
        return since is not None and bool(click.detail) and click.timeStamp - since > READING_MILLISECONDS

    def _ends_drag(self, click: Any) -> bool:
        """Whether this is the click that a mouse makes when it brings a tile back to where it lay."""
        drag, self._drag = self._drag, None
        return drag is not None and bool(click.detail) and drag.has_left_source

    def _is_repeat(self, event: Any, button: str) -> bool:
        """Whether a click repeats the last one. If not, it becomes the last one."""
        if not event.detail:  # the keyboard
            return False
        self._count_skipped_click()
        click = Click(event.timeStamp, event.clientX, event.clientY, button)
        if click.repeats(self._last_click):
            return True
        self._last_click = click
        return False

    def _key(self, event: Any) -> None:
        key, target, model = getattr(event, "key", ""), event.target, self.shell.app.model
        document.body.classList.add("has-keyboard")  # for styles that would slow a tap
        if not key or event.ctrlKey or event.metaKey or event.altKey:
            return
        if target.matches("input, select, textarea"):
            if key == "Enter" and not event.isComposing and not event.repeat:
                self._enter(event)
            return
        is_held = key == "Enter" and event.repeat  # which would play move after move
        if is_held or (not model.dialog and self._shortcut(event)):
            event.preventDefault()

    def _enter(self, event: Any) -> None:
        field = event.target
        if message := field.getAttribute("data-enter"):
            event.preventDefault()  # or it would also press whatever gets the focus next
            self.shell.send(wire.read(message, field.value))
        elif following := field.getAttribute("data-next"):
            document.getElementById(following).focus()

    def _shortcut(self, event: Any) -> bool:
        model, key = self.shell.app.model, event.key
        if len(key) == 1 or key == "Process":
            if model.settings["shortcuts"] == "off":
                return False
            key = _latin(event)
        if key == "?":
            self.shell.send(Open(DialogKind.KEYS))
            return True
        if not model.route.screen.has_table:
            return False
        if key in READ_KEYS:
            self.shell.send(Read(READ_KEYS[key]))
            return True
        if key.isalpha() and (button := focus.find(f'[aria-keyshortcuts="{key}"]:enabled')):
            self.shell.send(message_of(button))
            return True
        return key.startswith("Arrow") and focus.step(key)

    def _input(self, event: Any) -> None:
        target = event.target
        if target.id == "file" and target.files.length:
            self.shell.spawn(self._import(target))
        elif message := target.getAttribute("data-field"):
            self.shell.send(wire.read(message, target.value))
            # A refused choice leaves the menu's markup as it was, so no redraw would put it back.
            if drawn := target.querySelector("option[selected]"):
                drawn.selected = True

    async def _import(self, chooser: Any) -> None:
        message = await device.read_file(chooser.files.item(0))
        chooser.value = ""  # so that choosing the same file again is noticed
        self.shell.send(message)

    def _copy(self, _event: Any) -> None:
        if field := focus.find("[data-copied]"):
            self.shell.send(wire.read(field.getAttribute("data-copied")))

    def _cancel(self, event: Any) -> None:
        if event.target.id == "dialog":
            event.preventDefault()
            self.shell.send(PageCommand.CLOSE)

    def _traversal(self, event: Any) -> None:
        if not self.shell.history.has_left_spare():
            self._address(event)  # the same address again brings no `hashchange`
        elif self.shell.app.model.dialog:
            self.shell.send(PageCommand.CLOSE)
        else:
            window.history.back()

    def _address(self, _event: Any) -> None:
        if self.shell.history.has_new_address():
            self.shell.send(self.shell.history.address())

    def _visibility_changed(self, _event: Any) -> None:
        self.shell.send(Stored())
        self.shell.cache_page()

    def _wake(self, event: Any) -> None:
        """Have the relays' connections checked, since they may have died while the page slept."""
        if self.shell.app.is_relaying and not (event.type == "visibilitychange" and document.hidden):
            self.shell.send(OnlineCommand.OFFLINE if event.type == "offline" else OnlineCommand.WAKE)

    def _install_offer(self, event: Any) -> None:
        self.shell.install_offer = event
        self.shell.send(PageCommand.INSTALLABLE)

    def _storage(self, event: Any) -> None:
        if not event.key or (event.key.startswith(PREFIX) and event.key != DRAWING_KEY):
            self.shell.send(Stored(event.key or None))
