"""Today's deals."""

from datetime import date

from trinketry.app.messages import PlayDaily
from trinketry.app.model import Model
from trinketry.coach.daily import DAILY_SEATS
from trinketry.i18n import _, ngettext
from trinketry.storage import daily_results
from trinketry.views.chrome import Layout, plain_screen
from trinketry.views.covers import COVERS
from trinketry.views.daily_result import daily_result
from trinketry.views.figures import figures
from trinketry.views.html import Element, div, h2, p, section
from trinketry.views.lid import lid
from trinketry.views.widgets import action


def screen(model: Model) -> Layout:
    today = model.day
    content = [
        p(".lead")[_("Everyone gets the same deal today. The first try counts; help is marked.")],
        div(".columns")[(_deal(model, game, today) for game in DAILY_SEATS)],
    ]
    return plain_screen(_("Daily deal"), content, today.isoformat())


def _deal(model: Model, game: str, today: date) -> Element:
    results, cover = model.listing.results, COVERS[game]
    result = results.get(daily_results.name_of(game, today))
    streak = daily_results.streak(results, game, today)
    bots = len(DAILY_SEATS[game]) - 1
    score = "–" if result is None or result.score is None else str(result.score)
    par = "–" if result is None else "…" if result.par is None else str(result.par)
    if save := model.listing.saved_try(game, today):
        label = _("Open the game") if save.is_finished else _("Carry on")
    else:
        label = _("Play it again, marked as with help") if result else _("Play today’s deal")
    finished = daily_result(model, game, today, action(label, PlayDaily(game)))
    play = action(label, PlayDaily(game), "primary")
    return section(".card.daily")[
        lid(game),
        h2[_(cover.title)],
        p(".aside")[
            ngettext("You play against {n} bot.", "You play against {n} bots.", bots)
            if bots
            else _("You play solo."),
            " ",
            _("Par is what the expert bot scores in your seat."),
        ],
        figures({_("Your score"): score, _("Par"): par, _("Streak"): str(streak)}),
        finished or div(".row")[play],
    ]
