"""Programs that hold the invitation, a player's key or a former one, and what the signatures deny them."""

import json
from dataclasses import replace
from functools import reduce
from itertools import permutations
from random import Random

import pytest
from nostr_sdk import Event, Keys

from tests.support.network import START, World, finish_turn, mover_and_other
from tests.support.second_client import SecondClient
from trinketry import Match
from trinketry.cli.cipher import SdkCipher
from trinketry.engine import codec
from trinketry.engine.chain import chain_of, commitment
from trinketry.engine.public_key import public_key, sign, verify
from trinketry.engine.record import Seat
from trinketry.games.wunderkammer.rules.orders import StandingOrders
from trinketry.online import consent, signature
from trinketry.online.keys import for_watching
from trinketry.online.overflow import MAX_BYTES
from trinketry.online.post import Post
from trinketry.online.seats import NOBODY, Ask, Claim, Moved, joined_claims
from trinketry.plain_json import LARGEST_NUMBER
from trinketry.storage.kinds.results import RESULTS

pytestmark = pytest.mark.slow

STRANGER, ACCOMPLICE = bytes([9]) * 32, bytes([8]) * 32


def claim_at(phone, seat, number, key=STRANGER, giver=None, time=0):
    """A backdated claim with a right signature, and with a consent if a giver's key is named."""
    secret, chain = phone.save.online.secret, commitment(key, phone.save.key, seat)
    claim = consent.signed(secret, Claim(seat, number, time, public_key(key), chain), key)
    return consent.agreed(secret, claim, giver) if giver else claim


def forge(world, phone, key, claims=(), match=None, **changes):
    """Post the table as a phone has it, with more claims or another game, under any key."""
    post = Post.of(phone.code, phone.save.online)
    post = post._replace(
        record=match.record if match else post.record, claims=post.claims | {*claims}, **changes
    )
    text, pages = post.to_texts(START)
    for page in pages:
        world.post(phone, page.text, b"", page.slot)
    world.post(phone, text, key)


def state(*phones):
    tables = [(phone.code, phone.save.online) for phone in phones]
    return [(code, [c.terms for c in ours.holders.values()], ours.has_rematch) for code, ours in tables]


def with_bot(phone, seat, secrets=None):
    match = phone.match
    match.reseat(
        [Seat("easy") if n == seat else old for n, old in enumerate(match.seats)],
        by_link=True,
        secrets=secrets,
    )
    return match


def after_a_lost_phone(lost_seat):
    """The lost phone is closed, and so has the table as it was before its seat went to the new one."""
    world = World()
    phones = world.table("wunderkammer")
    world.play(phones, 4)
    lost = phones.pop(lost_seat)
    lost.close()
    new = world.take_over(lost_seat, phones[0])
    world.wait(4)
    return world, lost, new, *phones


@pytest.mark.parametrize(
    "forgery", ["move", "bot", "claim", "earlier claim", "consent", "friend’s consent", "ask"]
)
def test_a_program_with_the_invitation_and_no_seat_changes_nothing(forgery):
    world = World()
    ann, bob = phones = world.table()
    world.play(phones, 2, pause=2)
    match, seat, before = ann.match, ann.match.to_move, state(ann, bob)
    match.choose(match.legal_moves()[0], STRANGER)
    own = claim_at(ann, seat, 2, giver=STRANGER)
    claims = {
        "claim": [claim_at(ann, seat, 2)],
        "earlier claim": [claim_at(ann, seat, 1, giver=STRANGER)],
        "consent": [own],
        "friend’s consent": [own._replace(giver=ann.save.online.signer)],
    }
    other = claim_at(ann, seat, 2, ACCOMPLICE)  # signed, but not by the post's signer
    asks = {Ask(*other[:5], "Bob", other.signature)}
    asks |= {Ask(*own[:5], "Bob", other.signature)} if forgery == "ask" else set()
    match = with_bot(ann, seat) if forgery == "bot" else match
    forge(world, ann, STRANGER, claims.get(forgery, ()), match, has_rematch=True, asks=asks)
    assert state(ann, bob) == before
    assert ann.notices == bob.notices == ""
    world.play(phones, 4)
    assert ann.code == bob.code != before[0][0]


