"""What the page's common views need of The Whatnot Cabinet."""

from trinketry.games.whatnot.ui import board, details, narration, sheet, tiles
from trinketry.games.whatnot.ui.rules_text import FIGURES, rules
from trinketry.ui.game_view import GameView, Sound

VIEW = GameView(
    icons=(
        *tiles.TYPE_ICONS,
        *(curio.icon for curio in tiles.CURIO_FACES),
        tiles.SWEEP_ICON,
        tiles.DIP_ICON,
        tiles.CROWN_ICON,
        tiles.BAG_ICON,
        tiles.RIVAL_ICON,
    ),
    board=board.board,
    style=board.style,
    prompt=narration.prompt,
    detail=details.detail,
    flights=board.flights,
    narrate=narration.narrate,
    describe=narration.describe,
    reason=narration.reason,
    read_cabinet=narration.read_cabinet,
    read_offer=narration.read_offer,
    sheet=lambda match: sheet.rows(match.state),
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
