"""The `trinketry` command. Nothing in here is shipped to the browser."""


class CommandError(Exception):
    """A failure that the user can mend, shown as one message with no traceback."""
