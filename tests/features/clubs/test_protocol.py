"""A club's rows and pages: how they merge, who can write them, and what they cost a relay."""

import json
from collections import Counter
from random import Random

import pytest

from tests.features.clubs import clubs
from tests.features.clubs.clubs import club_of, founded, join, link_of, put_on_relay, standings, type_result
from tests.support import ROOT
from tests.support.driver import DictStore
from tests.support.network import START, World
from tools.relays import SdkRelay
from trinketry.cli.cipher import SdkCipher
from trinketry.online import keys
from trinketry.online.club import ledger, rows
from trinketry.online.club.club import Invitation
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import (
    ClubResult,
    Course,
    DailyScore,
    Finish,
    Identity,
    LinkChoice,
    Member,
    Opening,
    Start,
    Withdrawal,
    ref,
)
from trinketry.online.overflow import MAX_BYTES
from trinketry.storage.kinds import identity
from trinketry.storage.kinds.clubs import CLUBS, HISTORIES

IDS = [digit * 64 for digit in "abc"]


def random_row(dice):
    """Make a row from so few values that many share a key."""
    by, game_id, time = dice.choice(IDS), dice.choice("ab") * 12, START + dice.randrange(3)
    seats = tuple(Finish(ref(person), dice.randrange(2), 1) for person in IDS[:2])
    ranks = (dice.randrange(2) for _ in range(3))
    entries = [
        Member(by, START, time, "0" * 8, dice.random() < 0.5, dice.choice(["Ann", "안나"])),
        Opening(by, game_id, time, "0" * 8, "whatnot", 0, dice.randrange(2, 5), invited=(ref(by),)),
        Start(game_id, time),
        DailyScore(by, time, 5, "whatnot", dice.randrange(3), False),
        ClubResult(dice.choice(["", by]), game_id, time, "wunderkammer", *ranks, seats),
        Withdrawal(by, game_id, time),
        Identity(by, ref(IDS[0]), ref(IDS[1]), time, dice.random() < 0.5),
        LinkChoice(by, time, "0" * 8, dice.choice([*Course])),
    ]
    row = rows.written(dice.choice(entries))
    return row._replace(text=f"{row.text}.{dice.choice('AB') * 86}") if row.signer else row


@pytest.mark.parametrize("seed", range(20))
def test_merging_is_a_join_and_a_ledger_reads_back_as_it_was_written(seed):
    dice = Random(seed)
    made = [random_row(dice) for _ in range(60)]
    whole = Ledger().joined(made)
    dice.shuffle(made)
    one, other = Ledger().joined(made[:40]), Ledger().joined(made[25:])
    assert one.joined(other.rows.values()) == other.joined(one.rows.values()) == whole
    assert whole.joined(made) is whole
    assert Ledger.from_text(whole.to_text()) == whole


def test_any_damaged_row_is_read_or_refused_and_never_raises_anything_else():
    dice, outcomes = Random(0), Counter()
    for _ in range(2000):
        text = random_row(dice).text
        at = dice.randrange(len(text))
        try:
            row = rows.parsed(
                text[:at] + dice.choice(["", "A", "/", "é", "zz"]) + text[at + dice.randrange(9) :]
            )
        except rows.BadRowError:
            outcomes["refused"] += 1
        else:
            outcomes["read"] += row.key[0] in "mosdrwil"
    assert outcomes.total() == 2000
    assert min(outcomes.values()) > 50


def test_a_flood_of_rows_stops_at_the_cap_and_displaces_nothing(monkeypatch):
    monkeypatch.setattr(ledger, "MAX_HISTORY_ROWS", 10)
    made = clubs.made_up_results([ref(person) for person in IDS], 30)
    assert [*Ledger().joined(made[:5]).joined(made[::-1]).rows.values()] == [*made[:5], *made[:-6:-1]]


def test_the_frozen_rows_about_people_and_links_still_mean_the_same():
    seats = Finish(ref(IDS[0]), 7, 1), Finish(ref(IDS[1]), 29, 2, True)
    texts = json.loads((ROOT / "tests/samples/club-rows-1.json").read_text())
    assert [rows.parsed(text).entry for text in texts] == [
        Identity(IDS[0], ref(IDS[1]), ref(IDS[2]), START, True),
        *(LinkChoice(IDS[0], START, "12345678", course) for course in Course),
        ClubResult("", "a" * 12, START, "whatnot", 60, 0, 5, seats),  # in which a player resigned
    ]


