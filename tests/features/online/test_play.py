"""Playing at an online table, whatever the network does."""

import json
from dataclasses import replace

import pytest
from nostr_sdk import Keys

from tests.support.network import CIPHER, START, World, finish_turn, mover_and_other
from trinketry import Match
from trinketry.app import effects as fx
from trinketry.cli.cipher import SdkCipher
from trinketry.engine import codec, link
from trinketry.engine.chain import chain_of
from trinketry.engine.public_key import public_key
from trinketry.features.online.messages import OnlineCommand
from trinketry.online import keys, signature
from trinketry.online.nostr import Conversation
from trinketry.online.overflow import MAX_BYTES
from trinketry.online.post import Post
from trinketry.online.traffic import Letter, Subscribe
from trinketry.ui.scene import scene_of

pytestmark = pytest.mark.slow

GAMES = ["whatnot", "wunderkammer"]


def alerts(phone):
    return [command for command in phone.commands if isinstance(command, fx.Alert)]


@pytest.mark.parametrize("game", GAMES)
def test_three_phones_finish_a_game_and_only_the_seat_to_move_has_buttons(game):
    world = World()
    phones = world.table(game, 3, pace="brisk")
    while not phones[0].scores:
        assert [bool(phone.moves()) for phone in phones] == [n == phones[0].match.to_move for n in range(3)]
        assert not any(phone.offers("hint") for phone in phones)
        world.play(phones, 1, pause=1.5)
    assert len({phone.code for phone in phones}) == 1
    assert len(world.relay.events) == 3


def test_a_tile_drawn_in_secret_is_named_only_on_its_own_phone():
    world = World()
    mover, other = mover_and_other(world.table())
    mover.click("move column 1")
    world.wait()
    hand = mover.model.table.match.state
    assert scene_of(mover.model, mover.model.table).state.hand == hand.hand
    assert scene_of(other.model, other.model.table).state.hand != hand.hand


@pytest.mark.parametrize("game", GAMES)
def test_two_who_are_never_open_together_finish_a_game(game):
    world = World()
    ann = world.host(game, 3)
    ann.fill("offer-2", "easy")
    world.wait()
    invitation = ann.invitation
    ann.close()
    bob = world.phone(invitation)
    bob.take(1)
    phone, other = bob, ann
    for _visit in range(200):
        finish_turn(phone)
        world.wait(1)
        phone.close()
        if ann.scores and bob.scores:
            break
        world.wait(3600)
        phone, other = other, phone
        phone.reload()
        world.wait()
    assert ann.scores == bob.scores != []


def test_home_lists_the_game_that_waits_and_the_title_and_an_alert_say_so():
    world = World()
    mover, other = mover_and_other(world.table())
    other.go("#/home")
    assert "Waiting for" in other.text
    assert other.shown.title == "Trinketry"
    before = len(alerts(other))
    finish_turn(mover)
    world.wait(5)
    assert "Your turn, round 1" in other.text
    assert other.shown.title == "Your turn · Trinketry"
    assert "Your turn" not in mover.shown.title
    [alert] = alerts(other)[before:]
    assert (alert.sounds, alert.notifies, alert.address) == (True, False, f"#/game/{mover.save.key}")
    other.click(alert.address)
    assert other.code == mover.code
    assert other.moves()


def test_delivered_is_said_only_once_a_relay_has_the_move():
    world = World()
    mover, other = mover_and_other(world.table())
    assert '<span id="delivery"></span>' in mover.html
    mover.lose_signal()
    finish_turn(mover)
    assert "Sending…" in mover.text
    world.wait(14)
    assert "Not delivered" in mover.text
    assert "No relay answers, so this device may be offline. The game is kept here" in mover.notices
    mover.reload()
    world.wait(60)
    assert "Not delivered" in mover.text
    assert other.code != mover.code
    mover.has_signal = True  # with no event to say so
    world.wait(76)
    assert "Move delivered" in mover.text
    assert not mover.notices
    assert other.code == mover.code


def test_with_no_relay_the_link_carries_the_game_and_the_table_goes_on_afterwards():
    world = World()
    phones = world.table()
    mover, other = mover_and_other(phones)
    world.relay.stop()
    finish_turn(mover)
    world.wait(5)
    mover.click("open share game", "send copy game", "close")
    other.go(mover.clipboard)
    assert other.moves()
    assert "Not delivered" in mover.text
    finish_turn(other)
    world.relay.start()
    world.play(phones)
    assert mover.code == other.code
    assert len(other.saves) == 1


