"""A person's name and colour."""

from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.names import person_name
from trinketry.engine.record import isolated
from trinketry.features.people.messages import Join, NewName, PersonCommand, Separate, SetColour
from trinketry.features.people.state import Renaming
from trinketry.i18n import N_, _
from trinketry.page.messages import Open
from trinketry.storage.kinds.people import OWNER, People, Person
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Node, div, h3, label, li, p, span, ul
from trinketry.ui.widgets import action, name_input, plain_pawn, switch

COLOUR_NAMES = (N_("Teal"), N_("Rust"), N_("Indigo"), N_("Plum"), N_("Olive"))


def person(model: Model, _subject: str) -> Panel:
    people, key = model.listing.people, model.listing.person
    colours: dict[str, Node] = {
        str(number): span(".who")[plain_pawn(f"of-colour-{number}", "", ""), _(name)]
        for number, name in enumerate(COLOUR_NAMES)
    }
    others = [
        li[
            span[_joined_name(people, other)],
            action(_("Separate"), Separate(other), "quiet"),
        ]
        for other in people.entries
        if other != key and people.meant_by(other) == key
    ]
    alike = [*people.namesakes(key)] if people.name(key) else [people.owner]
    twins = [
        action(_("Same person as: {name}", name=person_name(people, other)), Open(DialogKind.JOIN, other))
        for other in alike
        if other != key
    ]
    colour = people.entries.get(key, Person("", 0)).colour
    body = [
        div(".name-field")[
            label(for_="new-name")[_("Name")],
            name_input(
                model.state[Renaming].name,
                wire.prefix(NewName),
                id="new-name",
                enterkeyhint="done",
                data_enter=wire.write(PersonCommand.RENAME),
            ),
            action(_("Save"), PersonCommand.RENAME, "primary"),
        ],
        p(".aside")[_("The record follows a new name. Give a name that is known here to join two people.")],
        bool(twins) and div(".row")[twins],
        switch(_("Colour"), colours, str(colour), lambda number: SetColour(int(number)), "wrapping"),
        bool(others) and [h3[_("Also counted")], ul(".aliases")[others]],
        key != OWNER and div(".row")[action(_("Forget this person"), PersonCommand.FORGET)],
    ]
    return Panel(person_name(people, key), body)


def _joined_name(people: People, key: str) -> str:
    if name := people.name(key):
        return isolated(name)
    return _("Games played here with no name") if key == OWNER else _("Imported games with no name")


def join(model: Model, other: str) -> Panel:
    people, key = model.listing.people, model.listing.person
    text = _(
        "Joining {one} and {other} counts their games, puzzles and stars together. "
        "You can separate them again.",
        one=person_name(people, key),
        other=person_name(people, other),
    )
    choices = [
        action(_("They are one person"), Join(other), "primary"),
        action(_("They are two people"), PersonCommand.RENAME_ONLY),
    ]
    return Panel(_("One person, or two?"), [p[text], div(".row")[choices]])