def test_the_frozen_samples_still_open():
    sample = json.loads((ROOT / "tests/samples/club-1.json").read_text())
    link = Invitation.from_code(sample["code"])
    assert (link.code, link.name) == (sample["code"], "Thursdays")
    world = World()
    world.cipher, world.time = SdkCipher(), sample["time"]
    stored = world.phone(f"#/club/{link.id}", DictStore(sample["storage"]))
    stored.close()
    world.relay.events = {}
    for event in sample["events"]:
        world.relay.store(event)
    newcomer = join(world.phone(), "#" + sample["code"], "Dan")
    world.wait(1)
    assert standings(newcomer) == standings(stored) | {"Dan": (0, 0)}
    assert standings(stored) == {"Ann": (3, 2), "Bob": (3, 1)}
    for phone in (stored, newcomer):
        assert "Withdrawn by Bob" in phone.text
        assert "Score A Ann 41" in phone.text
        assert "Opened by Bob, 2 seats In play" in phone.text


def test_what_a_relay_stores_has_no_name_score_or_lasting_id_and_every_post_fits():
    world = World()
    world.cipher, world.relay.max_content = SdkCipher(), 4095
    [ann] = founded(world, 1)
    first = club_of(ann)
    type_result(ann, Ann=7777, Guest=1)
    ann.click("club-confirm")
    clubs.start(ann, "Ann", "Zanzibar")
    for number in range(15):  # more than a page
        type_result(ann, Ann=7777, Guest=number)
        ann.click("club-confirm")  # to confirm so high a score
    world.wait(3)
    events = list(world.relay.events.values())
    assert (world.relay.refused, len(events), len({event["pubkey"] for event in events})) == (0, 5, 4)
    assert all([tag[0] for tag in event["tags"]] == ["d", "expiration"] for event in events)
    assert {event["tags"][0][1] for event in events} == {"0", "1"}
    readable = [first.id, first.link.secret, ref(first.member), "Zanzibar", '"Ann', "club1 "]
    readable += [row.text[:20] for club in ann.model.listing.clubs for row in club.board.rows.values()]
    assert not [text for text in readable if text in json.dumps(events)]


def forged(world, phone, entry, club_id=None):
    """Post a row in a free slot, signed with the phone's key whomever it names, and also unsigned."""
    club, row = club_of(phone), rows.written(entry)
    key = identity.by_public_id(phone.stored)[club.member]
    row = rows.signed(row, key, club_id or club.id) if row.signer else row
    secret = club.link.history_secret if row.is_history else club.link.board_secret
    put_on_relay(
        world, secret, str(100 + len(world.relay.events)), f"club1 {row.text} {row.text.split('.')[0]}"
    )
    world.wait(1)


def test_nobody_can_rename_remove_or_score_for_another_or_withdraw_a_game_that_is_not_theirs():
    world = World()
    ann, bob, cat = founded(world, 3)
    type_result(ann, Ann=5, Bob=4)
    world.wait(1)
    before, own, [result] = ann.text, club_of(bob).own, ann.model.listing.history.every(ClubResult)
    later = own._replace(time=own.time + 9)
    for entry in (
        later._replace(name="Fool"),
        later._replace(has_left=True),
        DailyScore(own.by, START, ann.today.toordinal(), "whatnot", 1, False),
        Opening(own.by, "a" * 12, START, own.link, "whatnot", 0, 2),
        Withdrawal(own.by, result.id, START),
        Withdrawal(club_of(cat).member, result.id, START),
        result._replace(id="b" * 12),
        result._replace(by="", moves=999, seats=result.seats[:1]),
    ):
        forged(world, cat, entry)
    forged(world, bob, later._replace(name="Elsewhere"), club_id="another club")
    assert ann.text == before
    forged(world, bob, later._replace(name="Robert"))
    assert standings(ann)["Robert"] == (1, 0)


