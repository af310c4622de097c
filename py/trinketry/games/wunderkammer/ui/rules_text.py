"""The words and pictures of Wunderkammer's rules page."""

from collections.abc import Callable

from trinketry.games.wunderkammer.rules.box import GRAND, WunderkammerBox
from trinketry.games.wunderkammer.rules.components import ITEMS, MOST_PLAYERS, ROUNDS
from trinketry.games.wunderkammer.rules.names import ITEM_NAMES
from trinketry.games.wunderkammer.rules.scoring import shared
from trinketry.games.wunderkammer.ui.details import catalogue
from trinketry.games.wunderkammer.ui.items import item_in_words, money_cards, named_categories
from trinketry.games.wunderkammer.ui.shelf import example_shelf
from trinketry.i18n import _, ngettext
from trinketry.ui.game_view import HouseRule, Section
from trinketry.ui.html import Node, div, p
from trinketry.ui.widgets import sentences

EXAMPLE_ROW = (17, 37, 15)


def rules(box: WunderkammerBox) -> list[Section]:
    return [
        Section(
            _("The idea"),
            _(
                "You are rival collectors, each building a row of seven marvels. Every round you bid "
                "for the right to choose first, then add one item to your row. Neighbours score for "
                "what they have in common, and the collector with the most points after seven rounds "
                "wins."
            ),
            _credit(box),
            HouseRule(_("Two can play as well, by the same rules, with two items a round.")),
            _(
                "Where we had no source for a rule, we made our own and marked it as a house rule. "
                "If you own the box, those are the places where it may differ."
            ),
        ),
        Section(
            _("Items"),
            _(
                "Every item carries icons that show which categories it belongs to. Only these icons "
                "matter for scoring."
            ),
            _deck(box),
            figure="categories",
        ),
        Section(
            _("Money"),
            *_purse(box),
            HouseRule(_("Everyone's money is on show, since anyone could work it out from the bids.")),
            figure="money",
        ),
        Section(
            _("A round"),
            _("Each of the seven rounds has four phases: evaluation, auction, curation and appraisal."),
            _(
                "One player is the dealer, and opens the auction. Whoever wins the auction is the "
                "dealer in the next round."
            ),
            HouseRule(_("The dealer for the first round is chosen at random.")),
        ),
        Section(
            _("Evaluation: look at the items"),
            _(
                "One item for each player is turned face up from the shuffled deck. Everyone will "
                "get one of them, even without spending anything. The question is how much you care "
                "which."
            ),
        ),
        Section(
            _("Auction: bid to choose first"),
            _(
                "You are not bidding for any one item, but for priority: your place in the queue to "
                "choose. The dealer goes first, and turns go round the table in seat order, as many "
                "times as it takes. On your turn, either bid or pass."
            ),
            _(
                "To bid, lay money cards in front of you. Your bid has to beat the last one. If you "
                "cannot beat it, you have to pass."
            ),
            _raising(box),
            _(
                "Once you pass, you are out of this round's auction, and you take the last free "
                "place in the queue. So the first player to pass will choose last, the next will "
                "choose last but one, and so on."
            ),
            _(
                "The moment only one player is left, the auction is over and that player will choose "
                "first, even if they never made a bid."
            ),
            HouseRule(
                _(
                    "Who pays is settled when you set up the game. Normally only the winner of the "
                    "auction pays, and you take your cards back when you pass. For a harsher game, let "
                    "everyone pay: then every card laid is spent, win or lose."
                )
            ),
        ),
        Section(
            _("Curation: pick and place"),
            _(
                "In order of priority, everyone picks one of the items. When all have picked, "
                "everyone adds their item to their cabinet, which is a single row of cards."
            ),
            _(
                "Your first item starts the row. Each later one goes at the left end or the right "
                "end. You can never slip an item between two others, or move one that is already "
                "there."
            ),
            HouseRule(_("Players place their items in order of priority too.")),
        ),
        Section(
            _("Appraisal: score your new item"),
            _(
                "Compare your new item with the one beside it, and score 1 point for each category "
                "that is on both. Tokens between the two cards show the points. Your first item "
                "has no neighbour yet, so nobody scores in round 1."
            ),
            _(
                "Think ahead, too: the two items at the ends of your row are the only ones that your "
                "next item can match."
            ),
            figure="neighbours",
        ),
        Section(
            _("Who wins"),
            _("After the seventh round, add up the tokens in your cabinet. The most points wins."),
            _ties(box),
        ),
        Section(_("The whole deck"), _whole_deck(box), figure="deck"),
    ]


