"""The fields that say who sits where."""

from functools import partial

from trinketry.app import wire
from trinketry.app.form import FRIEND, SeatingForm
from trinketry.app.messages import FormCommand, SetKind, SetName, SetOption, TableCommand
from trinketry.app.names import LEVEL_NAMES, default_name
from trinketry.i18n import _
from trinketry.match.record import MAX_NAME, PERSON, Seat
from trinketry.views.games import VIEWS
from trinketry.views.html import Element, Node, input_element, li, ol, option, select
from trinketry.views.widgets import plain_pawn, switch


def trust_note() -> str:
    return _("A link holds the whole deal, so a player could look ahead. Playing by link rests on trust.")


def relay_note() -> str:
    return _(
        "Moves travel through relays, encrypted. A relay learns each phone’s network address, and the size "
        "and time of its posts, but no name or move. Anyone with the invitation can take any seat or look "
        "ahead, so this rests on trust."
    )


def bot_kinds() -> dict[str, str]:
    return {level: _("Bot: {level}", level=_(name)) for level, name in LEVEL_NAMES.items()}


def option_switches(form: SeatingForm) -> Node:
    return [
        switch(
            _(setting.label),
            {value: _(text) for value, text in setting.choices.items()},
            form.options[name],
            partial(SetOption, name),
        )
        for name, setting in VIEWS[form.game].options.items()
    ]


def seat_fields(form: SeatingForm, *, is_online: bool = False) -> Element:
    friend = _("Friend, online") if is_online else _("Friend, by link")
    kinds = {PERSON: _("Person, here"), FRIEND: friend, **bot_kinds()}
    return ol(".seat-fields")[(_seat(form, number, kinds) for number in range(len(form.seats)))]


def _seat(form: SeatingForm, number: int, kinds: dict[str, str]) -> Element:
    seat, is_last = form.seats[number], number == len(form.seats) - 1
    return li[
        plain_pawn(str(number), str(number + 1), ""),
        input_element(
            id=f"name-{number}",
            type="text",
            value=seat.name,
            maxlength=str(MAX_NAME),
            placeholder=default_name(number, Seat() if seat.kind == FRIEND else seat),
            autocomplete="off",
            aria_label=_("Name for seat {number}", number=number + 1),
            data_field=wire.opening(SetName, number),
            enterkeyhint="go" if is_last else "next",
            data_enter=is_last
            and wire.write(FormCommand.START if form.original is None else TableCommand.RESEAT),
            data_next=not is_last and f"name-{number + 1}",
        ),
        select(
            id=f"kind-{number}",
            aria_label=_("Who plays seat {number}", number=number + 1),
            data_field=wire.opening(SetKind, number),
        )[(option(value=kind, selected=kind == seat.kind)[label] for kind, label in kinds.items())],
    ]
