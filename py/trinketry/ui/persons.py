"""Showing known people by name and colour, outside a game."""

from collections.abc import Iterable

from trinketry.app.model import Model
from trinketry.app.names import person_name
from trinketry.engine.record import shown_name
from trinketry.features.people.messages import ShowPerson
from trinketry.i18n import _
from trinketry.storage.kinds.people import People, Person
from trinketry.ui.html import Element, Node, bdi, div, span
from trinketry.ui.widgets import action, initial_of, plain_pawn


def person_tag(people: People, key: str) -> Element:
    name = shown_name(person_name(people, key))
    colour = people.entries.get(key, Person("", 0)).colour
    return span(".who.person")[plain_pawn(f"of-colour-{colour}", initial_of(name), ""), bdi[name]]


def person_switch(model: Model, others: Iterable[str] = ()) -> Node:
    """Return the buttons that choose among those who have a result or a solved puzzle, and any `others`."""
    listing = model.listing
    solvers = (key for progress in listing.puzzles.values() for key in progress.solved)
    active = {listing.person, *listing.records, *solvers, *others}
    keys = [key for key in {listing.people.owner: None, **listing.people.known()} if key in active]
    buttons = (
        action(
            person_tag(listing.people, key), ShowPerson(key), aria_pressed=str(key == listing.person).lower()
        )
        for key in keys
    )
    return len(keys) > 1 and div(".row.people", role="group", aria_label=_("People"))[buttons]
