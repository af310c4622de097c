"""A person's name and colour."""

from trinketry.app import wire
from trinketry.app.messages import NewName, PersonCommand, Separate, SetColour
from trinketry.app.model import Model
from trinketry.i18n import N_, _
from trinketry.match.record import MAX_NAME
from trinketry.storage.people import OWNER, Person
from trinketry.views.game_view import Panel
from trinketry.views.html import Node, div, h3, input_element, label, li, p, span, ul
from trinketry.views.persons import name_of
from trinketry.views.widgets import action, plain_pawn, switch

COLOUR_NAMES = (N_("Teal"), N_("Rust"), N_("Indigo"), N_("Plum"), N_("Olive"))


def person(model: Model, _subject: str) -> Panel:
    people, key = model.listing.people, model.listing.person
    colours: dict[str, Node] = {
        str(number): span(".who")[plain_pawn(f"of-colour-{number}", "", ""), _(name)]
        for number, name in enumerate(COLOUR_NAMES)
    }
    others = [
        li[
            span[_("Games played here with no name") if other == OWNER else name_of(people, other)],
            action(_("Separate"), Separate(other), "quiet"),
        ]
        for other in people.entries
        if other != key and people.meant_by(other) == key
    ]
    colour = people.entries.get(key, Person("", 0)).colour
    body = [
        div(".name-field")[
            label(for_="new-name")[_("Name")],
            input_element(
                "#new-name",
                type="text",
                value=model.new_name,
                maxlength=str(MAX_NAME),
                autocomplete="off",
                enterkeyhint="done",
                data_field=wire.opening(NewName),
                data_enter=wire.write(PersonCommand.RENAME),
            ),
            action(_("Save"), PersonCommand.RENAME, "primary"),
        ],
        p(".aside")[
            _("The record follows a new name. Give a name that is known here, and the two are joined.")
        ],
        switch(_("Colour"), colours, str(colour), lambda number: SetColour(int(number)), "wrapping"),
        bool(others) and [h3[_("Also counted")], ul(".aliases")[others]],
        key != OWNER and div(".row")[action(_("Forget this person"), PersonCommand.FORGET)],
    ]
    return Panel(name_of(people, key), body)
