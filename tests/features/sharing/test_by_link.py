"""Friends in different places, passing only links."""

from random import Random

import pytest

from tests.support.driver import Tab, hasty
from tests.support.friends import NAMES, friends, leave_orders, mover, pass_on
from tests.support.games import each_game, link, played, played_until, seated, tab_at
from trinketry import Match
from trinketry.games.wunderkammer.rules.orders import StandingOrders


@pytest.mark.parametrize("game", each_game)
def test_two_friends_and_a_bot_play_a_whole_game(game):
    ann, bob = Tab(thinker=hasty), Tab(thinker=hasty)
    ann.set_up(game, ["person", "friend", "easy"], NAMES)
    tab, other = ann, bob
    while True:
        tab.play()
        assert "hint" not in tab.offers()
        if tab.scores:
            break
        name = "Bob" if tab is ann else "Ann"
        assert f"It is {name}’s turn. Send the link." in tab.text
        assert tab.copy_link().startswith(f"Your turn, {name}. Round {tab.match.state.round} of ")
        other.paste(tab.clipboard)
        tab, other = other, tab
        assert tab.moves()
    other.go(tab.copy_link())
    assert ann.scores == bob.scores == tab.match.scores()
    assert [[save.mine for save in each.saves] for each in (ann, bob)] == [[(0,)], [(1,)]]


def test_no_link_is_offered_while_a_bot_has_yet_to_move():
    match = played_until(
        seated("whatnot", ("person", "person", "easy"), by_link=True), lambda m: m.to_move == 2
    )
    tab = tab_at(match, thinker=hasty, holding=True)
    assert not {"send copy game", "open share game", "send qr game"} & set(tab.offers())
    tab.settle()
    assert "open share game" in tab.offers()


def test_a_stranger_plays_the_seat_to_move_and_can_correct_that_or_watch():
    match = played(seated("wunderkammer", names=NAMES, by_link=True), 4)
    tab, other = Tab(link(match)), (match.to_move + 1) % 3
    assert f"Until you say, you play as {NAMES[match.to_move]}." in tab.notices
    assert tab.moves()
    tab.click(f"sit {other}")
    tab.reload()
    assert (tab.save.mine, tab.moves(), tab.code) == ((other,), [], match.code())
    tab.send("move pass")
    assert tab.code == match.code()

    tab.click("open menu", "open seats", "sit")
    later = played_until(match, lambda m: m.to_move == other)
    tab.go(link(later))
    assert (tab.save.mine, tab.moves(), tab.code) == ((), [], later.code())
    assert tab.model.table.news_from == later.frame_after(match.moves_made) + 1
    tab.click("open seats", f"sit {other}")
    assert tab.moves()


def test_my_own_link_does_not_hand_me_my_friends_seat():
    tab = mover(friends("whatnot"))
    tab.play()
    tab.go(tab.copy_link())
    assert tab.moves() == []
    assert "Waiting for" in tab.text


def test_what_happened_since_my_last_turn_is_shown_and_marked_even_after_a_reload():
    tabs = friends("wunderkammer", pace="brisk")
    first = tab = mover(tabs)
    for _ in range(2):
        tab.click(tab.offers("move bid")[0])
        tab = pass_on(tab, tabs)
    tab.click("move pass")
    first.spoken.clear()
    first.holding = True
    assert pass_on(tab, tabs) is first
    assert first.moves() == []
    first.settle()
    others = [NAMES[seat] for seat in tabs if tabs[seat] is not first]
    assert all(name in " ".join(first.spoken) for name in others)
    first.reload()
    first.click("open log")
    assert first.html.count('class="is-news"') == 2


def test_a_bot_takes_over_from_someone_who_left():
    tabs = friends("wunderkammer")
    tab = mover(tabs)
    tab.click(tab.offers("move bid")[0])
    gone = tab.match.to_move
    tab.click("open menu", "open seats")
    tab.fill(f"kind-{gone}", "hard")
    tab.click("reseat")
    assert tab.match.to_move not in (gone, *tab.save.mine)
    assert not tab.save.assisted

    third = pass_on(tab, tabs)
    assert third.match.seats[gone].kind == "hard"
    assert third.moves()
    tabs[gone].go(tab.clipboard)
    assert (tabs[gone].save.mine, tabs[gone].moves()) == ((), [])


