"""A message is a verb and its argument, such as "move place b2". It may bring a field's value."""

from collections.abc import Callable

from trinketry.app.model import Model
from trinketry.app.table import Table

Handler = Callable[[Model, str, str], None]
TableHandler = Callable[[Model, Table, str, str], None]

HANDLERS: dict[str, Handler] = {}


def on(verb: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        HANDLERS[verb] = handler
        return handler

    return register


def at_table(verb: str) -> Callable[[TableHandler], TableHandler]:
    """Register a handler that needs a game. With none on the table the message is stale, and dropped."""

    def register(handler: TableHandler) -> TableHandler:
        HANDLERS[verb] = lambda model, *rest: handler(model, model.table, *rest) if model.table else None
        return handler

    return register
