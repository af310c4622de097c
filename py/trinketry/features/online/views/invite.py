"""The way in to play with friends: setting up an online table, with links as the fallback."""

from trinketry.app import wire
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.online.messages import OnlineCommand
from trinketry.features.online.views.parts import name_field, privacy_link
from trinketry.features.setup.messages import SetName, SetPlayers
from trinketry.features.setup.views.seat_form import table_fields
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds import last_table
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import details, div, fragment, p, section, summary
from trinketry.ui.icons import cover_picture
from trinketry.ui.widgets import action, link, switch


def screen(model: Model) -> Layout:
    form = model.form
    assert form is not None
    counts = {str(count): str(count) for count in GAMES[form.game].players if count > 1}
    fields = fragment[table_fields(model, form)]
    is_usual = not form.box and form.options == last_table.usual(form.game).options
    content = section(".card.setup")[
        cover_picture(form.game, is_optional=True),
        div(".setup-part")[
            p[_("One invitation, and everyone plays on their own phone: in one room, or a day apart.")],
            switch(_("Players"), counts, str(len(form.seats)), lambda count: SetPlayers(int(count))),
            name_field(form.seats[0].name, wire.prefix(SetName, 0), OnlineCommand.INVITE),
        ],
        div(".setup-part")[
            bool(fields.children)
            and details(open=not is_usual)[summary[_("Options")], div(".setup-part")[fields]],
            action(_("Make the invitation"), OnlineCommand.INVITE, "primary wide"),
            div(".row.fallback")[
                link(_("Play by link, with no relay"), Route(Screen.BY_LINK, form.game).address, "quiet"),
                privacy_link(),
            ],
        ],
    ]
    return plain_screen(_("Play with friends"), content, MANIFESTS[form.game].title)
