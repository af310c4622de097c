"""The solo Rival's corner of the table, where its latest turns stay until it has another."""

from trinketry.games.whatnot.rules.components import COLOURS, colour_of, printed_column, type_of
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.rival import RivalTurn, latest_turns
from trinketry.games.whatnot.ui import tiles
from trinketry.games.whatnot.ui.narration import rival_path_in_words
from trinketry.games.whatnot.ui.pictures import RIVAL_ICON, TYPE_ICONS
from trinketry.games.whatnot.ui.words import COLOUR_NAMES, TYPE_NAMES, card_name, tile_list
from trinketry.i18n import _
from trinketry.ui.html import Element, div, li, ol, p, span, strong
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import unseen


def rival_corner(scene: Scene[Whatnot]) -> Element:
    turns = latest_turns(scene.events)
    return div(class_=["rival", f"turns-{len(turns)}"])[
        span(".nameplate.one-line")[icon(RIVAL_ICON), _("The Rival")],
        ol(tabindex="0", aria_label=_("The Rival’s latest turns"))[
            (_turn(turn, scene.state, is_last=turn is turns[-1]) for turn in turns)
        ],
    ]


def _turn(turn: RivalTurn, state: Whatnot, *, is_last: bool) -> Element:
    colour, kind = colour_of(turn.card), type_of(turn.card)
    cleared = _("Cleared: {tiles}.", tiles=tile_list(turn.cleared)) if turn.cleared else _("Cleared nothing.")
    return li[
        turn.round < state.round and p(".aside")[_("In round {round}", round=turn.round)],
        div(".rival-card", data_spot="rival" if is_last else None)[
            tiles.swatch(COLOURS[colour]),
            tiles.plain(TYPE_ICONS[kind]),
            unseen(f"{_(COLOUR_NAMES[colour])}, {_(TYPE_NAMES[kind])}."),
            span[_("Path {number}", number=printed_column(turn.card) + 1)],
        ],
        p[
            turn.column != printed_column(turn.card) and f"{rival_path_in_words(turn.card, turn.column)} ",
            f"{cleared} ",
            turn.taken is not None
            and strong[
                _("Its card shows path 5, so it took {card}.", card=card_name(state.box.cards[turn.taken]))
            ],
        ],
    ]