def test_garbage_harms_nothing_and_a_newer_releases_pages_and_rows_are_kept():
    world = World()
    ann, _bob = founded(world)
    secret, [row] = club_of(ann).link.history_secret, clubs.made_up_results(list(club_of(ann).members()), 1)
    pages = ["club2 anything", "club1 " + "x" * MAX_BYTES, f"club1 zTGF0ZXI ?! {row.text} {row.text}", "{}"]
    put_on_relay(world, secret, "0", pages[0])
    put_on_relay(world, secret, "1", pages[1], ahead=800)
    put_on_relay(world, secret, "2", "")  # which cannot be decrypted
    world.relay.events[keys.author(secret), "2"]["created_at"] += 99
    put_on_relay(world, secret, "3", pages[2])
    put_on_relay(world, secret, "many words", pages[3])
    world.wait(1)
    assert "has a newer version" in ann.notices
    type_result(ann, Ann=5, Bob=4)
    world.wait(30)
    stored = [world.relay.events[keys.author(secret), slot]["content"][8:] for slot in "013"]
    assert stored[:2] == pages[:2]
    assert stored[2].split()[:-1] == ["club1", row.text, "zTGF0ZXI"]
    cat = join(world.phone(), link_of(ann), "Cat")
    world.wait(1)
    assert standings(cat) == standings(ann)
    assert standings(cat)["Ann"][0] == 2


@pytest.mark.parametrize("seed", range(3))
def test_members_who_are_seldom_on_together_converge_though_relays_forget(seed):
    world, dice, entered = World(relays=2, seed=seed), Random(seed), Counter()
    phones = founded(world, 4)
    for phone in phones:
        phone.close()

    def visit(*visitors):
        for phone in visitors:
            phone.reload()
        world.wait(20)

    for night in range(10):
        visit(*(present := dice.sample(phones, dice.choice([1, 1, 2]))))
        winner, loser = dice.sample(clubs.NAMES[:4], 2)
        for phone in present:  # both enter the one game, in the same second
            type_result(phone, **{winner: 50 + night, loser: 10})
        entered.update([winner, loser])
        world.wait(dice.choice([0, 2]))
        for phone in present:
            phone.close()
        for relay in world.relays.values():
            relay.events = relay.events if dice.random() < 0.4 else {}
        world.wait(dice.randrange(3 * 24 * 3600))
    for phone in phones * 2:
        visit(phone)
        phone.close()
    emptied = join(world.phone(), link_of(phones[0]), "Eve")
    world.wait(2)
    assert {name: games for name, (games, _wins) in standings(emptied).items() if games} == entered
    assert all(standings(phone) | {"Eve": (0, 0)} == standings(emptied) for phone in phones)


def history_posts(relay, secret):
    """Count from now on the posts that a relay takes for one mailbox."""
    counted, accept = [], relay.accept
    relay.accept = lambda line, event: (
        counted.append(event["pubkey"] == keys.author(secret)),
        accept(line, event),
    )
    return counted


@pytest.mark.slow
def test_a_game_that_four_phones_finish_costs_the_club_one_post_on_each_relay():
    world = World(relays=2, lag=0.3)
    *players, eve = founded(world, 5)
    world.wait(5)
    players[0].click("club-table whatnot")
    world.wait(3)
    for seat, phone in enumerate(players[1:], 1):
        phone.click(*clubs.open_tables(phone))
        world.wait(2)
        phone.click(f"sit {seat}")
    counts = [history_posts(relay, club_of(eve).link.history_secret) for relay in world.relays.values()]
    world.play(players, pause=0.7)
    before = [sum(relay.posts.values()) for relay in world.relays.values()]
    world.wait(120)
    assert [sum(count) for count in counts] == [1, 1]
    assert all(sum(r.posts.values()) <= n + 1 for r, n in zip(world.relays.values(), before, strict=True))
    for phone in players:
        clubs.show(phone)
        assert standings(phone) == standings(eve)
    assert [games for games, _wins in standings(eve).values()] == [1, 1, 1, 1, 0]


def test_of_two_endings_the_longer_stands_and_of_equals_the_tables_own():
    world = World()
    ann, bob = founded(world)
    ann.click("club-table wunderkammer")
    world.wait(1)
    bob.click(*clubs.open_tables(bob))
    world.wait()
    bob.click("sit 1")
    world.play([ann, bob], pause=0.2)
    clubs.show(bob)
    world.wait(5)
    [real], expected = bob.model.listing.history.every(ClubResult), standings(bob)
    wrong = real._replace(ending=1, revision=3, seats=tuple(seat._replace(place=2) for seat in real.seats))
    for rival, revision in ((wrong._replace(moves=real.moves - 1), 0), (wrong, 4)):
        forged(world, bob, rival)
        world.wait(5)
        assert bob.model.listing.history.every(ClubResult) == [real._replace(revision=revision)]
        assert standings(bob) == expected


