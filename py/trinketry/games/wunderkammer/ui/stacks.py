"""Money as it lies on the table: a stack for each denomination."""

from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.purse import Money
from trinketry.ui.cache import remembered
from trinketry.ui.html import Node, rect, svg, text

_WIDTH, _HEIGHT = 12, 14  # of a card
_PITCH = _WIDTH + 1
_RISE = 6  # of the tallest stack that the box allows


@remembered
def money_stacks(box: WunderkammerBox, money: Money, spot: str) -> Node:
    """One picture, in which the edge of every card shows."""
    step = _RISE / max(2, max(box.purse.full) - 1)
    kinds = [kind for kind, count in enumerate(money) if count]
    shapes: list[Node] = []
    for column, kind in enumerate(kinds):
        left = column * _PITCH
        tops = [round(_RISE - card * step, 1) for card in range(money[kind])]
        shapes += [
            rect(class_=f"note-{kind}", x=left, y=str(top), width=_WIDTH, height=_HEIGHT, rx=2)
            for top in tops
        ]
        shapes.append(
            text(x=left + _WIDTH // 2, y=f"{tops[-1] + 10.5:g}")[str(box.purse.denominations[kind])]
        )
    view = f"-1 -1 {len(kinds) * _PITCH + 1} {_HEIGHT + _RISE + 2}"
    return bool(kinds) and svg(".stacks", viewBox=view, data_spot=spot)[shapes]
