"""Setting up a table."""

from trinketry.app.form import FRIEND
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.setup.messages import SetPlayers, SetupCommand
from trinketry.features.setup.views.seat_form import known_people, sealed_note, seat_fields, table_fields
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import div, p, section
from trinketry.ui.icons import cover_picture
from trinketry.ui.widgets import action, link, switch


def screen(model: Model) -> Layout:
    form = model.form
    assert form is not None
    cover = MANIFESTS[form.game].cover
    counts = {str(count): str(count) for count in GAMES[form.game].players}
    content = section(".card.setup")[
        cover_picture(form.game, is_optional=True),
        div(".setup-part")[
            switch(_("Players"), counts, str(len(form.seats)), lambda count: SetPlayers(int(count))),
            known_people(model, form),
            seat_fields(form),
        ],
        div(".setup-part")[
            table_fields(model, form),
            any(seat.kind == FRIEND for seat in form.seats) and p(".aside")[sealed_note()],
            action(_("Start the game"), SetupCommand.START, "primary wide"),
            bool(model.device.relays)
            and link(_("Or invite friends to an online table"), Route(Screen.INVITE, form.game).address),
        ],
    ]
    return plain_screen(_("New game"), content, _(cover.title))
