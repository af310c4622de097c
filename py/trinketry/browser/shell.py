"""The loop: a message updates the model, the page is painted, and the commands are carried out."""

import asyncio
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, assert_never

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from trinketry.app import effects as fx
from trinketry.app.context import App
from trinketry.app.dialogs import DialogKind
from trinketry.app.message import Message
from trinketry.browser import device, focus
from trinketry.browser.history import History
from trinketry.browser.painter import Painter
from trinketry.browser.scheduling import IdleWork
from trinketry.browser.storage import LocalStore
from trinketry.features.library.messages import Persistence
from trinketry.features.online.messages import OnlineCommand
from trinketry.features.review.messages import ReviewCommand
from trinketry.page.messages import Address, Go, Open, PageCommand
from trinketry.page.presentation import Presentation, present
from trinketry.page.update import update

if TYPE_CHECKING:
    from trinketry.browser.relays import Switchboard
    from trinketry.browser.speaker import Speaker
    from trinketry.browser.wake_lock import WakeLock
    from trinketry.page.prerender import Prerenderer

REFRESH_SECONDS = 30
QUIET_SECONDS = 3  # before a review begins, so that a quick rematch starts no worker


class _PreparedMove(NamedTuple):
    """A move that is ready to be painted. Once its painting `isChosen`, it must be handled and saved."""

    message: Message
    after: Presentation
    painting: Any  # a `PreparedMove` of js/taps.js


def _new_app() -> App:
    return App(LocalStore(), device.describe(), device.CLOCK)


