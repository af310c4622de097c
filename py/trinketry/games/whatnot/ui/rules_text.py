"""The words and pictures of The Whatnot Cabinet's rules page."""

from collections.abc import Callable

from trinketry.games.whatnot.rules.box import BUILT_IN, WhatnotBox
from trinketry.games.whatnot.rules.components import CROWNED, DIP, SPACES, SWEEP
from trinketry.games.whatnot.ui.cards import card_face
from trinketry.games.whatnot.ui.details import COLUMN_EXAMPLES, ROW_EXAMPLES, census
from trinketry.games.whatnot.ui.journey import path_face
from trinketry.games.whatnot.ui.tiles import face, named, portrait
from trinketry.games.whatnot.ui.words import curio_name, tile_list, tile_name
from trinketry.i18n import _
from trinketry.ui.game_view import HouseRule, Section
from trinketry.ui.html import Node, details, li, ol, p, span, strong, summary, ul
from trinketry.ui.widgets import coin, points, unseen


def rules(box: WhatnotBox) -> list[Section]:
    return [
        Section(
            _("The idea"),
            _(
                "You are out for a walk, filling your pockets with small treasures to show off at "
                "home. Each turn you add two of them to your cabinet. Line them up well, with "
                "matching types across and matching colours down, and when the cabinets are full the "
                "best collection wins."
            ),
            _(
                "The Whatnot Cabinet is a game for 1 to 4 players by Steve Finn and Eduardo Baraf, "
                "published by Pencil First Games. This is an unofficial version. The box has a solo "
                "game by Keith Matejka, but the Rival that you meet here is our own."
            ),
            _(
                "Where we had no source for a rule, we made our own and marked it as a house rule. "
                "If you own the box, those are the places where it may differ."
            ),
        ),
        Section(
            _("Cabinets and tiles"),
            _("Your cabinet has twelve empty places: four rows, one above another, and three columns."),
            _(
                "Most tiles are curios. Every curio has one of five types (leaf, crystal, bottle, "
                "shell or animal) and one of five colours (red, yellow, green, blue or purple). Some "
                "also wear a crown, which is worth a point. There are two kinds of special tile as "
                "well, which we call Sweep and Lucky dip."
            ),
            *_bag_rules(box),
            figure="tiles",
        ),
        Section(
            _("Getting ready"),
            _(
                "The page lays the table for you. It deals five Curiosity cards, which are goals to "
                "race for, and one of the five Wonder cards, which names a type that earns everyone "
                "extra points."
            ),
            HouseRule(_("Each of the five types has its own Wonder card.")),
            _(
                "The journey board has five paths, with a numbered landscape space above each. Pawns "
                "wait on those spaces. With three or four players, someone is chosen at random to "
                "stand on space 1, and the others line up behind in seat order."
            ),
            _(
                "With two players, you each have two pawns and take a turn for each. One of you, "
                "chosen at random, starts on spaces 1 and 4, and the other on 2 and 3."
            ),
        ),
        Section(
            _("A round"),
            _(
                "A round opens with four tiles drawn into the outdoors. In the first round these "
                "four are always curios: any special tile that comes up is replaced, and goes back "
                "in the bag afterwards."
            ),
            _("Then every pawn has one turn, starting with the pawn nearest space 1."),
            _(
                "When all have had their turn, each pawn steps up to the space above the path it "
                "took. So a low path means an early turn next round, while a high path tends to show "
                "you more tiles now. Whatever is still outdoors is discarded before the next round."
            ),
            _(
                "Three or four players play six rounds, and one or two play three. Either way, that "
                "is just enough to fill every cabinet."
            ),
        ),
        Section(
            _("Your turn: choose a path"),
            _(
                "Move your pawn to a path that no pawn has taken this round, and do everything it "
                "says, in order. Every path brings you two tiles."
            ),
            _(
                "Path 1: draw three tiles that only you may see. Discard one of them face down, and "
                "take the other two."
            ),
            _("On a shared device, the others should look away while you see those three tiles."),
            HouseRule(_("On path 1, you decide which of your two tiles to take first.")),
            _(
                "Path 2: draw two tiles. Choose one to take, and leave the other outdoors. Once you "
                "have dealt with your tile, take a second from the outdoors. It may be the one you "
                "just left."
            ),
            _("Path 3: add one tile from the bag to the outdoors, then take two from the outdoors."),
            _("Path 4: add two tiles from the bag to the outdoors, then take two from the outdoors."),
            _(
                "Path 5: discard all the outdoors and draw four new tiles in its place, then take "
                "two of them."
            ),
            figure="columns",
        ),
        Section(
            _("Taking a tile"),
            _(
                "When you take a curio, put it straight into any empty place in your cabinet. Choose "
                "with care, because it stays there for good."
            ),
            HouseRule(
                _(
                    "You take your two tiles one at a time, and finish with the first before you choose "
                    "the second. So if the first is a Sweep, a second tile from the outdoors comes from "
                    "the new ones."
                )
            ),
            _(
                "When you take a Sweep, discard all the outdoors, draw four new tiles in its place "
                "and take one of those. The Sweep is then spent, and is discarded too."
            ),
            HouseRule(
                _(
                    "The Sweep joins the discards after its four tiles have been drawn, and before the "
                    "tile you choose draws any more. This only matters if the bag runs out."
                )
            ),
            _(
                "When you take a Lucky dip, keep it beside your cabinet, where it is worth 1 point. "
                "Then draw a tile from the bag: you must take it, whatever it is."
            ),
            _(
                "If one special tile leads to another, carry on until you reach a curio. That way "
                "every turn adds exactly two curios to your cabinet. A special tile does nothing "
                "unless somebody takes it."
            ),
            _("If a tile must be drawn and the bag is empty, all the discards go back in first."),
        ),
        Section(
            _("Rows and columns"),
            _(
                "At the end of your turn, you get a token for each row and each column that you have "
                "just filled."
            ),
            _(
                "In a row, only the types count. Three of the same type earn 3 points, and three "
                "different types earn 1."
            ),
            _(
                "In a column, only the colours count. Four of the same colour earn 4 points, and "
                "four different colours earn 2."
            ),
            _("Any other full row or column gets a blank token. It earns nothing, but it may win you a tie."),
            figure="lines",
        ),
        Section(
            _("Curiosity cards"),
            _(
                "After your tokens, you claim every Curiosity card still on the table whose goal "
                "your cabinet meets. A card goes to the first player to meet it, and no new card "
                "takes its place."
            ),
            *_deck_rules(box),
            figure="curiosities",
        ),
        Section(
            _("Who wins"),
            _(
                "After the last round the pawns step up once more. Then add up your row and column "
                "tokens and your Curiosity cards. Add 1 point for each crown in your cabinet, 1 for "
                "each Lucky dip you kept, and 1 for each of your curios of the Wonder card's type."
            ),
            _("Pawns that finish on landscape spaces 1, 2 and 3 earn points too, so your last path matters."),
            HouseRule(
                _(
                    "Space 1 earns {first}, space 2 earns {second}, and space 3 earns {third}. If you "
                    "have two pawns, both count.",
                    first=points(box.landscape[0]),
                    second=box.landscape[1],
                    third=box.landscape[2],
                )
            ),
            _(
                "The most points wins. Among players who tie, the one with the most blank tokens "
                "wins. If that ties too, the winner is whichever of them has a pawn nearest space 1."
            ),
        ),
        Section(
            _("Playing alone"),
            _(
                "On your own, you have two pawns and three rounds to score as much as you can. You "
                "share the board with the Rival, and in the first round you and it take turns about."
            ),
            HouseRule(
                _(
                    "The Rival starts on spaces 1 and 3, and you on 2 and 4. It keeps no cabinet and "
                    "scores nothing: it is only there to get in your way."
                )
            ),
            HouseRule(
                _(
                    "The Rival has 25 cards, one for each pairing of a colour and a type, and each card "
                    "also shows a path. On each of its turns it turns over a new card. Used cards never "
                    "come back."
                )
            ),
            HouseRule(
                _(
                    "First, its pawn goes to the path on the card. If that is taken, it goes to the next "
                    "free path to the right, carrying on from path 5 round to path 1. It blocks the "
                    "path, but does not do what the path says."
                )
            ),
            HouseRule(
                _(
                    "Next, it snatches every curio outdoors that has the card's colour or the card's "
                    "type. These are discarded, and the same number of tiles is drawn to replace them. "
                    "It leaves special tiles alone."
                )
            ),
            HouseRule(
                _(
                    "Last, in rounds 2 and 3, a card that shows path 5 costs you a Curiosity card, "
                    "wherever the pawn ended up. Of those still unclaimed, the one that was dealt first "
                    "leaves the game."
                )
            ),
            HouseRule(
                _(
                    "The Rival's pawns step up after each round just as yours do, so they can beat you "
                    "to the best landscape spaces. You cannot lose to the Rival: your final score earns "
                    "you a rank instead."
                )
            ),
        ),
        Section(
            _("What is secret"),
            _(
                "Nobody knows which tile or Rival card will come next. You can see how many tiles "
                "are in the bag and among the face-down discards, but you cannot look through them. "
                "You are welcome to remember what you have seen."
            ),
            _(
                "Only you see the three tiles that you draw on path 1. The two you take are shown as "
                "you take them, and the one you discard stays your secret."
            ),
        ),
    ]


