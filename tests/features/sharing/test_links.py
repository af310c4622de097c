"""What arrives in the address bar or the paste field."""

import re

import pytest

from tests.support.driver import SITE, DictStore, Tab, hasty
from tests.support.games import each_game, entry, finished, games_in, link, played, seated, tab_at
from trinketry import Match
from trinketry.app.effects import Service, Share
from trinketry.app.names import seat_names
from trinketry.engine import link as frame
from trinketry.engine.record import Purpose, Seat
from trinketry.storage.branches import MAX_BRANCHES

MATCH = played(seated("whatnot"), 8)
CODE = MATCH.code()
OTHER = played(seated("wunderkammer"), 5)
DAMAGED = "damaged or incomplete"


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"https://example.org/games/?fbclid=abc#{CODE}",
        f"Your turn! <https://example.org/#{CODE}>.",
        f"{SITE}#{CODE}).",
        f"{SITE}#{CODE[:30]}\r\n{CODE[30:]}",
        f"{SITE}#{CODE[:30]}%0A{CODE[30:]}",
    ],
    ids=["bare", "tracked", "message", "bracket", "line end", "escaped line end"],
)
def test_a_link_opens_however_it_was_passed_on(text):
    pasted, addressed = Tab(), Tab(text if "#" in text else "#" + text)
    pasted.paste(text)
    for tab in (pasted, addressed):
        assert (tab.code, tab.address) == (CODE, f"#/game/{MATCH.record.id}")
        assert set(tab.moves()) == set(MATCH.legal_moves())


def test_a_route_opens_with_the_full_stop_of_its_sentence():
    assert Tab("#/daily.").screen == "daily"


def with_too_many_moves():
    return link(MATCH, moves=(0,) * 2001)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"#{CODE[:-1]}", DAMAGED),
        (f"#{CODE[:2]}", DAMAGED),
        (f"#{CODE[:20]}{'A' if CODE[20] != 'A' else 'B'}{CODE[21:]}", DAMAGED),
        (f"{link(MATCH)} or {link(OTHER)}", "two different links"),
        (f"#{CODE}{'.' * 8000}", "The limit is 8,000 characters"),
        (with_too_many_moves(), "The limit is 2,000 moves"),
        (link(MATCH, moves=(*MATCH.record.moves, 0, 0, 0)), "could not have been played"),
        (link(MATCH, moves=(0, 0, 0), purpose=Purpose.VIEW), "could not have been played"),
        ("#" + frame.wrap(b"\x01", version=2), "newer version"),
    ],
    ids=["cut", "stub", "changed", "two", "long", "many moves", "illegal", "illegal view", "newer"],
)
def test_a_bad_link_names_its_fault_and_harms_nothing(text, cause):
    tab = tab_at(played(MATCH, 2))
    before = dict(tab.store.data)
    for bring, screen in ((tab.go, "home"), (tab.paste, "more")):
        bring(text)
        assert cause in tab.notices
        assert (tab.screen, tab.code, tab.store.data) == (screen, None, before)


def test_a_newer_link_waits_in_the_address_for_the_update():
    address = "#" + frame.wrap(b"\x01", version=2)
    tab = Tab(address)
    assert Service.CHECK_FOR_UPDATE in tab.commands
    tab.send("update-ready")
    tab.click("seek-update")
    assert (tab.commands[-1], tab.address) == (Service.UPDATE, address)


@pytest.mark.parametrize("game", each_game)
def test_the_copied_link_of_a_whole_game_is_short_letters_and_digits(game):
    code = tab_at(finished(game)).copy_link().removeprefix(SITE + "#")
    assert re.fullmatch("[A-Za-z0-9]{1,300}", code)
    assert code == finished(game).code()


def test_a_link_joins_the_library_and_replaces_nothing():
    tab = tab_at(OTHER)
    before = games_in(tab.store)
    tab.go(link(MATCH))
    tab.go(link(MATCH))
    assert games_in(tab.store).items() >= before.items()
    assert sorted(save.code for save in tab.saves) == sorted([CODE, OTHER.code()])


def test_a_later_link_moves_the_saved_game_on():
    tab, later = tab_at(MATCH), played(MATCH, 3)
    tab.go(link(later))
    assert [save.code for save in tab.saves] == [later.code()] == [tab.code]


def test_an_older_link_keeps_the_later_position_and_says_so():
    later = played(MATCH, 3)
    tab = tab_at(later)
    tab.go(link(MATCH))
    assert [save.code for save in tab.saves] == [later.code()] == [tab.code]
    assert "older than your saved game" in tab.notices


def branch(match, move):
    copy = match.rewound(match.moves_made)
    copy.play(move)
    return played(copy, 0)


def test_a_link_that_parts_ways_keeps_both_and_says_where():
    ours, theirs = (branch(MATCH, move) for move in MATCH.legal_moves()[:2])
    tab = tab_at(ours)
    tab.go(link(theirs))
    assert f"parts ways with your saved game in round {MATCH.state.round}" in tab.notices
    assert tab.code == theirs.code()

    further = [played(ours, 2), played(theirs, 2)]
    for match in further:
        tab.go(link(match))
    assert {save.code for save in tab.saves} == {match.code() for match in further}


def test_a_game_has_a_limited_number_of_branches():
    start, tab = seated("wunderkammer"), Tab()
    for move in start.legal_moves()[: MAX_BRANCHES + 1]:
        tab.go(link(branch(start, move)))
    assert len(tab.saves) == MAX_BRANCHES
    assert f"branched {MAX_BRANCHES} ways" in tab.notices


