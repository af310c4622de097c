"""One day's deals, and a month's calendar of them."""

from datetime import date, timedelta

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine.coach.daily import FIRST_DAY, month_of
from trinketry.features.daily.elsewhere import score_elsewhere
from trinketry.features.daily.messages import PlayDaily, ShowMonth
from trinketry.features.daily.state import Calendar
from trinketry.features.daily.views.daily_result import daily_result
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds import daily_results
from trinketry.ui.charts import data_table, figures
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, Node, a, div, h2, li, p, section, span, td, ul
from trinketry.ui.icons import cover_picture, icon
from trinketry.ui.widgets import action, pictured, sentences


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
        _calendar(model),
    ]
    return plain_screen(
        _("Daily deal"), content, day.isoformat(), Route(Screen.DAILY).address if is_past else ""
    )


def _deal(model: Model, game: str, day: date) -> Element:
    results, cover, is_past = model.listing.results, MANIFESTS[game].cover, bool(model.route.subject)
    result = results.get(daily_results.name_of(game, day))
    bots = len(MANIFESTS[game].daily_seats) - 1
    elsewhere = score_elsewhere(model.listing, game, day)
    score = result.score if result and elsewhere is None else elsewhere
    values = {
        _("Your score"): "–" if score is None else str(score),
        _("Par"): "–" if result is None else "…" if result.par is None else str(result.par),
    }
    if not is_past:
        values[_("Streak")] = str(daily_results.streak(results.get, game, day))
    if save := model.listing.saved_try(game, day):
        label = _("Open the game") if save.is_finished else _("Carry on")
    elif result or elsewhere is not None:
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
        elsewhere is not None and p[_("You have played this deal on another device. That try counts.")],
        finished or div(".row")[play],
        result is not None and bool(result.marks) and p(".aside")[_(MANIFESTS[game].coaching.daily_key)],
    ]


def _calendar(model: Model) -> Element:
    shown = model.state[Calendar].month
    year, month = divmod(shown, 12)
    first = date(year, month + 1, 1)
    monday = first - timedelta(first.weekday())
    weeks = [[monday + timedelta(7 * week + day) for day in range(7)] for week in range(6)]
    rows = (
        [td[day.month == first.month and _day(model, day)] for day in week]
        for week in weeks
        if first.month in (week[0].month, week[-1].month)
    )
    months = _("January February March April May June July August September October November December")
    earlier, later = shown > month_of(FIRST_DAY), shown < month_of(model.listing.today)
    return section("#calendar.card.calendar")[
        div(".month")[
            action(
                _("Previous month"), ShowMonth(shown - 1), "tool", "back", id="earlier", disabled=not earlier
            ),
            h2("#month", aria_live="polite")[_("{month} {year}", month=months.split()[month], year=year)],
            action(_("Next month"), ShowMonth(shown + 1), "tool", "forward", id="later", disabled=not later),
        ],
        data_table("", _("Mon Tue Wed Thu Fri Sat Sun").split(), rows, aria_labelledby="month"),
        ul(".row.aside")[
            (li[_badge(game, is_late=False), MANIFESTS[game].title] for game in GAMES),
            li[_badge(next(iter(GAMES)), is_late=True), _("Played late")],
        ],
        p(".aside")[
            _("A past deal can still be played. It is marked as late, and adds nothing to a streak.")
        ],
    ]


def _badge(game: str, *, is_late: bool) -> Element:
    return span(".done", class_=[is_late and "is-late"])[icon(MANIFESTS[game].cover.badge)]


def _day(model: Model, day: date) -> Node:
    today = model.listing.today
    if not FIRST_DAY <= day <= today:
        return span(".day.is-closed")[day.day]
    found = {game: model.listing.results.get(daily_results.name_of(game, day)) for game in GAMES}
    done = {game: result for game, result in found.items() if result and result.score is not None}
    told = (
        _("{game}: played late.", game=MANIFESTS[game].title)
        if result.late
        else _("{game}: played.", game=MANIFESTS[game].title)
        for game, result in done.items()
    )
    badges = span(".badges")[(_badge(game, is_late=result.late) for game, result in done.items())]
    entry = a(
        ".day",
        class_=[day == today and "is-today"],
        href=Route(Screen.DAILY, "" if day == today else day.isoformat()).address,
        aria_current="date" if day == model.day else None,
    )
    return entry[pictured(sentences([f"{day}.", *told]), [day.day, badges])]
