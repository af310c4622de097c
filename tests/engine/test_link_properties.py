"""Whatever is given to Match.open, the answer is a sound game or BadLink."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.tables import TABLES, play_on
from trinketry import BadLink, Match
from trinketry.engine import codec, link
from trinketry.engine.record import MAX_NAME, MAX_SEED, SEAT_KINDS, Purpose, Record, Seat
from trinketry.games import GAMES

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)

RECORDS = [replace(play_on(table.new(7), moves=15).record, id="0123456789ab") for table in TABLES]
CODES = [codec.encode(record) for record in RECORDS]


def assert_game_or_refusal(text):
    try:
        match = Match.open(text)
    except BadLink as error:
        message = str(error)
    else:
        assert Match.open(match.code()).record == match.record
        assert play_on(match).winners()
        return
    assert message


@seeded
@given(st.text(st.characters(exclude_categories=())))
def test_any_text(text):
    assert_game_or_refusal(text)


@seeded
@given(
    st.lists(st.sampled_from([*CODES[:2], CODES[0][:30], *"TKY10%#\n\ud800", "TKY", "TKY1000", "%25", "zzz"]))
)
def test_any_jumble_of_pieces_of_links(pieces):
    assert_game_or_refusal("".join(pieces))


@seeded
@given(
    st.sampled_from([b"", b"\1\1\0", b"\2\1\4"]), st.binary(max_size=60), st.sampled_from([0, 1, 1, 1, 61])
)
def test_any_bytes_under_a_right_checksum(start, rest, version):
    assert_game_or_refusal(link.wrap(start + rest, version))


@settings(seeded, max_examples=400)
@given(st.sampled_from(CODES), st.integers(0, 50), st.integers(0, 3), st.binary(max_size=3))
def test_a_real_payload_altered_under_a_right_checksum(code, at, lost, added):
    payload = link.unwrap(code)
    assert_game_or_refusal(link.wrap(payload[:at] + added + payload[at + lost :]))


@st.composite
def records(draw):
    """Records that are well formed, with no regard for the rules."""
    game = GAMES[draw(st.sampled_from(sorted(GAMES)))]
    names = st.text(st.characters(exclude_categories=("Cc", "Cs")), max_size=MAX_NAME)
    seats = st.builds(Seat, st.sampled_from(SEAT_KINDS), names)
    return Record(
        game,
        tuple(draw(st.lists(seats, min_size=game.players[0], max_size=game.players[-1]))),
        {name: draw(st.sampled_from(values)) for name, values in game.options.items()},
        seed=draw(st.integers(0, MAX_SEED)),
        id=draw(st.binary(min_size=6, max_size=6)).hex(),
        moves=tuple(draw(st.lists(st.integers(0, len(game.moves) - 1)))),
        by_link=draw(st.booleans()),
        purpose=draw(st.sampled_from(Purpose)),
        amendments=draw(st.integers(0, 1000)),
        orders=draw(st.dictionaries(st.integers(0, 6), st.binary(max_size=6).map(tuple), max_size=3)),
    )


@seeded
@given(records())
def test_any_record_survives_its_code(record):
    code = codec.encode(record)
    assert codec.decode(code) == record
    assert_game_or_refusal(code)


SOLO = b"\1\1\0" + bytes(6)  # Whatnot, edition 1, no flags, an id
ONE_SEAT = b"\1\0\0"


def test_the_smallest_payload_opens():
    assert Match.open(link.wrap(SOLO + b"\7" + ONE_SEAT + b"\0\0\0")).record.seed == 7


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        (b"", "ends too soon"),
        (b"\xff" * 11, "number in it is too long"),
        (b"\xff" * 9 + b"\2" + ONE_SEAT + b"\0\0\0", "a seed is a whole number"),
        (b"\7\0" + b"\0\0\0", "1 to 4 players"),
        (b"\7\5" + b"\0\0" * 5 + b"\0\0\0", "1 to 4 players"),
        (b"\7\1\0\1\xff" + b"\0\0\0", "utf-8"),
        (b"\7\1\0\1\n" + b"\0\0\0", "control character"),
        (b"\7\1\0\x29" + b"x" * 41 + b"\0\0\0", "at most 40 characters"),
        (b"\7" + ONE_SEAT + b"\0\0\1\1", "more moves than it says"),
        (b"\7" + ONE_SEAT + b"\0\1\1\x78", "cannot play 'place c4'"),
        (b"\7" + ONE_SEAT + b"\0\0\0" + b"\1\0", "ends too soon"),
        (b"\7" + ONE_SEAT + b"\0\0\0" + b"\2\xff\xff\xff\xff\x7f", "ends too soon"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nonsense_under_a_right_checksum_is_named(rest, cause):
    with pytest.raises(BadLink, match=cause) as caught:
        Match.open(link.wrap(SOLO + rest))
    assert caught.value.reason == "nonsense"


def test_a_move_after_the_end_is_nonsense():
    record = play_on(TABLES[0].new(7)).record
    with pytest.raises(BadLink, match="the game is over"):
        Match.open(codec.encode(replace(record, moves=(*record.moves, 0))))
