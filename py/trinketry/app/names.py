"""What to call each seat. Every name on the page, or in a text to share, comes from `seat_names`."""

from collections.abc import Sequence
from functools import lru_cache

from trinketry import i18n
from trinketry.engine.record import Seat, isolated, normalized_name, shown_name
from trinketry.i18n import N_, _
from trinketry.storage.kinds.people import People
from trinketry.storage.kinds.save import Summary

BIRDS = (N_("Rook"), N_("Magpie"), N_("Jackdaw"), N_("Raven"), N_("Jay"))  # the bots' names
LEVEL_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}


def default_name(number: int, seat: Seat) -> str:
    return _(BIRDS[number % len(BIRDS)]) if seat.is_bot else _("Player {number}", number=number + 1)


def seat_names(seats: Sequence[Seat], mine: Sequence[int] = ()) -> list[str]:
    """Return a distinct name for each seat. The only local player is "You" if they gave none."""
    return list(_seat_names(tuple(seats), tuple(mine), i18n.current()))


def result_names(summary: Summary, mine: Sequence[int] = ()) -> list[str]:
    """Like `seat_names`, but a finished game's seat is named after whoever it counts for."""
    seats = summary.credited or summary.seats
    mine = mine if all(seats[seat] == summary.seats[seat] for seat in mine) else ()
    names, in_play = seat_names(seats, mine), seat_names(summary.seats, mine)
    # Someone whose namesake has been replaced keeps the letter that they had in play.
    return [
        max(name, in_play[n], key=len) if seats[n] == summary.seats[n] else name
        for n, name in enumerate(names)
    ]


def person_name(people: People, key: str) -> str:
    """Return what to call a person away from a table. No two are called the same."""
    if key == people.owner and people.name(key) and len(people.namesakes(key)) > 1:
        return _("{name} (you)", name=isolated(people.name(key)))
    if people.name(key):
        return isolated(people.label(key))
    if key == people.owner:
        return _("You")
    unnamed = [other for other in people.namesakes(key) if other != people.owner]
    return _("Unnamed player {number}", number=unnamed.index(key) + 1 if key in unnamed else 1)


def seat_news(before: Sequence[Seat], after: Sequence[Seat], told_already: Sequence[int] = ()) -> str:
    """Describe, in sentences, how the seats differ after someone else's change."""
    was = seat_names([Seat(name=seat.name) for seat in before])
    names, news = seat_names(after), []
    for number, (old, new) in enumerate(zip(before, after, strict=True)):
        if new.is_bot and not old.is_bot and number not in told_already:
            news.append(_("A bot now plays for {name}.", name=was[number]))
        elif old.is_bot and not new.is_bot:
            news.append(_("{name} is now a person, not a bot.", name=names[number]))
        elif old.name != new.name and not new.is_bot:
            news.append(_("{old} is now called {name}.", old=was[number], name=names[number]))
    return " ".join(news)


@lru_cache(maxsize=8)
def _seat_names(seats: tuple[Seat, ...], mine: tuple[int, ...], _language: str) -> list[str]:
    names = [
        isolated(" ".join(shown_name(seat.name).split()))
        if normalized_name(seat.name)
        else (_("You") if mine == (number,) else default_name(number, seat))
        for number, seat in enumerate(seats)
    ]
    seen = [normalized_name(name) for name in names]
    # A number would be mistaken for a score, or for the one that a namesake has in My record or a club.
    lettered = [f"{name} ({chr(ord('A') + n)})" for n, name in enumerate(names)]
    marked = [lettered[n] if seen.count(seen[n]) > 1 else name for n, name in enumerate(names)]
    return marked if len(set(map(normalized_name, marked))) == len(marked) else lettered
