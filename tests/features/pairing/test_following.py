"""What follows a person between paired devices, at pairing and afterwards."""

from tests.features.clubs import clubs
from tests.features.clubs.clubs import club_of, founded, join, link_of, open_tables, standings, type_result
from tests.features.pairing.pairing import answer, confirm, pair, show_code
from tests.support.friends import leave_orders
from tests.support.network import World, finish_turn, mover_and_other
from trinketry.app.sync import load_table
from trinketry.online.club.club import MAX_CLUBS
from trinketry.storage.kinds import identity, people
from trinketry.storage.kinds.daily_results import DAILY_RESULTS, DailyResult


def invite(phone, name="Ann"):
    phone.go("#/invite/whatnot")
    phone.fill("own-name", name)
    phone.click("form players 2", "invite")


def resume(phone, key):
    phone.go(f"#/game/{key}")
    return phone


def club_names(phone):
    return sorted(club.link.name for club in phone.model.listing.clubs)


def test_a_live_table_is_played_from_either_and_moving_on_both_at_once_leaves_one_game():
    world = World()
    ann, bob = world.table("wunderkammer")
    key = ann.save.key
    world.play([ann, bob], moves=3)
    laptop = resume(pair(ann), key)
    resume(ann, key)
    assert (laptop.code, laptop.save.mine) == (ann.code, (0,))
    assert laptop.save.online.maker == bob.save.online.maker == ann.save.online.signer[:16]
    world.play([laptop, bob], moves=4)
    while mover_and_other([ann, bob])[0] is bob or len(ann.moves()) < 2:
        world.step([ann, bob])
    made = ann.match.moves_made
    ann.click(f"move {ann.moves()[0]}")
    laptop.click(f"move {laptop.moves()[-1]}")
    for phone in (ann, laptop):
        finish_turn(phone)
    world.wait(5)
    assert ann.code == laptop.code == bob.code
    assert ann.match.moves_made > made
    assert sum("that move is not in it" in phone.text for phone in (ann, laptop)) == 1
    assert [len(phone.saves) for phone in (ann, laptop, bob)] == [1, 1, 1]
    assert "device" not in bob.notices
    assert laptop.save.people[0] == people.load(laptop.stored).owner


def test_orders_that_are_left_and_changed_on_my_other_device_are_no_news():
    world = World()
    _mover, phone = mover_and_other(world.table("wunderkammer"))
    key = phone.save.key
    laptop = resume(pair(phone), key)
    resume(phone, key).send("dismiss")
    left = []
    for limit in (0, 1):
        leave_orders(laptop, limit=limit)
        world.wait(3)
        left.append(phone.match.record.orders)
        assert (phone.code, phone.notices) == (laptop.code, "")
    assert {} != left[0] != left[1]


def test_a_seat_taken_later_at_a_clubs_table_is_mine_on_both_and_they_are_one_member():
    world = World()
    ann, bob = founded(world)
    laptop = pair(ann)
    for sitter, other in ((laptop, ann), (ann, laptop)):
        clubs.show(bob)
        bob.click("club-table whatnot")
        world.wait(1)
        for phone in (sitter, other):
            phone.go("#/home")
        sitter.click(*open_tables(sitter))
        world.wait()
        sitter.click("sit 1")
        world.wait(2)
        assert not open_tables(other)
        other.click(f"#/game/{bob.save.key}")
        assert (other.save.mine, other.code) == ((1,), bob.code)
        assert other.save.online.signer == club_of(ann).member
        assert sitter.save.online.maker == club_of(bob).member[:16]
    clubs.show(bob)
    assert list(standings(bob)) == ["Ann", "Bob"]
    assert not bob.offers("club-same")


def test_clubs_new_links_names_and_leaving_follow_both_ways_though_the_two_are_never_on_together():
    def hand_over(done, other):
        world.wait(2)
        done.close()
        other.reload()
        world.wait(3)

    world = World()
    [bob] = founded(world, 1)
    phone = world.phone()
    laptop = pair(phone, name="Cat")
    phone.close()
    join(laptop, link_of(bob), "Cat").click("open club menu")
    laptop.fill("member-name", "Kit")
    laptop.click("club-rename", "open club menu", "open club new-link", "club-new-link")
    link = link_of(laptop)
    hand_over(laptop, phone)
    clubs.show(phone)
    assert link_of(phone) == link
    phone.click("club-table whatnot")
    assert phone.save.online.signer == club_of(laptop).member
    clubs.show(phone)
    phone.click("open club menu", "open club leave", "club-leave")
    hand_over(phone, laptop)
    assert "You have left Ann’s club on your other device" in laptop.notices
    hand_over(laptop, phone)
    assert club_names(phone) == club_names(laptop) == []
    join(phone, link, "Kit")
    hand_over(phone, laptop)
    assert club_names(laptop) == ["Ann’s club"]


def test_a_deleted_table_stays_deleted_and_after_unpairing_nothing_follows():
    world = World()
    ann = world.host()
    laptop = pair(ann)
    laptop.app.library.remove(laptop.saves[0].key)
    invite(ann)
    world.wait(2)
    laptop.reload()
    world.wait(2)
    assert [save.key for save in laptop.saves] == [ann.save.key]
    laptop.click(*laptop.offers("unpair"))
    invite(ann)
    world.wait(2)
    assert len(laptop.saves) == 1


