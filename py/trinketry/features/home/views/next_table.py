"""A two-line summary of the game that the Play button will start."""

from trinketry.app.model import Model
from trinketry.app.names import LEVEL_NAMES, seat_names
from trinketry.engine.record import isolated
from trinketry.games import MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds.last_table import LastTable
from trinketry.ui.html import Node, span, strong
from trinketry.ui.widgets import pawn, seat_colours


def next_table(model: Model, game: str, table: LastTable) -> Node:
    seats, variants = table.seats, MANIFESTS[game].cover.variants
    people = [number for number, seat in enumerate(seats) if not seat.is_bot]
    names, kinds = seat_names(seats, people), {seat.kind for seat in seats}
    box, titles = model.listing.boxes.get(table.box), MANIFESTS[game].cover.box_titles
    details = [
        ", ".join(_(name) for level, name in LEVEL_NAMES.items() if level in kinds),
        *(_(variants[option]) for option in table.options.items() if option in variants),
        isolated(box.name) if box else _(titles[table.box]) if table.box in titles else "",
    ]
    pawns = (pawn(names, number, is_bot=seat.is_bot) for number, seat in enumerate(seats))
    colours = seat_colours(model.listing.people.colours(seats, tuple(people)))
    return [
        span(".next-pawns", data_colours=colours or None)[pawns],
        span(".next-words")[
            strong[_players_text([names[number] for number in people], len(seats) - len(people))],
            " ",
            span[" · ".join(filter(None, details))],
        ],
    ]


def _players_text(people: list[str], bots: int) -> str:
    names = ", ".join(people)
    if bots:
        return ngettext("{names} and {n} bot", "{names} and {n} bots", bots, names=names)
    return names if len(people) > 1 else _("{name}, solo", name=names)
