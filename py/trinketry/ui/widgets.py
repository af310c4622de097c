"""Small parts that every screen uses."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from os.path import commonprefix
from typing import Any

from trinketry import i18n
from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.message import Message
from trinketry.app.names import BIRDS, LEVEL_NAMES
from trinketry.engine.record import MAX_NAME, shown_name
from trinketry.features.play.messages import Move
from trinketry.i18n import _, ngettext
from trinketry.page.messages import Open
from trinketry.ui.birds import bird
from trinketry.ui.cache import remembered
from trinketry.ui.html import (
    Attribute,
    Element,
    Node,
    a,
    bdi,
    button,
    classes,
    div,
    fieldset,
    fragment,
    input_element,
    legend,
    option,
    path,
    select,
    small,
    span,
    svg,
    text,
)
from trinketry.ui.icons import glyph
from trinketry.ui.scene import Scene

_FIRST_WIDE_LETTER = "\u1100"

_PAWN = "M12 1a5 5 0 013.2 8.8C20 12 22 19 22.5 25q0 2-2 2h-17q-2 0-2-2C2 19 4 12 8.8 9.8A5 5 0 0112 1z"

SHORTEST_CUT = 4  # a shorter shared start leaves room for the rest
LONGEST_WORD = 12


def action(label: Node, message: Message, style: str = "", picture: str = "", **attributes: Any) -> Element:
    """Make a button that sends a message. `picture` names a glyph."""
    return _labelled(button, label, style, picture, type="button", data_do=wire.write(message), **attributes)


def link(label: Node, address: str, style: str = "", picture: str = "", **attributes: Any) -> Element:
    return _labelled(a, label, style, picture, href=address, **attributes)


def _labelled(tag: Element, label: Node, style: str, picture: str, **attributes: Any) -> Element:
    tip = label if "tool" in style and isinstance(label, str) else None  # a tool may show only its glyph
    return tag(class_=["button", style], title=tip, **attributes)[
        picture and glyph(picture), span(".label")[label]
    ]


def pictured(name: str, picture: Node) -> Node:
    """Give a button a picture for sighted players, and a name for screen readers."""
    return [unseen(name), span(".pictured", aria_hidden="true")[picture]]


def choice(
    scene: Scene[Any],
    move: str,
    style: Attribute,
    name: str,
    picture: Node,
    key: str = "",
    *,
    is_twin: bool = False,
) -> Element:
    """Make a button for a move, enabled while the move can be made.

    Only one button may carry a move's `data-move`. Any other for the same move is a twin.
    """
    is_live = move in scene.live
    if move in scene.losses:
        loss = scene.losses[move]
        name = sentences([name, _("It gives away {loss}.", loss=f"{loss:.1f}")])
        picture = [picture, span(".cost")[cost(loss)]]
    return _piece_button(
        _("{move} (suggested)", move=name) if move == scene.advised else name,
        fragment[picture],
        id=key or "move-" + move.replace(" ", "-"),
        class_=classes(
            [classes(style), is_live and "is-live", move in scene.losses and "is-costed", marks(scene, move)]
        ),
        data_move=move if is_live and not is_twin else None,
        data_do=wire.write(Move(move)) if is_live and is_twin else None,
        disabled=not is_live,
    )


def close_up(subject: str, style: Attribute, name: str, picture: Node, key: str | None = None) -> Element:
    """Make a button that opens a dialog with the details of something on the table."""
    message = wire.write(Open(DialogKind.DETAIL, subject))
    return _piece_button(name, fragment[picture], id=key, class_=classes(style), data_do=message)


@remembered
def _piece_button(name: str, picture: Element, **attributes: Any) -> Node:
    return _empty_button(**attributes)[pictured(name, picture)]


@lru_cache(maxsize=256)
def _empty_button(**attributes: Any) -> Element:
    return button(type="button", **attributes)


def marks(scene: Scene[Any], move: str) -> str:
    """Return the class that marks a move as the suggested one, or as the one that was played."""
    return "is-advised" if move == scene.advised else "is-played" if move == scene.played else ""


def switch(
    title: str, choices: Mapping[str, Node], current: str, message: Callable[[str], Message], style: str = ""
) -> Element:
    """Make a row of buttons, one of them pressed. Each sends the message for its key."""
    return fieldset(class_=["switch", style])[
        legend[title],
        div[
            (
                action(label, message(key), aria_pressed=str(key == current).lower())
                for key, label in choices.items()
            )
        ],
    ]


def name_input(name: str, on_input: str, **attributes: Any) -> Element:
    """Make a field for a name. `on_input` is the `wire.prefix` of the message that typing sends."""
    attributes.setdefault("autocomplete", "off")
    return input_element(**attributes, type="text", value=name, maxlength=MAX_NAME, data_field=on_input)


def own_name_input(name: str, on_input: str, on_enter: Message | None, **attributes: Any) -> Element:
    """Make a field for the player's own name, which the browser may fill in. Enter sends `on_enter`."""
    enter = wire.write(on_enter) if on_enter else None
    return name_input(
        name, on_input, **attributes, autocomplete="given-name", enterkeyhint="done", data_enter=enter
    )


