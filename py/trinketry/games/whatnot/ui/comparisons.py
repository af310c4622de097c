"""A review's words for how the best move beats the one played. `coach/comparison.py` finds the facts."""

from trinketry.engine.protocol import Fact
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.prospects import Horizon
from trinketry.games.whatnot.ui.words import card_name, line_name, tile_name
from trinketry.i18n import N_, _, ngettext
from trinketry.ui.widgets import points

_PLAYED = {
    Horizon.MOVE: N_("the move played"),
    Horizon.TURN: N_("the best follow-up to the move played"),
    Horizon.DRAW: N_("the move played, before its draw,"),
}

_OF_LINES = {
    "finishes": N_("That completes {line} for {points}, and {played} leaves it unfinished."),
    "finishes higher": N_("That completes {line} for {points}, and {played} gets {fewer} there."),
    "keeps higher": N_("That keeps {points} possible in {line}, and {played} cuts it to {fewer}."),
    "saves line": N_("That keeps {points} possible in {line}, and {played} spoils it."),
    "builds": N_("That gets {count} alike in {line}, towards {points}, and {played} does not."),
}
_OF_CARDS = {
    "wins card": N_("That claims {card} for {points}, and {played} does not."),
    "saves card": N_("That keeps {card} open, for {points}, and {played} rules it out."),
}
_OF_TURNS = {
    "bonuses": N_("That scores {points} for crowns and the Wonder, and {played} scores {fewer}."),
    "gets sweep": N_("That gets the Sweep, for a choice of four new tiles, and {played} does not."),
    "gets dip": N_("That gets the Lucky dip, for 1 point and a tile, and {played} does not."),
}
_OF_PATHS = {
    "higher space": N_("It scores {points} at the end, and path {path} scores {fewer}."),
    "sooner": N_(
        "It comes before path {path} in the next round’s order, for an earlier choice of paths and tiles."
    ),
    "sooner for space": N_(
        "It comes before path {path} in the last round’s order, when whoever moves first can take "
        "{points} for a path."
    ),
    "draws more": N_("It draws {more} new tiles, and path {path} only {fewer}."),
    "offers more": N_("It has {more} tiles to choose from, and path {path} only {fewer}."),
    "stale": N_(
        "No tile outdoors scores for you or matches a line. It draws {more} new ones, and path {path} "
        "only {fewer}."
    ),
}
_OF_OUTDOORS = {
    "reaches points": N_("It can take the {tile} outdoors, for {points}, and path {path} cannot."),
    "reaches match": N_("It can take the {tile} outdoors, which matches {line}, and path {path} cannot."),
    "reaches special": N_("It can take the {tile} outdoors, and path {path} cannot."),
}


def compared(box: WhatnotBox, fact: Fact, names: list[str]) -> str:
    kind, played = fact.kind, _(_PLAYED[Horizon(fact.horizon)])
    gaps = {"points": points(fact.amount), "more": fact.amount, "fewer": fact.other, "played": played}
    if kind in _OF_LINES:
        return _(_OF_LINES[kind], line=line_name(fact.place), count=fact.piece, **gaps)
    if kind in _OF_CARDS:
        return _(_OF_CARDS[kind], card=card_name(box.cards[fact.piece]), **gaps)
    if kind == "nears card":
        return ngettext(
            "That leaves you {n} curio short of {card}, and {played} leaves you {fewer} short.",
            "That leaves you {n} curios short of {card}, and {played} leaves you {fewer} short.",
            fact.amount,
            card=card_name(box.cards[fact.piece]),
            **gaps,
        )
    if kind in _OF_TURNS:
        return _(_OF_TURNS[kind], **gaps)
    if kind in _OF_PATHS:
        return _(_OF_PATHS[kind], path=fact.place + 1, **gaps)
    gaps["tile"] = tile_name(fact.piece)
    if kind in _OF_OUTDOORS:
        return _(_OF_OUTDOORS[kind], line=line_name(fact.place), path=fact.other + 1, **gaps)
    if kind == "takes both":
        return _(
            "It can take both the {tile} and the {other} outdoors, and path {path} only one of them.",
            other=tile_name(fact.other),
            path=fact.place + 1,
            **gaps,
        )
    message = (
        N_("It clears away the {tile}, which path 1 leaves for {name} to score {points}.")
        if kind == "clears"
        else N_(
            "That leaves {name} no curio worth more than {fewer}, and {played} leaves them the {tile}, "
            "worth {points}."
        )
    )
    return _(message, name=names[fact.seat], **gaps)
