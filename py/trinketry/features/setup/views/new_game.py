"""Setting up a table on this device, or a game by link."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.setup.messages import SetPlayers, SetupCommand
from trinketry.features.setup.views.seat_form import known_people, seat_fields, table_fields
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import div, p, section
from trinketry.ui.icons import cover_picture
from trinketry.ui.widgets import action, switch


def screen(model: Model) -> Layout:
    return _form(model, _("New game"))


def by_link(model: Model) -> Layout:
    how = _("After each turn, you send the next player a link in any chat. It holds the whole game.")
    back = Route(Screen.INVITE, model.route.subject).address if model.device.relays else ""
    return _form(model, _("Play by link"), how, back)


def _form(model: Model, title: str, lead: str = "", back: str = "") -> Layout:
    form = model.form
    assert form is not None
    cover = MANIFESTS[form.game].cover
    counts = {str(count): str(count) for count in GAMES[form.game].players}
    content = section(".card.setup")[
        cover_picture(form.game, is_optional=True),
        div(".setup-part")[
            lead and p[lead],
            switch(_("Players"), counts, str(len(form.seats)), lambda count: SetPlayers(int(count))),
            known_people(model, form),
            seat_fields(form),
        ],
        div(".setup-part")[
            table_fields(model, form),
            action(_("Start the game"), SetupCommand.START, "primary wide"),
        ],
    ]
    return plain_screen(title, content, _(cover.title), back)
