"""What the page's common views need of Wunderkammer."""

from trinketry.games.wunderkammer.ui import board, details, narration, orders, sheet
from trinketry.games.wunderkammer.ui.deck import CATEGORY_FACES, ITEM_FACES
from trinketry.games.wunderkammer.ui.rules_text import FIGURES, rules
from trinketry.i18n import N_
from trinketry.ui.game_view import GameView, Option, OrdersView, Sound

VIEW = GameView(
    icons=[face.icon for face in (*CATEGORY_FACES, *ITEM_FACES.values())],
    board=board.board,
    prompt=narration.prompt,
    detail=details.detail,
    flights=board.flights,
    narrate=narration.narrate,
    describe=narration.describe,
    reason=narration.reason,
    read_cabinet=narration.read_cabinet,
    read_offer=narration.read_offer,
    sheet=sheet.rows,
    part_name=sheet.part_name,
    tie_break_row=sheet.money_left,
    tie_breaks=sheet.TIE_BREAKS,
    rules=rules,
    figures=FIGURES,
    style=board.style,
    sounds={
        "revealed": Sound.DRAW,
        "passed": Sound.PASS,
        "picked": Sound.LIFT,
        "placed": Sound.TILE,
        "started": Sound.TILE,
        "bid": Sound.COIN,
        "won": Sound.COINS,
    },
    scoring_events={"placed"},
    options={"payment": Option(N_("Who pays"), narration.PAYMENTS)},
    orders=OrdersView(orders.first_draft, orders.form),
)
