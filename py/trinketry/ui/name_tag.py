"""A player's name, shown where there may be room for only part of it."""

from collections.abc import Sequence
from os.path import commonprefix

from trinketry.engine.record import shown_name
from trinketry.ui.html import Element, bdi, span

SHORTEST_CUT = 4  # a shorter shared start leaves room for the rest
LONGEST_WORD = 12


def name_tag(names: Sequence[str], seat: int) -> Element:
    """Show a seat's name. If another starts the same way, that shared start is what gets truncated."""
    name, *others = (shown_name(names[n]) for n in (seat, *(n for n in range(len(names)) if n != seat)))
    shared = max((commonprefix([name, other]) for other in others), key=len, default="")  # noqa: RUF071
    words, space, last_word = shared.rpartition(" ")
    # Cut between words where that can be done, since letters join in many scripts.
    start = words + space if len(last_word) <= LONGEST_WORD and len(words + space) >= SHORTEST_CUT else shared
    if len(start) < SHORTEST_CUT or start == name:
        return bdi(".name")[span[name]]
    return bdi(".name")[span(".gives-way")[start], span[name.removeprefix(start)]]
