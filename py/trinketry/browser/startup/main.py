"""Where the page's Python starts."""

import asyncio
import gc
from importlib import import_module

from pyscript import document, window

from trinketry.browser import device, focus
from trinketry.browser.listeners import Listeners, message_of
from trinketry.browser.shell import Shell
from trinketry.features.play.messages import TableCommand
from trinketry.page.messages import PageCommand


def start() -> None:
    shell = Shell()
    selector, code = window.trinketry.takeEarlyClick()
    shell.send(shell.history.address())
    Listeners(shell).attach()
    table = shell.app.model.table
    if code and table and code != table.save.code:
        shell.send(TableCommand.MOVED_ON)
    elif selector and (button := focus.find(selector)):
        shell.send(message_of(button))
    if window.trinketry.updateReady:
        shell.send(PageCommand.UPDATE_READY)
    document.documentElement.setAttribute("data-ready", "")
    gc.freeze()
    gc.enable()  # see archive_importer.py
    device.after_paint(_preload)
    shell.start_relaying()


def _preload() -> None:
    """Import what start-up skipped while the player looks at the page, so that the first click is fast."""
    asyncio.get_event_loop()
    for feature in ("play", "setup", "sharing"):
        import_module(f"trinketry.features.{feature}.handlers")
    gc.freeze()  # or a collection in the middle of a click would walk through all that has been loaded
