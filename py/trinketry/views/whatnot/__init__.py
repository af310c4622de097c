"""How The Whatnot Cabinet is shown and told."""

from htpy import Node

from trinketry.i18n import N_
from trinketry.views.game_view import GameView
from trinketry.views.rulebook import Section
from trinketry.views.whatnot import board, details, flights, narration, pictures, reasons, sheet, tiles


def _rules() -> list[Section]:
    from trinketry.views.whatnot.rules_text import rules

    return rules()


def _figure(name: str) -> Node:
    from trinketry.views.whatnot.figures import FIGURES

    return FIGURES[name]()


WHATNOT_VIEW = GameView(
    title=N_("The Whatnot Cabinet"),
    blurb=N_("Gather leaves, shells and crystals, and arrange them just so."),
    credit=N_("By Steve Finn and Eduardo Baraf, with a solo game by Keith Matejka."),
    icons=(
        *pictures.TYPE_ICONS,
        pictures.SWEEP_ICON,
        pictures.DIP_ICON,
        pictures.CROWN_ICON,
        pictures.BAG_ICON,
        pictures.RIVAL_ICON,
    ),
    emblem=tiles.emblem,
    badge=pictures.TYPE_ICONS[3],
    board=board.board,
    prompt=narration.prompt,
    detail=details.detail,
    flights=flights.flights,
    narrate=narration.narrate,
    describe=narration.describe,
    reasons=reasons.reasons,
    read_cabinet=narration.read_cabinet,
    read_offer=narration.read_offer,
    sheet=sheet.rows,
    tie_break_row=sheet.blank_tokens,
    tie_breaks=sheet.TIE_BREAKS,
    rules=_rules,
    figure=_figure,
    solo_ranks=sheet.SOLO_RANKS,
)