def _credit(box: WunderkammerBox) -> str:
    if set(box.item_names.values()) <= set(ITEM_NAMES.values()):
        return _(
            "Wunderkammer is a game for 3 to 5 players by Philip Glofcheskie. This is an "
            "unofficial version, and the items' names and stories are our own."
        )
    return _(
        "Wunderkammer is a game for 3 to 5 players by Philip Glofcheskie. This is an unofficial version."
    )


def _deck(box: WunderkammerBox) -> str:
    if box is GRAND:
        text = _(
            "There are 48 items and eight categories. An item has from one to five categories, so some are "
            "far better neighbours than others. This is the grand deck; Set up also offers our first, more "
            "even one."
        )
        return HouseRule(text)
    if box.items == ITEMS:
        text = _(
            "There are 48 items and eight categories. An item has two, three or four categories. "
            "Each category is on 18 items, and any two of them appear together on four to seven."
        )
        return HouseRule(text)
    return ngettext(
        "This box has {items} items and {n} category.",
        "This box has {items} items and {n} categories.",
        len(box.categories),
        items=len(box.items),
    )


def _purse(box: WunderkammerBox) -> list[str]:
    if box.has_built_in_purse:
        hand = _(
            "Your hand is three 1s, three 2s, two 3s and a 5, which makes 20. It has to last the "
            "whole game: you never earn more, and nobody gives change."
        )
        return [
            _("Everyone starts with the same number of money cards, which come in four values."),
            HouseRule(hand),
        ]
    cards = ", ".join(map(str, box.purse.cards(box.purse.full)))
    return [
        _(
            "In this box, everyone starts with these money cards: {cards}. They make {total}.",
            cards=cards,
            total=box.purse.total,
        ),
        HouseRule(_("Your money has to last the whole game: you never earn more, and nobody gives change.")),
    ]


def _raising(box: WunderkammerBox) -> str:
    rule = _(
        "Cards that you laid earlier in the round stay where they are, and new ones add to "
        "them. Your bid is their total."
    )
    example = _("If you have 2 down and the bid to beat is 4, laying a 3 makes your bid 5.")
    return HouseRule(sentences([rule, box.has_built_in_purse and example]))


def _ties(box: WunderkammerBox) -> str:
    rule = _(
        "Among players who tie, the one whose remaining money is worth the most wins. If "
        "that ties too, they share the win."
    )
    advice = _("Ties are common, so a little money kept back can decide the game.")
    return HouseRule(sentences([rule, box.items == ITEMS and advice]))


def _whole_deck(box: WunderkammerBox) -> str:
    if len(box.items) > ROUNDS * MOST_PLAYERS:
        return _(
            "These are all the items that can turn up. Nobody knows in what order they will "
            "come, and some stay in the deck in every game."
        )
    return _("These are all the items that can turn up. Nobody knows in what order they will come.")


def _example_row(box: WunderkammerBox) -> tuple[int, ...]:
    """Return an item between the two that suit it best."""
    if box.items == ITEMS:
        return EXAMPLE_ROW
    middle, *others = sorted(box.items, key=lambda item: -box.items[item].bit_count())
    others.sort(key=lambda item: -shared(box, middle, item).bit_count())
    return others[1], middle, others[0]


def _neighbours(box: WunderkammerBox) -> Node:
    row = _example_row(box)
    words = "; ".join(item_in_words(box, item) for item in row)
    return div(".example-row", role="img", aria_label=words)[example_shelf(box, row)]


FIGURES: dict[str, Callable[[WunderkammerBox], Node]] = {
    "categories": lambda box: named_categories(box, (1 << len(box.categories)) - 1),
    "money": lambda box: p(".in-hand")[money_cards(box, box.purse.full)],
    "neighbours": _neighbours,
    "deck": lambda box: catalogue(box, box.items),
}