@pytest.mark.parametrize("giver", [None, STRANGER])
@pytest.mark.parametrize("seat", [0, 1])
def test_an_earlier_time_displaces_neither_the_host_nor_a_guest_whom_a_player_has_seen(seat, giver):
    world = World()
    ann = world.host("whatnot", 3)
    bob = world.phone(ann.invitation)
    bob.take(1, "Bob")
    world.wait(4)
    before = state(ann, bob)
    forge(world, ann, STRANGER, [claim_at(ann, seat, number, giver=giver) for number in (1, 2)])
    assert state(ann, bob) == before


@pytest.mark.parametrize("forgery", ["consent", "claim", "another table’s", "another seat’s", "resignation"])
def test_a_player_cannot_sign_for_anyone_else(forgery):
    world = World()
    ann, bob, cat = world.table("wunderkammer", 3)
    world.wait(3)
    real = claim_at(bob, 2, 2, giver=bob.key)
    if forgery == "resignation":
        match = with_bot(bob, 2, {2: bob.key})
        assert match.record.has_resigned(2)
        forge(world, bob, bob.key, match=match.with_settings(replace(match.record, pledges={})))
        assert [phone.match.seats[2].is_bot for phone in (ann, cat)] == [True] * 2
        assert not any(phone.match.record.has_resigned(2) for phone in (ann, cat))
        return
    secret, before = bob.save.online.secret, state(ann, cat)
    forged = {
        "consent": real._replace(giver=ann.save.online.signer),
        "claim": consent.agreed(secret, real._replace(person=ann.save.online.signer), bob.key),
        "another table’s": consent.agreed(secret, consent.signed("ab" * 16, real, STRANGER), bob.key),
        "another seat’s": real._replace(seat=0),
    }
    forge(world, bob, bob.key, [forged[forgery]])
    assert state(ann, cat) == before
    forge(world, bob, bob.key, [real])
    assert "Bob let Cat take seat 3" in ann.notices


@pytest.mark.parametrize("lost_seat", [0, 1])
def test_a_lost_phones_key_changes_nothing_once_its_seat_has_a_new_holder(lost_seat):
    world, lost, new, friend = after_a_lost_phone(lost_seat)
    key, other = lost.key, 1 - lost_seat
    friend.reload()
    while friend.match.to_move != lost_seat or new.match.moves_made == lost.match.moves_made:
        world.step([new, friend])
    before, moved = state(new, friend), friend.match
    moved.choose(moved.legal_moves()[0], key)
    for copy in (lost, friend):  # as if before the handover, and after it
        for seat, number in ((lost_seat, 1), (lost_seat, 2), (lost_seat, 3), (other, 1), (other, 2)):
            claims = [claim_at(copy, seat, number, giver=key)]
            forge(world, copy, key, claims)
            forge(world, copy, STRANGER, claims)
        forge(world, copy, key, [claim_at(copy, lost_seat, 3, key, key)])
        forge(world, copy, key, match=with_bot(copy, other), has_rematch=True)
    forge(world, friend, key, match=moved)
    friend.go(f"#{moved.code()}")
    friend.go(new.address)
    assert state(new, friend) == before
    world.play([new, friend], 4)
    assert new.code == friend.code != before[0][0]


def test_a_strangers_later_ask_that_is_out_of_date_leaves_their_earlier_one():
    world = World()
    ann, bob = world.table()
    asks = [
        Ask(*claim[:5], "Zed", claim.signature)
        for claim in (claim_at(ann, 1, 2), claim_at(ann, 1, 1, time=1))
    ]
    for ask in asks:
        text, _pages = Post(ann.match.record, asks=frozenset([ask])).to_texts(START)
        world.post(ann, text, STRANGER, f"slot {ask.number}")
    assert ann.save.online.asks == bob.save.online.asks == {asks[0]}


