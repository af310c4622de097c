"""A finished daily deal's result, as text and emoji to share."""

from datetime import date

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.games import MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.page.messages import CopyText
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.daily_results import DailyResult
from trinketry.ui.html import Node, blockquote, div, p, span
from trinketry.ui.widgets import action, points, sentences

# They differ in shape as well as colour.
_EMOJI = str.maketrans("0123", "⬜🔸🟩⭐")


def daily_result(model: Model, game: str, day: date, beside: Node) -> Node:
    """Show a day's result and a button to copy it, or nothing if there is no score yet."""
    results = model.listing.results
    result = results.get(daily_results.name_of(game, day))
    if result is None or result.score is None:
        return None
    text = result_text(game, day, result, 0 if result.late else daily_results.streak(results.get, game, day))
    picture = result.marks.translate(_EMOJI)
    route = Route(Screen.DAILY, "" if day == model.listing.today else day.isoformat())
    message = CopyText(" ".join(filter(None, [text, picture, model.device.site + route.address])))
    quote = blockquote[text, " ", picture and span(".emoji", aria_hidden="true")[picture]]
    waiting = result.par is None and p(".aside")[_("Par will follow, once the expert has played this deal.")]
    return [quote, waiting, div(".row")[action(_("Copy the result"), message, "primary", "copy"), beside]]


def result_text(game: str, day: date, result: DailyResult, streak: int) -> str:
    """Describe a result with no spoilers. It is complete without the emoji, which read out badly."""
    players = len(MANIFESTS[game].daily_seats)
    score = points(result.score or 0)
    return sentences(
        [
            _(
                "Trinketry daily deal for {date}: {game}.",
                date=day.isoformat(),
                game=MANIFESTS[game].title,
            ),
            _("I scored {points}.", points=score)
            if result.par is None
            else _("I scored {points}, and par is {par}.", points=score, par=result.par),
            players > 1 and _("Place {place} of {players}.", place=result.place, players=players),
            result.assisted and _("Played with help."),
            result.late and _("Played late."),
            streak > 1 and ngettext("{n} day in a row.", "{n} days in a row.", streak),
        ]
    )