def link_field(address: str, name: str) -> Element:
    """Make a read-only field from which a link can be copied by hand. `name` is for screen readers."""
    return input_element("#link.address", type="text", readonly=True, value=address, aria_label=name)


def dropdown(choices: Mapping[str, str], current: str, on_choice: str, **attributes: Any) -> Element:
    """Make a menu of labels by their values. `on_choice` is a `wire.prefix` too."""
    options = (option(value=value, selected=value == current)[name] for value, name in choices.items())
    return select(**attributes, data_field=on_choice)[options]


def pawn(names: Sequence[str], seat: int, spot: str = "", *, is_bot: bool = False) -> Element:
    """Draw a seat's pawn in its colour: a bird for a bot, or else the player's initial.

    A person's bears an initial, and if another name begins alike, the first letter that differs. Only one
    wide letter fits. If the pawns would still be alike, they are numbered.
    """
    initial = _initials(i18n.current(), *names)[seat]
    return bird(seat, spot) if is_bot or not initial else plain_pawn(str(seat), initial, spot)


@lru_cache(maxsize=8)
def _initials(_language: str, *names: str) -> list[str]:
    """Return what each seat's pawn bears. A bird bears nothing."""
    people = {seat: name for seat, name in enumerate(names) if name != _(BIRDS[seat])}
    spelt = {seat: unicodedata.normalize("NFC", shown_name(name)).lower() for seat, name in people.items()}

    def letters(seat: int) -> str:
        initial = initial_of(names[seat])
        shared = max((len(commonprefix([spelt[seat], spelt[n]])) for n in people if n != seat), default=0)  # noqa: RUF071
        if not shared:
            return initial
        difference = spelt[seat][shared:].strip()[:1]
        stands_alone = difference.isdigit() or max(initial, difference) >= _FIRST_WIDE_LETTER
        return difference if difference and stands_alone else initial + difference

    found = [letters(seat) if seat in people else "" for seat in range(len(names))]
    if len(set(filter(None, found))) == len(people):
        return found
    return [text and str(seat + 1) for seat, text in enumerate(found)]


def seat_colours(colours: list[int]) -> str:
    """Return the value of `data-colours`, which recolours the seats inside its element."""
    return " ".join(f"{seat}:{colour}" for seat, colour in enumerate(colours) if seat != colour)


def initial_of(name: str) -> str:
    return unicodedata.normalize("NFC", shown_name(name))[0].upper()


@lru_cache(maxsize=256)
def plain_pawn(seat: str, initial: str, spot: str) -> Element:
    return svg(f".pawn.seat-{seat}", viewBox="0 0 24 28", aria_hidden="true", data_spot=spot or None)[
        path(d=_PAWN), text(x=12, y="23.5")[initial]
    ]


def who(scene: Scene[Any], seat: int, *, level: bool = False) -> Element:
    """Show a seat's pawn and name and, if asked, a bot's level."""
    return _who(tuple(scene.names), seat, scene.kinds[seat], level=level)


@remembered
def _who(names: tuple[str, ...], seat: int, kind: str, *, level: bool) -> Node:
    is_bot = kind in LEVEL_NAMES
    return span(".who")[
        pawn(names, seat, is_bot=is_bot),
        name_tag(names, seat),
        level and is_bot and small[_(LEVEL_NAMES[kind])],
    ]


@remembered
def coin(amount: int, spot: str | None = None) -> Node:
    return span(class_=["coin", not amount and "is-blank"], data_spot=spot)[str(amount)]


@remembered
def unseen(words: str) -> Node:
    """Make text that only screen readers present."""
    return span(".unseen")[words]


def cost(loss: float) -> str:
    return f"−{loss:.1f}" if round(loss, 1) else "0"


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def sentences(parts: Iterable[str | bool]) -> str:
    return " ".join(part for part in parts if part and isinstance(part, str))


def name_tag(names: Sequence[str], seat: int) -> Element:
    """Show a seat's name. If another starts the same way, that shared start is what gets truncated."""
    name, *others = (shown_name(names[n]) for n in (seat, *(n for n in range(len(names)) if n != seat)))
    shared = max((commonprefix([name, other]) for other in others), key=len, default="")  # noqa: RUF071
    words, space, last_word = shared.rpartition(" ")
    # Cut between words where that can be done, since letters join in many scripts.
    start = words + space if len(last_word) <= LONGEST_WORD and len(words + space) >= SHORTEST_CUT else shared
    if len(start) < SHORTEST_CUT or start == name:
        return bdi(".name")[span[name]]
    return bdi(".name")[span(".gives-way")[start], span[name.removeprefix(start)]]
