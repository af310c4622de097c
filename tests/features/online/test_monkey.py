"""Friends who click anything, at the same time, on a slow network."""

import pytest

from tests.support.network import World

LEAVING = ("delete", "quick", "daily", "go-by-link", "invite", "start", "play-on", "rematch", "set language")
KINDS = ["person", "friend", "easy"]


def click_anything(world, phone, home):
    dice = world.dice
    fields = [control for control in phone.controls() if "data-field" in control.attributes]
    offers = [offer for offer in phone.offers() if not offer.startswith((*LEAVING, "licences"))]
    if dice.random() < 0.1:
        phone.go(dice.choice(home))
    elif fields and dice.random() < 0.3 and phone.screen == "game":
        field = dice.choice(fields)
        phone.fill(
            field.attributes["id"], dice.choice(KINDS if field.tag == "select" else ["Zed", "", "민수"])
        )
    elif phone.moves() and dice.random() < 0.5:
        phone.click(f"move {dice.choice(phone.moves())}")
    else:
        phone.click(dice.choice(offers))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
@pytest.mark.parametrize("seed", range(3))
def test_every_device_ends_with_one_game_and_no_seat_is_held_twice(game, seed):
    world = World(relays=2, seed=seed, lag=0.6)
    host = world.host(game, 3, pace="brisk")
    invitation, key = host.invitation, host.save.key
    phones = [host, *(world.phone(invitation) for _ in range(3))]
    tabs = [*phones, world.phone(host.address, host.store)]
    for _ in range(500):
        tab = world.dice.choice(tabs)
        click_anything(world, tab, [invitation, f"#/game/{key}"])
        world.dice.choice(tabs).hear()
        world.wait(world.dice.choice([0, 0, 0.3]))
    for tab in tabs:
        tab.hear()
        tab.go(invitation)
    for _ in range(3):
        world.wait(20)
        for tab in tabs:
            tab.hear()
    assert len({tab.code for tab in tabs}) == 1
    assert all(tab.save.is_delivered for tab in phones)
    held = sorted(seat for phone in phones for seat in phone.save.mine)
    assert sorted(held + host.save.free_seats) == host.match.record.people() or host.scores
    assert len(set(held)) == len(held)
