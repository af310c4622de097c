"""The browser's services: the clock, the clipboard, the share sheet, files and the worker."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from trinketry.app.context import Clock
from trinketry.app.message import Message
from trinketry.app.model import Device
from trinketry.engine.coach import jobs
from trinketry.features.library.messages import Import, LibraryCommand

FRAME_MS = 16  # work that follows a paint waits this long, so that the frame has the processor to itself


def options(**values: object) -> Any:
    return to_js(values)


def describe() -> Device:
    site = window.location.origin + window.location.pathname
    can_share, relays = hasattr(window.navigator, "share"), list(window.trinketry.release.relays)
    can_notify = window.isSecureContext and hasattr(window, "Notification")
    return Device(site, list(window.navigator.languages), can_share, relays, can_notify)


def _now() -> int:
    return int(time.time())


def _today() -> date:
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


CLOCK = Clock(_now, _today)


def after_paint(job: Callable[[], object]) -> None:
    """A hidden page paints nothing, so there it does not wait."""
    later = create_once_callable(job)
    if document.hidden:
        window.setTimeout(later)
    else:
        window.requestAnimationFrame(create_once_callable(lambda _time: window.setTimeout(later, FRAME_MS)))


def prompt_collection() -> None:
    """Chromium lets old layouts pile up, by 100 MB and more where memory is plentiful.

    A large buffer makes it collect them, a little at a time. Never written to, the buffer takes no memory.
    """
    with suppress(JsException):
        window.ArrayBuffer.new(2**26 + 1)


async def think(request: str) -> str:
    try:
        return str(await window.trinketry.think(request))
    except JsException:
        await asyncio.sleep(0)  # with no worker, at least paint between decisions
        return jobs.answer(request)


async def think_in_background(request: str) -> str:
    """Empty if the worker fails or is stopped. The page never does this work itself."""
    try:
        return str(await window.trinketry.thinkInBackground(request))
    except JsException:
        return ""


def start_copying(text: str) -> Any:
    """Safari allows this only during the click itself, so it cannot wait for a task to start."""
    try:
        return window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError) as error:
        return window.Promise.reject(window.Error.new(str(error)))


def start_sharing(text: str, url: str, file: str) -> Any:
    if not file:
        return window.navigator.share(options(text=text, url=url))
    as_file = options(files=[window.File.new(to_js([text]), file, options(type="text/plain"))])
    takes_files = hasattr(window.navigator, "canShare") and window.navigator.canShare(as_file)
    return window.navigator.share(as_file if takes_files else options(text=text))


def download(name: str, text: str) -> None:
    anchor = document.createElement("a")
    anchor.href = window.URL.createObjectURL(window.Blob.new(to_js([text]), options(type="application/json")))
    anchor.download = name
    anchor.click()


async def read_file(file: Any) -> Message:
    """The message that brings a chosen file to the app."""
    from trinketry.storage.backup import MAX_BYTES

    if file.size > MAX_BYTES:
        return LibraryCommand.FILE_TOO_LARGE
    try:
        return Import((await file.arrayBuffer()).to_bytes())
    except JsException:
        return LibraryCommand.FILE_UNREADABLE


async def is_persistent(*, asks: bool) -> bool:
    """Whether the browser has promised to keep our storage. Firefox puts a question to the player."""
    try:
        storage = window.navigator.storage
        return bool(await (storage.persist() if asks else storage.persisted()))
    except (JsException, AttributeError):
        return False
