"""Friends who click anything, at the same time, on a slow network."""

import pytest

from tests.support.network import World
from trinketry.storage.kinds.results import RESULTS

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
            while tab.offers("undo"):  # a step that is held back shows on one device alone
                tab.play(1)
    assert len({tab.code for tab in tabs}) == 1
    assert all(tab.save.is_delivered for tab in phones)
    held = sorted(seat for phone in phones for seat in phone.save.mine)
    assert sorted(held + host.save.free_seats) == host.match.record.people() or host.scores
    assert len(set(held)) == len(held)


def change_a_seat(world, phones):
    """Have someone answer a question, or else do whatever their Seats dialog allows."""
    phone = world.dice.choice([phone for phone in phones if phone.offers("answer 1")] or phones)
    if not (offers := phone.offers("answer 1")):
        phone.send("open seats")
        offers = [
            offer
            for offer in phone.offers()
            if offer.startswith(("ask", "sit", "open to-bot", "open resign"))
        ]
    if offers:
        phone.click(world.dice.choice(offers))
        phone.click(*phone.offers("to-bot"), *phone.offers("resign"))
    phone.send("close")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
@pytest.mark.parametrize(("seed", "players"), [(0, 2), (1, 2), (2, 3)])
def test_however_often_and_late_seats_change_all_have_one_sheet_and_one_result(game, seed, players):
    world = World(seed=seed)
    phones, dice, changes = world.table(game, players), world.dice, {}
    phones += [world.phone(phones[0].invitation) for _ in range(2)]
    world.lag, rounds = 0.6, phones[0].match.state.rounds
    for _ in range(1000):
        if all(phone.shows_the_end for phone in phones):
            break
        phone = dice.choice([p for p in phones if p.choices or p.save.ceded] * 8 + phones)
        if dice.random() < (0.5 if phone.save.summary.round == rounds else 0.35):
            change_a_seat(world, phones)
        elif phone.choices:
            phone.send(f"move {dice.choice(phone.choices)}")
        elif phone.save.ceded and not phone.shows_the_end:
            phone.send(f"sit {phone.save.ceded[0]}")
        if dice.random() < 0.05 and phone.has_signal:
            phone.lose_signal()
            world.at(world.time + dice.uniform(0, 20), phone.find_signal)
        world.wait(dice.choices([0, 1, 3, 125], [15, 25, 10, 1])[0])
        summary, holders = phones[0].save.summary, phones[0].save.online.holders
        seating = tuple((claim.number, summary.seats[seat].kind) for seat, claim in holders.items())
        changes.setdefault(seating, summary.round)
    world.wait(30)
    assert len({phone.code for phone in phones}) == 1
    assert all(phone.scores == phones[0].match.scores() for phone in phones)
    assert len({tuple(claim.terms for claim in phone.save.online.holders.values()) for phone in phones}) == 1
    assert len(changes) > 5
    assert max(changes.values()) == rounds
    results = [found for phone in phones if (found := phone.stored[RESULTS].get(phone.save.key))]
    [(kinds, scores, _places, ending)] = {
        (tuple(seat.kind for seat in found.seats), found.scores, found.places, found.ending)
        for found in results
    }
    assert (list(scores), ending) == (phones[0].scores, phones[0].match.record.digests()[1])
    counted = sorted(seat for found in results for seat in found.mine)
    assert counted == [seat for seat, kind in enumerate(kinds) if kind == "person"]
