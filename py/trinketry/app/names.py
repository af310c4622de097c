"""What to call each seat."""

from collections.abc import Sequence

from trinketry.i18n import N_, _
from trinketry.match.record import Seat

BIRDS = (N_("Rook"), N_("Magpie"), N_("Jackdaw"), N_("Raven"), N_("Jay"))  # all of them collectors
LEVEL_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}


def default_name(number: int, seat: Seat) -> str:
    return _(BIRDS[number % len(BIRDS)]) if seat.is_bot else _("Player {number}", number=number + 1)


def seat_names(seats: Sequence[Seat], mine: Sequence[int] = ()) -> list[str]:
    """A different name for each seat. Someone who has the device to themselves and gave none is "You"."""
    names = [
        " ".join(seat.name.split()) or (_("You") if tuple(mine) == (number,) else default_name(number, seat))
        for number, seat in enumerate(seats)
    ]
    folded = [name.casefold() for name in names]
    marked = [f"{name} ({n + 1})" if folded.count(folded[n]) > 1 else name for n, name in enumerate(names)]
    if len({name.casefold() for name in marked}) == len(marked):
        return marked
    return [f"{name} ({n + 1})" for n, name in enumerate(names)]
