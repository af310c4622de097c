"""Online tables on relays that are dead, ban, limit, discard or fall silent. The clock is simulated."""

from itertools import pairwise
from random import Random

import pytest

from tests.support.network import World, finish_turn, mover_and_other
from tests.support.relay_models import RealRelay
from tools.relays import SdkRelay
from trinketry import Match
from trinketry.app import effects as fx
from trinketry.engine import boxes
from trinketry.features.online.messages import OnlineCommand

pytestmark = pytest.mark.slow

BAN = "banned: too many rate-limit violations"


@pytest.fixture(scope="module")
def loopback():
    with SdkRelay() as one, SdkRelay() as other:
        yield [one.url, other.url]


@pytest.fixture
def real_world(loopback):
    """Make a world whose first two relays are real ones. Any others must let no post through."""
    worlds = []

    def make(relays=1):
        worlds.append(World(relays, real=loopback[:relays]))
        assert isinstance(worlds[-1].relay, RealRelay)
        return worlds[-1]

    yield make
    for world in worlds:
        for relay in world.relays.values():
            relay.stop()


def dial_times(relay, phone):
    times = [time for caller, time in relay.dialled if caller is phone]
    return [time - times[0] for time in times]


def assert_backs_off(times):
    assert len([time for time in times if time <= 120]) <= 12
    assert all(later - earlier >= 60 for earlier, later in pairwise(times) if later > 120)


def test_four_phones_at_one_address_finish_on_one_good_relay_among_bad_ones_and_see_no_notice(real_world):
    world = real_world(6)
    _good, limited, dead, banning, members_only, discarding = world.relays.values()
    dead.stop()
    members_only.demand_auth()
    limited.per_minute, banning.refusal, discarding.discards = 6, BAN, True
    phones = world.table("wunderkammer", 4)
    while not all(phone.scores for phone in phones):
        world.play(phones, 1, pause=4)
        assert not any(phone.notices or "Not " in phone.text for phone in phones)
    assert len({phone.code for phone in phones}) == 1
    for phone in phones:
        assert dial_times(dead, phone)[-1] > 180
        assert_backs_off(dial_times(dead, phone))
        assert (banning.posts[phone], len(dial_times(members_only, phone))) == (1, 1)
        assert discarding.posts[phone] <= 6
    assert 0 < limited.refused <= 4 * 4


@pytest.mark.parametrize("pause", [0.5, 5])
def test_four_phones_finish_on_six_posts_a_minute_and_few_are_refused(real_world, pause):
    world = real_world()
    world.relay.per_minute = 6
    phones = world.table("wunderkammer", 4)
    world.play(phones, pause=pause)
    assert len({phone.code for phone in phones}) == 1
    assert 0 < world.relay.refused < world.relay.posts.total() / 5


def test_the_largest_box_and_names_play_through_a_relay_that_takes_4096_characters(real_world):
    dice, box = Random(2), boxes.blank("wunderkammer", "A") | {"items": []}
    names = ["".join(chr(dice.randrange(0xAC00, 0xD7A4)) for _ in range(20)) for _ in range(99)]
    while names:
        box["items"] = [{"name": name, "categories": ["x"]} for name in names]
        try:
            match = Match.new("wunderkammer", names=["🦊" * 40] * 5, box=box)
            break
        except ValueError:
            names.pop()
    assert len(match.game.box.packed) > boxes.MAX_BYTES - 60
    world = real_world()
    world.relay.max_content = 4096
    invitation = f"#{match.invitation()}"
    phones = [world.phone(invitation), world.phone(invitation)]
    for seat, phone in enumerate(phones):
        phone.take(seat)
        world.wait()
    phones[0].click("fill-seats")
    world.play(phones)
    assert phones[0].code == phones[1].code
    assert (world.relay.refused, phones[1].match.game.box) == (0, match.game.box)


@pytest.mark.parametrize("idle", [0, 12, 24])
@pytest.mark.parametrize("screen", ["game", "home"])
def test_a_silent_connection_is_replaced_within_45_seconds_with_no_notice(real_world, idle, screen):
    world = real_world()
    mover, other = mover_and_other(world.table())
    other.go("#/home" if screen == "home" else other.address)
    world.wait(idle)
    world.relay.fall_silent()
    finish_turn(mover)
    for _second in range(45):
        world.wait(1)
        assert mover.notices == other.notices == ""
    assert other.saves[0].code == mover.code


@pytest.mark.parametrize("outage", [1, 20, 900])
def test_play_resumes_within_five_seconds_of_the_network_or_the_page_coming_back(real_world, outage):
    world = real_world()
    phones = world.table()
    mover, other = mover_and_other(phones)
    for phone in phones:
        phone.lose_signal()
    finish_turn(mover)
    world.wait(outage)
    for phone in phones:
        phone.find_signal()
    world.wait(5)
    assert other.code == mover.code
    assert other.moves()


def test_a_network_that_keeps_coming_and_going_costs_no_more_each_time():
    world = World()
    phones = world.table("wunderkammer")
    for _tunnel in range(8):
        mover, other = mover_and_other(phones)
        mover.lose_signal()
        finish_turn(mover)
        world.wait(3)
        mover.find_signal()
        world.wait(5)
        assert other.code == mover.code


def test_coming_back_dials_a_dead_relay_once_and_a_live_one_not_at_all():
    world = World(2)
    good, dead = world.relays.values()
    dead.stop()
    ann = world.host()
    world.wait(300)
    before = good.dials, dead.dials
    ann.send(OnlineCommand.WAKE)
    ann.send(OnlineCommand.WAKE)
    world.wait(1)
    ann.send(OnlineCommand.OFFLINE)
    world.wait(58)
    assert (good.dials, dead.dials) == (before[0], before[1] + 1)


