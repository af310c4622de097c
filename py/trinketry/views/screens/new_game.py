"""Setting up a table."""

from trinketry.app.model import FRIEND, Model
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.views.chrome import Screen, plain_screen
from trinketry.views.games import VIEWS
from trinketry.views.html import p, section
from trinketry.views.seat_form import seat_fields, trust_note
from trinketry.views.widgets import action, switch


def screen(model: Model) -> Screen:
    form = model.form
    assert form is not None
    view = VIEWS[form.game]
    counts = {str(count): str(count) for count in GAMES[form.game].players}
    content = section(".card.narrow")[
        switch(_("Players"), counts, str(len(form.seats)), "form players"),
        seat_fields(form),
        (
            switch(
                _(option.label),
                {value: _(text) for value, text in option.choices.items()},
                form.options[name],
                f"form option {name}",
            )
            for name, option in view.options.items()
        ),
        any(seat.kind == FRIEND for seat in form.seats) and p(".aside")[trust_note()],
        action(_("Start the game"), "start", "primary wide"),
    ]
    return plain_screen(_("New game"), content, _(view.title))
