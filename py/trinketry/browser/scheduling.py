"""Running low-priority work between frames, so that neither a tap nor its frame waits for it."""

from collections.abc import Callable, Iterator

from pyodide.ffi import create_proxy
from pyscript import window

from trinketry.browser.device import FRAME_MS


class IdleWork:
    """Runs low-priority work in short steps."""

    def __init__(self, on_error: Callable[[], None]) -> None:
        self._on_error = on_error
        self._steps: Iterator[None] = iter(())
        self._timer = 0
        self._next = create_proxy(self._step)
        self._painting = create_proxy(lambda _time: self._later(FRAME_MS))

    def start(self, steps: Iterator[None]) -> None:
        """Run these steps after the next paint, replacing any that are unfinished."""
        self.stop()
        self._steps = steps
        window.requestAnimationFrame(self._painting)

    def stop(self) -> None:
        if self._timer:
            window.clearTimeout(self._timer)
        self._steps, self._timer = iter(()), 0

    def _later(self, milliseconds: int = 0) -> None:
        self._timer = self._timer or window.setTimeout(self._next, milliseconds)

    def _step(self) -> None:
        self._timer = 0
        try:
            next(self._steps)
        except StopIteration:
            return
        except Exception:
            self._on_error()
        self._later()
