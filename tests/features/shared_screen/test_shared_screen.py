"""The shared screen, over relays in memory."""

import gc
import re

import pytest

from tests.features.clubs import clubs
from tests.support.network import World
from trinketry.app.effects import Alert, KeepAwake
from trinketry.features.online.state import Relaying
from trinketry.features.shared_screen.following import BRIEF_SHEET, QUIET, SHEET, Watching
from trinketry.features.shared_screen.spectator import Spectator
from trinketry.games.whatnot.ui.words import tile_name
from trinketry.ui.turns import LIVE_SECONDS

QR_CODE = "A QR code of the club’s link"


def screen_for(world, member, **settings):
    screen = world.phone(clubs.link_of(member), **settings)
    screen.click("open-shared-screen")
    world.wait(1)
    return screen


def shown(screen):
    found = re.search(r'data-shown-table="(\w+)"', screen.html)
    return found and found[1]


def open_table(host, game, *guests):
    """Open a table for these members, who all sit down. Return its id."""
    clubs.show(host)
    if len(clubs.club_of(host).members()) > 2:
        others = (f"club-pick {clubs.club_of(guest).member[:12]}" for guest in guests)
        host.click("open club pick", *others, f"club-picked-table {game}")
    else:
        host.click(f"club-table {game}")
    host.world.wait(1)
    for guest in guests:
        guest.go(f"#/club/{clubs.club_of(guest).id}-{host.save.game_id}")
        host.world.wait(1)
        if not guest.save.mine:
            guest.click(guest.offers("sit ")[0])
            host.world.wait(1)
    return host.save.game_id


def move(*phones):
    """Make the first legal move, with no drawing. In Wunderkammer that passes, which makes a short game."""
    mover = next(phone for phone in phones if phone.model.table.live_moves())
    mover.send(f"move {mover.model.table.live_moves()[0]}")
    mover.world.wait()


def finish(*phones):
    while not phones[0].save.is_finished:
        move(*phones)


def test_it_follows_a_club_from_lobby_to_standings_and_keeps_nothing():
    world = World()
    ann, bob = clubs.founded(world)
    screen = screen_for(world, ann)
    assert (screen.address, shown(screen)) == (f"#/screen/{clubs.club_of(ann).id}", None)
    assert QR_CODE in screen.html
    assert "2 members" in screen.text
    assert KeepAwake(True) in screen.commands

    ann.click("club-table wunderkammer")
    world.wait(1)
    game_id = ann.save.game_id
    assert re.search(r"Wunderkammer Waiting for 1 more A Ann Free seat", screen.text)
    assert QR_CODE in screen.html
    bob.click(*clubs.open_tables(bob))
    world.wait(1)
    bob.click("sit 1")
    world.wait(1)
    assert (shown(screen), screen.shown.root["class"]) == (game_id, "game-wunderkammer")
    assert QR_CODE not in screen.html
    first = clubs.NAMES[ann.save.summary.to_move]
    assert f"{first}’s turn" in screen.text
    move(ann, bob)
    assert re.search(f'id="latest".*{first} passed', screen.html)
    while ann.save.summary.round == 1:
        move(ann, bob)
    waiting, before = (ann, bob)[1 - ann.save.summary.to_move], screen.html
    waiting.click("open orders")
    waiting.click(waiting.offers("leave-orders")[0])
    world.wait(1)
    assert screen.model.watched.table.match.record.orders
    assert screen.html == before

    world.wait(3)
    ann.click("open react", "react 1")
    world.wait(1)
    assert "Ann: Well played!" in screen.text
    world.wait(5)
    assert "Well played!" not in screen.text

    screen.reload()
    world.wait(1)
    assert shown(screen) == game_id
    finish(ann, bob)
    ann.click("next-game whatnot")
    world.wait(SHEET - 2)
    assert screen.scores == list(bob.save.summary.scores)
    world.wait(4)
    assert shown(screen) == ann.save.game_id != game_id
    assert re.search(r"Tonight Player Games Wins Points \w (Ann|Bob) 1 1 2", screen.text)
    assert QR_CODE in screen.html

    world.wait(LIVE_SECONDS + 30)
    assert shown(screen) is None
    clubs.show(bob)
    assert clubs.standings(bob).keys() == {"Ann", "Bob"}
    assert world.relay.posts[screen] == 0
    assert {key.split(":")[1] for key in screen.store.data} == {"club", "club-history"}
    assert list(screen.app.work[Watching].tables) == [ann.save.game_id]

    screen.click("close-shared-screen")
    assert (screen.store.data, screen.model.watched) == ({}, None)
    assert screen.commands.count(KeepAwake(False)) == 1
    world.wait(SHEET)
    gc.collect()
    assert not any(type(thing) is Spectator and thing.game_id == game_id for thing in gc.get_objects())


