"""Boxes: each key of a need, each refusal, and how a code carries one."""

import json
import zlib
from itertools import product
from random import Random

import pytest

from tests.support.tables import play_on
from tools.random_boxes import random_box
from trinketry import BadLink, Match
from trinketry.engine import boxes, link
from trinketry.engine.payload import block
from trinketry.games.whatnot.rules.box import BUILT_IN
from trinketry.games.whatnot.rules.box_format import read_need
from trinketry.games.whatnot.rules.components import CELLS, EMPTY, SWEEP, TILES
from trinketry.games.whatnot.rules.examples import example
from trinketry.games.whatnot.rules.feasibility import is_hopeless
from trinketry.games.whatnot.rules.needs import Curiosity

CARD = {"id": "mine", "name": "Mine", "points": 2, "needs": [{"shape": "row"}]}


def cabinet(**tiles):
    return [TILES.index(tiles[cell].replace(" ", "-")) if cell in tiles else EMPTY for cell in CELLS]


TOP = cabinet(a1="red leaf", b1="red shell crown", c1="red bottle", a2="red leaf crown", b2="red animal")
SLOPE = cabinet(c2="red leaf", b3="blue leaf", a4="green leaf", b4="green leaf", c4="green shell")


@pytest.mark.parametrize(
    ("need", "in_top", "in_slope"),
    [
        ({"shape": "row"}, True, True),
        ({"shape": "row", "times": 2}, False, False),
        ({"shape": "row", "different": ["type"]}, True, False),
        ({"shape": "row", "different": ["colour"]}, False, False),
        ({"shape": "row", "only": "green"}, False, True),
        ({"shape": "column"}, False, False),
        ({"shape": "diagonal", "same": ["type"], "different": ["colour"]}, False, True),
        ({"shape": "diagonal", "only": "leaf"}, False, True),
        ({"shape": "square", "same": ["colour"]}, True, False),
        ({"shape": "pair", "same": ["colour", "type"]}, True, True),
        ({"shape": "pair", "same": ["colour"], "times": 4}, True, False),
        ({"shape": "pair", "only": "crown"}, False, False),
        ({"shape": ["b1", "a2"], "only": "crown"}, True, False),
        ({"shape": ["a2", "b3", "c4"]}, False, False),
        ({"shape": ["a1"], "times": 2}, False, False),
        ({"count": 3, "of": "colours"}, False, True),
        ({"count": 4, "of": "types"}, True, False),
        ({"count": 5, "of": "one-colour"}, True, False),
        ({"count": 4, "of": "one-type"}, False, True),
        ({"count": 3, "of": "green"}, False, True),
        ({"count": 3, "of": "leaf"}, False, True),
        ({"count": 2, "of": "crown"}, True, False),
    ],
)
def test_each_key_of_a_need(need, in_top, in_slope):
    assert [read_need(need).is_met(shelves) for shelves in (TOP, SLOPE)] == [in_top, in_slope]


def random_cards():
    return [card for seed in range(12) for card in boxes.read(random_box("whatnot", seed)).cards]


@pytest.mark.slow
def test_no_cabinet_meets_a_card_sooner_than_its_nearness_says_or_one_that_is_called_hopeless():
    dice, met = Random(0), 0
    for card in [*BUILT_IN.cards, *random_cards()]:
        for _ in range(20):
            bag = dice.choices(dice.sample(range(SWEEP), dice.choice([2, 5, 30])), k=len(CELLS))
            shelves, said = [EMPTY] * len(CELLS), []
            for cell, curio in zip(dice.sample(range(len(CELLS)), len(CELLS)), bag, strict=True):
                said.append(card.missing(shelves))
                shelves[cell] = curio
                assert (card.missing(shelves) == 0) == card.is_met(shelves)
                if card.is_met(shelves):
                    met += 1
                    assert all(least is not None and least <= len(said) - n for n, least in enumerate(said))
                    assert not is_hopeless(card, [bag.count(tile) for tile in range(len(TILES))])
                    break
    assert met > 500


@pytest.mark.parametrize(
    "needs",
    [
        [{"count": 6, "of": "colours"}],
        [{"count": 11, "of": "crown"}],
        [{"shape": "column", "times": 4}],
        [{"shape": "row", "same": ["colour", "type"]}],
        [{"shape": "pair", "only": "red", "different": ["colour"]}],
        [{"count": 7, "of": "red"}, {"count": 6, "of": "blue"}],
    ],
)
def test_a_card_that_the_small_bag_cannot_meet_is_hopeless(needs):
    assert is_hopeless(Curiosity("", "", 1, tuple(map(read_need, needs))), BUILT_IN.bag(2))


