"""A finished daily deal, in words to pass on."""

from datetime import date

from trinketry.app.messages import CopyText
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.coach.daily import DAILY_SEATS
from trinketry.i18n import _, ngettext
from trinketry.storage import daily_results
from trinketry.storage.daily_results import Result
from trinketry.views.covers import COVERS
from trinketry.views.html import Node, blockquote, div
from trinketry.views.widgets import action, points, sentences


def daily_result(model: Model, game: str, day: date, beside: Node) -> Node:
    """That day's result and a button to copy it, if there is one yet."""
    results = model.listing.results
    result = results.get(daily_results.name_of(game, day))
    if result is None or result.score is None:
        return None
    text = result_text(game, day, result, daily_results.streak(results, game, day))
    copy = action(
        _("Copy the result"),
        CopyText(f"{text} {model.device.site}{Route(Screen.DAILY).address}"),
        "primary",
        "copy",
    )
    return [blockquote[text], div(".row")[copy, beside]]


def result_text(game: str, day: date, result: Result, streak: int) -> str:
    """A result to paste in a chat: no spoilers, and no grid of emoji for a voice to stumble over."""
    players = len(DAILY_SEATS[game])
    score = points(result.score or 0)
    return sentences(
        [
            _("Trinketry daily deal for {date}: {game}.", date=day.isoformat(), game=_(COVERS[game].title)),
            _("I scored {points}.", points=score)
            if result.par is None
            else _("I scored {points}, and par is {par}.", points=score, par=result.par),
            players > 1
            and _(
                "Place {place} of {players}, against version {version} bots.",
                place=result.place,
                players=players,
                version=result.bots,
            ),
            result.assisted and _("Played with help."),
            streak > 1 and ngettext("{n} day in a row.", "{n} days in a row.", streak),
        ]
    )
