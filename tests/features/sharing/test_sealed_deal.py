"""What a link tells a device that has no key, and what the page says of it."""

import json
import re
from random import Random

import pytest

from tests.support import ROOT
from tests.support.driver import DictStore, Tab, hasty
from tests.support.friends import NAMES, friends, leave_orders, mover, pass_on
from tests.support.games import each_game, finished, played, played_until, seated, tab_at
from tests.support.games import link as link_to
from tests.support.network import World
from trinketry import Match
from trinketry.engine import codec, link, seal
from trinketry.engine.coach.puzzle_search import code_of
from trinketry.engine.protocol import CHANCE
from trinketry.engine.record import Purpose
from trinketry.features.play.messages import PlayOn
from trinketry.features.setup.messages import Sit
from trinketry.storage.kinds import identity
from trinketry.ui.scene import scene_of

DEVICES = json.loads((ROOT / "tests/samples/devices-5871e02.json").read_text(encoding="utf-8"))
PAIR = ("person", "person")


def private_window(text, *seat):
    """A device with empty storage. It says who it is if a seat is given, or None to watch."""
    tab = Tab(thinker=hasty)
    tab.paste(text)
    if seat:
        tab.send(Sit(*seat))
    if tab.model.dialog:
        tab.click("close")
    return tab


def play_until(tabs, is_there, prefer="pass"):
    """Pass links round, and return the tab that is to move, or that made the last move."""
    dice, tab = Random(0), mover(tabs)
    while not is_there(tab):
        moves = tab.moves()
        tab.click(f"move {prefer if prefer in moves else dice.choice(moves)}")
        if not tab.moves() and tab.match.to_move is not None:
            tab = pass_on(tab, tabs)
    return tab


def is_over(tab):
    return tab.match.to_move is None


def draws(match, since):
    return [frame.step for frame in match.frames[since:] if frame.actor == CHANCE]


def position_link(tab, moves):
    tab.go(f"#/replay/{tab.save.key}/{moves}")
    tab.click("open share position", "send copy position")
    return tab.clipboard


def log_of(tab):
    tab.click("open log")
    text = tab.text
    tab.click("close")
    return text


@pytest.mark.parametrize("game", each_game)
@pytest.mark.slow
def test_every_choice_is_sealed_and_the_ending_offers_a_review_but_not_the_deal(game):
    tabs = friends(game, ("person", "person", "easy"))
    tab = play_until(tabs, is_over)
    match = tab.match
    assert all(bool(frame.stir) == (frame.had_choice and frame.actor < 2) for frame in match.frames)
    assert not seal.key_changes(match)
    assert "device" not in log_of(tab)
    assert "open share deal" not in tab.offers()
    assert "open share deal" in tab_at(finished(game), thinker=hasty).offers()
    for other in tabs.values():
        other.go(link_to(match))
        [result] = other.app.library.results.every().values()
        assert (result.deal, result.ending) == match.record.digests()
        assert (other.scores, other.code) == (match.scores(), match.code())
    tab.click(f"#/review/{tab.save.key}")
    assert len(tab.model.review.grades) == len(match.choices())


def test_a_private_window_plays_at_once_and_draws_other_tiles_than_the_live_game():
    alike = 0
    for seed in range(8):
        tab = mover(friends("whatnot", PAIR, seed))
        window, start = private_window(tab.copy_link()), len(tab.match.frames)
        for each in (tab, window):
            each.click("move column 1")
        assert len(draws(tab.match, start)) == 3
        alike += draws(tab.match, start) == draws(window.match, start)
    assert not alike


def test_no_link_or_export_holds_the_key():
    tab = mover(friends("whatnot", PAIR))
    tab.click("move column 1")
    [secret] = tab.stored[identity.KEYS].every().values()
    assert secret not in link.unwrap(link.find(tab.copy_link()))
    assert secret.hex() not in tab.html + tab.export().decode()


def test_a_reload_and_a_second_tab_keep_the_key():
    tab = mover(friends("whatnot", PAIR))
    tab.click("move column 1")
    tab.reload()
    tab.play(1)
    second = Tab(tab.address, tab.store)
    second.play(1)
    assert len(second.match.record.stirs) == 3
    assert not seal.key_changes(second.match)


def test_a_game_with_blocked_storage_is_sealed_too():
    tab = Tab(link_to(seated("whatnot", PAIR, by_link=True)), DictStore(blocked=True))
    tab.play(2)
    assert len(tab.match.record.stirs) == 2
    assert not seal.key_changes(tab.match)


