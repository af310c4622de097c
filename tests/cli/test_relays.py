"""The relays that the tests and `trinketry serve` run."""

import json
import socket
import time

import pytest
from nostr_sdk import EventBuilder, Keys, Kind, Tag, Timestamp
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tools.relays import PythonRelay, SdkRelay

KEYS = Keys.generate()


def event(slot):
    tags = [Tag.parse(["d", str(slot)]), Tag.parse(["expiration", str(int(time.time()) + 3600)])]
    made = Timestamp.from_secs(int(time.time()) - slot)
    builder = EventBuilder(Kind(30078), "x" * 3000).tags(tags).custom_created_at(made)
    return json.loads(builder.finalize(KEYS).as_json())


def post(connection, sent):
    connection.send(json.dumps(["EVENT", sent]))
    _, _, accepted, reason = json.loads(connection.recv(30))
    return "accepted" if accepted else reason


@pytest.mark.parametrize("kind", [SdkRelay, pytest.param(PythonRelay, marks=pytest.mark.slow)])
def test_a_relay_keeps_posts_drops_its_connections_and_comes_back_empty(kind):
    sent = [event(0), event(1)]
    with kind() as relay, connect(relay.url, proxy=None) as connection:
        assert [post(connection, one) for one in sent] == ["accepted"] * 2
        assert sorted(relay.events(), key=lambda one: one["tags"][0]) == sent
        relay.stop()
        with pytest.raises(ConnectionClosed):
            connection.recv(5)
        with pytest.raises(ConnectionRefusedError):
            relay.events()
        relay.start()
        assert relay.events() == []


def test_a_limit_on_posts_is_kept():
    with SdkRelay(posts_per_minute=6) as relay, connect(relay.url, proxy=None) as connection:
        answers = [post(connection, event(slot)) for slot in range(10)]
    assert answers[:6] == ["accepted"] * 6
    assert answers[-1].startswith("rate-limited")


@pytest.mark.slow
def test_the_usual_limit_is_beyond_quick_play():
    with SdkRelay() as relay, connect(relay.url, proxy=None) as connection:
        assert {post(connection, event(slot)) for slot in range(600)} == {"accepted"}
        assert len(relay.events()) == 600


def test_a_taken_port_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(OSError, match="in use"):
        SdkRelay(other.getsockname()[1]).start()
