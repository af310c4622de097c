"""The address bar, and the Back button.

Back should close an open panel, so opening one adds a spare entry with the same address. Closing the panel
leaves the entry where it is, since going back takes time and could undo whatever the player does next.
Instead, Back from a spare entry that has no panel goes back once more.
"""

import asyncio
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from trinketry.page.messages import Address

# The state of each entry that the page has shown. One with none has come from outside.
SHOWN, SPARE, UNDER_SPARE = "shown", "spare", "under spare"
RETRY_SECONDS = 2


def _state() -> str | None:
    state = window.history.state
    return state if isinstance(state, str) else None


class History:
    def __init__(self) -> None:
        self._address: str = window.location.hash  # what the bar should show
        self._is_on_spare = _state() == SPARE

    def address(self) -> Address:
        self._address = window.location.hash
        return Address(self._address, is_from_outside=_state() is None)

    def has_new_address(self) -> bool:
        return window.location.hash != self._address or _state() is None

    def show(self, address: str, *, replace: bool) -> None:
        """Put an address in the bar. Safari refuses rapid changes, so the latest is retried."""
        self._address, is_there = address, address == window.location.hash
        if is_there and _state():
            return
        try:
            if replace or is_there:
                window.history.replaceState(_state() or SHOWN, "", address)
            else:
                window.history.pushState(SHOWN, "", address)
                self._is_on_spare = False
        except JsException:
            asyncio.get_event_loop().call_later(RETRY_SECONDS, self._retry, address, replace)

    def _retry(self, address: str, replace: bool) -> None:
        if address == self._address:
            self.show(address, replace=replace)

    def add_spare(self) -> None:
        if not self._is_on_spare:
            with suppress(JsException):
                window.history.replaceState(UNDER_SPARE, "")
                window.history.pushState(SPARE, "")
                self._is_on_spare = True

    def has_left_spare(self) -> bool:
        """Whether a `popstate` only went back from a spare entry. Call this at every one."""
        was_on_spare, self._is_on_spare = self._is_on_spare, _state() == SPARE
        if was_on_spare and _state() == UNDER_SPARE:
            self.show(self._address, replace=True)  # it may have changed behind the panel
            return True
        return False
