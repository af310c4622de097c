"""Where two copies of one game meet, and what a device knows of who has which."""

import json
import re
from itertools import permutations

import pytest

from tests.support.driver import SITE, TODAY, DictStore, Tab, hasty
from tests.support.friends import NAMES, RELEASED, friends, leave_orders, mover
from tests.support.games import each_game, entry, games_in, link, played, played_until, seated, tab_at
from tests.support.keys import DAILY_PREFIX, GAME_PREFIX
from trinketry import Match
from trinketry.page.messages import Stored
from trinketry.storage.kinds.daily_results import DAILY_RESULTS

START = seated("wunderkammer", names=NAMES, by_link=True)


def in_turn(tabs):
    first = next(seat for seat, tab in tabs.items() if tab.moves())
    return [tabs[(first + n) % len(tabs)] for n in range(len(tabs))]


def change_seats(tab, field, value):
    tab.click("open menu", "open seats")
    tab.fill(field, value)
    tab.click("reseat")


def row_of(tab):
    """The line that My games has for the table's game."""
    other = Tab("#/library", tab.store)
    return re.search(f'id="game-{tab.save.key}".*?<strong>(.*?)</strong>', other.html)[1]


def seats_offered(tab):
    return [
        int(control.attributes["data-seat"])
        for control in tab.controls()
        if "data-seat" in control.attributes
    ]


@pytest.mark.parametrize("codes", list(permutations(RELEASED)))
def test_everyones_orders_stand(codes):
    tab = Tab()
    for code in codes:
        tab.go(f"#{code}")
    assert [step for step in tab.match.transcript() if step.startswith("bid")] == ["bid 1", "bid 2", "bid 3"]
    assert len(tab.saves) == 1


def test_a_seat_given_to_a_bot_stays_so_though_another_moved_meanwhile():
    bob, ann, cat = in_turn(friends("wunderkammer"))
    [gone] = cat.save.mine
    change_seats(ann, f"kind-{gone}", "hard")
    bob.click("move bid 1")
    links = ann.copy_link(), bob.copy_link()
    ann.go(links[1])
    bob.go(links[0])
    assert ann.code == bob.code
    assert (ann.match.seats[gone].kind, ann.match.moves_made) == ("hard", 1)
    assert "each had something new" in ann.notices


@pytest.mark.parametrize("hears", [False, True])
def test_an_open_seats_dialog_keeps_another_tabs_change(hears):
    one = tab_at(START, thinker=hasty)
    two = Tab(one.address, one.store, thinker=hasty)
    two.click("open menu", "open seats")
    two.fill("name-0", "Annie")
    change_seats(one, "kind-2", "hard")
    if hears:
        two.hear()
        assert 'value="hard" selected' in two.html
    two.click("reseat")
    assert (two.match.seats[0].name, two.match.seats[2].kind) == ("Annie", "hard")


def test_closing_the_share_sheet_sends_nothing():
    tab = mover(friends("wunderkammer", can_share=True))
    tab.click("move pass")
    name = NAMES[tab.match.to_move]
    tab.closes_share_sheet = True
    tab.click("send share game")
    assert ("undo" in tab.offers(), "Send the link." in tab.text) == (True, True)
    assert row_of(tab) == f"Send the link to {name}, round 1"
    tab.closes_share_sheet = False
    tab.click("send share game")
    assert ("undo" in tab.offers(), f"Waiting for {name}." in tab.text) == (False, True)
    assert row_of(tab) == f"Waiting for {name}, round 1"


@pytest.mark.parametrize("change", ["orders", "seats"])
def test_new_orders_or_seats_make_a_link_due(change):
    tab = in_turn(friends("wunderkammer"))[1]
    for _ in range(2):
        assert "Waiting for" in tab.text
        if change == "orders":
            leave_orders(tab, limit=1)
        else:
            change_seats(tab, "name-0", tab.match.seats[0].name + "x")
        tab.reload()
        assert "Send the link." in tab.text
        tab.copy_link()


def test_a_game_that_a_friend_begins_needs_its_link_sent_once():
    tab = Tab()
    while not tab.code or tab.moves():
        tab.set_up("wunderkammer", ["person", "friend", "friend"])
    assert "Send the link." in tab.text
    tab.copy_link()
    assert "Waiting for" in tab.text


def test_a_link_is_due_after_a_merge_only_if_it_would_carry_more():
    first, second, third = in_turn(friends("wunderkammer"))
    leave_orders(third, limit=3)
    orders = third.copy_link()
    first.click("move bid 1")
    third.go(first.copy_link())
    assert "Send the link." in third.text
    first.go(orders)
    third.go(first.copy_link())
    assert "Waiting for" in third.text
    second.go(first.clipboard)
    assert second.moves()