def test_a_whole_diagram_meets_its_card():
    assert all(example(card.needs)[1] for card in BUILT_IN.cards)
    for card in [*BUILT_IN.cards, *random_cards()]:
        cells, is_whole = example(card.needs)
        for colour, kind in product((0, 4), repeat=2) if is_whole else ():
            shelves = [EMPTY] * len(CELLS)
            for cell, shown in cells.items():
                shelves[cell] = (
                    shown.get("colour", colour) * 5 + shown.get("type", kind) + 25 * ("crown" in shown)
                )
            assert card.is_met(shelves), card


@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
def test_the_built_in_components_written_as_a_box_play_the_same_game(game):
    written = boxes.blank(game, "Copy") | boxes.built_in(game)
    usual, boxed = (play_on(Match.new(game, 3, seed=4, box=box)) for box in (None, written))
    assert (boxed.transcript(), boxed.scores()) == (usual.transcript(), usual.scores())
    assert [link.unwrap(match.code())[1] for match in (usual, boxed)] == [1, 2]


def with_card(**changes):
    cards = [CARD | {"id": f"card-{n}"} for n in range(6)]
    return {"curiosities": [*cards, CARD | changes]}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (with_card(needs=[{"shape": ["a1", "d2"]}]), "card 7: there is no cell d2"),
        (with_card(needs=[{"shape": []}]), "card 7: the shape has no cells"),
        (with_card(needs=[{"shape": ["a1", "a1"]}]), "card 7: a1 is given twice"),
        (with_card(needs=[{"shape": "row", "count": 2}]), "card 7: a need has a shape or a count"),
        (with_card(needs=[{"shape": "row", "same": ["type"], "different": ["type"]}]), "type is in both"),
        (
            with_card(needs=[{"shape": "row", "same": ["color"]}]),
            "card 7: what must be the same cannot be color; choose from colour, type",
        ),
        (with_card(needs=[{"shape": "row", "times": 5}]), "card 7: the number of times .* 1 to 4, not 5"),
        (with_card(needs=[{"shape": "row", "colour": "red"}]), "card 7: the key colour is unknown"),
        (with_card(needs=[{"count": 13, "of": "red"}]), "card 7: the count .* 1 to 12"),
        (with_card(needs=[{"count": 3}]), "card 7: the key “of” is missing"),
        (with_card(needs=[{"count": 3, "of": "crowns"}]), "card 7: what is counted cannot be crowns; choose"),
        (with_card(needs=[{"shape": "שורה"}]), "cannot be \u2068שורה\u2069;"),
        (with_card(needs=[]), "card 7: its needs must number at least 1, not 0"),
        (with_card(points=True), "card 7: its points must be a whole number"),
        (with_card(id="card-1"), "card 7: an earlier card has the id card-1"),
        (with_card(id="Mine"), "card 7: an id has"),
        (with_card(name="x" * 41), "card 7: a name has at most 40"),
        ({"curiosities": [CARD]}, "the Curiosity cards must number at least 5, not 1"),
        ({"version": "1"}, 'the version must be 1, not "1"'),
        ({"landscape": [3, 2, None]}, "landscape space’s points .* 0 to 9, not null"),
        (with_card(needs=[{"shape": " row "}]), 'card 7: the shape cannot be " row "'),
        ({"landscape": [3, 2]}, "the landscape’s spaces must number 3, not 2"),
        ({"landscape": [3, 2, 10]}, "landscape space’s points .* 0 to 9, not 10"),
        ({"tiles": {"2": {}}}, 'tiles: the key "2" is unknown'),
        ({"tiles": {"1-2": {"pink-leaf": 1}}}, "1-2 players: there is no tile pink-leaf"),
        ({"tiles": {"3-4": {"red-leaf": 6}}}, "3-4 players: the count of red-leaf .* 0 to 5"),
        ({"tiles": {"3-4": {"red-leaf": 5}}}, "at least 60 curios, not 5"),
        ({"purse": [1]}, "the key purse is unknown"),
        ({"version": 2}, "version 2 .* newer"),
        ({"format": "other"}, "format"),
        ({"game": "wunderkammer"}, "for wunderkammer, not whatnot"),
        ({"name": ""}, "name is empty"),
    ],
)
def test_a_bad_box_is_refused_with_the_place_and_the_cause(changes, words):
    with pytest.raises(ValueError, match=words):
        Match.new("whatnot", 2, box=boxes.blank("whatnot", "Ours") | changes)


