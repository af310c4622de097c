"""Says which parts of a box the network was trained on. Importing this loads no weights."""

from functools import lru_cache

from trinketry.games.whatnot.rules.box import BUILT_IN, WhatnotBox
from trinketry.games.whatnot.rules.components import COLOURS, CROWNED, SWEEP, TYPES
from trinketry.games.whatnot.rules.needs import SHOWING, Curiosity, Need, ShapeNeed

_USUAL_SHARE, _USUAL_CROWNS = (0.1, 0.3), (0.2, 0.5)  # of a bag's curios


@lru_cache(maxsize=32)
def is_trained_for(box: WhatnotBox, players: int) -> bool:
    """Whether the network knows the bag, the landscape and every card, at its own points."""
    if (box.landscape, box.bag(players)) != (BUILT_IN.landscape, BUILT_IN.bag(players)):
        return False
    return not any(unlearnt_points(box, players))


@lru_cache(maxsize=32)
def known_cards(box: WhatnotBox, players: int) -> tuple[int | None, ...]:
    """Return, for each card, the built-in card that the network can treat it as, or None.

    The built-in card must have the same needs and no more points, since value can be added to the network's
    but not cleanly subtracted. Each stands for one card only: the network never saw a card dealt twice.
    """
    known: list[int | None] = [None] * len(box.cards)
    if _has_usual_mix(box.bag(players)):
        unused = {_meaning(card): number for number, card in enumerate(BUILT_IN.cards)}
        for number, card in enumerate(box.cards):
            meaning = _meaning(card)
            if meaning in unused and BUILT_IN.cards[unused[meaning]].points <= card.points:
                known[number] = unused.pop(meaning)
    return tuple(known)


def unlearnt_points(box: WhatnotBox, players: int) -> list[int]:
    """Return, for each card, the points that the network does not account for."""
    return [
        card.points - (0 if twin is None else BUILT_IN.cards[twin].points)
        for card, twin in zip(box.cards, known_cards(box, players), strict=True)
    ]


def _has_usual_mix(bag: list[int]) -> bool:
    """Whether the bag is balanced. If not, a known card may be far easier or harder than in training."""
    size = sum(bag[:SWEEP])
    shares = [sum(bag[curio] for curio in SHOWING[name]) / size for name in (*COLOURS, *TYPES)]
    is_even = _USUAL_SHARE[0] <= min(shares) and max(shares) <= _USUAL_SHARE[1]
    return is_even and _USUAL_CROWNS[0] <= sum(bag[CROWNED:SWEEP]) / size <= _USUAL_CROWNS[1]


def _meaning(card: Curiosity) -> frozenset[Need]:
    """Return a card's needs in a canonical form, which ignores the order that they are listed in."""
    return frozenset(_in_order(need) if isinstance(need, ShapeNeed) else need for need in card.needs)


def _in_order(need: ShapeNeed) -> ShapeNeed:
    shape = need.shape if isinstance(need.shape, str) else tuple(sorted(need.shape))
    return need._replace(shape=shape, same=tuple(sorted(need.same)), different=tuple(sorted(need.different)))
