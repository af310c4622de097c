"""A finished daily deal, in words to pass on."""

from datetime import date

from trinketry.app import daily_results
from trinketry.app.daily_results import Result
from trinketry.app.model import Model
from trinketry.coach.daily import DAILY_SEATS
from trinketry.i18n import _, ngettext
from trinketry.views.games import VIEWS
from trinketry.views.html import Node, blockquote, div
from trinketry.views.widgets import action, points, sentences


def daily_result(model: Model, game: str, day: date, beside: Node) -> Node:
    """That day's result and a button to copy it, if there is one yet."""
    store = model.library.store
    result = daily_results.get(store, daily_results.name_of(game, day))
    if result is None or result.score is None:
        return None
    text = result_text(game, day, result, daily_results.streak(store, game, day))
    copy = action(_("Copy the result"), f"copy-text {text} {model.device.site}#/daily", "primary", "copy")
    return [blockquote[text], div(".row")[copy, beside]]


def result_text(game: str, day: date, result: Result, streak: int) -> str:
    """A result to paste in a chat: no spoilers, and no grid of emoji for a voice to stumble over."""
    players = len(DAILY_SEATS[game])
    score = points(result.score or 0)
    return sentences(
        [
            _("Trinketry daily deal for {date}: {game}.", date=day.isoformat(), game=_(VIEWS[game].title)),
            _("I scored {points}.", points=score)
            if result.par is None
            else _("I scored {points}, and par is {par}.", points=score, par=result.par),
            _(
                "Place {place} of {players}, against version {version} bots.",
                place=result.place,
                players=players,
                version=result.bots,
            )
            * (players > 1),
            _("Played with help.") * result.assisted,
            ngettext("{n} day in a row.", "{n} days in a row.", streak) * (streak > 1),
        ]
    )
