"""A review's words for how the best move beats the one played. `coach/comparison.py` finds the facts.

Each sentence names both moves, since an "it" or a "that" could be read as either.
"""

from trinketry.engine.protocol import Fact
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.ui.words import card_name, line_name, owner_name, tile_name
from trinketry.i18n import N_, _, ngettext
from trinketry.ui.widgets import points

_OF_LINES = {
    "finishes": N_("The best move completes {line} for {points}, and the move played does not."),
    "finishes higher": N_(
        "The best move completes {line} for {points}, and the move played gets {fewer} there."
    ),
    "keeps higher": N_("The best move keeps {points} possible in {line}, and the move played only {fewer}."),
    "saves line": N_("The move played spoils {line}, where the best move keeps {points} possible."),
    "builds": N_(
        "The best move gets {count} alike in {line}, towards {points}, and the move played does not."
    ),
}
_OF_CARDS = {
    "wins card": N_("The best move claims {card} for {points}, and the move played does not."),
    "saves card": N_("The move played rules out {card}, worth {points}, and the best move does not."),
}
_OF_TURNS = {
    "bonuses": N_("The best move scores {points} for crowns and the Wonder, and the move played {fewer}."),
    "gets sweep": N_("Only the best move gets the Sweep, for a choice of four new tiles."),
    "gets dip": N_("Only the best move gets the Lucky dip, for 1 point and a tile."),
    "played out": N_("The expert finished both turns."),
    "undrawn": N_("Tiles still to be drawn are not counted."),
}
_OF_PATHS = {
    "higher space": N_("The best path scores {points} at the end, and path {path} scores {fewer}."),
    "last round": N_("Whoever starts the last round can take {points} for a path."),
    "draws more": N_("The best path draws {more} new tiles, and path {path} only {fewer}."),
    "offers more": N_("The best path has {more} tiles to choose from, and path {path} only {fewer}."),
    "stale": N_(
        "No tile outdoors scores for you or matches a line. The best path draws {more} new tiles, and "
        "path {path} only {fewer}."
    ),
}
_OF_OUTDOORS = {
    "reaches points": N_("The best path can take the {tile} outdoors, for {points}, and path {path} cannot."),
    "reaches match": N_(
        "The best path can take the {tile} outdoors, to match {line}, and path {path} cannot."
    ),
    "reaches special": N_("The best path can take the {tile} outdoors, and path {path} cannot."),
}


def compared(box: WhatnotBox, fact: Fact, names: list[str]) -> str:
    kind, gaps = fact.kind, {"points": points(fact.amount), "more": fact.amount, "fewer": fact.other}
    if kind in _OF_LINES:
        return _(_OF_LINES[kind], line=line_name(fact.place), count=fact.piece, **gaps)
    if kind in _OF_CARDS:
        return _(_OF_CARDS[kind], card=card_name(box.cards[fact.piece]), **gaps)
    if kind == "nears card":
        return ngettext(
            "The best move leaves you {n} curio short of {card}, and the move played {fewer} short.",
            "The best move leaves you {n} curios short of {card}, and the move played {fewer} short.",
            fact.amount,
            card=card_name(box.cards[fact.piece]),
            **gaps,
        )
    if kind in _OF_TURNS:
        return _(_OF_TURNS[kind], **gaps)
    if kind in _OF_PATHS:
        return _(_OF_PATHS[kind], path=fact.place + 1, **gaps)
    if kind in ("overtakes", "blocks", "narrows"):
        return _of_order(fact, names)
    gaps["tile"] = tile_name(fact.piece)
    if kind in _OF_OUTDOORS:
        return _(_OF_OUTDOORS[kind], line=line_name(fact.place), path=fact.other + 1, **gaps)
    if kind == "takes both":
        return _(
            "The best path can take both the {tile} and the {other} outdoors, and path {path} only one.",
            other=tile_name(fact.other),
            path=fact.place + 1,
            **gaps,
        )
    message = (
        N_("Path 1 leaves {name} the {tile}, worth {points}, and the best path clears the outdoors.")
        if kind == "clears"
        else N_(
            "The move played leaves {name} the {tile}, worth {points}, and the best move no curio worth "
            "over {fewer}."
        )
    )
    return _(message, name=names[fact.seat], **gaps)


def _of_order(fact: Fact, names: list[str]) -> str:
    gaps: dict[str, object] = {"name": owner_name(names, fact.seat), "path": fact.place + 1}
    if fact.kind == "narrows":
        return ngettext(
            "With {n} round left, path {path} leaves {more} paths on which {name} can get ahead of you in "
            "the turn order, and the best path only {fewer}.",
            "With {n} rounds left, path {path} leaves {more} paths on which {name} can get ahead of you in "
            "the turn order, and the best path only {fewer}.",
            fact.amount,
            more=fact.piece,
            fewer=fact.other,
            **gaps,
        )
    gaps["theirs"] = fact.piece + 1
    if fact.kind == "overtakes":
        return ngettext(
            "With {n} round left, the best path puts you ahead of {name} (on path {theirs}) in the turn "
            "order, and path {path} behind.",
            "With {n} rounds left, the best path puts you ahead of {name} (on path {theirs}) in the turn "
            "order, and path {path} behind.",
            fact.amount,
            **gaps,
        )
    return ngettext(
        "With {n} round left, path {path} lets {name} take path {theirs} and get ahead of you in the turn "
        "order.",
        "With {n} rounds left, path {path} lets {name} take path {theirs} and get ahead of you in the turn "
        "order.",
        fact.amount,
        **gaps,
    )