@pytest.mark.parametrize("game", each_game)
def test_a_game_on_one_device_deals_from_its_seed_and_needs_no_key(game):
    tab = tab_at(seated(game, PAIR), (0, 1), thinker=hasty)
    tab.play(30)
    assert tab.match.moves_made >= 30
    assert not tab.match.is_sealed
    assert not tab.stored[identity.KEYS].every()


def test_a_seat_that_changes_device_is_told_to_its_friend_and_to_its_first_device():
    tabs = friends("wunderkammer", PAIR)
    first = mover(tabs)
    [seat] = first.save.mine
    first.click("move bid 1")
    friend = pass_on(first, tabs)
    assert "device" not in friend.notices
    friend.send("move bid 2")
    window = private_window(friend.copy_link())
    assert "device" not in window.notices
    window.click("move pass")
    changed = f"{NAMES[seat]}’s seat changed device."
    for tab in (friend, first):
        tab.go(window.copy_link())
    assert changed in friend.notices
    assert f"A choice for {NAMES[seat]} was made on another device." in first.notices
    assert [log_of(tab).count(changed) for tab in (friend, window, first)] == [1, 1, 1]
    friend.play(1)
    friend.reload()
    assert "device" not in friend.notices


def test_a_choice_by_a_program_is_shown_as_made_on_another_device():
    tab = mover(friends("wunderkammer", PAIR))
    tab.click("move bid 1")
    match = Match.open(tab.copy_link())
    told = f"A choice for {NAMES[match.to_move]} was made on another device."
    match.play("bid 2")
    tab.go(link_to(match))
    assert told in tab.notices
    tab.click("move pass")
    assert told in log_of(tab)


def test_counting_a_game_for_someone_else_here_is_no_change_of_device():
    tab = mover(friends("whatnot", PAIR))
    tab.click("move column 1")
    other = tab.save._replace(people=tuple("guest" if n in tab.save.mine else None for n in range(2)))
    tab.app.library.put(other)
    tab.reload()
    tab.play(1)
    assert "guest" in tab.save.people
    assert len(tab.match.record.stirs) == 2
    assert not seal.key_changes(tab.match)


def limit_shown(tab):
    tab.click("open orders")
    limit = int(tab.offers("leave-orders")[0].split()[3])
    return limit, "orders from another device" in tab.text


def test_standing_orders_are_shown_only_to_the_key_that_left_them():
    tabs = friends("wunderkammer")
    tab = next(tab for tab in tabs.values() if not tab.moves())
    [seat] = tab.save.mine
    unset, _ = limit_shown(tab)
    tab.click("close")
    leave_orders(tab, limit=4)
    window = private_window(tab.copy_link(), seat)
    assert limit_shown(tab) == (unset + 4, False)
    assert limit_shown(window) == (unset, True)
    window.click(tab.offers("leave-orders")[1])
    assert not window.match.record.orders


def test_handing_my_seat_to_a_bot_seals_its_first_choice():
    tab = mover(friends("whatnot"))
    [seat] = tab.save.mine
    by_hand = Tab(tab.address, DictStore(tab.store.data))
    tab.click("open menu", "open seats")
    tab.fill(f"kind-{seat}", "easy")
    tab.click("reseat")
    by_hand.click("move column 1")
    assert tab.match.record.line[0] == by_hand.match.record.line[0]
    assert list(tab.match.record.stirs) == [0]


def test_bringing_a_sealed_game_to_one_device_is_no_way_to_a_known_draw():
    tab = mover(friends("whatnot", PAIR))
    [seat] = tab.save.mine
    tab.click("move column 1")
    by_link = Tab(tab.address, DictStore(tab.store.data))
    tab.click("open menu", "open seats")
    tab.fill(f"kind-{1 - seat}", "person")
    tab.click("reseat")
    for each in (tab, by_link):
        each.send("look")
        each.play(1)
    assert not tab.match.by_link
    assert tab.match.record.line == by_link.match.record.line
    assert len(tab.match.record.stirs) == 2


def test_practice_from_a_sealed_game_stirs_nothing_more():
    tab, _ = after_a_discard()
    window = Tab(position_link(tab, tab.match.moves_made))
    window.click(*window.offers("play-on"))
    window.play(1)
    assert window.match.moves_made > tab.save.sent
    assert window.match.frames[-1].pool == tab.match.frames[-1].pool
    assert "device" not in log_of(window)


