"""What the page may say about its connection to the relays."""

from typing import NamedTuple


class Contact(NamedTuple):
    """How this tab stands with the relays."""

    is_cut_off: bool = False
    is_refused: bool = False
    has_heard: bool = False  # what they hold of the table in view