@pytest.mark.parametrize("fault", ["drops", "hangs", "closes"])
def test_a_relay_that_opens_and_then_fails_is_dialled_no_more_than_a_dead_one(fault):
    world = World()
    world.relay.closing = "error: shutting down" if fault == "closes" else ""
    if fault == "hangs":
        world.relay.hear = lambda _line, _frame: None
    ann = world.host()
    for _second in range(600):
        if fault == "drops":
            world.relay.stop()
            world.relay.start()
        world.wait(1)
    assert dial_times(world.relay, ann)[-1] > 500
    assert_backs_off(dial_times(world.relay, ann))


@pytest.mark.parametrize("word", ["banned", "blocked", "restricted", "auth-required", "pow", "ERROR: pow"])
def test_a_ban_is_kept_through_reloads_and_a_long_evening(word):
    world = World()
    mover, _other = mover_and_other(world.table())
    world.relay.refusal, before = f"{word}: no", world.relay.posts[mover]
    finish_turn(mover)
    for _visit in range(12):
        world.wait(400)
        mover.send(OnlineCommand.WAKE)
        mover.reload()
    world.wait(5)
    assert world.relay.posts[mover] - before == 2
    assert mover.notices.startswith("The relays will not carry this game.")


def test_try_again_makes_one_more_post_and_play_goes_on_if_the_ban_is_over():
    world = World()
    mover, other = mover_and_other(world.table())
    world.relay.refusal = BAN
    finish_turn(mover)
    world.wait(5)
    before = world.relay.posts[mover]
    mover.click("try-again")
    assert "Sending…" in mover.text
    world.wait(300)
    assert world.relay.posts[mover] == before + 1
    world.relay.refusal = ""
    mover.click("try-again")
    world.wait(1)
    assert (other.code, mover.notices) == (mover.code, "")


@pytest.mark.parametrize(
    ("policy", "said"),
    [
        ({"is_up": False}, "No relay answers, so this device may be offline. Friends cannot join for now."),
        ({"refusal": "error: disk full"}, "No relay is working. Friends cannot join for now."),
        ({"refusal": "rate-limited: wait"}, "will be sent again in about a minute."),
        ({"closing": "ERROR: rate-limited: wait"}, "will be sent again in about a minute."),
        ({"refusal": "invalid: created_at too late"}, "clock is wrong. Check its date and time."),
        ({"refusal": BAN}, "will not carry this game. Play on by link"),
        ({"closing": "ERROR: auth-required: members only"}, "will not carry this game. Play on by link"),
        ({"discards": True}, "will not carry this game. Play on by link"),
        ({"max_content": 10}, "will not carry this game. Play on by link"),
    ],
)
def test_the_table_names_the_cause_and_says_for_now_only_of_what_may_pass(policy, said):
    world = World()
    vars(world.relay).update(policy)
    ann = world.host()
    world.wait(5)
    assert said in ann.notices
    assert ("for now" in ann.notices) == ("for now" in said)
    assert not ann.save.is_delivered
    assert "go-by-link" in ann.offers()


def test_a_rate_limited_post_goes_again_after_a_minute_and_no_sooner():
    world = World()
    mover, other = mover_and_other(world.table())
    world.relay.refusal = "rate-limited: slow down"
    finish_turn(mover)
    world.wait(1)
    world.relay.refusal = ""
    mover.send(OnlineCommand.WAKE)
    world.wait(58)
    assert not other.moves()
    world.wait(18)
    assert (other.code, mover.notices) == (mover.code, "")


@pytest.mark.parametrize("policy", [{"delay": 10}, {"echoes": False}])
def test_a_relay_that_is_slow_or_sends_no_echo_delivers_each_post_at_the_first_try(policy):
    world = World()
    mover, other = mover_and_other(world.table("wunderkammer"))
    vars(world.relay).update(policy)
    before = world.relay.dials, world.relay.posts.total() + 1
    finish_turn(mover)
    world.wait(11)
    assert "Move delivered" in mover.text
    assert (other.code, world.relay.dials, world.relay.posts.total()) == (mover.code, *before)


def test_a_friends_move_is_posted_only_if_no_relay_has_it():
    world = World(2)
    first, second = world.relays.values()
    mover, other = mover_and_other(world.table("wunderkammer"))
    world.wait(3)  # for the host's consent to the guest's claim
    second.discards = True
    finish_turn(mover)
    world.wait(1)
    mover.close()
    second.discards, before = False, second.posts[other]
    world.wait(30)
    assert second.posts[other] == before
    first.stop()
    world.wait(3)
    assert second.posts[other] == before + 1


def test_another_table_is_followed_on_the_same_connection():
    world = World()
    ann = world.host()
    ann.go("#/invite/wunderkammer")
    ann.click("invite")
    world.wait()
    assert ann.save.is_delivered
    assert world.relay.dials == 1


def test_the_screen_stays_on_only_while_a_live_table_is_in_view():
    def wishes():
        return [command.is_wanted for command in ann.commands if isinstance(command, fx.KeepAwake)]

    world = World()
    ann, bob = world.table()
    table = ann.address
    ann.go("#/home")
    assert wishes() == [True, False]
    ann.go(table)
    world.wait(630)
    assert wishes() == [True, False] * 2
    world.play([ann, bob])
    assert wishes() == [True, False] * 3
