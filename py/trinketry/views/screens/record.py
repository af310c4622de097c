"""How I have done."""

from trinketry.app.messages import QuickGame
from trinketry.app.model import Model
from trinketry.app.names import LEVEL_NAMES
from trinketry.app.stats import Stats, stats
from trinketry.i18n import _, ngettext
from trinketry.match.record import isolated
from trinketry.views.charts import line_chart
from trinketry.views.chrome import Layout, plain_screen
from trinketry.views.covers import COVERS
from trinketry.views.figures import figures
from trinketry.views.html import (
    Element,
    Node,
    div,
    h2,
    h3,
    p,
    section,
    table_element,
    tbody,
    td,
    th,
    thead,
    tr,
)
from trinketry.views.lid import lid
from trinketry.views.widgets import action, sentences

CHARTED = 30
RECENT = 5


def screen(model: Model) -> Layout:
    saves = model.listing.saves
    boxed = {(s.summary.game, s.summary.box) for s in saves if s.summary.box and s.is_finished and s.mine}
    tables = [*((game, "") for game in COVERS), *sorted(boxed)]
    cards = (_game(game, box, stats(saves, game, box)) for game, box in tables)
    return plain_screen(_("My record"), div(".columns")[cards])


def _game(game: str, box: str, record: Stats) -> Element:
    name = _(COVERS[game].title)
    heading = h2[_("{game} with {box}", game=name, box=isolated(box)) if box else name]
    title = [lid(game, is_optional=True), heading]
    if not record.games:
        play = div(".row")[action(_("Play"), QuickGame(game), "primary")]
        return section(".card")[title, p(".aside")[_("Finish a game, and it will be counted here.")], play]
    notes: list[str | bool] = [
        ngettext("{n} game finished.", "{n} games finished.", record.games),
        record.assisted > 0
        and ngettext("{n} was played with help.", "{n} were played with help.", record.assisted),
        record.shared > 0
        and ngettext(
            "{n} was shared on this device, and is not counted below.",
            "{n} were shared on this device, and are not counted below.",
            record.shared,
        ),
    ]
    return section(".card")[
        title,
        p(".aside")[sentences(notes)],
        bool(record.against) and _wins(record),
        _scores(_("Scores against others"), record.table_scores),
        _scores(_("Solo scores"), record.solo_scores),
    ]


def _wins(record: Stats) -> Element:
    return table_element(".tally")[
        thead[tr[(th(scope="col")[title] for title in (_("Strongest opponent"), _("Games"), _("Wins")))]],
        tbody[
            (
                tr[
                    th(scope="row")[_(LEVEL_NAMES[kind]) if kind in LEVEL_NAMES else _("Friends")],
                    td[str(tally.games)],
                    td[str(tally.wins)],
                ]
                for kind, tally in record.against.items()
            )
        ],
    ]


def _scores(title: str, scores: list[int]) -> Node:
    if not scores:
        return None
    values = {_("Best"): str(max(scores)), _("Mean"): f"{sum(scores) / len(scores):.1f}"}
    if len(scores) > RECENT:
        values[_("Mean of the last {count}", count=RECENT)] = f"{sum(scores[-RECENT:]) / RECENT:.1f}"
    latest = scores[-CHARTED:]
    description = _("Latest scores, oldest first: {scores}.", scores=", ".join(map(str, latest)))
    dots = [(0, place) for place in range(len(latest))]
    return [h3[title], figures(values), len(latest) > 1 and line_chart([latest], description, dots=dots)]
