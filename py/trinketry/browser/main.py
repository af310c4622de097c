"""Where the page's Python starts."""

import js
from trinketry.browser import device, focus
from trinketry.browser.listeners import Listeners, send_from
from trinketry.browser.shell import Shell


def start() -> None:
    shell = Shell()
    early_click = js.trinketry.takeEarlyClick()
    shell.send("address", js.location.hash)
    Listeners(shell).attach()
    if early_click and (button := focus.find(f'[data-do="{js.CSS.escape(early_click)}"]')):
        send_from(shell, button)
    if js.trinketry.updateReady:
        shell.send("update-ready")
    js.document.documentElement.setAttribute("data-ready", "")
    device.warm_up_after_paint()