def test_a_rematch_is_a_new_game_by_link_at_the_same_table():
    match = played(seated("wunderkammer", names=NAMES, by_link=True, options={"payment": "all"}))
    tab = tab_at(match, (1,))
    tab.click("rematch")
    old, new = match.record, tab.match.record
    assert (new.seats, new.options, new.by_link, new.moves) == (old.seats, old.options, True, ())
    assert new.id != old.id
    assert new.seed != old.seed
    assert [save.mine for save in tab.saves] == [(1,), (1,)]


def test_undo_is_free_until_the_link_is_sent():
    for send in ("send copy game", "send qr game", "send share game", "sent {code}"):
        tab = mover(friends("wunderkammer", can_share=True))
        start = tab.code
        tab.click("move pass", "undo")
        assert tab.code == start
        tab.click("move pass")
        after = tab.code
        tab.send(send.format(code=after))
        tab.reload()
        assert "undo" not in tab.offers()
        tab.send("undo confirmed")
        assert tab.code == after


def test_a_draw_cannot_be_taken_back_by_link():
    tab = mover(friends("whatnot"))
    tab.click("move column 1")
    assert "undo" not in tab.offers()


def test_a_stale_tab_sends_the_latest_link_and_that_stops_undo():
    tab = mover(friends("wunderkammer"))
    stale = Tab(tab.address, tab.store)
    stale.click("open share game")
    tab.click("move pass")
    stale.click("send copy game")
    tab.hear()
    assert Match.open(stale.clipboard).code() == tab.code
    assert "undo" not in tab.offers()


def test_standing_orders_travel_unshown_and_play_as_ordinary_moves():
    pages = []
    for limit in (4, 9):
        tabs = friends("wunderkammer")
        tab = mover(tabs)
        [seat] = tab.save.mine
        assert "To send fewer links, plan the rest of this round." in tab.text
        leave_orders(tab, limit=limit)
        second = pass_on(tab, tabs)
        assert StandingOrders.unpack(second.match.record.orders[seat]).limit == limit
        seen = [second.html.replace(second.code, ""), *second.spoken]
        for dialog in ("open log", "open orders"):
            second.click(dialog)
            seen.append(second.html.replace(second.code, ""))
            second.click("close")
        pages.append([text.replace(second.save.key, "") for text in seen])

        second.click("move pass")
        third = pass_on(second, tabs)
        third.click("move bid 2")
        assert third.match.transcript()[-4:] == ["bid 1", "pass", "bid 2", "bid 2"]
    assert pages[0] == pages[1]


def test_undo_spares_a_friends_standing_orders():
    tabs = friends("wunderkammer")
    tab = mover(tabs)
    leave_orders(tab, limit=5)
    second = pass_on(tab, tabs)
    orders = second.match.record.orders
    second.click("move pass", "undo")
    assert second.match.record.orders == orders != {}


def test_undo_withdraws_the_orders_that_made_the_move():
    tab = mover(friends("wunderkammer"))
    leave_orders(tab, limit=5)
    tab.click("undo")
    assert (tab.match.moves_made, tab.match.record.orders) == (0, {})


def test_orders_can_be_withdrawn_and_the_later_link_wins():
    tabs = friends("wunderkammer")
    tab = mover(tabs)
    leave_orders(tab, limit=5)
    second, first_link = pass_on(tab, tabs), tab.clipboard
    tab.click("open orders", f"leave-orders {tab.save.mine[0]}")
    pass_on(tab, tabs)
    second.go(first_link)
    assert second.match.record.orders == {}
    assert len(second.saves) == 1


def links_with_orders(seed, is_eager):
    """How many links go round before the game is over. The eager leave orders before their turn comes."""
    dice, tabs = Random(seed), friends("wunderkammer", seed=seed)
    tab, links = tabs[0], 0
    while not tab.scores:
        may_order = "open orders" in tab.offers() and tab.save.mine[0] not in tab.match.record.orders
        if tab.moves() or (is_eager and may_order):
            leave_orders(tab, dice, dice.randrange(4))
        else:
            tab, links = pass_on(tab, tabs), links + 1
    return links


@pytest.mark.parametrize(("seed", "is_eager"), [(0, True), (1, True), (2, False), (3, False)])
@pytest.mark.slow
def test_three_friends_finish_wunderkammer_in_at_most_21_links(seed, is_eager):
    assert links_with_orders(seed, is_eager) <= (14 if is_eager else 21)


def test_looking_at_a_games_seats_leaves_the_next_set_up_alone():
    tab = tab_at(seated("wunderkammer", ("person",) * 5, by_link=True))
    tab.click("open menu", "open seats", "close")
    tab.go("#/new/wunderkammer")
    assert [seat.kind for seat in tab.model.form.seats] == ["person", "easy", "easy"]