def test_a_players_own_laptop_shows_no_hidden_tile_offers_no_move_and_still_plays_afterwards():
    world = World()
    phones = clubs.founded(world)
    game_id = open_table(phones[0], "whatnot", phones[1])
    laptop, friend = phones if phones[0].save.summary.to_move == 0 else phones[::-1]
    key = laptop.save.key
    laptop.send("move column 1")
    hand = laptop.model.table.match.state.hand
    assert len(hand) == 3
    clubs.show(laptop)
    laptop.click("open club menu", f"#/screen/{clubs.club_of(laptop).id}")
    world.wait(3)
    assert friend.save.code == laptop.saves[0].code  # the move was still on its way
    assert shown(laptop) == game_id
    in_hand = laptop.html.partition('class="hand"')[2].partition("</section>")[0]
    assert in_hand.count("A hidden tile") == 3
    assert not any(tile_name(tile) in in_hand for tile in hand)
    assert not any(word in laptop.html for word in ("data-move=", "data-code", "data-seat"))
    assert "Your turn" not in laptop.shown.title

    other_tab = world.phone(f"#/game/{key}", laptop.store)
    heard = len(laptop.commands)
    for _move in range(12):
        move(other_tab, friend)
        laptop.hear()
        assert re.findall(r'id="seat-(\d)"', laptop.html) == ["0", "1"]
    world.play([other_tab, friend], moves=0)
    assert f'data-moves="{friend.model.table.match.moves_made}"' in laptop.html
    assert not any(isinstance(command, Alert) for command in laptop.commands[heard:])

    other_tab.close()
    laptop.click("close-shared-screen")
    assert (laptop.screen, len(laptop.app.work[Relaying].readers)) == ("club", 2)
    laptop.go(f"#/game/{key}")
    world.play([laptop, friend], moves=6)
    assert laptop.code == friend.code


def test_it_keeps_to_one_of_two_tables_until_that_goes_quiet_or_ends():
    world = World()
    ann, bob, cat, dan = clubs.founded(world, 4)
    screen = screen_for(world, ann, pace="brisk")
    first, second = open_table(ann, "wunderkammer", bob), open_table(cat, "wunderkammer", dan)
    for players in [(cat, dan), (ann, bob), (cat, dan), (cat, dan)]:
        move(*players)
        assert shown(screen) == first
    world.wait(QUIET)
    assert shown(screen) == first
    move(cat, dan)
    assert shown(screen) == second
    move(ann, bob)
    assert shown(screen) == second

    finish(cat, dan)
    while not screen.scores:  # the score is counted up first
        assert shown(screen) == second
        world.wait(1)
    world.wait(BRIEF_SHEET - 2)
    assert shown(screen) == second
    world.wait(4)
    assert shown(screen) == first

    world.wait(LIVE_SECONDS)
    assert shown(screen) is None
    screen.reload()
    world.wait(2)
    assert shown(screen) is None
    move(ann, bob)
    assert shown(screen) == first


@pytest.mark.parametrize("address", ["#/screen/0123456789ab", "#/screen"])
def test_the_address_of_an_unknown_club_says_so(address):
    phone = World().phone(address)
    assert (phone.screen, phone.notices) == (
        "clubs",
        "That club is not on this device. Open its link to join it.",
    )


def test_a_screen_is_no_member_until_it_joins_and_takes_a_new_link():
    world = World()
    [ann] = clubs.founded(world, 1)
    old = clubs.link_of(ann)
    screen = screen_for(world, ann)
    screen.click("close-shared-screen")
    screen.go(old)
    screen.click("open-shared-screen")
    screen.go("#/clubs")
    screen.click(f"#/club/{clubs.club_of(ann).id}")
    assert screen.screen == "screen"

    ann.click("open club menu", "open club new-link", "club-new-link")
    for link in (clubs.link_of(ann), old):
        screen.go(link)
        screen.click("open-shared-screen")
        assert clubs.club_of(screen).link == clubs.club_of(ann).link
    world.relay.stop()
    world.wait(5)
    assert "Not connected" in screen.text
    world.relay.start()
    clubs.join(screen, clubs.link_of(ann), "Bob")
    world.wait(30)
    assert clubs.standings(ann).keys() == {"Ann", "Bob"}