def test_a_lobby_with_no_relay_offers_play_by_link():
    world = World()
    world.relay.stop()
    ann = world.host()
    assert "No relay answers, so this device may be offline." in ann.notices
    ann.click("go-by-link")
    assert (ann.save.online, ann.save.mine) == (None, (0,))
    dials = world.relay.dials
    world.wait(60)
    assert world.relay.dials == dials


@pytest.mark.parametrize("error", [-90, 0, 90])
def test_when_a_friend_last_moved_is_true_whatever_their_clock_says(error):
    world = World()
    mover, other = mover_and_other(world.table())
    other.click("open online")
    assert "has not moved yet" in other.text
    mover.clock_error = error
    finish_turn(mover)
    world.wait(2)
    assert "last move: just now" in other.text
    world.wait(190)
    other.send(OnlineCommand.REFRESH)
    assert "last move: 3 minutes ago" in other.text


def test_the_device_that_hands_over_plays_the_bot_and_another_does_after_five_seconds():
    world = World()
    ann = world.host("whatnot", 3)
    ann.fill("offer-2", "easy")
    bob = world.phone(ann.invitation)
    bob.take(1)
    ann.holding = bob.holding = True
    world.wait()
    while ann.match.to_move != 2:
        world.play([ann, bob], 1)
    [thinker] = [phone for phone in (ann, bob) if phone.pending]
    other = ann if thinker is bob else bob
    thinker.close()
    world.wait(4)
    assert not other.pending
    world.wait(1.5)
    other.settle()
    assert other.match.to_move != 2


def test_standing_orders_play_for_someone_who_has_gone():
    world = World()
    phones = world.table("wunderkammer", 3)
    _mover, other = mover_and_other(phones)
    other.click("open orders")
    other.click(*other.offers("leave-orders"))
    world.wait()
    other.close()
    rest = [phone for phone in phones if phone is not other]
    while rest[0].match.state.round == 1:
        world.play(rest, 1, patience=5)
    assert len(rest[0].match.state.cabinets[other.save.mine[0]]) == 1
    other.reload()
    world.wait()
    assert (other.code, other.notices) == (rest[0].code, "")
    assert f"{other.match.seats[other.save.mine[0]].name} picked the" in other.spoken[-1]


def test_a_move_that_is_displaced_is_reported_to_its_player_alone():
    world = World()
    mover, other = mover_and_other(world.table())
    mover.lose_signal()
    mover.click("move column 5")
    world.wait(125)
    other.give_to_bot(mover.save.mine[0])
    world.play([other], 3)
    mover.find_signal()
    world.wait(5)
    assert mover.code == other.code
    assert "that move is not in it" in mover.notices
    assert not other.notices
    mover.click("understood")
    assert "that move" not in mover.notices


def test_a_device_dials_only_for_a_game_in_play_or_one_that_ended_within_two_weeks():
    world = World()
    stranger = world.phone()
    stranger.click("quick whatnot")
    stranger.go("#/invite/whatnot")
    assert world.relay.dials == 0
    ann, bob = world.table()
    world.play([ann, bob])
    world.wait(5)
    ann.go("#/home")
    bob.close()
    dials = world.relay.dials
    ann.reload()
    world.wait(100)
    assert (world.relay.dials, world.relay.lines) == (dials + 1, [])
    world.wait(14 * 24 * 3600)
    dials = world.relay.dials
    ann.reload()
    bob.reload()
    world.wait(100)
    assert bob.scores
    assert (world.relay.dials, world.relay.lines) == (dials, [])


def test_a_last_move_made_offline_still_goes_after_a_reload():
    world = World()
    phones = world.table()
    while True:
        mover, other = mover_and_other(phones)
        mover.lose_signal()
        mover.play(1)
        if mover.scores:
            break
        mover.find_signal()
        world.wait(3)
    mover.has_signal, mover.address = True, "#/home"
    mover.reload()
    world.wait()
    assert other.scores
    world.wait(3)
    assert not mover.lines


def test_an_old_ending_that_the_relay_forgot_is_posted_again_from_the_share_panel():
    world = World()
    phones = world.table()
    while True:
        mover, other = mover_and_other(phones)
        other.lose_signal()
        mover.play(1)
        world.wait()
        if mover.scores:
            break
        other.find_signal()
        world.wait(3)
    for phone in phones:
        phone.close()
    world.wait(15 * 24 * 3600)
    mover.reload()
    other.reload()
    world.relay.stop()
    world.relay.start()
    other.find_signal()
    world.wait(10)
    assert not other.scores
    mover.click("open online")
    world.wait()
    assert other.scores == mover.scores


