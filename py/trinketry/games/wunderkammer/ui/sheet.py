"""The rows of the score sheet."""

from trinketry.engine.match import Match
from trinketry.games.wunderkammer.rules.game import Wunderkammer
from trinketry.i18n import N_, _
from trinketry.ui.game_view import SheetRow

TIE_BREAKS = (N_("The scores were tied, and the most money left broke the tie."),)


def rows(match: Match) -> list[SheetRow]:
    """Return a row for each round that scores."""
    placings = [event for frame in match.frames for event in frame.events if event.kind == "placed"]
    by_seat = [[event.amount for event in placings if event.seat == seat] for seat in range(len(match.seats))]
    rounds = enumerate(zip(*by_seat, strict=True), start=2)
    return [SheetRow(_("Round {round}", round=number), list(scores)) for number, scores in rounds]


def part_name(part: int) -> str:
    return _("Items {first} and {second}", first=part + 1, second=part + 2)


def money_left(state: Wunderkammer) -> SheetRow:
    return SheetRow(_("Money left"), [state.money_left(seat) for seat in range(state.players)])
