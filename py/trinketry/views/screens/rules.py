"""A game's rules."""

from trinketry.app.model import Model, Route
from trinketry.i18n import _
from trinketry.views.chrome import Screen, plain_screen
from trinketry.views.games import VIEWS
from trinketry.views.html import article, div, h2, mark, p, section
from trinketry.views.widgets import link


def screen(model: Model) -> Screen:
    game, table = model.route.subject, model.table
    view = VIEWS[game]
    is_playing = table is not None and table.match.game.name == game and bool(table.save.key)
    back = Route("game", table.save.key).address if table and is_playing else ""
    content = article(".card.prose")[
        div(".row")[
            back and link(_("Back to the game"), back, "primary"),
            link(_("Learn by playing"), Route("lesson", game).address),
        ],
        (
            section[
                h2[part.title],
                (p[rule.house and [mark[_("House rule")], " "], rule.text] for rule in part.rules),
                part.figure and div(".figure")[view.figures[part.figure]()],
            ]
            for part in view.rules()
        ),
    ]
    return plain_screen(_("Rules"), content, _(view.title), back)
