"""The Whatnot Cabinet's part of the box editor: the whole box, and the page of one Curiosity card."""

from typing import Any

from trinketry.engine import boxes
from trinketry.engine.boxes.reading import Json
from trinketry.features.boxes.document import BoxEditor, Document, OpenBox
from trinketry.features.boxes.versions import count_changed
from trinketry.features.boxes.views.controls import menu, menu_field, name_field, numbers, set_button
from trinketry.games.whatnot.rules import box_format as limits
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import CELLS, COLOURS, CROWNED, DIP, SWEEP, TILES, TYPES
from trinketry.games.whatnot.rules.feasibility import is_hopeless
from trinketry.games.whatnot.rules.needs import Curiosity
from trinketry.games.whatnot.ui.cards import card_face
from trinketry.games.whatnot.ui.details import curio_table
from trinketry.games.whatnot.ui.words import COLOUR_NAMES, TYPE_PLURALS, card_name, tile_name
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds.own_boxes import OwnBox
from trinketry.ui.html import Element, Node, a, details, div, h2, h3, li, p, section, summary, td, ul
from trinketry.ui.widgets import unseen

Need = dict[str, Any]  # as in a box's JSON

FIRST_SHAPE: Need = {"shape": "row", "same": ["type"]}
FIRST_COUNT: Need = {"count": 4, "of": "one-colour"}


def _overview(editing: OpenBox, box: WhatnotBox) -> Node:
    spaces = numbers(range(limits.MOST_POINTS + 1))
    titles = {"1-2": _("The bag for one or two players"), "3-4": _("The bag for three or four players")}
    return [
        section(".card")[
            h2[_("Curiosity cards")],
            set_button(
                _("Add a card"),
                "curiosities/new",
                _new_card(box),
                disabled=len(box.cards) == limits.MOST_CARDS,
            ),
            bool(box.cards)
            and ul(".card-list")[
                (
                    li[
                        a(
                            ".curiosity",
                            href=editing.address(number),
                            data_return=number == editing.last,
                        )[card_face(card)],
                        _warning(box, card),
                    ]
                    for number, card in zip(editing.document["curiosities"], box.cards, strict=True)
                )
            ],
        ],
        section(".card")[
            h2[_("Landscape points")],
            div(".fields")[
                (
                    menu_field(_("Space {number}", number=n + 1), f"landscape/{n}", spaces, box.landscape[n])
                    for n in range(3)
                )
            ],
        ],
        section(".card")[
            h2[_("Tiles")], (_bag(size, titles[size], box.bag(n)) for size, n in limits.PLAYERS.items())
        ],
    ]


def _new_card(box: WhatnotBox) -> dict[str, Any]:
    ids = {card.id for card in box.cards}
    number = next(n for n in range(len(ids) + 1, 2 * len(ids) + 2) if f"card-{n}" not in ids)
    name = _("Card {number}", number=number)
    return {"id": f"card-{number}", "name": name, "points": 2, "needs": [{"shape": ["b2"]}]}


def _bag(size: str, title: str, bag: list[int]) -> Element:
    def count(tile: int) -> Element:
        choices = numbers(range(limits.MOST_OF_A_CURIO + 1))
        return td[menu(f"tiles/{size}/{TILES[tile]}", choices, bag[tile], aria_label=tile_name(tile))]

    specials = numbers(range(limits.MOST_OF_A_SPECIAL + 1))
    return details(id=f"bag-{size}")[
        summary[_("{title}: {count} curios", title=title, count=sum(bag[:SWEEP]))],
        h3[_("With no crown")],
        curio_table(".counts", count, unseen),
        h3[_("With a crown")],
        curio_table(".counts", lambda curio: count(CROWNED + curio), unseen),
        div(".fields")[
            (menu_field(tile_name(t), f"tiles/{size}/{TILES[t]}", specials, bag[t]) for t in (SWEEP, DIP))
        ],
    ]


def _card_page(editing: OpenBox, box: WhatnotBox, number: int) -> Node:
    cards, path = editing.document["curiosities"], f"curiosities/{number}"
    card, needs = box.cards[list(cards).index(number)], cards[number]["needs"]
    return [
        div("#preview.preview")[div(".curiosity", role="status")[card_face(card)], _warning(box, card)],
        section(".card")[
            div(".fields")[
                name_field(editing, f"{path}/name", card_name(card).strip("\u2068\u2069")),
                menu_field(
                    _("Points"), f"{path}/points", numbers(range(1, limits.MOST_POINTS + 1)), card.points
                ),
            ]
        ],
        (_need(f"{path}/needs/{n}", need, n + 1, len(needs)) for n, need in enumerate(needs)),
        div(".row")[
            len(needs) < limits.MOST_NEEDS
            and set_button(
                _("Add a need"),
                f"{path}/needs/{len(needs)}",
                FIRST_SHAPE if "count" in needs[-1] else FIRST_COUNT,
            ),
            set_button(_("Remove this card"), path, None),
        ],
    ]


def _warning(box: WhatnotBox, card: Curiosity) -> Node:
    few, many = (is_hopeless(card, box.bag(players)) for players in limits.PLAYERS.values())
    if few and many:
        return p(".caution")[_("No cabinet can ever meet this card.")]
    if few:
        return p(".caution")[_("With one or two players, no cabinet can meet this card.")]
    return many and p(".caution")[_("With three or four players, no cabinet can meet this card.")]


