"""Finding the code for a message, a screen or a dialog. Each is imported on first use, for a quick start."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from trinketry.app.message import Message

if TYPE_CHECKING:
    from trinketry.app.context import App


def send(app: "App", message: Message) -> None:
    """Handle a message now, by `handle` in the `handlers` module beside the one that defines it.

    This is also how one feature calls another that it should not load in advance.
    """
    package = type(message).__module__.removesuffix(".messages")
    import_module(f"{package}.handlers").handle(app, message)


@cache
def resolve(name: str) -> Any:
    """Return the function that a name such as "library.views.library:screen" gives, under `features`."""
    module, function = name.split(":")
    return getattr(import_module(f"trinketry.features.{module}"), function)