@pytest.mark.slow
def test_one_member_repairs_a_relay_that_has_forgotten_and_a_newcomer_pages_through_it_all():
    world = World()
    phones = founded(world, 4)
    for phone in phones:
        clubs.give_history(phone.app.library.store, 4000)
        phone.go("#/home")
    world.relay.stop()
    world.relay.start()
    world.relay.posts.clear()
    world.wait(200)
    pages = len(world.relay.events)
    assert pages > 110  # so one batch is not enough
    assert sum(world.relay.posts.values()) <= pages + 3
    assert max(len(event["content"]) - 8 for event in world.relay.events.values()) <= MAX_BYTES
    eve = world.phone()
    join(eve, "#" + club_of(phones[0]).link.code, "Eve")
    world.wait(10)
    assert [games for games, _wins in standings(eve).values()] == [4000] * 4 + [0]
    key = HISTORIES.key(club_of(eve).id)
    assert eve.store.changes.count(key) <= 9  # once for each doubling
    assert len(eve.store.data[key]) < 77 * 4000
    assert world.relay.posts[eve] == 1


def test_five_clubs_share_one_socket_and_keep_to_the_limits_on_dials_and_posts():
    world = World(relays=3)
    good, dead, limited = world.relays.values()
    dead.stop()
    ann = world.phone()
    links = [clubs.start(ann, title=str(number)) for number in range(5)]
    world.wait(5)
    clubs.give_history(ann.app.library.store, 100)
    stores = [ann.store, *(DictStore() for _ in range(3))]
    ann.close()
    for relay in world.relays.values():
        relay.dialled.clear()
    limited.per_minute, limited.taken = 8, []
    phones = [world.phone("#/home", store) for store in stores]
    for phone, name in zip(phones[1:], clubs.NAMES[1:], strict=False):
        for link in links:
            join(phone, link, name)
    world.wait(60)
    in_first_minute = dead.dials
    world.wait(240)
    assert good.dials == limited.dials == 4
    assert in_first_minute <= 4 * 7
    assert dead.dials - in_first_minute <= 4 * 5
    assert limited.refused <= 4 * 3
    assert all(len(line.requests) <= 8 for line in good.lines)
    assert all(len(c.members()) == 4 for phone in phones for c in phone.stored[CLUBS].every().values())
    assert all(len(h.rows) == 100 for phone in phones for h in phone.stored[HISTORIES].every().values())


def test_a_history_is_left_alone_until_it_is_needed_and_a_refused_request_is_tried_again():
    world = World()
    ann, bob = founded(world)
    bob.go("#/home")
    bob.reload()
    type_result(ann, Ann=2, Bob=1)
    world.wait(5)
    assert not bob.stored[HISTORIES].every()
    world.relay.closing = "error: too many subscriptions"
    clubs.show(bob)
    world.wait(5)
    assert "Catching up" in bob.text
    world.relay.closing = ""
    world.wait(80)
    assert standings(bob) == standings(ann)
    assert sum(phone is bob for phone, _time in world.relay.dialled) == 2


def test_a_repair_waits_while_a_game_is_played_so_that_no_rate_limit_holds_up_its_moves():
    world = World()
    ann, _bob = founded(world)
    ann.click("club-table whatnot")
    world.wait(2)
    clubs.give_history(ann.app.library.store, 500)
    world.relay.posts.clear()
    world.wait(150)
    assert world.relay.posts[ann] <= 2
    clubs.show(ann)
    world.wait(30)
    assert club_of(ann).checked


@pytest.mark.slow
def test_a_phone_that_has_lost_its_storage_gets_a_long_history_back_from_a_real_relay():
    with SdkRelay() as relay:
        world = World(real=[relay.url])
        ann, bob = founded(world)
        link = link_of(bob)
        bob.close()
        clubs.give_history(ann.app.library.store, 5000)
        type_result(ann, Ann=2, Bob=1)
        world.wait(150)
        bob = join(world.phone(), link, "Bob")
        world.wait(5)
        world.relay.stop()
        assert len(relay.events()) > 100
    assert standings(bob) == standings(ann)
    assert [games for games, _wins in standings(bob).values()] == [5001, 5001, 0]
