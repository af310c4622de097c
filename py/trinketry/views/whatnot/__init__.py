"""How The Whatnot Cabinet is shown and told."""

from trinketry.i18n import N_
from trinketry.views.game_view import GameView
from trinketry.views.whatnot import board, details, flights, narration, pictures, reasons, sheet, tiles
from trinketry.views.whatnot.figures import FIGURES
from trinketry.views.whatnot.rules_text import rules

WHATNOT_VIEW = GameView(
    title=N_("The Whatnot Cabinet"),
    blurb=N_("Gather leaves, shells and crystals, and arrange them just so."),
    credit=N_("By Steve Finn and Eduardo Baraf."),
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
    reason=reasons.reason,
    read_cabinet=narration.read_cabinet,
    read_offer=narration.read_offer,
    sheet=sheet.rows,
    tie_break_row=sheet.blank_tokens,
    tie_breaks=sheet.TIE_BREAKS,
    rules=rules,
    figures=FIGURES,
    solo_ranks=sheet.SOLO_RANKS,
)