def test_a_friend_who_was_away_and_reads_a_lost_phones_consent_first_drops_it():
    world = World()
    ann, bob, cat = world.table("wunderkammer", 3)
    world.wait(4)
    bob.close()
    cat.close()
    new = world.take_over(1, ann)
    world.wait(4)
    forge(
        world, bob, bob.key, [claim_at(bob, 1, 2, giver=bob.key), claim_at(bob, 0, 2, ACCOMPLICE, STRANGER)]
    )
    world.relay.events = dict(reversed(world.relay.events.items()))
    cat.reload()
    world.wait(10)
    world.play([ann, new, cat], 4)
    assert state(ann) == state(new) == state(cat)
    assert [phone.save.mine for phone in (ann, new, cat)] == [(0,), (1,), (2,)]


@pytest.mark.parametrize("has_gone_on", [False, True])
def test_a_move_made_before_the_seat_was_lost_arrives_unless_the_new_holder_has_moved(has_gone_on):
    world = World()
    old, friend = mover_and_other(world.table("wunderkammer"))
    old.lose_signal()
    old.click("open menu", "open seats")
    old.fill(f"name-{old.save.mine[0]}", "Zed")
    old.click("reseat")
    finish_turn(old)
    made, new = old.match.record, world.take_over(old.save.mine[0], friend)
    world.wait(4)
    if has_gone_on:
        finish_turn(new)
    old.find_signal()
    world.wait(20)
    assert old.code == new.code == friend.code
    assert friend.match.record.continues(made) != has_gone_on
    assert "Zed" not in friend.text


PLAYED_FOR = "A choice for your seat was made on another device."


@pytest.mark.parametrize("forgery", ["move", "other move", "orders", "bot and back", "own chain", "lobby"])
def test_a_player_is_told_when_a_friends_program_chooses_for_them(forgery):
    world = World()
    victim, cheat = mover_and_other(phones := world.table("wunderkammer"))
    [seat], match = victim.save.mine, victim.match
    if forgery == "other move":  # with the value that the real one revealed, and longer by the cheat's own
        victim.click("move bid 1")
        world.wait()
        match.choose("bid 5", victim.key)
        match.choose("bid 1+5", cheat.key)
    elif forgery == "orders":
        match.leave_orders(seat, StandingOrders(match.state.round, 0, ()).pack())
    else:
        played = with_bot(victim, seat)
        played.play("bid 5")
        match = played.with_settings(match.record)
    if forgery == "bot and back":
        forge(world, cheat, cheat.key, match=played)
        assert "A bot is playing your seat." in victim.notices
        assert PLAYED_FOR not in victim.notices
        played.reseat(match.seats, by_link=True)
        match = played
    if forgery == "own chain":
        stir = chain_of(cheat.key, match.id, 1 - seat).at(1)._replace(seat=seat)
        forge(world, cheat, cheat.key, match=Match(replace(match.record, stirs={0: stir})))
        assert [phone.match.moves_made for phone in phones] == [0, 0]
        return
    claims = []
    if forgery == "lobby":  # the cheat leaves the table, and comes back with the move
        claims.append(consent.agreed(cheat.save.online.secret, Claim(1 - seat, 2, 0, NOBODY), cheat.key))
        forge(world, cheat, cheat.key, claims)
        claims.append(claim_at(cheat, 1 - seat, 3, cheat.key, cheat.key))
    forge(world, cheat, cheat.key, claims, match)
    victim.reload()
    assert victim.notices == PLAYED_FOR
    victim.click("understood")
    world.play(phones, 4)
    assert victim.notices == ""


