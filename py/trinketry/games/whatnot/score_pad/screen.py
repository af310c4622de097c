"""Scoring a game of The Whatnot Cabinet that was played on a real table."""

import json
from functools import partial

from trinketry.app import wire
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.engine.protocol import State
from trinketry.engine.record import Seat
from trinketry.features.clubs.messages import OfferScores
from trinketry.features.play.views.score_sheet import score_table, tie_breaks
from trinketry.features.setup.views.seat_form import box_menu
from trinketry.games import MANIFESTS
from trinketry.games.whatnot.rules.box import BUILT_IN, WhatnotBox
from trinketry.games.whatnot.rules.components import CELLS, CROWNED, EMPTY, SPACES, has_crown
from trinketry.games.whatnot.score_pad.messages import MarkPad, PadField
from trinketry.games.whatnot.score_pad.pad import (
    MOST_CARD_POINTS,
    MOST_DIPS,
    MOST_PLAYERS,
    Pad,
    finished_table,
    next_cell,
    pawns,
    spaces_of,
)
from trinketry.games.whatnot.score_pad.state import PadState
from trinketry.games.whatnot.ui.sheet import rows
from trinketry.games.whatnot.ui.tiles import CROWN_ICON, TYPE_ICONS, face
from trinketry.games.whatnot.ui.words import TYPE_NAMES, tile_name
from trinketry.i18n import _
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.event_text import verdict_of
from trinketry.ui.html import Element, Node, div, fieldset, h2, label, legend, p, section, span
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import action, dropdown, name_input, name_tag, pictured, switch


def screen(model: Model) -> Layout:
    pad = model.state[PadState].pad
    names = seat_names([Seat(name=sheet.name) for sheet in pad.sheets[: pad.players]])
    box = model.listing.boxes.get(pad.box)
    result = _result(model, pad, names, box if isinstance(box, WhatnotBox) else BUILT_IN)
    content = div(".columns.pad.game-whatnot")[
        _sheet(pad, names, can_undo=bool(model.state[PadState].history)),
        div(".editor")[_game(model, pad), result],
    ]
    return plain_screen(_("Score pad"), content, _(MANIFESTS["whatnot"].cover.title))


def _game(model: Model, pad: Pad) -> Element:
    wonders = {str(kind): pictured(_(name), icon(TYPE_ICONS[kind])) for kind, name in enumerate(TYPE_NAMES)}
    return section("#pad-game.card")[
        switch(_("Wonder"), wonders, str(pad.wonder), partial(MarkPad, PadField.WONDER)),
        box_menu(model, "whatnot", pad.box, wire.prefix(MarkPad, PadField.BOX)),
    ]


def _sheet(pad: Pad, names: list[str], *, can_undo: bool) -> Element:
    sheet, counts = pad.sheets[pad.seat], {str(n): str(n) for n in range(1, MOST_PLAYERS + 1)}
    seats = {str(seat): name_tag(names, seat) for seat in range(pad.players)}
    name = name_input(
        sheet.name,
        wire.prefix(MarkPad, PadField.NAME),
        id=f"pad-name-{pad.seat}",
        placeholder=names[pad.seat],
    )
    is_last = pad.seat == pad.players - 1
    return section("#pad-sheet.card")[
        switch(_("Players"), counts, str(pad.players), partial(MarkPad, PadField.PLAYERS)),
        switch(_("Whose cabinet"), seats, str(pad.seat), partial(MarkPad, PadField.SEAT), "wrapping"),
        label(".field")[span[_("Name")], name],
        _cabinet(pad, can_undo=can_undo),
        div(".fields")[
            _number(
                _("Points on Curiosity cards"), PadField.CARD_POINTS, sheet.card_points, MOST_CARD_POINTS
            ),
            _number(_("Lucky dips kept"), PadField.DIPS, sheet.dips, MOST_DIPS),
        ],
        _spaces(pad),
        not is_last and action(_("Next player"), MarkPad(PadField.SEAT, str(pad.seat + 1)), "primary"),
    ]