def _need(path: str, need: Need, number: int, needs: int) -> Element:
    shaped = need if "shape" in need else FIRST_SHAPE
    cells = shaped["shape"] if isinstance(shaped["shape"], list) else ["b2"]
    kinds = [
        (_("Cells that I tap"), _with(shaped, shape=cells, times=None)),
        (_("Any row"), shaped | {"shape": "row"}),
        (_("Any column"), shaped | {"shape": "column"}),
        (_("Any diagonal"), shaped | {"shape": "diagonal"}),
        (_("Any 2 by 2 square"), shaped | {"shape": "square"}),
        (_("Any touching pair"), shaped | {"shape": "pair"}),
        (_("A count, anywhere"), need if "count" in need else FIRST_COUNT),
    ]
    if isinstance(need.get("shape"), list):
        kinds[0] = kinds[0][0], need
    return section(".card", id=f"need-{number}")[
        h2[_("Need {number}", number=number)],
        menu_field(_("Shape"), path, kinds, need, "kind"),
        _shape(path, need) if "shape" in need else _count(path, need),
        needs > 1 and set_button(_("Remove this need"), path, None),
    ]


def _with(need: Need, **changes: object) -> Need:
    """Return a need with some keys changed, and without those whose value is empty."""
    return {key: value for key, value in (need | changes).items() if value}


def _trait_choices() -> list[tuple[str, str]]:
    names = [*zip(COLOUR_NAMES, COLOURS, strict=True), *zip(TYPE_PLURALS, TYPES, strict=True)]
    return [*((_(name), thing) for name, thing in names), (_("crowns"), "crown")]


def _count(path: str, need: Need) -> Node:
    counted = [
        (_("different colours"), "colours"),
        (_("different types"), "types"),
        (_("curios of one colour"), "one-colour"),
        (_("curios of one type"), "one-type"),
        *_trait_choices(),
    ]
    return div(".fields")[
        menu_field(_("At least"), f"{path}/count", numbers(range(1, len(CELLS) + 1)), need["count"]),
        menu_field(_("Of"), f"{path}/of", counted, need["of"]),
    ]


def _shape(path: str, need: Need) -> Node:
    need, shape = _with(need), need["shape"]
    only = [(text, _with(need, only=thing)) for text, thing in [(_("any curios"), ""), *_trait_choices()]]
    is_tapped = isinstance(shape, list)
    return [
        is_tapped and _cells(f"{path}/shape", shape),
        div(".fields")[
            _trait(_("Colours"), path, need, "colour"),
            _trait(_("Types"), path, need, "type"),
            menu_field(_("Only"), path, only, need, "only"),
            (not is_tapped or "times" in need)
            and menu_field(
                _("How many"), f"{path}/times", numbers(range(1, limits.MOST_TIMES + 1)), need.get("times", 1)
            ),
        ],
    ]


def _trait(title: str, path: str, need: Need, trait: str) -> Element:
    def choice(chosen: str) -> Need:
        lists = {
            key: sorted({*need.get(key, ())} - {trait} | ({trait} if key == chosen else set()))
            for key in ("same", "different")
        }
        return _with(need, **lists)

    current = next((key for key in ("same", "different") if trait in need.get(key, ())), "")
    texts = {"": _("any"), "same": _("all the same"), "different": _("all different")}
    return menu_field(
        title, path, [(text, choice(key)) for key, text in texts.items()], choice(current), trait
    )


def _cells(path: str, chosen: list[str]) -> Element:
    return div(".cell-picker", role="group", aria_label=_("Cells"))[
        (
            set_button(
                cell,
                path,
                [other for other in CELLS if (other in chosen) != (other == cell)],
                id=f"{path.replace('/', '-')}-{cell}",
                aria_pressed=str(cell in chosen).lower(),
            )
            for cell in CELLS
        )
    ]


class WhatnotEditor(BoxEditor):
    parts = "curiosities"
    overview = staticmethod(_overview)
    page = staticmethod(_card_page)

    def full_json(self, own: OwnBox) -> Json:
        """Also fill in a bag that the box leaves out."""
        data = super().full_json(own)
        return data | {"tiles": boxes.built_in("whatnot")["tiles"] | data["tiles"]}

    def from_document(self, document: Document) -> Json:
        """Also leave out counts of zero, and a bag that equals the built-in one."""
        usual = boxes.built_in("whatnot")["tiles"]
        bags = {size: {tile: n for tile, n in bag.items() if n} for size, bag in document["tiles"].items()}
        changed = {size: bag for size, bag in bags.items() if bag != usual[size]}
        return super().from_document(document) | {"tiles": changed}

    def differences(self, old: Json, new: Json) -> list[str]:
        count = count_changed(map(_comparable, old[self.parts]), map(_comparable, new[self.parts]))
        others = {"landscape": _("the landscape points"), "tiles": _("the tiles")}
        found = [ngettext("{n} card", "{n} cards", count)] if count else []
        return found + [words for key, words in others.items() if old[key] != new[key]]


def _comparable(entry: Json) -> tuple[object, ...]:
    return entry["name"], entry["points"], *(repr(sorted(need.items())) for need in entry["needs"])


EDITOR = WhatnotEditor()