def after_a_discard():
    """The tab that has discarded and ended its turn, and how many moves came before the discard."""
    tab = mover(friends("whatnot", PAIR, seed=2))
    tab.click("move column 1")
    tab.play()
    return tab, 1


def scene_state(tab):
    return scene_of(tab.model, tab.model.table).state


def unseen(tab):
    tab.click("open menu", "open detail unseen")
    census = re.search(r'<table class="census".*?</ul>', tab.html, re.DOTALL)[0]
    tab.click("close")
    return census


def test_a_past_discard_is_shown_only_to_the_key_that_made_it():
    tab, before = after_a_discard()
    [seat], text = tab.save.mine, tab.copy_link()
    window, watcher = private_window(text, seat), private_window(text, None)
    assert window.save.mine == (seat,)
    assert unseen(window) == unseen(watcher) != unseen(tab)
    for each in (tab, window):
        each.go(f"#/replay/{tab.save.key}/{before}")
    assert (len(scene_state(tab).hand), scene_state(window).hand) == (3, [])
    assert "open share position" in tab.offers()
    assert "open share position" not in window.offers()


def test_a_position_link_does_not_play_on_from_an_earlier_hidden_hand():
    tab, before = after_a_discard()
    window = Tab(position_link(tab, before + 2))
    assert window.offers("play-on")
    window.send(f"seek {before}")
    assert not window.offers("play-on")


def test_a_device_that_takes_over_sees_its_own_tiles_and_discards_and_no_earlier_ones():
    tabs = friends("whatnot", PAIR, seed=2)
    first = mover(tabs)
    [seat] = first.save.mine

    def is_second_discard(tab):
        return tab is first and tab.moves()[0].startswith("discard") and tab.match.moves_made > 1

    window = private_window(play_until(tabs, is_second_discard, "column 1").copy_link())
    assert window.moves() == first.moves()
    assert (len(scene_state(window).hand), scene_state(window).secrets) == (3, [])
    window.play(1)
    own = [secret for secret in window.match.state.secrets if secret[0] == seat]
    assert len(own) == 2
    assert scene_state(window).secrets == own[1:]
    first.go(window.copy_link())
    assert scene_state(first).secrets == own[:1]


def test_a_review_on_another_device_keeps_the_discards_face_down():
    tabs = friends("whatnot", PAIR, seed=2)
    tab = mover(tabs)
    ending = play_until(tabs, is_over, "column 1").copy_link()
    tab.go(ending)
    window, address = private_window(ending, tab.save.mine[0]), f"#/review/{tab.save.key}/1"
    for each in (tab, window):
        each.go(address)
    assert (tab.model.route.moves, window.model.route.moves) == (1, None)


def test_a_puzzle_from_a_sealed_game_shows_what_its_player_knew():
    tabs = friends("whatnot", PAIR, seed=2)
    tab = play_until(tabs, lambda tab: tab.match.moves_made == 2, "column 1")
    puzzle = Tab(f"#/puzzle/{code_of(tab.match)}", thinker=hasty)
    assert scene_state(puzzle).secrets == scene_state(tab).secrets != []
    assert puzzle.moves() == tab.moves()


@pytest.mark.parametrize("way", ["copy", "qr"])
def test_a_move_that_a_position_link_has_carried_cannot_be_undone(way):
    tab = mover(friends("wunderkammer"))
    tab.click("move bid 1")
    address = tab.address
    position_link(tab, 0)
    tab.go(address)
    assert "undo" in tab.offers()
    tab.go(f"#/replay/{tab.save.key}/1")
    tab.click("open share position", f"send {way} position")
    tab.go(address)
    assert "undo" not in tab.offers()
    assert tab.save.link_is_due


def on_one_device():
    return tab_at(played(seated("whatnot", ("person", "easy")), 4), thinker=hasty)


def at_the_daily_deal():
    tab = Tab("#/daily", thinker=hasty)
    tab.click(tab.offers("daily")[0])
    tab.play(2)
    return tab


