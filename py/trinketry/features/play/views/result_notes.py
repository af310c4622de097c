"""What a score sheet says of a game: what is worth celebrating, and its place in the record."""

from functools import cache

from trinketry.app import stats
from trinketry.app.model import Model
from trinketry.app.names import result_names, seat_names
from trinketry.app.stats import PlayedGame, previous_best
from trinketry.app.table import Table
from trinketry.engine.coach.rating import Rating, newcomer, scale_of
from trinketry.engine.record import Seat
from trinketry.features.people.views.record import rating_text
from trinketry.i18n import _
from trinketry.storage import attribution
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.results import digests
from trinketry.ui.html import Element, span
from trinketry.ui.widgets import points

PIECES_OF_CONFETTI = 24


def achievements(model: Model, table: Table) -> list[str]:
    """List the local players' wins and records. A score made with help sets no record and beats no par."""
    match, save = table.match, table.save
    winners, earned, counted = save.summary.winners, [], attribution.credit(save, match).mine
    if len(match.seats) > 1 and (ours := [seat for seat in winners if seat in counted]):
        if len(winners) > 1:
            earned.append(_("A shared win!"))
        elif len(counted) == 1:
            earned.append(_("You win!"))
        else:
            earned.append(_("{name} wins!", name=result_names(save.summary, save.mine)[ours[0]]))
    if len(save.mine) != 1 or save.assisted or save.practice:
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


def own_parts(model: Model, table: Table) -> list[PlayedGame]:
    """Return this game's entry in the record of each person who played it here."""
    parts = [] if table.save.practice else stats.parts_in(model.listing.records, table.save.game_id)
    return [played for played in parts if played.seat in table.save.mine]


def is_first_ending(table: Table, played: PlayedGame) -> bool:
    return played.result.ending == digests(table.save.code)[1]


def notes(model: Model, table: Table) -> list[str]:
    save, parts = table.save, own_parts(model, table)
    if save.practice and not table.challenge:
        return [_("Practice: it does not count in My record.")]
    found = [_("Played with help.")] if save.assisted else []
    found += _changes_of_hands(table)
    daily = model.listing.results.get(daily_results.name_of(save.summary.game, save.daily))
    if daily and daily.score is not None and daily.score != save.summary.scores[0]:
        return [*found, _("Your first score, {points}, is the one that stands.", points=points(daily.score))]
    if parts and not is_first_ending(table, parts[0]):
        if len(save.mine) > 1:
            return [*found, _("The game’s first ending is the one that stands in My record.")]
        return [
            *found,
            _("Your first score, {points}, is the one that stands.", points=points(parts[0].score)),
        ]
    names = seat_names(table.match.seats, save.mine)
    ratings = {names[played.seat]: played.ratings for played in parts if played.ratings and not save.assisted}
    first = newcomer(scale_of(save.summary.game, table.match.game.box.key))
    changes = {name: _change(*pair, first) for name, pair in ratings.items()}
    if len(save.mine) > 1:
        listed = ", ".join(f"{name} {change}" for name, change in changes.items())
        return [*found, _("Rating: {ratings}.", ratings=listed)] if listed else found
    found += [_("Your rating: {rating}.", rating=change) for change in changes.values()]
    return found


def _changes_of_hands(table: Table) -> list[str]:
    """Say where the record differs from the sheet, because a seat was not played by one person throughout."""
    match, save = table.match, table.save
    if not match.is_sealed:
        return []
    record, counted = match.record, attribution.credit(save, match).mine
    found = [
        _("{name} left the game to a bot, which counts as a loss.", name=name)
        for seat, name in enumerate(seat_names([Seat(name=seat.name) for seat in match.seats]))
        if record.has_resigned(seat)
    ]
    names = zip(seat_names(match.seats), result_names(save.summary), strict=True)
    found += [
        _("{other} made most of the choices in {name}’s seat.", name=name, other=other)
        for seat, (name, other) in enumerate(names)
        if save.summary.credited and save.summary.credited[seat] != match.seats[seat]
    ]
    if any(seat not in counted for seat in (*save.mine, *save.ceded)):
        found.append(_("Someone else made most of your seat’s choices, so it does not count in My record."))
    return found


def _change(before: Rating, after: Rating, first: Rating) -> str:
    if before == first:  # they have never seen that one
        return rating_text(after)
    return f"{rating_text(after)} ({round(after.value) - round(before.value):+})".replace("-", "−")
