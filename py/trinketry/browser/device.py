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
    """Run a job after the next paint, or at once in a hidden page, which never paints."""
    later = create_once_callable(job)
    if document.hidden:
        window.setTimeout(later)
    else:
        window.requestAnimationFrame(create_once_callable(lambda _time: window.setTimeout(later, FRAME_MS)))


def trigger_gc() -> None:
    """Trigger garbage collection, since Chromium lets old layouts pile up by 100 MB and more.

    Allocating a large buffer does that. The buffer is never written to, so it takes no memory.
    """
    with suppress(JsException):
        window.ArrayBuffer.new(2**26 + 1)


async def think(request: str) -> str:
    """Have the bots' worker answer a request. If it fails, work the answer out in the page."""
    try:
        return str(await window.trinketry.think(request))
    except JsException:
        await asyncio.sleep(0)  # with no worker, at least paint between decisions
        return jobs.answer(request)


async def think_in_background(request: str) -> str:
    """Have the background worker answer a request. Empty if it fails or is stopped."""
    try:
        return str(await window.trinketry.thinkInBackground(request))
    except JsException:
        return ""


def start_copying(text: str) -> Any:
    """Start copying, and return the promise. Safari allows this only during the click itself."""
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
    save(name, window.Blob.new(to_js([text]), options(type="application/json")))


def save(name: str, blob: Any) -> None:
    anchor = document.createElement("a")
    anchor.href = window.URL.createObjectURL(blob)
    anchor.download = name
    anchor.click()


async def read_file(file: Any) -> Message:
    """Read a chosen file, and return the message that imports it or reports the failure."""
    from trinketry.storage.backup import MAX_BYTES

    if file.size > MAX_BYTES:
        return LibraryCommand.FILE_TOO_LARGE
    try:
        return Import((await file.arrayBuffer()).to_bytes())
    except JsException:
        return LibraryCommand.FILE_UNREADABLE


async def is_persistent(*, asks: bool) -> bool:
    """Whether the browser will keep our storage. With `asks`, request it: Firefox then prompts."""
    try:
        storage = window.navigator.storage
        return bool(await (storage.persist() if asks else storage.persisted()))
    except (JsException, AttributeError):
        return False
