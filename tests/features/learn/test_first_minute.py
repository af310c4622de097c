"""What someone sees who comes to a game by a friend's link."""

import re

import pytest

from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import each_game, entry, finished
from tests.support.network import World
from trinketry.games import MANIFESTS
from trinketry.games.whatnot.rules.scoring import COLUMN_POINTS, ROW_POINTS


def is_introduced_to(tab, game):
    cover = MANIFESTS[game].cover
    words = [cover.goal, f"About {cover.minutes} minutes", *(step.caption for step in cover.how_to_win)]
    return all(text in tab.text for text in words)


@pytest.mark.parametrize("game", each_game)
def test_a_guest_is_shown_how_to_win_and_sits_in_one_tap_while_the_host_has_the_code(game):
    world = World()
    ann = world.host(game, 3)
    bob = world.phone(ann.invitation)
    for _ in range(2):
        assert is_introduced_to(bob, game)
        assert 'class="qr"' not in bob.html
        assert "relay" not in bob.text + ann.text
        assert 'class="qr"' in ann.html
        bob.send("sit 1")
        for phone in (ann, bob):
            phone.reload()
        world.wait()
    assert bob.save.mine == (1,)
    assert bob.invitation == ann.invitation


@pytest.mark.parametrize("game", each_game)
def test_the_lesson_is_played_while_waiting_and_the_player_is_called_back(game):
    world = World()
    ann = world.host(game, 3)
    bob, cat = world.phone(ann.invitation), world.phone(ann.invitation)
    bob.take(1)
    back = f"go #/game/{bob.save.key}"
    bob.click(f"#/lesson/{game}")
    bob.play(2)
    bob.reload()
    world.wait()
    assert not bob.notices
    bob.play()
    assert set(bob.offers("go ") + bob.offers("quick") + bob.offers("play-on")) == {back}
    cat.take(2)
    world.wait()
    assert bob.notices == "Everyone is seated, and your game has started."
    assert bob.notices in bob.spoken[-1]
    bob.click(back)
    assert (bob.code, bob.notices, is_introduced_to(bob, game)) == (ann.code, "", False)
    world.play([ann, bob, cat], 4)


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("way_on", ["button", "move"])
def test_a_game_by_link_introduces_itself_only_to_a_newcomer_and_blocks_no_move(game, way_on):
    ann = Tab(thinker=hasty)
    ann.set_up(game, ["person", "friend"])
    assert not is_introduced_to(ann, game)
    link = ann.copy_link()
    assert not is_introduced_to(Tab(link, DictStore(entry(finished(game)))), game)
    bob = Tab(link)
    assert is_introduced_to(bob, game)
    bob.click("close-introduction" if way_on == "button" else f"move {bob.moves()[0]}")
    assert not is_introduced_to(bob, game)


def test_a_watch_link_introduces_the_game_until_that_is_closed():
    world = World()
    phones = world.table()
    phones[0].click("open online", "open share watch", "send copy watch", "close")
    watcher = world.phone(phones[0].clipboard.split()[-1])
    world.play(phones, 3)
    assert is_introduced_to(watcher, "whatnot")
    watcher.click("close-introduction")
    assert not is_introduced_to(watcher, "whatnot")


def test_the_pictures_and_their_captions_give_the_rules_points():
    def figures(step):
        return re.findall(r'class="coin">(\d)', step.draw().html), re.findall(r"\d", step.caption)

    expected = [([str(same)], [str(same), str(different)]) for same, different in (ROW_POINTS, COLUMN_POINTS)]
    expected.append((["1"], []))
    assert list(map(figures, MANIFESTS["whatnot"].cover.how_to_win)) == expected
    pair = MANIFESTS["wunderkammer"].cover.how_to_win[-1]
    lit = [
        style
        for style in re.findall(r'class="category ([^"]*)"', pair.draw().html)
        if "unshared" not in style
    ]
    assert (figures(pair), len(lit), len(set(lit))) == ((["2"], ["1"]), 4, 2)


def test_only_about_says_what_a_relay_learns_and_the_invitation_form_leads_there():
    phone = World().phone("#/invite/whatnot")
    assert "network address" not in phone.text
    phone.click("#/about")
    assert phone.text.count("network address") == 1
