"""Facts about a move, in words."""

from trinketry.engine.protocol import Fact
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import LEFT
from trinketry.games.wunderkammer.ui.faces import item_name
from trinketry.games.wunderkammer.ui.items import category_list
from trinketry.i18n import N_, _
from trinketry.ui.widgets import points


def reason(box: WunderkammerBox, fact: Fact, names: list[str]) -> str:
    match fact.kind:
        case "sure of":
            return _("You are still sure of {points}.", points=points(fact.amount))
        case "saves":
            return _("You keep {money} in money for later rounds.", money=fact.amount)
        case "tie-break":
            return _("You keep {money} in money, which breaks a tie.", money=fact.amount)
        case "at stake":
            return _(
                "The {item} would score {most}, and passing now makes sure of only {sure}.",
                item=item_name(box, fact.piece),
                most=fact.amount,
                sure=fact.other,
            )
        case "scores":
            message = (
                N_("On the left it scores {points}: {categories}.")
                if fact.place == LEFT
                else N_("On the right it scores {points}: {categories}.")
            )
            return _(message, points=points(fact.amount), categories=category_list(box, fact.other))
        case "denies":
            return _(
                "{name} could have scored {points} with it, and now {fewer} at most.",
                name=names[fact.seat],
                points=points(fact.amount),
                fewer=fact.other,
            )
        case "better end":
            return _(
                "It scores {here} there, and {there} at the other end.", here=fact.amount, there=fact.other
            )
        case "keeps open":
            return _(
                "That keeps the {item} open, which matches more of the deck than the {other} does.",
                item=item_name(box, fact.piece),
                other=item_name(box, fact.other),
            )
        case "rich":
            return _("It has {count} categories for a later item to match.", count=fact.amount)
    return _("Both ends score the same.")
