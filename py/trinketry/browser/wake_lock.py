"""Keeping the screen on during a live online game, because a sleeping phone receives no moves."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window


class WakeLock:
    """The browser ends a lock when the page is hidden, so it is taken again when the page comes back."""

    def __init__(self) -> None:
        self._is_wanted = False
        self._sentinel: Any = None
        self._task: asyncio.Future[None] | None = None
        document.addEventListener("visibilitychange", create_proxy(lambda _event: self.want(self._is_wanted)))

    def want(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        if self._task is None or self._task.done():
            self._task = asyncio.ensure_future(self._settle())

    async def _settle(self) -> None:
        with suppress(JsException, AttributeError):  # a low battery, plain http or an older browser
            while (self._is_wanted and not document.hidden) != self._is_held:
                if self._is_held:
                    await self._sentinel.release()
                    self._sentinel = None
                else:
                    self._sentinel = await window.navigator.wakeLock.request("screen")
                    if not self._is_held:
                        return

    @property
    def _is_held(self) -> bool:
        return self._sentinel is not None and not self._sentinel.released
