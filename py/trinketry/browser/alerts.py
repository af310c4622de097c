"""Calling a player back to the page: a chime, and a notification if they have asked for those."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from trinketry.app.effects import Alert
from trinketry.browser.device import options


async def may_notify() -> bool:
    """The browser puts the question to the player."""
    try:
        return bool(await window.Notification.requestPermission() == "granted")
    except (JsException, AttributeError):
        return False


async def call_back(alert: Alert, chime: Callable[[], None]) -> None:
    if not document.hidden and document.hasFocus():
        return
    if alert.sounds:
        chime()
    if alert.notifies:
        with suppress(JsException, AttributeError):
            await _notify(alert)


async def _notify(alert: Alert) -> None:
    """Its tag makes two tabs' notifications one. Phones take them only from a service worker."""
    details = options(body=alert.text, tag=alert.address)
    try:
        window.Notification.new(alert.title, details).onclick = create_proxy(lambda _event: _open(alert))
    except JsException:
        registration = await window.navigator.serviceWorker.getRegistration()
        await registration.showNotification(alert.title, details)


def _open(alert: Alert) -> None:
    window.focus()
    window.location.hash = alert.address
