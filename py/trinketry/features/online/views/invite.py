"""Setting up an online table."""

from trinketry.app import wire
from trinketry.app.model import Model
from trinketry.features.online.messages import OnlineCommand
from trinketry.features.online.views.parts import name_field, relay_notes
from trinketry.features.setup.messages import SetName, SetPlayers
from trinketry.features.setup.views.seat_form import table_fields
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import div, p, section
from trinketry.ui.icons import cover_picture
from trinketry.ui.widgets import action, switch


def screen(model: Model) -> Layout:
    form = model.form
    assert form is not None
    counts = {str(count): str(count) for count in GAMES[form.game].players if count > 1}
    content = section(".card.setup")[
        cover_picture(form.game, is_optional=True),
        div(".setup-part")[
            p[_("One invitation, and everyone plays on their own phone: in one room, or a day apart.")],
            switch(
                _("Seats, with any bots"), counts, str(len(form.seats)), lambda count: SetPlayers(int(count))
            ),
            name_field(form.seats[0].name, wire.prefix(SetName, 0), OnlineCommand.INVITE),
        ],
        div(".setup-part")[
            table_fields(model, form),
            action(_("Make the invitation"), OnlineCommand.INVITE, "primary wide"),
            relay_notes(model),
        ],
    ]
    return plain_screen(_("Invite friends"), content, _(MANIFESTS[form.game].cover.title))
