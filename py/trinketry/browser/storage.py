"""localStorage as a Store."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from trinketry.storage.store import StoreError

# A browser that blocks storage throws on any use of it, or has none at all.
_REFUSALS = (JsException, AttributeError, TypeError)


class LocalStore:
    def get(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(key)
        except _REFUSALS:
            return None
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(key, text)
        except _REFUSALS as error:
            raise StoreError(blocked=getattr(error, "name", "") != "QuotaExceededError") from error

    def remove(self, key: str) -> None:
        with suppress(*_REFUSALS):
            window.localStorage.removeItem(key)

    def items(self, prefix: str) -> dict[str, str]:
        try:
            # All the keys cross at once, and then the texts: a call for each costs many times more.
            keys = json.loads(window.JSON.stringify(window.Object.keys(window.localStorage)))
            wanted = window.JSON.parse(json.dumps([key for key in keys if key.startswith(prefix)]))
            stored: dict[str, str] = json.loads(window.JSON.stringify(window.localStorage, wanted))
        except _REFUSALS:
            return {}
        return stored