@pytest.mark.parametrize("game", each_game)
def test_the_words_with_a_link_give_the_game_the_round_the_scores_and_the_last_move(game):
    match = seated(game, names=NAMES, by_link=True)
    while match.to_move is not None:
        match = played(match, 7, match.moves_made)
        tab = tab_at(match)
        message = tab.copy_link()
        scores = ", ".join(f"{name} {score}" for name, score in zip(NAMES, match.scores(), strict=True))
        assert f"{scores}. {link(match)}" in message
        assert tab.shown.title.split(" · ")[0] in message
        if match.to_move is None:
            assert f"{NAMES[match.winners()[0]]} won" in message
            continue
        assert message.startswith(f"Your turn, {NAMES[match.to_move]}. Round {match.state.round} of ")
        last = next(
            event for frame in reversed(match.frames) for event in reversed(frame.events) if is_told(event)
        )
        tab.click("open log")
        told = message.partition(" Scores")[0].rsplit(". ", 1)[1]
        assert told.startswith(NAMES[last.seat])
        assert told in tab.text


def is_told(event):
    return event.seat >= 0 and event.kind not in ("round", "started")


def test_in_a_group_chat_each_is_asked_who_they_are_and_the_mover_can_play_at_once():
    match = played(START, 1)
    seat, other = match.to_move, (match.to_move + 1) % 3
    playing, answering, silent = (Tab(link(match)) for _ in range(3))
    assert [seats_offered(tab) for tab in (playing, answering, silent)] == [[0, 1, 2]] * 3
    assert row_of(silent) == f"{NAMES[seat]} to move, round 1"
    playing.click(playing.offers("move bid")[0])
    answering.click(f"sit {other}")
    assert seats_offered(playing) == seats_offered(answering) == []

    for tab in (answering, silent):
        tab.go(playing.copy_link())
        assert (tab.save.mine, bool(tab.moves())) == ((other,), True)
    silent.reload()
    assert (seats_offered(answering), seats_offered(silent)) == ([], [0, 1, 2])


def test_a_rematch_remembers_who_is_who_and_is_one_game_however_often_it_is_begun():
    over = played(START)
    ann, bob, cy = (tab_at(over, (seat,)) for seat in range(3))
    for tab in (ann, cy):
        tab.click("rematch")
    for seat, tab in ((1, bob), (2, cy)):
        tab.go(ann.copy_link())
        assert (tab.save.mine, seats_offered(tab), len(tab.saves)) == ((seat,), [], 2)
    ann.go(f"#/game/{over.record.id}")
    ann.click("rematch")
    assert (ann.code, len(ann.saves)) == (bob.code, 2)
    assert seats_offered(Tab(ann.copy_link())) == [0, 1, 2]

    ann.go(link(played(ann.match)))
    ann.go(f"#/game/{over.record.id}")
    ann.click("rematch")
    assert (ann.match.moves_made, len(ann.saves)) == (0, 3)


@pytest.mark.parametrize("starter", ["she", "another"])
def test_a_friend_whose_seat_went_to_a_bot_is_herself_in_the_rematch(starter):
    tabs = friends("wunderkammer")
    ann, cy = tabs[0], tabs[2]
    change_seats(ann, "kind-2", "easy")
    cy.go(ann.copy_link())
    assert "A bot is playing your seat." in cy.notices
    for tab in (ann, cy):
        tab.go(link(played(ann.match) if tab is ann else ann.match))
    first, second = (cy, ann) if starter == "she" else (ann, cy)
    first.click("rematch")
    second.go(first.copy_link())
    assert (ann.save.mine, cy.save.mine, ann.code) == ((0,), (2,), cy.code)
    assert not any(seat.is_bot for seat in cy.match.seats)


def without_storage(trouble):
    return DictStore(blocked=True) if trouble == "blocked" else DictStore(quota=0)


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_a_reload_keeps_my_seat_and_what_is_unsent(trouble):
    tab = Tab(link(START), without_storage(trouble))
    mine = tab.save.mine
    tab.click("move pass")
    tab.reload()
    assert (tab.save.mine, tab.moves(), seats_offered(tab)) == (mine, [], [])
    assert "Send the link." in tab.text
    tab.copy_link()
    tab.reload()
    assert "Waiting for" in tab.text
    friend = Tab(SITE + tab.address)
    assert (friend.save.mine, seats_offered(friend)) == ((tab.match.to_move,), [0, 1, 2])


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_a_reload_keeps_the_daily_and_help_marks(trouble):
    tab = Tab("#/daily", without_storage(trouble), thinker=hasty)
    tab.click("daily whatnot", "hint")
    tab.reload()
    tab.play()
    tab.reload()
    assert "daily deal for 2027-03-14" in tab.text
    assert "and par is" in tab.text
    assert "Played with help." in tab.offers("copy-text")[0]


