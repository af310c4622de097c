"""A review's words for how the best move beats the one played. `coach/comparison.py` finds the facts."""

from trinketry.engine.protocol import Fact
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.ui.faces import item_name
from trinketry.i18n import N_, _
from trinketry.ui.widgets import points

_DRAINS = {
    "drains": N_(
        "Winning with the bid played leaves you {left} in money for later rounds, not {kept}, while {name} "
        "has {theirs}."
    ),
    "drains tie-break": N_(
        "Winning with the bid played leaves you {left} in money to break a tie, not {kept}, while {name} "
        "has {theirs}."
    ),
}


def compared(box: WunderkammerBox, fact: Fact, names: list[str]) -> str:
    return _of_bid(box, fact, names) or _of_item(box, fact, names)


def _of_item(box: WunderkammerBox, fact: Fact, names: list[str]) -> str:
    more, fewer = fact.amount, fact.other
    averages = {"more": f"{more / 10:.1f}", "fewer": f"{fewer / 10:.1f}"}
    if fact.kind == "better ends":
        return _(
            "An unseen item would score {more} on average after the best pick, and {fewer} after the pick "
            "played.",
            **averages,
        )
    item = item_name(box, fact.piece)
    match fact.kind:
        case "covers":
            return _(
                "The move played covers the {item}, so an unseen item would score {fewer} on average, "
                "not {more}.",
                item=item,
                **averages,
            )
        case "outscores":
            return _(
                "The best pick can score {points}, and the {item} {fewer}.",
                points=points(more),
                item=item,
                fewer=fewer,
            )
        case "richer":
            return _(
                "The best pick has {more} categories for later items to match, and the {item} only {fewer}.",
                more=more,
                item=item,
                fewer=fewer,
            )
    return _(
        "The move played may let {name} score {points} with the {item}, instead of {fewer} at most.",
        name=names[fact.seat],
        item=item,
        points=points(more),
        fewer=fewer,
    )


def _of_bid(box: WunderkammerBox, fact: Fact, names: list[str]) -> str:
    match fact.kind:
        case "gives up points":
            return _(
                "The {item} would score {points}, and passing may score as little as {fewer}.",
                item=item_name(box, fact.piece),
                points=points(fact.amount),
                fewer=fact.other,
            )
        case "gives up both":
            return _(
                "The {item} would score {points} and has {count} categories for later items to match, while "
                "passing may score as little as {fewer}.",
                item=item_name(box, fact.piece),
                points=points(fact.amount),
                count=fact.place,
                fewer=fact.other,
            )
        case "gives up categories":
            return _(
                "The {item} has {more} categories for later items to match, and passing may leave you an "
                "item with {fewer}.",
                item=item_name(box, fact.piece),
                more=fact.amount,
                fewer=fact.other,
            )
        case "overpays" if fact.place:
            return _(
                "The bid played stakes {total} of your {money} in money, to score at most {points} more this "
                "round than by passing.",
                total=fact.amount,
                money=fact.other,
                points=points(fact.place),
            )
        case "overpays":
            return _(
                "The bid played stakes {total} of your {money} in money, though passing scores as much this "
                "round.",
                total=fact.amount,
                money=fact.other,
            )
        case "outbid":
            return _(
                "{name} has {theirs} in money to your {money}, and you pay even if you are outbid.",
                name=names[fact.seat],
                theirs=fact.amount,
                money=fact.other,
            )
        case "drains" | "drains tie-break":
            message = _DRAINS[fact.kind]
            return _(message, left=fact.other, kept=fact.amount, name=names[fact.seat], theirs=fact.place)
        case "jumps":
            return _(
                "The bid played stakes {total} of your {money} in money, when {enough} already takes "
                "the lead.",
                total=fact.other,
                money=fact.place,
                enough=fact.amount,
            )
        case "shuts out":
            return _(
                "Nobody can top the best bid, while {name}, with {money} in money, can top the bid played.",
                name=names[fact.seat],
                money=fact.amount,
            )
        case "deters":
            return _(
                "A rival must beat {total} after the best bid, and only {fewer} after the bid played.",
                total=fact.amount,
                fewer=fact.other,
            )
    return ""