def false_table(world, phone, kind):
    """Post the table with other people in it, and a longer game, as anyone with the invitation can."""
    post, keys = Post.of(phone.code, phone.save.online), (STRANGER, ACCOMPLICE)
    match = phone.match.rewound(0).with_settings(post.record) if kind == "made up" else phone.match
    while match.moves_made < len(post.record.moves) + 3:
        match.choose(match.legal_moves()[0], keys[match.to_move])
    kept = {"made up": (), "the maker’s": [phone.save.online.holders[0]], "every": post.claims}[kind]
    claims = {
        claim_at(phone, seat, 1 + any(claim.seat == seat for claim in kept), key, STRANGER)
        for seat, key in enumerate(keys)
    }
    text, pages = Post(match.record, frozenset({*kept, *claims})).to_texts(START)
    assert not pages
    world.post(phone, text, STRANGER)


@pytest.mark.parametrize("kind", ["made up", "the maker’s", "every"])
@pytest.mark.parametrize("link", ["invitation", "watch link"])
def test_a_newcomer_who_is_first_shown_a_false_table_ends_at_the_makers(kind, link):
    world = World()
    ann, bob = phones = world.table("wunderkammer")
    address = bob.invitation
    if link == "watch link":
        record, secret, maker = codec.read(address)
        address = "#" + codec.encode(record, for_watching(secret), maker)
    world.play(phones, 4, pause=2)
    for phone in phones:
        phone.close()
    world.relay.events.clear()
    false_table(world, ann, kind)
    new = world.phone(address)
    assert new.save.online.holders[1].person == public_key(ACCOMPLICE)
    new.reload()
    bob.reload()  # the maker need not be there
    world.wait(5)
    assert state(new) == state(bob)
    false_table(world, bob, kind)
    ann.reload()
    world.play(phones, 4)
    assert state(new) == state(ann) == state(bob)


@pytest.mark.parametrize("seed", range(3))
def test_two_tabs_that_have_asked_at_a_false_table_do_not_give_it_back_to_each_other(seed):
    world = World(seed=seed)
    ann, bob = world.table("wunderkammer")
    invitation = bob.invitation
    world.play([ann, bob], 4, pause=2)
    ann.close()
    bob.close()
    world.relay.events.clear()
    false_table(world, ann, "made up")
    new = world.phone(invitation)
    new.ask(1, "Bob")
    tabs = new, world.phone(new.address, new.store)
    bob.reload()
    for _ in range(300):
        world.wait(0.01)
        for tab in tabs:
            tab.hear()
    assert state(*tabs) == state(bob, bob)


def guests_of_a_host_with_no_signal(seed=0):
    world = World(seed=seed)
    ann = world.host("wunderkammer", 3)
    invitation = ann.invitation
    ann.lose_signal()
    guests = [world.phone(invitation), world.phone(invitation)]
    for seat, guest in enumerate(guests, 1):
        guest.take(seat)
        world.wait()
    return world, ann, guests


@pytest.mark.parametrize("seed", range(4))
def test_a_host_who_starts_with_bots_while_cut_off_from_two_guests_ends_at_one_table_with_them(seed):
    world, ann, guests = guests_of_a_host_with_no_signal(seed)
    while any(guest.choices for guest in guests):
        world.step(guests)
    world.wait(3)
    ann.click("fill-seats")
    ann.find_signal()
    world.wait(10)
    assert state(*guests) == state(ann, ann)
    assert all("Someone else took that seat first." in guest.notices for guest in guests)
    guests[0].ask(1)
    ann.agree()
    assert guests[0].save.mine == (1,)