def test_the_same_person_on_the_second_device_keeps_their_seats_and_becomes_one_member():
    world = World()
    phone, bob = founded(world)
    laptop = join(world.phone(), link_of(bob), "Annie")
    world.wait(1)
    type_result(phone, Ann=2, Bob=1)
    type_result(laptop, Annie=1, Bob=2)
    invite(laptop, "Annie")
    key, held = laptop.save.key, identity.by_public_id(laptop.stored)
    answer(laptop, show_code(phone))
    assert "I am Annie" in laptop.text
    confirm(phone, laptop)
    assert held.items() < identity.by_public_id(laptop.stored).items()
    assert standings(bob) == {"Ann": (2, 1), "Bob": (2, 1)}
    assert not bob.offers("club-same")
    assert club_of(laptop).member == club_of(phone).member
    assert resume(phone, key).save.mine == resume(laptop, key).save.mine == (0,)
    invite(phone, "Annie")
    assert phone.save.online.signer == club_of(phone).member


def test_someone_elses_device_stays_theirs_and_none_of_theirs_leaves_it():
    world = World()
    ann, tablet = world.host(), world.host(name="Dad")
    link = clubs.start(tablet, "Dad", "Family")
    clubs.start(tablet, "Dad")
    join(ann, link, "Ann")
    held = identity.by_public_id(tablet.stored)
    pair(ann, tablet, choice="pair-confirm")
    known = people.load(tablet.stored)
    assert known.name(known.owner) == "Dad"
    assert held.items() < identity.by_public_id(tablet.stored).items()
    assert (len(tablet.saves), len(ann.saves), club_names(ann)) == (2, 1, ["Family"])
    assert "Someone else is in Family on this device" in tablet.notices
    assert all(club.member in held for club in tablet.model.listing.clubs)
    assert held.keys().isdisjoint(identity.by_public_id(ann.stored))
    invite(tablet, "Dad")
    assert tablet.save.online.signer in held
    invite(tablet, "Ann")
    assert tablet.save.online.signer in identity.by_public_id(ann.stored)


def test_a_game_by_link_is_copied_with_its_seat_and_one_against_bots_is_not():
    world = World()
    ann = world.phone()
    ann.set_up("whatnot", ["person", "easy"], ["Ann"])
    ann.set_up("wunderkammer", ["person", "friend"], ["Ann", "Bob"])
    finish_turn(ann)
    ann.copy_link()
    before = ann.save
    [save] = pair(ann).saves
    assert (save.code, save.mine, save.guessed, save.unsent) == (before.code, (0,), False, False)


def test_eight_clubs_and_twenty_tables_go_in_posts_that_fit_and_a_ninth_club_is_reported():
    world = World()
    world.relay.stop()
    ann = world.phone()
    for number in range(MAX_CLUBS):
        clubs.start(ann, "Ann", f"{number}" + "가" * 19)
    for _table in range(20):
        invite(ann)
    laptop = world.phone()
    clubs.start(laptop, "Dad")
    link = show_code(ann)
    world.relay.is_up, world.relay.max_content = True, 2560 + 8  # which NIP-44 turns into under 4,096
    for phone in (ann, laptop):
        phone.find_signal()
    answer(laptop, link)
    world.wait(5)
    confirm(ann, laptop, "pair-confirm")
    assert (len(laptop.saves), len(club_names(laptop)), world.relay.refused) == (20, MAX_CLUBS, 0)
    assert all(save.mine == (0,) for save in laptop.saves)
    assert "is not here: a device can be in 8 clubs" in laptop.notices


def test_a_daily_deal_that_a_club_has_my_score_at_is_no_first_try_on_my_other_device():
    world = World()
    [phone] = founded(world, 1)
    laptop = pair(phone)
    names = [f"{game}/{phone.today}" for game in ("whatnot", "wunderkammer")]
    laptop.app.library.store[DAILY_RESULTS].put(names[1], DailyResult("b" * 12, 1))  # begun already
    for name in names:
        phone.app.library.store[DAILY_RESULTS].put(name, DailyResult("a" * 12, 1, score=41, place=1, par=50))
    for device in (phone, laptop):
        device.go("#/daily")
        world.wait(1)
    assert [device.text.count("on another device") for device in (phone, laptop)] == [0, 2]
    assert "Play today’s deal" not in laptop.text
    laptop.click("daily whatnot")
    for device, is_marked in ((phone, False), (laptop, True)):
        results = device.app.library.store[DAILY_RESULTS]
        assert [results.get(name).assisted for name in names] == [is_marked] * 2


def test_a_newly_paired_device_replays_only_what_followed_my_last_move():
    world = World()
    ann, bob = world.table("wunderkammer")
    while ann.save.summary.round < 3 or not ann.choices:
        world.step([ann, bob])
    match, laptop = ann.match, pair(ann)
    world.wait(2)
    table = load_table(laptop.app, ann.save.key).with_news_marked()
    own = max(frame.moves for frame in match.frames if frame.had_choice and frame.actor == 0)
    assert (table.save.seen, table.save.code) == (0, match.code())
    assert table.news_from == (match.frame_after(own) + 1 if own < match.moves_made else 0)
