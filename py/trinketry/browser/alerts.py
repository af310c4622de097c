"""Alerting a player who is away from the page: a chime, and a notification if they are on."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from trinketry.app.effects import Alert
from trinketry.browser.device import options


async def may_notify() -> bool:
    """Ask the player for permission to show notifications."""
    try:
        return bool(await window.Notification.requestPermission() == "granted")
    except (JsException, AttributeError):
        return False


async def alert_if_away(alert: Alert, chime: Callable[[], None]) -> None:
    if _page_has_focus():
        return
    if alert.sounds:
        chime()
    if alert.notifies:
        with suppress(JsException, AttributeError):
            await _notify(alert)


async def _notify(alert: Alert) -> None:
    """Show a notification until the player comes back. Phones take one only from a service worker.

    Its tag makes two tabs' notifications one. Without `renotify`, a second with that tag would be silent.
    """
    details = options(body=alert.text, tag=alert.address, renotify=True)
    try:
        shown = [window.Notification.new(alert.title, details)]
        shown[0].onclick = create_proxy(lambda _event: _open(alert))
    except JsException:
        registration = await window.navigator.serviceWorker.getRegistration()
        await registration.showNotification(alert.title, details)
        shown = list(await registration.getNotifications(options(tag=alert.address)))
    await _player_is_back()
    for notification in shown:
        notification.close()


async def _player_is_back() -> None:
    changed = asyncio.Event()
    listener = create_proxy(lambda _event: changed.set())
    sources = (window, "focus"), (document, "visibilitychange")
    for target, name in sources:
        target.addEventListener(name, listener)
    while not _page_has_focus():
        await changed.wait()
        changed.clear()
    for target, name in sources:
        target.removeEventListener(name, listener)


def _page_has_focus() -> bool:
    return bool(not document.hidden and document.hasFocus())


def _open(alert: Alert) -> None:
    window.focus()
    window.location.hash = alert.address
