"""The address bar, and the Back button.

Back should close an open panel, so opening one adds a spare entry with the same address. Closing the panel
leaves the entry where it is, since going back takes time and could undo whatever the player does next.
Instead, Back from a spare entry that has no panel goes back once more.
"""

import asyncio
from contextlib import suppress

from pyodide.ffi import JsException

import js

SPARE, UNDER_SPARE = "spare", "under spare"
RETRY_SECONDS = 2


class History:
    def __init__(self) -> None:
        self._address: str = js.location.hash  # what the bar should show
        self._is_on_spare: bool = js.history.state == SPARE

    def show(self, address: str, *, replace: bool) -> None:
        """Safari refuses too many changes in a short time. The latest is tried again."""
        self._address = address
        if address == js.location.hash:
            return
        try:
            if replace:
                js.history.replaceState(js.history.state, "", address)
            else:
                js.history.pushState(None, "", address)
                self._is_on_spare = False
        except JsException:
            asyncio.get_event_loop().call_later(RETRY_SECONDS, self._retry, address, replace)

    def _retry(self, address: str, replace: bool) -> None:
        if address == self._address:
            self.show(address, replace=replace)

    def add_spare(self) -> None:
        if not self._is_on_spare:
            with suppress(JsException):
                js.history.replaceState(UNDER_SPARE, "")
                js.history.pushState(SPARE, "")
                self._is_on_spare = True

    def has_left_spare(self) -> bool:
        """Call this at each `popstate`. True if it was only Back, from a spare entry to its twin."""
        was_on_spare, self._is_on_spare = self._is_on_spare, js.history.state == SPARE
        if was_on_spare and js.history.state == UNDER_SPARE:
            self.show(self._address, replace=True)  # it may have changed behind the panel
            return True
        return False

    def has_new_address(self) -> bool:
        """Call this at each `hashchange`."""
        before, self._address = self._address, js.location.hash
        return bool(self._address != before)