def _mishap(world, phones):
    phone, relay = world.dice.choice(phones), world.dice.choice(list(world.relays.values())[1:])
    match world.dice.randrange(12):
        case 0:
            relay.stop()
            world.at(world.time + world.dice.uniform(0, 20), relay.start)
        case 1:
            phone.lose_signal()
            world.at(world.time + world.dice.uniform(0, 30), phone.find_signal)
        case 2:
            phone.reload()
        case 3:
            phone.clock_error = world.dice.choice([-90, 0, 90])
        case 4 | 5 | 6:
            phone.hear()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_no_move_is_lost_to_dead_slow_or_forgetful_relays_sleep_reloads_tabs_or_clocks(game, seed):
    world = World(relays=3, seed=seed, lag=0.2)
    dead, limited, _sound = world.relays.values()
    dead.stop()
    limited.per_minute = 6
    phones = [world.host(game, 3)]
    for seat in (1, 2):
        phones.append(world.phone(phones[0].invitation))
        world.wait(3)
        phones[-1].take(seat)
    tabs = [*phones, world.phone(phones[1].address, phones[1].store)]
    made = []
    for _step in range(5000):
        if all(tab.shows_the_end for tab in tabs):
            break
        tab = world.dice.choice(tabs)
        if tab.choices:
            tab.send(f"move {world.dice.choice(tab.choices)}")
            if tab.save.online.held_from is None:  # of two tabs' held steps, only one can stand
                made.append(tab.model.table.match.record)
        _mishap(world, tabs)
        world.wait(world.dice.choice([0, 0.1, 1] if any(tab.choices for tab in tabs) else [1, 10]))
    assert len({tab.code for tab in tabs}) == 1
    assert tabs[0].scores
    assert all(tabs[0].match.record.continues(record) for record in made)


@pytest.mark.parametrize(("outage", "wait"), [(1, 4), (7, 13), (300, 76)])
def test_a_relay_that_comes_back_empty_is_filled_again_at_the_next_dial(outage, wait):
    world = World()
    mover, other = mover_and_other(world.table())
    world.wait(30)
    world.relay.stop()
    finish_turn(mover)
    world.wait(outage)
    world.relay.start()
    world.wait(wait)
    assert other.code == mover.code
    assert other.moves()


def test_an_idle_table_posts_nothing():
    world = World(relays=3)
    phones = world.table("wunderkammer", 3)
    world.play(phones, 10, pause=3)
    before = [(relay.dials, len(relay.taken)) for relay in world.relays.values()]
    assert len(set(before)) == 1
    world.wait(600)
    assert [(relay.dials, len(relay.taken)) for relay in world.relays.values()] == before


def bad_texts(phone):
    good = json.loads(Post.of(phone.code, phone.save.online).to_texts(START)[0])
    record = phone.match.record
    renamed = record.amended_to(replace(record, seats=tuple(s._replace(name="Zed") for s in record.seats)))
    changes = [
        {"code": codec.encode(replace(renamed, moves=(*record.moves, *[120] * 300)))},
        {"code": codec.encode(replace(renamed, moves=(120,)))},
        {"code": Match.new("whatnot", 2).code()},
        {"code": codec.encode(replace(renamed, seed=1))},
        {"code": phone.code[:-1]},
        {"code": "x" * 9000},
        *({name: value} for name in good for value in (None, [], {}, "x", 1e999, [[7, 9, 9, "a"]], [[0]])),
        *(
            {"claims": [claim._replace(**change)]}
            for claim in phone.save.online.claims
            for change in (
                *({"number": number} for number in (2**60, True, 5)),
                *({"person": person} for person in ("a", "a" * 64)),
                *({field: "A" * 86} for field in ("signature", "consent")),
                {"seat": -1},
                {"giver": ""},
            )
            if claim.seat
        ),
        {"names": ["bad\x00name", ""]},
        {"names": ["\ud800", ""]},
        {"names": ["Z" * 41, ""]},
        {"names": "ZZ"},
    ]
    return ["{", "[]", "null", "[" * 9000, "x" * 20_000, *(json.dumps(good | change) for change in changes)]


