"""A month of daily deals."""

from datetime import date, timedelta

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine.coach.daily import FIRST_DAY, month_of
from trinketry.features.daily.messages import ShowMonth
from trinketry.features.daily.state import Calendar
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds import daily_results
from trinketry.ui.html import (
    Element,
    Node,
    a,
    div,
    h2,
    li,
    p,
    section,
    span,
    table_element,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)
from trinketry.ui.icons import icon
from trinketry.ui.widgets import action, pictured, sentences


def calendar(model: Model) -> Element:
    shown = model.state[Calendar].month
    year, month = divmod(shown, 12)
    first = date(year, month + 1, 1)
    monday = first - timedelta(first.weekday())
    weeks = [[monday + timedelta(7 * week + day) for day in range(7)] for week in range(6)]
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
        table_element(aria_labelledby="month")[
            thead[tr[(th(scope="col")[name] for name in _("Mon Tue Wed Thu Fri Sat Sun").split())]],
            tbody[
                (
                    tr[(td[day.month == first.month and _day(model, day)] for day in week)]
                    for week in weeks
                    if first.month in (week[0].month, week[-1].month)
                )
            ],
        ],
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