class Shell:
    """Owns the app and the browser's resources, and runs each message through the loop."""

    def __init__(self) -> None:
        self.app = _new_app()
        self.history = History()
        self.install_offer: Any = None
        self._painter = Painter(on_dialog_opened=self.history.add_spare)
        self._switchboard: Switchboard | None = None
        self._wake_lock: WakeLock | None = None
        self.idle_work = IdleWork(on_error=self._crash)
        self._prerenderer: Prerenderer | None = None
        self._prepared_move: _PreparedMove | None = None
        self._commit_proxy = create_proxy(lambda *_event: self.commit())
        self._has_crashed = False
        self._tasks: set[asyncio.Future[None]] = set()
        self._speaker: Speaker | None = None
        self._was_tapped = False
        note_tap = create_proxy(self._note_tap)
        for name in ("click", "pointerup", "keydown"):
            window.addEventListener(name, note_tap, device.options(capture=True, once=True))

    def send(self, message: Message) -> None:
        """Handle one message, and paint the result."""
        self.commit()
        self._run(message, self._painter.shown)

    def tap(self, message: Message) -> None:
        """Like `send`, but a prerendered move is painted at once, and handled after that frame."""
        self.commit()
        move = self._prepared_move
        if not (painting := move.painting if move and move.message == message else self.prepare(message)):
            self.send(message)
            return
        self.idle_work.stop()
        try:
            painting.show()
        except JsException:
            self._crash()

    def prepare(self, message: Message) -> Any:
        """If a message is a prerendered move, return its painting, which holds until the next redraw."""
        self.drop_prepared()
        try:
            found = not document.hidden and self._prerenderer and self._prerenderer.find(message)
            if found and (painting := self._painter.prepare(*found, self._commit_proxy)):
                self._prepared_move = _PreparedMove(message, found.presentation, painting)
                return painting
        except Exception:
            self._crash()
        return None

    def drop_prepared(self) -> None:
        """Forget the prepared move, unless it has been chosen."""
        if (move := self._prepared_move) and not move.painting.isChosen:
            self._prepared_move = None
            move.painting.cancel()

    def commit(self) -> None:
        """Handle and save the move that was painted ahead, if any. Call this before acting on any event."""
        if (move := self._prepared_move) and move.painting.isChosen:
            self._prepared_move, before = None, self._painter.shown
            self._painter.note_painted(move.after if move.painting.isShown else None)
            self._run(move.message, before, is_painted=True)

    def _run(self, message: Message, before: Presentation | None, *, is_painted: bool = False) -> None:
        """Run the loop once. An exception shows the crash page, from which the player can carry on."""
        if self._has_crashed and not isinstance(message, Address | Go):
            return
        try:
            if self._has_crashed:  # the model may be corrupt, so rebuild it from storage
                self.app, self._has_crashed = _new_app(), False
                self.start_relaying()
            self._prerenderer = None
            self.drop_prepared()
            effects = update(self.app, message)
            if is_painted and self.history.has_new_address():  # the player has left since, as by Back
                effects = [effect for effect in effects if not isinstance(effect, fx.Navigate)]
            presentation = present(self.app.model, effects, before)
            # A painted move needs no more patches, unless its write failed or another tab came first.
            self._painter.paint(presentation._replace(flights=[]) if is_painted else presentation)
            for command in presentation.commands:
                self._carry_out(command)
            if presentation.sounds and self._was_tapped:
                device.after_paint(lambda: self._play(presentation))
            elif self._speaker and self.app.model.settings["sound"] == "off":
                self._speaker.mute()
            self.idle_work.start(self._while_idle())
        except Exception:
            self._crash()

    def _while_idle(self) -> Iterator[None]:
        shown = self._painter.shown
        table = shown and shown.table
        if shown and table:
            from trinketry.page.prerender import Prerenderer

            self._prerenderer = Prerenderer(self.app, shown)
            yield from self._prerenderer.work()
        if not (table and (table.is_pausing or table.waits_for_bot)):
            self.cache_page()

    def cache_page(self) -> None:
        from trinketry.page import page_cache

        if not self._has_crashed:
            page_cache.keep(self.app, window.trinketry.release.version)

    def start_relaying(self) -> None:
        """Send READY after the next paint. Only then may an online table use the network."""
        device.after_paint(lambda: self.send(PageCommand.READY))

    def spawn(self, job: Coroutine[Any, Any, None]) -> None:
        async def guarded() -> None:
            try:
                await job
            except Exception:
                self._crash()

        task = asyncio.ensure_future(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _note_tap(self, _event: Any) -> None:
        self._was_tapped = True

    def _loaded_speaker(self) -> "Speaker":
        from trinketry.browser.speaker import Speaker

        self._speaker = self._speaker or Speaker()
        return self._speaker

    def _play(self, presentation: Presentation) -> None:
        if self.app.model.settings["sound"] != "off":  # it may have been muted since the paint
            self._loaded_speaker().play(presentation.sounds)

    def _chime(self) -> None:
        if self._was_tapped:
            self._loaded_speaker().chime()

    def _crash(self) -> None:
        import traceback

        from trinketry.page import crash

        self.drop_prepared()
        trace, move, self._prepared_move = traceback.format_exc(), self._prepared_move, None
        if move:
            with suppress(Exception):  # the first error is the one to report
                update(self.app, move.message)
        model = self.app.model
        window.console.error(trace)
        link = f"{model.device.site}#{model.table.save.code}" if model.table else ""
        self._has_crashed, self._prerenderer = True, None
        self.idle_work.stop()
        if self._switchboard:
            self._switchboard.close()
            self._switchboard = None
        if self._wake_lock:
            self._wake_lock.want(False)
        self._painter.show_crash(crash.render(link, trace))

    def _carry_out(self, command: fx.Command) -> None:
        match command:
            case fx.Navigate(address, replace):
                self.history.show(address, replace=replace)
            case fx.Wait(milliseconds, reply):
                asyncio.get_event_loop().call_later(milliseconds / 1000, self.send, reply)
            case fx.Think() | fx.ThinkInBackground():
                self.spawn(self._think(command))
            case fx.Copy(text, replies):
                self.spawn(self._await_sharing(device.start_copying(text), text, replies))
            case fx.Share(text, url, file, replies):
                promise = device.start_sharing(text, url, file)
                self.spawn(self._await_sharing(promise, f"{text} {url}".strip(), replies))
            case fx.SharePicture():
                from trinketry.browser import picture

                text = "\n".join([command.title, *("\t".join(row) for row in command.rows)])
                self.spawn(self._await_sharing(picture.share(command), text, ()))
            case fx.Download(name, text):
                device.download(name, text)
            case fx.Relay(orders):
                from trinketry.browser.relays import Switchboard

                self._switchboard = self._switchboard or Switchboard(self.send)
                self._switchboard.carry_out(orders)
            case fx.Alert():
                from trinketry.browser import alerts

                self.spawn(alerts.alert_if_away(command, self._chime))
            case fx.KeepAwake(is_wanted):
                from trinketry.browser.wake_lock import WakeLock

                self._wake_lock = self._wake_lock or WakeLock()
                self._wake_lock.want(is_wanted)
            case fx.Service():
                self._use(command)
            case _:
                assert_never(command)

    def _use(self, service: fx.Service) -> None:
        match service:
            case fx.Service.PERSIST | fx.Service.CHECK_PERSISTENCE:
                self.spawn(self._learn_persistence(asks=service is fx.Service.PERSIST))
            case fx.Service.INSTALL:
                self.install_offer.prompt()
            case fx.Service.WARM_UP:
                window.trinketry.warmUp()
            case fx.Service.CHECK_FOR_UPDATE:
                window.trinketry.checkForUpdate()
            case fx.Service.UPDATE:
                window.trinketry.applyUpdate()
            case fx.Service.CHOOSE_FILE:
                focus.find("#file").click()
            case fx.Service.ASK_TO_NOTIFY:
                self.spawn(self._ask_to_notify())
            case fx.Service.REFRESH_LATER:
                asyncio.get_event_loop().call_later(REFRESH_SECONDS, self.send, OnlineCommand.REFRESH)
            case fx.Service.STUDY_LATER:
                asyncio.get_event_loop().call_later(QUIET_SECONDS, self.send, ReviewCommand.STUDY)
            case fx.Service.STOP_STUDYING:
                window.trinketry.stopBackground()
            case _:
                assert_never(service)

    async def _think(self, command: fx.Think | fx.ThinkInBackground) -> None:
        ask = device.think if isinstance(command, fx.Think) else device.think_in_background
        self.send(command.reply(command.request, await ask(command.request.to_json())))

    async def _ask_to_notify(self) -> None:
        from trinketry.browser import alerts

        self.send(OnlineCommand.MAY_NOTIFY if await alerts.may_notify() else OnlineCommand.MAY_NOT_NOTIFY)

    async def _learn_persistence(self, *, asks: bool) -> None:
        self.send(Persistence(await device.is_persistent(asks=asks)))

    async def _await_sharing(self, promise: Any, text: str, replies: Sequence[Message]) -> None:
        """Await a copy or a share. If it fails, show the text to be copied by hand."""
        try:
            await promise
        except JsException as error:
            if error.name != "AbortError":  # which is only the player closing the share sheet
                self.send(Open(DialogKind.COPY_BY_HAND, text))
        else:
            for reply in replies:
                self.send(reply)
