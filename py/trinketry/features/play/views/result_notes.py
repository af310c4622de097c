"""What a score sheet says of the game's place in the record."""

from trinketry.app import stats
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.stats import PlayedGame
from trinketry.app.table import Table
from trinketry.engine.coach.rating import Rating, newcomer, scale_of
from trinketry.engine.record import Seat
from trinketry.features.people.views.record import rating_text
from trinketry.i18n import _
from trinketry.storage import attribution
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.results import digests
from trinketry.ui.widgets import points


def own_parts(model: Model, table: Table) -> list[PlayedGame]:
    """Of the people who played here."""
    parts = [] if table.save.practice else stats.parts_in(model.listing.records, table.save.game_id)
    return [played for played in parts if played.seat in table.save.mine]


def is_first_ending(table: Table, played: PlayedGame) -> bool:
    return played.result.ending == digests(table.save.code)[1]


def notes(model: Model, table: Table) -> list[str]:
    save, parts = table.save, own_parts(model, table)
    if save.practice:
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
        changes = {name: f"{name} {change}" for name, change in changes.items()}
    if changes:
        found.append(_("Rating: {ratings}.", ratings=", ".join(changes.values())))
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
    if any(seat not in counted for seat in save.mine):
        found.append(_("Someone else made most of your seat’s choices, so it does not count in My record."))
    return found


def _change(before: Rating, after: Rating, first: Rating) -> str:
    if before == first:  # they have never seen that one
        return rating_text(after)
    return f"{rating_text(after)} ({round(after.value) - round(before.value):+})".replace("-", "−")
