"""What is worth celebrating when a game ends."""

from functools import cache

from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.stats import previous_best
from trinketry.app.table import Table
from trinketry.features.play.views.result_notes import is_first_ending, own_parts
from trinketry.i18n import _
from trinketry.storage.kinds import daily_results
from trinketry.ui.html import Element, span

PIECES_OF_CONFETTI = 24


def honours(model: Model, table: Table) -> list[str]:
    """For the people who played on this device. A score made with help sets no record and beats no par."""
    match, save = table.match, table.save
    winners, earned = match.winners(), []
    if len(match.seats) > 1 and (ours := [seat for seat in winners if seat in save.mine]):
        if len(winners) > 1:
            earned.append(_("A shared win!"))
        elif len(save.mine) == 1:
            earned.append(_("You win!"))
        else:
            earned.append(_("{name} wins!", name=seat_names(match.seats, save.mine)[ours[0]]))
    if len(save.mine) != 1 or save.is_uncounted:
        return earned
    score, parts = match.scores()[save.mine[0]], own_parts(model, table)
    best = (
        previous_best(model.listing.records, parts[0]) if parts and is_first_ending(table, parts[0]) else None
    )
    if best is not None and score > best:
        earned.append(_("Your best at this table size, up from {best}!", best=best))
    result = model.listing.results.get(daily_results.name_of(match.game.name, save.daily))
    if result and result.key == save.key and result.par is not None and score > result.par:
        earned.append(_("You beat par by {lead}!", lead=score - result.par))
    return earned


@cache
def confetti() -> Element:
    return span(".confetti", aria_hidden="true")[[span] * PIECES_OF_CONFETTI]