def test_a_daily_mark_on_another_deal_is_passed_over():
    tab = Tab(f"{link(seated('whatnot', ('person',)))}/v1/daily-{TODAY}", DictStore(blocked=True))
    assert (tab.save.daily, tab.app.library.store[DAILY_RESULTS].every()) == ("", {})


def test_the_open_game_is_saved_again_when_storage_is_cleared_but_not_when_it_is_deleted():
    tab = tab_at(played(START, 3))
    tab.store.data.clear()
    tab.send(Stored())
    assert Tab(store=tab.store).code == tab.code

    other = Tab("#/library", tab.store)
    other.click(*other.offers("delete"), "forget-deleted")
    tab.hear()
    tab.send(Stored())
    assert games_in(tab.store) == {}


def test_a_friends_address_bar_is_said_to_carry_no_moves():
    tab = tab_at(START)
    address = tab.address
    assert tab.notices == ""
    tab.go(address, from_outside=True)
    assert "carries no moves" in tab.notices
    tab.paste(f"Your go! {SITE}{address}")
    assert "carries no moves" in tab.notices


@pytest.mark.parametrize("quote_first", [False, True])
def test_a_reply_that_quotes_the_link_before_it_opens_as_both(quote_first):
    first, second, _third = in_turn(friends("wunderkammer"))
    leave_orders(second, limit=5)
    first.click("move bid 1")
    texts = [f"> {second.copy_link()}", first.copy_link()]
    tab = Tab()
    tab.paste("\n".join(texts if quote_first else reversed(texts)))
    assert (tab.match.transcript()[-2:], len(tab.saves)) == (["bid 1", "bid 2"], 1)


def branches_of(match):
    found = [match.copy(), match.copy()]
    for branch, move in zip(found, match.legal_moves(), strict=False):
        branch.play(move)
    return found


def test_branches_are_marked_in_my_games_and_played_from_the_same_seat():
    ours, theirs = branches_of(START)
    tab = tab_at(ours, (2,))
    tab.go(link(theirs))
    assert (tab.save.mine, seats_offered(tab)) == ((2,), [])
    tab.go("#/library")
    assert sorted(re.findall(r"Branch \d", tab.text)) == ["Branch 1", "Branch 2"]
    assert "Branch" not in Tab("#/library", DictStore(entry(ours))).text


def test_a_branch_has_the_same_number_and_words_whichever_came_first():
    marks = []
    for first, second in (branches_of(START), branches_of(START)[::-1]):
        tab = tab_at(first, (2,))
        tab.go(link(second))
        tab.go("#/library")
        marks.append(sorted(re.findall(r"Branch \d [^.]*\.", tab.text)))
    assert marks[0] == marks[1]
    assert len({mark.removeprefix("Branch")[2:] for mark in marks[0]}) == 2


def test_a_link_says_whose_seat_has_gone_to_a_bot_and_who_has_a_new_name():
    ours = Match.open(link(branches_of(START)[0]))
    tab, theirs = tab_at(ours, (2,)), ours.copy()
    ann, bob, cat = ours.seats
    theirs.reseat([ann._replace(kind="easy"), bob._replace(name="Robert"), cat], by_link=True)
    tab.go(link(theirs))
    assert f"A bot now plays for {ann.name}. {bob.name} is now called Robert." in tab.notices
    tab.go(link(theirs))
    assert "now" not in tab.notices


def test_a_branch_that_is_undone_to_where_it_parted_joins_the_other():
    ours, theirs = branches_of(START)
    tab = tab_at(ours, (START.to_move,))
    tab.go(link(theirs))
    tab.go(f"#/game/{START.record.id}")
    tab.click("undo")
    tab.go(link(theirs))
    assert [(save.key, save.code) for save in tab.saves] == [(START.record.id, theirs.code())]


def test_fields_that_another_release_wrote_are_kept():
    match = played_until(seated("whatnot", ("person",)), lambda m: m.state.round == 3)
    [(key, text)] = entry(match, daily=str(TODAY)).items()
    result = {
        "version": 1,
        "key": match.record.id,
        "bots": 1,
        "assisted": False,
        "score": None,
        "place": None,
    }
    name = f"{DAILY_PREFIX}whatnot/{TODAY}"
    store = DictStore({key: json.dumps(json.loads(text) | {"rating": [1, 2]})})
    store.data[name] = json.dumps(result | {"par": 30, "late": True})
    tab = Tab("#/game/" + key.removeprefix(GAME_PREFIX), store)
    tab.play()
    assert json.loads(store.data[key])["rating"] == [1, 2]
    assert json.loads(store.data[name]).items() > {"late": True, "score": tab.scores[0]}.items()
    assert Match.open(json.loads(store.data[key])["code"]).to_move is None
