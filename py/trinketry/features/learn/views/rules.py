"""A game's rules."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine.record import isolated
from trinketry.features.learn.views.introduction import introduction
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.game_view import HouseRule
from trinketry.ui.html import article, div, h2, mark, p, section
from trinketry.ui.widgets import link


def screen(model: Model) -> Layout:
    game, table = model.route.subject, model.table
    view = MANIFESTS[game].view
    back = (
        Route(Screen.GAME, table.key).address if table and table.key and table.match.game.name == game else ""
    )
    box = table.match.game.box if table and back else MANIFESTS[game].usual_rules.box
    lesson = link(_("Learn by playing"), Route(Screen.LESSON, game).address, "" if back else "primary")
    buttons = div(".row")[back and link(_("Back to the game"), back, "primary"), lesson]
    challenge = table.challenge if table and back else None
    kind, name = (_("Challenge"), _(challenge.title)) if challenge else (_("Own box"), isolated(box.name))
    text = article(".card.prose")[
        not box.is_built_in and p[mark[kind], " ", _("These are the rules with {box}.", box=name)],
        (
            section[
                h2[part.title],
                (
                    p[isinstance(rule, HouseRule) and [mark[_("House rule")], " "], rule]
                    for rule in part.rules
                ),
                part.figure and div(".figure")[view.figures[part.figure](box)],
            ]
            for part in view.rules(box)
        ),
    ]
    return plain_screen(_("Rules"), [introduction(game, buttons), text], MANIFESTS[game].title, back)