def _cabinet(pad: Pad, *, can_undo: bool) -> Node:
    tiles, target = pad.sheets[pad.seat].tiles, next_cell(pad)

    def cell(number: int, tile: int) -> Element:
        name = f"{CELLS[number]}: {_('empty') if tile == EMPTY else tile_name(tile)}"
        content = pictured(name, CELLS[number] if tile == EMPTY else face(tile))
        is_next = str(number == target).lower()
        return action(
            content, MarkPad(PadField.CELL, str(number)), id=f"pad-{CELLS[number]}", aria_pressed=is_next
        )

    selected, tile = str(pad.cell), tiles[pad.cell]
    tools = [
        action(
            [icon(CROWN_ICON), _("Crown on {cell}", cell=CELLS[pad.cell])],
            MarkPad(PadField.CROWN, selected),
            id="pad-crown",
            aria_pressed=str(has_crown(tile)).lower(),
            disabled=tile == EMPTY,
        ),
        action(
            _("Empty {cell}", cell=CELLS[pad.cell]),
            MarkPad(PadField.EMPTY, selected),
            picture="close",
            id="pad-empty",
            disabled=tile == EMPTY,
        ),
        action(_("Undo"), MarkPad(PadField.UNDO, ""), picture="undo", id="pad-undo", disabled=not can_undo),
    ]
    palette = [
        action(
            pictured(tile_name(tile), face(tile)),
            MarkPad(PadField.TILE, str(tile)),
            id=f"pad-tile-{tile}",
            disabled=target is None,
        )
        for tile in range(CROWNED)
    ]
    return [
        p("#pad-next.aside", role="status")[_what_next(tiles, target)],
        div(".pad-tiles")[
            div(".pad-cabinet", role="group", aria_label=_("Cells"))[map(cell, range(len(CELLS)), tiles)],
            div(".pad-tools")[tools],
            div(".pad-palette", role="group", aria_label=_("Curios"))[palette],
        ],
    ]


def _what_next(tiles: tuple[int, ...], target: int | None) -> str:
    if target is None:
        return _("This cabinet is full. Tap a cell to correct it.")
    if tiles[target] == EMPTY:
        return _("The next curio goes on {cell}. Tap a cell to correct it.", cell=CELLS[target])
    return _("The next curio replaces the one on {cell}.", cell=CELLS[target])


def _number(title: str, field: PadField, current: int, most: int) -> Element:
    choices = {str(n): str(n) for n in range(most + 1)}
    menu = dropdown(choices, str(current), wire.prefix(MarkPad, field), id=f"pad-{field}")
    return label(".field")[span[title], menu]


def _spaces(pad: Pad) -> Element:
    own = spaces_of(pad, pad.seat)
    taken = {space for seat in range(pad.players) for space in spaces_of(pad, seat)}
    title = (
        _("The spaces where both pawns finished")
        if pad.players <= 2
        else _("The space where the pawn finished")
    )
    return fieldset(".switch")[
        legend[title],
        div[
            (
                action(
                    str(n + 1),
                    MarkPad(PadField.SPACE, str(n)),
                    aria_pressed=str(n in own).lower(),
                    disabled=n in taken and n not in own,
                )
                for n in range(SPACES)
            )
        ],
    ]


def _result(model: Model, pad: Pad, names: list[str], box: WhatnotBox) -> Element:
    state = finished_table(pad, box)
    lacking = []
    for name, sheet in zip(names, pad.sheets, strict=False):
        if EMPTY in sheet.tiles:
            lacking.append(_("{name}’s curios", name=name))
        elif len(sheet.spaces) < pawns(pad.players):
            lacking.append(_("{name}’s pawn", name=name))
    lacking += [_("the Wonder")] if pad.wonder == EMPTY else []
    scene = Scene(state, names, [""] * pad.players, (), 0)
    if lacking:
        remark = _("Still to fill in: {parts}.", parts=", ".join(lacking))
    else:
        remark = f"{verdict_of(state.winners(), state.scores(), names)} {tie_breaks(state, names)}"
    return section("#result.score-parts")[
        h2[_("So far") if lacking else _("Final score")],
        score_table(scene, rows(state), [] if lacking else state.winners(), is_hook=True),
        p(".remarks", role="status")[remark],
        model.listing.is_club_member and pad.players > 1 and not lacking and _club_button(pad, state),
        action(_("Clear the pad"), MarkPad(PadField.CLEAR, "")),
    ]


def _club_button(pad: Pad, state: State) -> Element:
    standings = [state.standing(seat) for seat in range(pad.players)]
    places = (1 + sum(other > standing for other in standings) for standing in standings)
    seats = list(zip((sheet.name for sheet in pad.sheets), state.scores(), places, strict=False))
    return action(_("Enter for the club"), OfferScores("whatnot", json.dumps(seats)), "primary")