def test_a_bad_post_harms_nothing():
    world = World()
    phones = world.table()
    world.play(phones, 3)
    before = [(phone.code, phone.save.online.claims) for phone in phones]
    for text in bad_texts(phones[0]):
        world.post(phones[0], text)
        assert [(phone.code, phone.save.online.claims) for phone in phones] == before, text[:300]
        assert not any(phone.notices for phone in phones)
    world.post(phones[0], bad_texts(phones[0])[5])
    world.play(phones)


@pytest.mark.parametrize("change", [{"version": 3}, {"code": link.wrap(b"\1\2\3", version=2)}])
def test_a_post_from_a_newer_release_asks_for_an_update_once(change):
    world = World()
    ann, bob = world.table()
    text = json.dumps(json.loads(Post.of(ann.code, ann.save.online).to_texts(START)[0]) | change)
    world.post(ann, text)
    assert "newer version" in ann.notices
    ann.click("dismiss")
    world.post(ann, text)
    assert not ann.notices
    world.play([ann, bob])


def test_a_signature_names_its_person_for_one_text_at_one_table():
    cipher, key = SdkCipher(), "07" * 32
    message = signature.signed(cipher, key, "here", "{민수}")
    person = Keys.parse(key).public_key().to_hex()
    assert signature.checked(cipher, "here", message) == (person, "{민수}")
    other = public_key(bytes([8]) * 32) + message[64:]
    for mailbox, text in [("there", message), ("here", message + " "), ("here", other), ("here", "{}")]:
        assert signature.checked(cipher, mailbox, text)[0] == ""


def test_the_read_key_opens_posts_and_cannot_make_one():
    secret, cipher = "ab" * 16, SdkCipher()
    conversation = Conversation(1, cipher)
    conversation.write(Subscribe(1, 1, frozenset([secret])))
    letter = Letter(1, secret, "slot", 5, "x" * MAX_BYTES)
    event = json.loads(*conversation.write(letter))[1]
    assert len(event["content"]) <= 4096
    assert cipher.open(keys.read_key(secret), json.dumps(event)) == letter.text
    assert cipher.open(keys.post_key(secret), json.dumps(event)) == ""
    assert conversation.read(json.dumps(["EVENT", "1", event])) == letter
    other = json.loads(cipher.seal(*[keys.read_key(secret)] * 2, json.dumps(event | {"content": "other"})))
    for changed in (other, other | {"pubkey": event["pubkey"]}, event | {"content": other["content"]}):
        assert conversation.read(json.dumps(["EVENT", "1", changed])) is None


def test_frames_that_are_not_letters_for_this_table_are_dropped():
    secret, conversation = "ab" * 16, Conversation(1, CIPHER)
    conversation.write(Subscribe(1, 1, frozenset([secret])))
    event = json.loads(*conversation.write(Letter(1, secret, "slot", 5, "text")))[1]
    assert conversation.read(json.dumps(["EVENT", "t", event])) == Letter(1, secret, "slot", 5, "text")
    changes = [
        {name: value} for name in ("pubkey", "content", "tags", "created_at") for value in (None, "x", [[]])
    ]
    frames = [["EVENT", "t", event | change] for change in [*changes, {"content": event["content"] * 9000}]]
    for frame in [
        *frames,
        ["EVENT"],
        ["OK", "other", True],
        ["OK", "", True],
        ["NOTICE", "hello"],
        {},
        5,
        [],
    ]:
        assert conversation.read(json.dumps(frame)) is None, frame
    assert conversation.read("[" * 15_000) is None


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_post_reveals_a_value_before_its_choice_is_made(game):
    """So posts foresee no more than the links of tests/engine/test_sealed_properties.py do."""
    world = World()
    phones = world.table(game, 3)
    chains = [chain_of(phone.key, phone.match.id, seat) for seat, phone in enumerate(phones)]
    for _ in range(30):
        world.step(phones)
        texts = [event["content"][8 + signature.LENGTH :] for event in world.relay.events.values()]
        records = [codec.decode(json.loads(text)["code"]) for text in texts]
        posted = {value for record in records for value in (*record.stirs.values(), *record.pledges.values())}
        assert posted <= {stir for phone in phones for stir in phone.match.record.stirs.values()}
        to_come = [chain.at(place).value.hex() for chain in chains for place in range(1, 40)]
        assert not [value for value in to_come if value in "".join(texts)]
    assert len(posted) > 20