def test_a_deal_link_starts_a_new_game_and_leaves_mine_alone():
    tab = tab_at(finished("whatnot"), mine=(0, 1, 2))
    before = games_in(tab.store)
    tab.click("open share deal", "send copy deal")
    tab.go(tab.clipboard)
    record, old = tab.match.record, finished("whatnot").record
    assert (record.seed, record.moves) == (old.seed, ())
    assert record.id != old.id
    assert games_in(tab.store).items() > before.items()
    tab.reload()
    assert len(tab.saves) == 2


def test_a_deal_from_a_game_by_link_seats_bots_for_the_friends():
    match = played(seated("wunderkammer", names=["Ann", "Bob", "Cy"], by_link=True))
    tab = tab_at(match, mine=(1,))
    tab.click("open share deal", "send copy deal")
    friend = Tab(tab.clipboard, thinker=hasty)
    assert friend.match.seats == (Seat("medium"), Seat(), Seat("medium"))
    assert friend.moves()
    assert "hint" in friend.offers()


def test_a_position_link_shows_that_position_and_leaves_my_game_alone():
    tab = tab_at(MATCH)
    tab.go(f"#/replay/{MATCH.record.id}/4")
    tab.click("open share position", "send copy position")
    before = games_in(tab.store)
    for reader in (tab, Tab()):
        reader.go(tab.clipboard)
        reader.reload()
        assert (reader.screen, reader.moves()) == ("view", [])
        assert reader.match.transcript() == MATCH.rewound(4).transcript()
    assert games_in(tab.store) == before
    assert reader.saves == []


def test_a_game_played_on_from_a_position_link_is_shared_as_a_game():
    tab = Tab(link(MATCH, purpose=Purpose.VIEW))
    tab.click(f"play-on {MATCH.moves_made}")
    assert Tab(tab.copy_link()).screen == "game"


@pytest.mark.parametrize("game", each_game)
def test_a_strangers_finished_game_can_be_viewed_and_stays_out_of_my_record(game):
    match = finished(game, ("person", "easy", "easy"))
    tab = Tab(link(match))
    assert tab.scores == match.scores()
    tab.go("#/record")
    assert tab.text.count("Finish a game, and it will be counted here.") == len(each_game)


def test_a_code_from_the_library_seats_everyone_at_this_device():
    match = Match.new("wunderkammer", players=3, seed=7)
    tab = Tab("#" + match.code())
    tab.play()
    assert len(tab.scores) == 3


@pytest.mark.parametrize(
    "names",
    [
        ["", "", ""],
        ["Sam", "sam", "SAM "],
        ["Sam", "Sam", "Sam (B)"],
        ["", "You", "Player 3"],
        ["Player 2", "", " "],
    ],
)
def test_empty_or_equal_names_stay_distinguishable(names):
    shown = seat_names([Seat(name=name) for name in names], (0,))
    assert len({name.casefold() for name in shown if name.strip()}) == 3


def test_names_that_only_look_equal_or_empty_are_told_apart():
    names = ["Zo\xeb", "Zoe\u0308", "Al\u200b", "Al", "\u3164\u200d"]
    assert seat_names([Seat(name=name) for name in names]) == [
        *(f"{name} ({letter})" for letter, name in zip("ABCD", names, strict=False)),
        "Player 5",
    ]


@pytest.mark.parametrize("game", each_game)
def test_any_name_comes_back_the_same_and_stays_text(game):
    names = ["<img src=x>", '"O\'Neil" & co', "민수 {name} 100%", "Zoë 🦊"]
    sender = Tab()
    sender.set_up(game, ["person", "friend", "friend", "friend"], names)
    tab = Tab(sender.copy_link())
    assert [seat.name for seat in tab.match.seats] == names
    assert all(name in tab.text for name in names)
    tab.play(3)
    pages = []
    for message in ("open log", "open seats", "send qr game", "go #/library"):
        tab.send(message)
        pages.append(tab.html)
    assert not any(raw in html for html in pages for raw in names[:2])
    assert all(name in tab.text for name in names)


def test_a_name_is_tidied_and_one_too_long_is_refused():
    tab = Tab()
    tab.set_up("whatnot", ["person"], ["x" * 41])
    assert ("at most 40 characters" in tab.notices, tab.saves) == (True, [])
    tab.set_up("whatnot", ["person"], [" Ann\t\x00 Lee\ud83e "])
    assert tab.match.seats[0].name == "Ann Lee"


def test_the_share_sheet_and_the_qr_code_carry_the_link_and_a_few_words():
    match = seated("whatnot", names=["Ann", "Bob", "Cy"], by_link=True)
    name = match.seats[match.to_move].name
    tab = tab_at(match, mine=((match.to_move + 1) % 3,), can_share=True)
    tab.click("send share game")
    [share] = [command for command in tab.commands if isinstance(command, Share)]
    words = f"Your turn, {name}. Round 1 of 6 in The Whatnot Cabinet. Scores: Ann 0, Bob 0, Cy 0."
    assert (share.text, share.url) == (words, link(match))
    tab.click("send qr game")
    assert 'aria-label="A QR code of the link"><svg' in tab.html
    assert "the deal is sealed" in tab.text


def test_a_link_beside_a_damaged_save_of_the_same_game_opens_and_spares_it():
    [key] = entry(MATCH)
    tab = Tab(link(MATCH), DictStore({key: "{"}))
    assert (tab.code, tab.store.data[key]) == (CODE, "{")
