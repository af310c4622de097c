"""People by name and colour, away from a table."""

from trinketry.app.messages import ShowPerson
from trinketry.app.model import Model
from trinketry.i18n import _
from trinketry.match.record import isolated, shown_name
from trinketry.storage.people import OWNER, People, Person
from trinketry.views.html import Element, Node, bdi, div, span
from trinketry.views.widgets import action, initial_of, plain_pawn


def name_of(people: People, key: str) -> str:
    return _("You") if key == OWNER else isolated(people.entries[key].name)


def person_tag(people: People, key: str) -> Element:
    name = shown_name(name_of(people, key))
    colour = people.entries.get(key, Person("", 0)).colour
    return span(".who.person")[plain_pawn(f"of-colour-{colour}", initial_of(name), ""), bdi[name]]


def person_switch(model: Model) -> Node:
    """Among those who have a result."""
    listing = model.listing
    keys = [key for key in listing.people.known() if key in listing.records or key == listing.person]
    buttons = (
        action(
            person_tag(listing.people, key), ShowPerson(key), aria_pressed=str(key == listing.person).lower()
        )
        for key in keys
    )
    return len(keys) > 1 and div(".row.people", role="group", aria_label=_("People"))[buttons]