@pytest.mark.parametrize("seed", range(2))
def test_guests_who_have_played_on_with_a_bot_for_that_host_keep_their_game_and_results(seed):
    world, ann, guests = guests_of_a_host_with_no_signal(seed)
    ann.click("fill-seats")
    while any(guest.choices for guest in guests):
        world.step(guests)
    world.wait(125)
    guests[0].give_to_bot(0)
    world.play(guests, 10)
    world.wait(6)
    before, own = state(*guests), ann.code
    ann.find_signal()
    world.wait(20)
    assert (state(*guests), ann.code) == (before, own)
    world.play(guests)
    for guest in guests:
        guest.reload()
    world.wait(5)
    assert [guest.stored[RESULTS].get(guest.save.key).mine for guest in guests] == [(1,), (2,)]


@pytest.mark.parametrize("moves", [1, 6])
def test_guests_who_have_replaced_the_maker_keep_their_game_whatever_the_makers_key_posts(moves):
    world, ann, guests = guests_of_a_host_with_no_signal()
    ann.click("fill-seats")
    guests.append(world.take_over(0, guests[0]))
    world.wait(5)
    world.play(guests, moves, pause=2)
    guests.append(world.phone(guests[0].invitation))
    before = state(*guests)
    ann.find_signal()
    world.wait(10)
    assert state(*guests) == before
    forge(world, ann, ann.key, [claim_at(ann, 1, 1, giver=ann.key), claim_at(ann, 2, 1, ACCOMPLICE, ann.key)])
    assert state(*guests) == before


def test_of_two_consents_the_earlier_players_is_kept_so_that_none_go_round_in_a_circle():
    phone, keys = World().host("whatnot", 3), [bytes([n]) * 32 for n in (1, 2, 3)]
    for order in permutations(keys):
        copies = [claim_at(phone, n, 1, key, giver, n) for n, key in enumerate(order) for giver in keys]
        assert [claim.giver for claim in joined_claims(copies)] == [public_key(order[0])] * 3
        # Every device that holds a consent also holds its giver's claim.
        parts = [joined_claims([*(c.without_consent() for c in copies), copy]) for copy in copies]
        for seed in range(5):
            Random(seed).shuffle(parts)
            assert reduce(lambda a, b: joined_claims(a | b), parts) == joined_claims(copies)


@pytest.mark.parametrize("person", [None, NOBODY])
def test_a_forger_who_gets_to_a_guest_before_the_hosts_consent_does_is_dropped(person):
    world = World()
    ann, bob = world.table()
    assert not bob.save.online.holders[1].consent
    claims = [claim_at(ann, 1, 1, giver=STRANGER)]
    if person is not None:
        claims.append(consent.agreed(ann.save.online.secret, Claim(1, 2, 0, person), STRANGER))
    forge(world, bob, STRANGER, claims)
    world.wait(5)
    assert (state(bob), bob.save.mine) == (state(ann), (1,))


def test_guests_whose_host_has_gone_before_seeing_them_let_a_friend_take_the_hosts_seat():
    world = World()
    ann = world.host("wunderkammer", 3)
    invitation = ann.invitation
    ann.close()
    bob, cat = world.phone(invitation), world.phone(invitation)
    for seat, guest in ((1, bob), (2, cat)):
        guest.take(seat)
        world.wait()
    new = world.take_over(0, bob)
    ann.reload()
    world.play([bob, cat, new], 3, pause=2)
    assert state(ann) == state(bob) == state(cat) == state(new)
    assert (ann.save.mine, new.save.mine) == ((), (0,))


def test_a_rematch_keeps_its_seats_for_the_people_of_the_game_before():
    world = World()
    ann, bob = world.table("wunderkammer")
    world.play([ann, bob])
    ann.click("rematch")
    world.wait()
    before, guest = state(ann), world.phone(ann.invitation)
    forge(world, ann, STRANGER, [claim_at(ann, 1, 1, giver=STRANGER), claim_at(ann, 1, 2)])
    guest.send("sit 1")
    world.wait(4)
    assert (state(ann), guest.save.mine, guest.offers("sit 1"), guest.offers("ask")) == (
        before,
        (),
        [],
        ["ask 1"],
    )
    bob.click("rematch")
    world.play([ann, bob], 2)
    assert (bob.save.mine, bob.code, guest.code) == ((1,), ann.code, ann.code)


