"""Links as chat apps, mail programs and people deliver them."""

from dataclasses import replace
from string import ascii_letters, digits
from textwrap import wrap
from urllib.parse import quote

import pytest

from tests.support.tables import Table, at_every_table, dawdle, finished, play_on
from trinketry import BadLink, Match
from trinketry.engine import codec, link
from trinketry.engine.record import MAX_SEED, Purpose, Record, Seat
from trinketry.games import GAMES

MATCH = play_on(Match(Record(GAMES["whatnot"], (Seat(),) * 3, seed=7, id="0123456789ab")), moves=40)
CODE = MATCH.code()
EARLIER = MATCH.rewound(20).code()
PAYLOAD = link.unwrap(CODE)
SITE = "https://example.org/games/"


def refusal(text):
    with pytest.raises(BadLink) as caught:
        Match.open(text)
    return caught.value


def fixed_code(match):
    return codec.encode(replace(match.record, id="0123456789ab"))


ARRIVALS = {
    "bare": CODE,
    "link": f"{SITE}#{CODE}",
    "tracked": f"{SITE}?fbclid=abc#{CODE}",
    "tracked after the code": f"{SITE}#{CODE}?utm_source=chat",
    "in a message": f"Your turn! <{SITE}#{CODE}>.",
    "with a sentence's end": f"#{CODE}).",
    "run into other words": f"look{CODE}thanks",
    "in Korean": f"네 차례야 🦊 {SITE}#{CODE}입니다",
    "markdown, so twice": f"[{SITE}#{CODE}]({SITE}#{CODE})",
    "beside a word like the prefix": f"Greetings from TKY airport: {CODE} TKY",
    "wrapped and quoted by mail": "> " + "\r\n> ".join(wrap(f"{SITE}#{CODE}", 30)),
    "with invisible breaks": "\u200b\xad".join(wrap(CODE, 10)),
    "broken in an address bar": f"{SITE}#{CODE[:30]}%0D%0A{CODE[30:]}",
    "through a redirector": "https://example.com/out?u="
    + quote(f"{SITE}#{CODE[:30]}%0A{CODE[30:]}", safe=""),
    "padded to the limit": CODE.center(8000),
}


@pytest.mark.parametrize("arrival", ARRIVALS)
def test_a_link_opens_however_it_arrives(arrival):
    assert Match.open(ARRIVALS[arrival]).record == MATCH.record


def test_a_line_end_may_fall_anywhere():
    assert {link.find(f"{CODE[:at]}\n{CODE[at:]}") for at in range(len(CODE))} == {CODE}


def test_a_preview_may_be_cut_anywhere():
    assert {link.find(f"{SITE}#{CODE[:at]}… {SITE}#{CODE}") for at in range(len(CODE))} == {CODE}


@at_every_table
def test_codes_are_letters_and_digits(table):
    assert set(finished(table, 0).code()) <= set(ascii_letters + digits)


@pytest.mark.parametrize("game", GAMES)
def test_every_truncation_is_refused(game):
    code = fixed_code(finished(Table(game, 4), 0))
    for at in range(1, len(code)):
        for text in (code[:at], code[at:], f"{SITE}#{code[:at]} - see you tomorrow"):
            assert "damaged or incomplete" in str(refusal(text))


@pytest.mark.parametrize("game", GAMES)
def test_every_single_changed_character_is_refused(game):
    code = fixed_code(finished(Table(game, 3), 0))
    for at, right in enumerate(code):
        for wrong in (ascii_letters + digits + "-% é").replace(right, ""):
            assert "damaged or incomplete" in str(refusal(code[:at] + wrong + code[at + 1 :]))


def test_a_lost_or_swapped_character_is_refused():
    for at in range(len(CODE) - 1):
        slips = {CODE[:at] + CODE[at + 1 :], CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :]}
        assert all("damaged or incomplete" in str(refusal(text)) for text in slips - {CODE})


