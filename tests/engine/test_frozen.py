"""What released links rely on. If one of these fails, mend the code: the samples never change."""

import json
import re
from collections import defaultdict

import pytest

from tests.support import ROOT, second_reader
from tests.support.sealed import KEYS, sealed_game
from tests.support.tables import at_every_table, finished
from trinketry import Match
from trinketry.engine import codec, link
from trinketry.games import GAMES

SAMPLES = json.loads((ROOT / "tests/samples/links-v1.json").read_text(encoding="utf-8"))
SEALED = json.loads((ROOT / "tests/samples/sealed-v1.json").read_text(encoding="utf-8"))
GRAND = json.loads((ROOT / "tests/samples/grand-v1.json").read_text(encoding="utf-8"))
STEPS = json.loads((ROOT / "tests/samples/steps.json").read_text(encoding="utf-8"))

each_sample = pytest.mark.parametrize(
    "sample", SAMPLES + SEALED + GRAND["links"], ids=lambda sample: sample["about"]
)


def fields(record):
    return {
        "game": record.game.name,
        "edition": record.game.edition(len(record.seats)),
        "purpose": record.purpose.name.lower(),
        "by_link": record.by_link,
        "id": record.id,
        "seed": record.seed,
        "options": record.options,
        "seats": [list(seat) for seat in record.seats],
        "amendments": record.amendments,
        "orders": {str(seat): list(orders) for seat, orders in record.orders.items()},
    }


def seal_fields(record):
    def spelt(values):
        return {str(key): [one.seat, one.place, one.value.hex()] for key, one in values.items()}

    return {"stirs": spelt(record.stirs), "keyless": sorted(record.keyless), "pledges": spelt(record.pledges)}


def test_step_numbers_are_frozen():
    editions = {
        f"{game.name}-1": {
            "number": game.number,
            "options": {name: list(values) for name, values in game.options.items()},
            "moves": list(game.moves),
            "outcomes": list(game.outcomes),
        }
        for game in GAMES.values()
    }
    assert editions == STEPS


@each_sample
def test_a_sample_opens_to_the_same_game(sample):
    match = Match.open(sample["code"])
    assert match.transcript() == sample["transcript"]
    assert (match.scores(), match.winners()) == (sample["scores"], sample["winners"])
    assert fields(match.record)["orders"] == sample["orders"]


@each_sample
def test_a_sample_keeps_its_fields_and_is_written_the_same(sample):
    record = codec.decode(sample["code"])
    assert fields(record).items() <= sample.items()
    assert codec.encode(record) == sample["code"]


def assert_second_reader_agrees(code):
    found, match = second_reader.read(code), Match.open(code)
    record, transcript, pools = codec.decode(code), match.transcript(), second_reader.pools(found)
    moves = found.pop("moves")
    assert found == fields(record) | seal_fields(record) | {"built_in": record.game.box.key}
    made, drawn_from = [], defaultdict(list)
    for text in transcript:
        if text in second_reader.MOVES[found["game"]]:
            made.append(text)
        else:
            drawn_from[text.split()[0]].append(pools[len(made)])
    assert moves == made
    in_store = second_reader.chance(found["game"], len(found["seats"]), drawn_from)
    assert drawn_from.keys() <= in_store.keys()
    for verb, steps in in_store.items():
        assert [text for text in transcript if text.split()[0] == verb][: len(steps)] == steps


@each_sample
def test_the_documented_format_reads_a_sample(sample):
    assert_second_reader_agrees(sample["code"])


@at_every_table
def test_the_documented_format_reads_a_new_game(table):
    assert_second_reader_agrees(finished(table, 5).code())


@at_every_table
def test_the_documented_format_reads_a_sealed_game(table):
    *links, last = sealed_game(table, 5)
    for match in [*links[::15], last]:
        assert_second_reader_agrees(match.code())
    found = second_reader.read(last.code())
    assert found["stirs"]
    for seat, place, value in found["stirs"].values():
        assert value == second_reader.value_of(KEYS[seat], found["id"], seat, place)


@pytest.mark.parametrize("sample", SEALED, ids=lambda sample: sample["about"])
def test_a_sealed_sample_keeps_its_values_and_digests(sample):
    record = codec.decode(sample["code"])
    assert seal_fields(record).items() <= sample.items()
    assert list(record.digests()) == sample["digests"]


def test_the_sealed_example_in_the_docs_is_true():
    page = (ROOT / "docs/sealed-deal.md").read_text(encoding="utf-8")
    code, listing = re.findall(r"```\n(.*?)\n```", page.partition("### Example")[2], re.DOTALL)[:2]
    assert link.unwrap(code).endswith(bytes.fromhex("".join(line[:40] for line in listing.splitlines())))
    record = codec.decode(code)
    match = Match(record.unamended()).rewound(0)
    match.play("bid 1+2")
    match.choose("pass", bytes(32))
    match.leave_orders(0, record.orders[0], bytes(32))
    assert match.code() == code
    assert match.frames[-1].pool in page
    assert record.stirs[1].commitment in page


def test_the_documented_move_numbers_are_the_frozen_ones():
    assert {game: STEPS[f"{game}-1"]["moves"] for game in second_reader.MOVES} == second_reader.MOVES


def test_the_example_in_the_docs_is_true():
    page = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    code, listing = re.findall(r"```\n(.*?)\n```", page.partition("### Example")[2], re.DOTALL)[:2]
    assert link.unwrap(code) == bytes.fromhex("".join(line[:25] for line in listing.splitlines()))
    assert Match.open(code).transcript()[1:3] == ["reveal 48", "reveal 35"]