@pytest.mark.parametrize("start", [on_one_device, at_the_daily_deal, lambda: mover(friends("whatnot", PAIR))])
def test_playing_on_is_refused_while_this_device_holds_the_game_unfinished(start):
    tab = start()
    key, position = tab.save.key, position_link(tab, 0)
    tab.send(PlayOn(0))
    tab.go(position)
    tab.click("play-on 0")
    assert "You are still playing this deal" in tab.notices
    assert [save.key for save in tab.saves] == [key]
    tab.click(*tab.offers(f"go #/game/{key}") or [f"#/game/{key}"])
    assert (tab.screen, tab.save.key) == ("game", key)

    elsewhere = Tab(position, thinker=hasty)
    for count in (1, 2):  # practice is no bar to more practice
        elsewhere.go(position)
        elsewhere.click("play-on 0")
        assert (elsewhere.save.practice, len(elsewhere.saves)) == (True, count)


def test_playing_on_from_a_friends_try_at_the_daily_deal_waits_for_my_own_to_end():
    tab, position = at_the_daily_deal(), position_link(at_the_daily_deal(), 1)
    address = tab.address
    tab.go(position)
    tab.click("play-on 1")
    assert len(tab.saves) == 1
    tab.go(address)
    tab.play()
    tab.go(position)
    tab.click("play-on 1")
    assert tab.save.practice


@pytest.mark.parametrize("is_by_link", [False, True])
def test_the_share_dialog_says_truly_whether_a_position_gives_the_same_draws(is_by_link):
    start = played_until(seated("whatnot", PAIR, by_link=is_by_link), lambda match: match.to_move == 0)
    tab = tab_at(start, (0,) if is_by_link else (0, 1))
    address, window = tab.address, Tab(position_link(tab, start.moves_made))
    assert ("gets the same draws" in tab.text, "the deal is sealed" in tab.text) == (
        not is_by_link,
        is_by_link,
    )
    assert codec.decode(tab.clipboard).purpose is Purpose.VIEW
    window.click(*window.offers("play-on"))
    tab.go(address)
    for each in (tab, window):
        each.click("move column 1")
    assert (tab.match.transcript() == window.match.transcript()) is not is_by_link


def test_a_link_whose_values_do_not_fit_is_refused_and_harms_no_save():
    tabs = friends("wunderkammer", PAIR)
    tab = mover(tabs)
    tab.click("move bid 1")
    friend, record = tabs[tab.match.to_move], tab.match.record
    before = dict(friend.store.data)
    friend.go(link_to(tab.match, stirs={0: record.stirs[0]._replace(seat=tab.match.to_move)}))
    assert "its sealed deal does not fit its moves" in friend.notices
    assert friend.store.data == before


def test_a_turn_that_is_played_again_on_another_key_is_a_branch():
    tabs = friends("wunderkammer", PAIR)
    tab = mover(tabs)
    window = private_window(tab.copy_link())
    for each in (tab, window):
        each.click("move bid 1")
    friend = pass_on(tab, tabs)
    friend.go(window.copy_link())
    assert "parts ways" in friend.notices
    assert {save.code for save in friend.saves} == {tab.code, window.code}
    friend.go("#/library")
    assert sorted(re.findall(r"Branch (\d)", friend.text)) == ["1", "2"]


@pytest.mark.parametrize("sample", DEVICES["by_link"], ids=range(len(DEVICES["by_link"])))
def test_a_game_in_progress_at_the_last_release_goes_on_and_is_sealed_from_its_next_choice(sample):
    old, tabs = Match.open(sample["link"]), {}
    for stored in sample["devices"]:
        tab = Tab("", DictStore(stored), thinker=hasty)
        [seat] = tab.save.mine
        tab.go(sample["link"])
        assert tab.save.mine == (seat,)
        tabs[seat] = tab
    match = play_until(tabs, is_over).match
    assert match.transcript()[: len(old.frames) - 1] == old.transcript()
    assert min(match.record.stirs) == old.moves_made
    assert seal.key_changes(match) == seal.keyless_choices(match) == []
    for tab in tabs.values():
        tab.go(link_to(match))
        assert (tab.scores, len(tab.saves)) == (match.scores(), 1)


def test_an_online_table_is_sealed_and_says_when_a_seat_changes_device():
    world = World()
    phones = world.table("wunderkammer", 2)
    world.play(phones, 4)
    match = phones[0].match
    assert all(bool(frame.stir) == frame.had_choice for frame in match.frames)
    assert match.is_sealed
    friend = next(phone for phone in phones if not phone.moves())
    second = world.take_over(match.to_move, friend)
    world.wait(3)
    second.play(1)
    world.wait(3)
    assert friend.notices == "You let Bob take seat 2."
    friend.click("open log")
    assert "Bob’s seat changed device." in friend.text
    assert friend.code == second.code
