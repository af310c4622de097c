"""Calling a player back to the page: a chime, and a notification if they have asked for those."""

from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from trinketry.app.effects import Alert
from trinketry.browser.device import options

CHIME = ((660, 0.0), (880, 0.14))  # hertz, and seconds from the start
RING_SECONDS = 0.7
VOLUME = 0.12


async def may_notify() -> bool:
    """The browser puts the question to the player."""
    try:
        return bool(await window.Notification.requestPermission() == "granted")
    except (JsException, AttributeError):
        return False


async def call_back(alert: Alert) -> None:
    if not document.hidden and document.hasFocus():
        return
    with suppress(JsException, AttributeError):
        if alert.sounds and window.navigator.userActivation.hasBeenActive:  # or it would ring at the next tap
            _chime()
    if alert.notifies:
        with suppress(JsException, AttributeError):
            await _notify(alert)


@cache
def _speaker() -> Any:
    return window.AudioContext.new()


def _chime() -> None:
    speaker = _speaker()
    speaker.resume()
    for pitch, delay in CHIME:
        start, tone, volume = speaker.currentTime + delay, speaker.createOscillator(), speaker.createGain()
        tone.frequency.value = pitch
        volume.gain.setValueAtTime(VOLUME, start)
        volume.gain.exponentialRampToValueAtTime(0.0001, start + RING_SECONDS)
        tone.connect(volume).connect(speaker.destination)
        tone.start(start)
        tone.stop(start + RING_SECONDS)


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