@pytest.mark.parametrize("text", ["", "  ", "hello", SITE, f"{SITE}#/home", None, 7, b"TKY"])
def test_a_text_with_no_code_says_so(text):
    assert refusal(text).reason == "missing"


@pytest.mark.parametrize("mark", [codec.CLUB_MARK, codec.PAIRING_MARK])
def test_the_link_of_a_club_or_a_pairing_is_not_taken_for_a_newer_game(mark):
    assert refusal(link.wrap(mark + bytes([1] * 24))).reason == "missing"


@pytest.mark.parametrize("text", [f"{CODE} or {EARLIER}", EARLIER + CODE, f"{CODE} {EARLIER[:-9]}"], ids=len)
def test_two_different_links_are_not_guessed_between(text):
    assert "different links" in str(refusal(text))


def with_byte(at, value):
    return link.wrap(PAYLOAD[:at] + bytes([value]) + PAYLOAD[at + 1 :])


NEWER = {
    "version": link.wrap(PAYLOAD, version=2),
    "game": with_byte(0, 200),
    "edition": with_byte(1, 200),
    "purpose": with_byte(2, 3),
    "flag": with_byte(2, 8),
    "kind of seat": with_byte(11, 200),
    "vital section": link.wrap(PAYLOAD + bytes([128, 0])),
}


@pytest.mark.parametrize("novelty", NEWER)
def test_a_link_from_a_newer_version_says_so(novelty):
    error = refusal(NEWER[novelty])
    assert error.reason == "newer"
    assert "newer version" in str(error)


def test_an_unknown_optional_section_is_skipped():
    assert Match.open(link.wrap(PAYLOAD + bytes([127, 2, 9, 9]))).record == MATCH.record


def test_the_limits_are_named():
    assert "8,000 characters" in str(refusal(CODE.center(8001)))
    assert "2,000 moves" in str(refusal(codec.encode(replace(MATCH.record, moves=(1,) * 2001))))


@pytest.mark.parametrize(
    "names",
    [
        ["<img src=x>", '"O\'Neil" & co', "민수", "Zoë 🦊"],
        ["", "", "Ann", "Ann"],
        ["🦊" * 40, " spaced ", "%0A#{0}", CODE[:40]],
    ],
)
def test_names_come_back_the_same(names):
    assert [seat.name for seat in Match.open(Match.new("whatnot", names=names).code()).seats] == names


def test_a_link_to_view_opens_the_position():
    code = codec.encode(replace(MATCH.record, purpose=Purpose.VIEW))
    assert codec.decode(code).purpose == Purpose.VIEW
    assert Match.open(code).transcript() == MATCH.transcript()


def test_a_link_to_the_deal_starts_another_game_each_time():
    code = codec.encode(replace(MATCH.record, purpose=Purpose.DEAL))
    one, other = Match.open(code), Match.open(code)
    assert one.transcript() == MATCH.rewound(0).transcript()
    assert len({one.record.id, other.record.id, MATCH.record.id}) == 3
    assert codec.decode(one.code()).purpose == Purpose.CONTINUE


def at_its_longest(record):
    return codec.encode(replace(record, seed=MAX_SEED, by_link=True, amendments=1000))


def test_no_whole_wunderkammer_game_needs_more_than_300_characters():
    # A round has no more bids than its winner pays, so five hands of 20 allow 100 bids in all.
    most = 100 + 7 * 4 + 7 * 5 + 6 * 5
    record = Table("wunderkammer", 5).new(0).record
    assert len(at_its_longest(replace(record, moves=(len(record.game.moves) - 1,) * most))) <= 300


def test_the_most_drawn_out_whatnot_games_fit_300_characters():
    for seed in range(20):
        match = play_on(Table("whatnot", 4).new(seed), seed, choose=dawdle)
        assert match.to_move is None
        assert len(at_its_longest(match.record)) <= 300