def _bag_rules(box: WhatnotBox) -> list[str]:
    general = _(
        "Tiles come out of a bag at random. The tiles that lie face up, for anyone to take, are called the "
        "outdoors."
    )
    openings = {3: _("For three or four players"), 2: _("For one or two players")}
    return [general, *(_mix(box, players, opening) for players, opening in openings.items())]


def _mix(box: WhatnotBox, players: int, opening: str) -> str:
    bag = box.bag(players)
    mix = _(
        "{players}, the bag has {tiles} tiles. Curios: {curios}, of which crowned: {crowns}. "
        "Sweeps: {sweeps}. Lucky dips: {dips}.",
        players=opening,
        tiles=sum(bag),
        curios=sum(bag[:SWEEP]),
        crowns=sum(bag[CROWNED:SWEEP]),
        sweeps=bag[SWEEP],
        dips=bag[DIP],
    )
    if bag != BUILT_IN.bag(players):
        return mix
    shares = _("Every colour and type has an equal share of curios and of crowns.")
    return HouseRule(f"{mix} {shares}")


def _deck_rules(box: WhatnotBox) -> list[str]:
    if box.cards != BUILT_IN.cards:
        return [_("This box has {n} cards.", n=len(box.cards))]
    return [
        _(
            "Four corners has the goal that it has in the boxed game, and Odd shelves follows a "
            "rough description of a card there."
        ),
        HouseRule(_("The rest of this deck of sixteen is our own, and so are the points on every card.")),
    ]