@pytest.mark.parametrize("changes", [0, 1, 6, 200])
def test_the_longest_post_and_its_pages_fit_however_often_seats_change(changes):
    match = Match.new("wunderkammer", names=["🦊" * 40] * 5, seed=2**64 - 1)
    match.reseat(match.seats, by_link=True)
    while match.to_move is not None:  # the smallest raise makes the longest auction, here on changing keys
        bids = [move for move in match.legal_moves() if move.startswith("bid")]
        key = bytes([match.moves_made % (changes + 1) + 1]) * 32
        match.choose(min(bids, key=len) if bids else match.legal_moves()[0], key)
    big, person, chain, mark = LARGEST_NUMBER, "f" * 64, "f" * 24, "A" * 86
    claims = frozenset(
        Claim(n % 5, big, big - n, person, chain, big, mark, person, mark) for n in range(5 + changes)
    )
    asks = frozenset([Ask(0, big, big, person, chain, "🦊" * 40, mark)])
    post = Post(
        match.record, claims, True, dict.fromkeys(range(5), Moved(match.moves_made, START)), START, asks
    )
    post = post._replace(ended=post.sent)
    text, pages = post.to_texts(START)
    assert len(text.encode()) + signature.LENGTH <= MAX_BYTES
    assert all(len(page.text) <= MAX_BYTES for page in pages)
    assert Post.from_text(text, match.game.box, person, {p.slot: p for p in pages})[:-1] == post[:-1]


def test_a_table_with_more_claims_than_fit_a_post_reaches_a_newcomer_through_a_forgetful_relay():
    world = World()
    world.relay.max_content = 4096
    ann, *phones = world.table("wunderkammer", 2)
    phones.append(world.phone(ann.invitation))
    for change in range(1, 9):
        phones[change % 2].ask(1)
        ann.agree()
    world.relay.stop()
    world.relay.start()
    world.wait(15)
    pages = [event for (_author, slot), event in world.relay.events.items() if slot.startswith("page-")]
    world.post(ann, "spoilt", b"", pages[0]["tags"][0][1])
    world.wait(5)
    world.relay.events = dict(reversed(world.relay.events.items()))
    posts, newcomer = world.relay.posts.total(), world.phone(ann.invitation)
    world.play([ann, phones[0]], 2)
    assert (state(newcomer), world.relay.refused) == (state(ann), 0)
    assert world.relay.posts.total() == posts + 2


def test_a_second_clients_claim_and_consent_are_authentic_at_its_table_alone():
    client = SecondClient("", "ab" * 16)
    claim = Claim(*client.consenting(client.claim("0123456789ab", 1)))
    assert [consent.is_authentic(secret * 16, claim) for secret in ("ab", "cd")] == [True, False]


def test_keys_and_signatures_agree_with_another_library():
    for secret in (bytes(31) + b"\1", bytes(31) + b"\3", *(Random(n).randbytes(32) for n in range(8))):
        assert public_key(secret) == Keys.parse(secret.hex()).public_key().to_hex()
        event = json.loads(SdkCipher().sign(secret.hex(), '{"kind":1,"created_at":0,"tags":[],"content":""}'))
        public, message, theirs = (bytes.fromhex(event[name]) for name in ("pubkey", "id", "sig"))
        assert Event.from_json(json.dumps(event | {"sig": sign(secret, message).hex()})).verify()
        assert verify(public, message, theirs)
        assert not verify(public, message[::-1], theirs)
    for wrong in (bytes(64), b"\xff" * 64, theirs[:32] + bytes(32), theirs[:63]):
        assert not verify(public, message, wrong)
    assert not any(verify(key, message, theirs) for key in (bytes(32), b"\xff" * 32))
