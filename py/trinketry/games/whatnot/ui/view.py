"""What the shared screens need of The Whatnot Cabinet."""

from trinketry.games.whatnot.ui import board, details, flights, narration, pictures, reasons, sheet
from trinketry.games.whatnot.ui.figures import FIGURES
from trinketry.games.whatnot.ui.rules_text import rules
from trinketry.ui.game_view import GameView, Sound

VIEW = GameView(
    icons=(
        *pictures.TYPE_ICONS,
        *(curio.icon for curio in pictures.CURIO_FACES),
        pictures.SWEEP_ICON,
        pictures.DIP_ICON,
        pictures.CROWN_ICON,
        pictures.BAG_ICON,
        pictures.RIVAL_ICON,
    ),
    board=board.board,
    style=board.style,
    prompt=narration.prompt,
    detail=details.detail,
    flights=flights.flights,
    narrate=narration.narrate,
    describe=narration.describe,
    reason=reasons.reason,
    read_cabinet=narration.read_cabinet,
    read_offer=narration.read_offer,
    sheet=sheet.rows,
    part_name=sheet.part_name,
    tie_break_row=sheet.blank_tokens,
    tie_breaks=sheet.TIE_BREAKS,
    rules=rules,
    figures=FIGURES,
    sounds={
        "drew": Sound.DRAW,
        "found": Sound.DRAW,
        "dipped": Sound.DRAW,
        "rival card": Sound.DRAW,
        "discarded": Sound.PASS,
        "took": Sound.LIFT,
        "snatched": Sound.LIFT,
        "column": Sound.PAWN,
        "cleared": Sound.SWEEP,
        "refilled": Sound.SWEEP,
        "placed": Sound.TILE,
    },
    scoring_events={"token", "claimed", "kept dip", "placed"},
    solo_ranks=sheet.SOLO_RANKS,
)