def _mutations(value):
    yield from (None, True, 1.5, -1, "", "x", [], [[]], {}, {"x": 1})
    for key in (
        value if isinstance(value, dict) else range(min(len(value), 2)) if isinstance(value, list) else ()
    ):
        for changed in _mutations(value[key]):
            copy = value.copy()
            copy[key] = changed
            yield copy


@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
def test_any_wrong_value_anywhere_is_a_refusal_or_a_box_that_plays(game):
    whole = boxes.blank(game, "Ours") | boxes.built_in(game)
    whole |= {"tiles": {"1-2": dict.fromkeys(TILES[:8], 5)}} if game == "whatnot" else {}
    refused = 0
    for data in _mutations(whole):
        try:
            play_on(Match.new(game, 2, seed=0, box=data), moves=3)
        except boxes.BadBox:
            refused += 1
    assert refused > 150


def words(dice, length, letters="abcdefghijklmnopqrstuvwxyz "):
    return "N" + "".join(dice.choices(letters, k=length - 1))


def test_a_whole_game_with_24_cards_or_60_items_fits_in_1900_characters():
    dice = Random(1)
    cards = [card for seed in range(9) for card in random_box("whatnot", seed).get("curiosities", ())][:24]
    cards = [card | {"id": f"card-{n}", "name": words(dice, 10)} for n, card in enumerate(cards)]
    categories = [words(dice, 8) for _ in range(12)]
    items = [{"name": words(dice, 10), "categories": dice.sample(categories, 3)} for _ in range(60)]
    for game, players, parts in (
        ("whatnot", 4, {"curiosities": cards}),
        ("wunderkammer", 5, {"items": items}),
    ):
        box = boxes.blank(game, "Ours") | parts
        assert len(play_on(Match.new(game, seed=1, names=["Annabel"] * players, box=box)).code()) <= 1900


def test_the_largest_box_that_is_accepted_fits_in_a_link_that_opens():
    dice, hangul, largest = Random(2), [chr(code) for code in range(0xAC00, 0xD7A4)], None
    for length in range(1, 41):
        items = [{"name": words(dice, length, hangul), "categories": ["x"]} for _ in range(99)]
        try:
            largest = Match.new(
                "wunderkammer", names=["🦊" * 40] * 5, box=boxes.blank("wunderkammer", "A") | {"items": items}
            )
        except ValueError as error:
            refusal = str(error)
            break
    assert "the limit is 4,000" in refusal
    assert len(largest.game.box.packed) > 3700
    text = f"https://example.org/games/#{play_on(largest).invitation()}"
    assert Match.open(text).scores() == largest.scores()


@pytest.mark.parametrize(
    "packed",
    [
        b"",
        b"junk",
        zlib.compress(b"[" * 10**6, 9, -15),
        zlib.compress(b'{"game":"wunderkammer","name":"A"}', 9, -15),
    ],
)
def test_a_code_with_a_bad_box_is_nonsense(packed):
    payload = bytearray(link.unwrap(Match.new("whatnot", 2).code()))
    payload[1] = 2
    with pytest.raises(BadLink) as error:
        Match.open(link.wrap(bytes(payload) + b"\x80" + block(packed)))
    assert error.value.reason == "nonsense"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_is_taken_as_people_save_it(encoding):
    data = boxes.blank("whatnot", "우리 Zoë") | with_card()
    text = "\r\n" + json.dumps(data, indent="\t", ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
    assert boxes.from_file(text.encode(encoding)) == boxes.read(data)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b'{\n"name": "A",\n}', "line [23], column .*not JSON"),
        ('{\n"name": "Zoë"}'.encode("cp1252"), "line 2: .*UTF-8"),
        (b"[" * 5000, "nested too deeply"),
        (
            b'{"curiosities": [{}, {}, {"needs": [{"same": [], "same": []}]}]}',
            "card 3: same is given twice",
        ),
        (
            b'{"tiles": {"1-2": {"red-leaf": 2, "red-leaf": 5}}}',
            "1-2 players: red-leaf is given twice",
        ),
        (b'{"items": [{"name": "A", "name": "B"}]}', "^item 1: name is given twice$"),
        (b'{"name": "A", "name": "B"}', "^name is given twice$"),
        (b" " * 1_000_001, "too large"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_box_is_refused_with_the_cause(data, words):
    with pytest.raises(boxes.BadBox, match=words):
        boxes.from_file(data)
