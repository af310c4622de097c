"""One day's deals, and the calendar."""

from datetime import date

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.daily.messages import PlayDaily
from trinketry.features.daily.views.calendar import calendar
from trinketry.features.daily.views.daily_result import daily_result
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds import daily_results
from trinketry.ui.charts import figures
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, div, h2, p, section
from trinketry.ui.icons import cover_picture
from trinketry.ui.widgets import action


def screen(model: Model) -> Layout:
    day, is_past = model.day, bool(model.route.subject)
    lead = (
        _("The deals of {date}. One that is begun now is marked as late.", date=day.isoformat())
        if is_past
        else _("Everyone gets the same deal today. The first try counts; help is marked.")
    )
    content = [
        p(".lead")[lead],
        div(".columns")[(_deal(model, game, day) for game in GAMES)],
        calendar(model),
    ]
    return plain_screen(
        _("Daily deal"), content, day.isoformat(), Route(Screen.DAILY).address if is_past else ""
    )


def _deal(model: Model, game: str, day: date) -> Element:
    results, cover, is_past = model.listing.results, MANIFESTS[game].cover, bool(model.route.subject)
    result = results.get(daily_results.name_of(game, day))
    bots = len(MANIFESTS[game].daily_seats) - 1
    values = {
        _("Your score"): "–" if result is None or result.score is None else str(result.score),
        _("Par"): "–" if result is None else "…" if result.par is None else str(result.par),
    }
    if not is_past:
        values[_("Streak")] = str(daily_results.streak(results.get, game, day))
    if save := model.listing.saved_try(game, day):
        label = _("Open the game") if save.is_finished else _("Carry on")
    elif result:
        label = _("Play it again, marked as with help")
    else:
        label = _("Play it late") if is_past else _("Play today’s deal")
    finished = daily_result(model, game, day, action(label, PlayDaily(game)))
    play = action(label, PlayDaily(game), "primary")
    return section(".card.daily")[
        cover_picture(game),
        h2[_(cover.title)],
        p(".aside")[
            ngettext("You play against {n} bot.", "You play against {n} bots.", bots)
            if bots
            else _("You play solo."),
            " ",
            _("Par is what the expert bot scores in your seat."),
        ],
        figures(values),
        finished or div(".row")[play],
        result is not None and bool(result.marks) and p(".aside")[_(MANIFESTS[game].coaching.daily_key)],
    ]