def _tiles(box: WhatnotBox) -> Node:
    curios = ul(".gallery")[
        (li[portrait(curio), unseen(f"{curio_name(curio)}: {tile_name(curio)}")] for curio in range(CROWNED))
    ]
    specimens = ul(".specimens")[
        (li[face(tile), tile_name(tile)] for tile in named("red-bottle-crown sweep dip"))
    ]
    titles = {2: _("The bag for one or two players"), 3: _("The bag for three or four players")}
    return [
        curios,
        p(".aside")[
            _(
                "On the table, a curio shows only what scores: its type’s symbol, its colour’s mark and "
                "any crown. Tap a cabinet to see these pictures."
            )
        ],
        specimens,
        (
            details[summary[title], census(box.bag(players))]
            for players, title in titles.items()
            if box.bag(players) != BUILT_IN.bag(players)
        ),
    ]


def _columns(box: WhatnotBox) -> Node:
    return ol(".paths")[(li(".path")[strong[str(path + 1)], path_face(path)] for path in range(SPACES))]


def _lines(box: WhatnotBox) -> Node:
    def example(caption: str, names: str, token: int) -> Node:
        tiles = named(names)
        return li[span(".example")[map(face, tiles), unseen(tile_list(tiles)), coin(token)], _(caption)]

    return [
        ul(".examples")[(example(*row) for row in ROW_EXAMPLES)],
        ul(".examples.upright")[(example(*column) for column in COLUMN_EXAMPLES)],
        p(".aside")[
            _(
                "When you have a tile to place, a cell shows the points of any line or card that it would "
                "complete. Tap the name above your cabinet to see what it would do to each line."
            )
        ],
    ]


def _curiosities(box: WhatnotBox) -> Node:
    return ul(".card-list")[(li(".curiosity")[card_face(card)] for card in box.cards)]


FIGURES: dict[str, Callable[[WhatnotBox], Node]] = {
    "tiles": _tiles,
    "columns": _columns,
    "lines": _lines,
    "curiosities": _curiosities,
}
