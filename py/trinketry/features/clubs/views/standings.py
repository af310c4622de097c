"""A club's standings: on its screen, as a picture to share, and between one member and the others."""

from trinketry.app import standings
from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import SharePicture
from trinketry.app.model import Model
from trinketry.engine.record import isolated, shown_name
from trinketry.features.clubs import history
from trinketry.features.clubs.history import PERIODS, TONIGHT_HOURS
from trinketry.features.clubs.messages import ClubAction, ShowPeriod
from trinketry.features.clubs.state import Clubs
from trinketry.features.clubs.views import identities
from trinketry.features.clubs.views.parts import member_tag
from trinketry.i18n import _, pgettext
from trinketry.online.club.club import Club
from trinketry.online.club.ledger import Ledger
from trinketry.page.messages import Open
from trinketry.ui.charts import tally_table
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Element, Node, div, h2, p, section, table_element, tbody, td, th, thead, tr
from trinketry.ui.widgets import action, sentences

PICTURED = 12  # rows


def _start(model: Model) -> int:
    return history.since(model.state[Clubs].period, model.listing.now)


def titles() -> list[str]:
    return [_("Player"), _("Games"), _("Wins"), pgettext("standings", "Points")]


def card(model: Model, club: Club, results: Ledger) -> Element:
    period, names = model.state[Clubs].period, history.labels(club)
    ranking = history.ranking(club, results, _start(model))
    rows = (
        tr(
            class_=[person == club.own_person and "is-own"],
            data_member=period == "all" and shown_name(names[person]),
            data_games=standing.games,
            data_wins=standing.wins,
        )[
            th(scope="row")[
                action(member_tag(names, person), Open(DialogKind.CLUB, f"member {person}"), "bare")
            ],
            (td[number] for number in standing),
        ]
        for person, standing in ranking.items()
    )
    periods = (
        action(_(title), ShowPeriod(key), aria_pressed=str(key == period).lower())
        for key, title in PERIODS.items()
    )
    has_games = any(standing.games for standing in ranking.values())
    notes: list[str | bool] = [
        _extent(model),
        _("A game earns a point, and one more for each person behind you."),
        has_games and _("Choose a name for head to head."),
    ]
    return section("#standings.card.standings")[
        h2[_("Standings")],
        div(".switch", role="group", aria_label=_("Period"))[div[periods]],
        table_element(".tally")[thead[tr[(th(scope="col")[title] for title in titles())]], tbody[rows]]
        if ranking
        else p[_("No games yet.")],
        p(".aside")[sentences(notes)],
        has_games and action(_("Share as a picture"), ClubAction.PICTURE, "quiet", "share"),
    ]


def _extent(model: Model) -> str:
    """Say what the chosen period covers."""
    extents = {
        "tonight": _("Games of the last {hours} hours.", hours=TONIGHT_HOURS),
        "season": _("Games since {date}.", date=history.season_start(model.listing.now).date().isoformat()),
    }
    return extents.get(model.state[Clubs].period, "")


def picture(model: Model, club: Club, results: Ledger) -> SharePicture:
    names, ranking = history.labels(club), history.ranking(club, results, _start(model))
    rows = [(names[person], *map(str, standing)) for person, standing in ranking.items() if standing.games]
    subtitle = f"{_(PERIODS[model.state[Clubs].period])} · {model.listing.today.isoformat()}"
    return SharePicture(
        "standings.png", isolated(club.link.name), subtitle, (tuple(titles()), *rows[:PICTURED])
    )


def head_to_head(model: Model, club: Club, results: Ledger, person: str) -> Panel:
    names = history.labels(club)
    met = standings.head_to_head(person, history.places(club, results, _start(model)))
    rows: list[list[Node]] = [[member_tag(names, other), *met[other]] for other in met if other in names]
    return Panel(
        names.get(person, ""),
        div(".part.head-to-head")[
            p(".aside")[f"{_('Head to head')} · {_(PERIODS[model.state[Clubs].period])}"],
            tally_table([_("Against"), _("Ahead"), _("Level"), _("Behind")], rows)
            if rows
            else p[_("No games yet.")],
            person not in club.members() and p(".aside")[_("They are not in the club now.")],
            identities.separating(club, person),
        ],
    )
