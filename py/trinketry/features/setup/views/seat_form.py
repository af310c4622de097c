"""The fields that say who sits where."""

from functools import partial
from itertools import islice

from trinketry.app import wire
from trinketry.app.form import FRIEND, SeatingForm
from trinketry.app.model import Model
from trinketry.app.names import LEVEL_NAMES, default_name
from trinketry.app.screens import Route, Screen
from trinketry.engine.record import PERSON, Seat
from trinketry.features.setup.messages import SeatPerson, SetBox, SetKind, SetName, SetOption, SetupCommand
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds.people import name_key
from trinketry.ui.birds import bird
from trinketry.ui.html import Element, Node, div, fieldset, label, legend, li, mark, ol, p, span
from trinketry.ui.persons import person_tag
from trinketry.ui.widgets import action, dropdown, link, name_input, plain_pawn, switch

MOST_OFFERED = 12


def sealed_note() -> str:
    """Return the sentence that explains the sealed deal, for About and a link's dialog."""
    return _("Between devices the deal is sealed: no link gives away the draws after a player’s next choice.")


def bot_kinds() -> dict[str, str]:
    return {level: _("Bot: {level}", level=_(name)) for level, name in LEVEL_NAMES.items()}


def _option_switches(form: SeatingForm) -> Node:
    return [
        switch(
            _(setting.label),
            {value: _(text) for value, text in setting.choices.items()},
            form.options[name],
            partial(SetOption, name),
        )
        for name, setting in MANIFESTS[form.game].view.options.items()
    ]


def box_menu(model: Model, game: str, current: str, on_choice: str) -> Node:
    from trinketry.features.boxes import versions  # a table's dialogs do without the boxes

    names = versions.labels(model.listing.own_boxes)
    own = {key: names[key] for key, box in model.listing.boxes.items() if box.game == game}
    usual, *others = MANIFESTS[game].built_in_boxes
    titles = MANIFESTS[game].cover.box_titles
    choices = {
        "": _(titles[usual]) if others else _("Built in"),
        **{name: _(titles[name]) for name in others},
        **own,
    }
    note = MANIFESTS[game].cover.box_notes.get(current or usual)
    menu = dropdown(choices, current, on_choice, id="box", aria_describedby=note and "box-note")
    return [
        div(".fields")[
            label(".field")[span[_("Box")], menu], link(_("My boxes"), Route(Screen.BOXES).address)
        ],
        note and p("#box-note.aside")[_(note)],
    ]


def table_fields(model: Model, form: SeatingForm) -> Node:
    """Show the options, the box menu if there is a choice of box, and any notes about the chosen table."""
    is_trained_for = MANIFESTS[form.game].is_trained_for
    game, players = GAMES[form.game], len(form.seats)
    box = model.listing.boxes.get(form.box)
    has_boxes = len(MANIFESTS[form.game].built_in_boxes) > 1 or any(
        own.box.game == form.game for own in model.listing.own_boxes.values()
    )
    has_trained_bot = any(seat.kind in ("hard", "expert") for seat in form.seats)
    untrained = _("Hard and Expert were not trained for this box, so they rely on general play.")
    return [
        _option_switches(form),
        has_boxes and box_menu(model, form.game, form.box, wire.prefix(SetBox)),
        players in game.house_tables
        and p(".aside")[mark[_("House rule")], " ", _("This number of players is our own addition.")],
        has_trained_bot and box is not None and not is_trained_for(box, players) and p(".aside")[untrained],
    ]


def known_people(model: Model, form: SeatingForm) -> Node:
    """Show a button for each known person, which seats or unseats them."""
    people = model.listing.people
    seated = {name_key(seat.name) for seat in form.seats if seat.kind in (PERSON, FRIEND)}
    named = islice((key for key, person in people.known().items() if person.name), MOST_OFFERED)
    labels = {key: people.label(key) for key in named}
    is_full = len(seated - {""}) == GAMES[form.game].players[-1]
    buttons = [
        action(
            person_tag(people, key),
            SeatPerson(name),
            id=f"person-{number}",
            aria_pressed=str(name_key(name) in seated).lower(),
            disabled=is_full and name_key(name) not in seated,
        )
        for number, (key, name) in enumerate(labels.items())
    ]
    return bool(buttons) and fieldset[legend[_("Who is playing?")], div(".row.people")[buttons]]


def seat_fields(form: SeatingForm) -> Element:
    friend = {FRIEND: _("Friend, by link")} if form.offers_friends else {}
    kinds = {PERSON: _("Person, here"), **friend, **bot_kinds()}
    return ol(".seat-fields")[(_seat(form, number, kinds) for number in range(len(form.seats)))]


def _seat(form: SeatingForm, number: int, kinds: dict[str, str]) -> Element:
    seat, is_last = form.seats[number], number == len(form.seats) - 1
    who_plays = _("Who plays seat {number}", number=number + 1)
    return li[
        bird(number) if seat.kind in LEVEL_NAMES else plain_pawn(str(number), str(number + 1), ""),
        name_input(
            seat.name,
            wire.prefix(SetName, number),
            id=f"name-{number}",
            placeholder=default_name(number, Seat() if seat.kind == FRIEND else seat),
            aria_label=_("Name for seat {number}", number=number + 1),
            enterkeyhint="go" if is_last else "next",
            data_enter=is_last
            and wire.write(SetupCommand.START if form.original is None else SetupCommand.RESEAT),
            data_next=not is_last and f"name-{number + 1}",
        ),
        dropdown(kinds, seat.kind, wire.prefix(SetKind, number), id=f"kind-{number}", aria_label=who_plays),
    ]
