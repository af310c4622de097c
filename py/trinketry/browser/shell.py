"""The loop: a message updates the model, the page is redrawn, and the effects are carried out."""

import asyncio
import json
from collections.abc import Coroutine
from typing import Any

from pyodide.ffi import JsException

import js
from trinketry import i18n
from trinketry.app import effects as fx
from trinketry.app.model import Model
from trinketry.app.playback import PACES
from trinketry.app.update import start, update
from trinketry.browser import device, flights, focus
from trinketry.browser.history import History
from trinketry.browser.storage import LocalStore
from trinketry.views import chrome, memory, motion, page, patches, speech
from trinketry.views.html import Element

ANNOUNCEMENTS_KEPT = 4
REDRAWS_PER_COLLECTION = 30


class Shell:
    def __init__(self) -> None:
        self.model: Model = start(LocalStore(), device.describe())
        self.root = js.document.getElementById("app")
        self.history = History()
        self.install_offer: Any = None
        self.has_crashed = False
        self._drawn: Element | None = None
        self._redraws = 0
        self._screen: tuple[object, ...] = ()
        self._dress: tuple[str, ...] = ()
        self._opener = ""  # what had the focus before a dialog opened
        self._notices: list[str] = []
        self._was_lingering = False
        self._has_asked_to_persist = False
        self._tasks: set[asyncio.Future[None]] = set()

    def send(self, message: str, value: str = "") -> None:
        """Handle one message. Whatever goes wrong, the page stays alive."""
        verb = message.partition(" ")[0]
        if verb == "carry-on":
            verb, message, value = "address", "address", js.location.hash
        if self.has_crashed and verb != "address":
            return
        try:
            if self.has_crashed:  # the store is sound, and the model may not be
                self.model, self.has_crashed = start(LocalStore(), device.describe()), False
            effects = update(self.model, message, value)
            self._draw(verb, effects)
            for effect in effects:
                self._carry_out(effect, replaces=verb == "address")
        except Exception:
            self.crash()

    def crash(self) -> None:
        import traceback

        from trinketry.views import crash

        trace, table = traceback.format_exc(), self.model.table
        js.console.error(trace)
        link = f"{self.model.device.site}#{table.save.code}" if table else ""
        self.has_crashed, self._drawn, self._screen = True, None, ()
        self.root.innerHTML = crash.render(link, trace)
        focus.find("#main").focus()

    def spawn(self, job: Coroutine[Any, Any, None]) -> None:
        async def guarded() -> None:
            try:
                await job
            except Exception:
                self.crash()

        task = asyncio.ensure_future(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _draw(self, verb: str, effects: list[fx.Effect]) -> None:
        model = self.model
        shown = [effect.frames for effect in effects if isinstance(effect, fx.Show)]
        topics = [effect.topic for effect in effects if isinstance(effect, fx.ReadOut)]
        screen = (model.route.screen, model.route.subject, model.route.moves is None)
        if screen != self._screen:
            memory.forget()
            topics += ["turn"] * (not shown)
        drawing = page.render(model)
        # Measure, then change, then measure again, so that the page is laid out once.
        starts = flights.take_off([flight for frames in shown for flight in motion.flights(model, frames)])
        self._dress_page()
        if drawing != self._drawn:
            self._patch(drawing, screen, wants_choice=verb in ("move", "undo", "hinted"))
            flights.land(starts, PACES[model.settings["pace"]])
        self._announce(shown, topics)
        self._screen = screen
        if self._redraws >= REDRAWS_PER_COLLECTION and verb != "move":  # never in the way of a click
            self._redraws = 0
            device.prompt_collection()

    def _patch(self, drawing: Element, screen: tuple[object, ...], *, wants_choice: bool) -> None:
        before, had_dialog = focus.place(), focus.find("#dialog")
        changes = self._drawn and patches.between(self._drawn, drawing)
        if not (changes and js.trinketry.patch(self.root, json.dumps(changes))):
            js.trinketry.morph(self.root, drawing.html)
        self._drawn, self._redraws = drawing, self._redraws + 1
        dialog = focus.find("#dialog")
        if dialog and not dialog.open:
            dialog.showModal()
        if dialog and not had_dialog:
            self._opener = before
            self.history.add_spare()
            focus.find("#dialog-body").focus()
        if screen != self._screen:
            if self._screen:  # on arrival, the focus stays where the browser put it
                js.window.scrollTo(0, 0)
                focus.find("#main").focus(device.options(preventScroll=True))
        else:
            focus.restore(self._opener if had_dialog and not dialog else before, wants_choice=wants_choice)

    def _dress_page(self) -> None:
        dress = (page.title(self.model), i18n.current(), self.model.settings["theme"])
        if dress != self._dress:
            self._dress = dress
            root = js.document.documentElement
            js.document.title, root.lang, theme = dress
            if theme == "auto":
                root.removeAttribute("data-theme")
            else:
                root.setAttribute("data-theme", theme)

    def _announce(self, shown: list[range], topics: list[str]) -> None:
        model = self.model
        notices = [notice.text for notice in (*chrome.standing_notices(model), *model.notices)]
        parts = [text for text in notices if text not in self._notices]
        self._notices = notices
        if model.route.screen in speech.TABLE_SCREENS and model.table:
            if self._was_lingering and not model.table.lingering and not shown:
                topics.append("turn")
            self._was_lingering = model.table.lingering
            parts += [speech.news(model, range(shown[0].start, shown[-1].stop))] if shown else []
            parts += [speech.read_out(model, topic) for topic in topics]
        if text := " ".join(filter(None, parts)):
            # A new node each time, so that the same words twice running are read twice.
            announcer, line = js.document.getElementById("announcer"), js.document.createElement("p")
            line.textContent = text
            announcer.append(line)
            if announcer.childElementCount > ANNOUNCEMENTS_KEPT:
                announcer.firstElementChild.remove()

    def _carry_out(self, effect: fx.Effect, *, replaces: bool) -> None:
        match effect:
            case fx.Navigate(address, replace):
                self.history.show(address, replace=replace or replaces)
            case fx.Wait(milliseconds, reply):
                asyncio.get_event_loop().call_later(milliseconds / 1000, self.send, reply)
            case fx.Think(request, reply):
                self.spawn(self._think(request, reply))
            case fx.Copy(text, reply):
                self.spawn(self._copied(device.start_copying(text), text, reply))
            case fx.Share(text, url, file):
                self.spawn(self._shared(device.start_sharing(text, url, file), f"{text} {url}"))
            case fx.Download(name, text):
                device.download(name, text)
            case fx.Ask(favour):
                self._ask(favour)

    def _ask(self, favour: str) -> None:
        match favour:
            case "persist" if not self._has_asked_to_persist:
                self._has_asked_to_persist = True
                self.spawn(self._learn_persistence(asks=True))
            case "check persistence":
                self.spawn(self._learn_persistence(asks=False))
            case "install":
                self.install_offer.prompt()
            case "warm up":
                js.trinketry.warmUp()
            case "check for update":
                js.trinketry.checkForUpdate()
            case "update":
                js.trinketry.applyUpdate()
            case "choose file":
                focus.find("#file").click()

    async def _think(self, request: str, reply: str) -> None:
        self.send(reply, await device.think(request))

    async def _learn_persistence(self, *, asks: bool) -> None:
        is_granted = await device.is_persistent(asks=asks)
        self.send("persistence granted" if is_granted else "persistence refused")

    async def _copied(self, promise: Any, text: str, reply: str) -> None:
        try:
            await promise
        except JsException:
            self.send("not-copied", text)
        else:
            self.send(reply)

    async def _shared(self, promise: Any, text: str) -> None:
        try:
            await promise
        except JsException as error:
            if error.name != "AbortError":  # which is only the player closing the sheet
                self.send("not-copied", text)
