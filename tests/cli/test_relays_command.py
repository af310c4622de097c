"""`trinketry relays`, against real relays and scripted ones, all on loopback."""

import json
import socket
import threading
from contextlib import ExitStack

import pytest
from websockets.sync.server import serve

from tools.relays import PythonRelay, SdkRelay, free_port
from trinketry.cli import relays
from trinketry.cli.main import main
from trinketry.cli.site import relay_list

EOSE = ["EOSE"]


@pytest.fixture
def scripted(monkeypatch):
    """Start a relay that gives one answer to each request and one to each post, or none."""
    for name in ("PATIENCE", "RECEIPT_PATIENCE"):
        monkeypatch.setattr(relays, name, 1)
    monkeypatch.setattr(relays, "ECHO_PATIENCE", 0)
    with ExitStack() as stack:

        def start(to_request, to_post):
            def handle(connection):
                for verb, subject, *_ in map(json.loads, connection):
                    if verb == "REQ" and to_request:
                        connection.send(json.dumps([to_request[0], subject, *to_request[1:]]))
                    elif verb == "EVENT" and to_post:
                        connection.send(json.dumps(["OK", subject["id"], *to_post]))

            server = stack.enter_context(serve(handle, "127.0.0.1", 0))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            return f"ws://127.0.0.1:{server.socket.getsockname()[1]}"

        yield start


def test_with_no_address_it_prints_the_default_list_and_opens_no_socket(capsys, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr(socket, "getaddrinfo", None)
    assert main(["relays"]) == 0
    assert capsys.readouterr().out.split() == list(relay_list.PUBLIC)
    assert len(relay_list.PUBLIC) >= 5


@pytest.mark.slow
def test_one_relay_that_works_is_enough_and_each_try_has_a_new_key(capsys):
    dead = f"ws://127.0.0.1:{free_port()}"
    with SdkRelay() as one, PythonRelay() as other:
        assert main(["relays", dead, one.url, other.url, f"{one.url}/"]) == 0
        events = [*one.events(), *other.events()]
    lines = [line.split()[:2] for line in capsys.readouterr().out.splitlines()]
    assert lines == [[dead, "fails:"], [one.url, "works:"], [other.url, "works:"]]
    assert len({event["pubkey"] for event in events}) == len(events) == 2
    assert all(3000 < len(event["content"]) <= 4096 for event in events)


def test_it_says_why_each_fails_and_exits_with_1(scripted, capsys):
    expected = {
        f"ws://127.0.0.1:{free_port()}": "cannot connect",
        scripted(EOSE, [False, "banned: go\x1b[2J\naway"]): '"banned: go [2J away"; it has banned this',
        scripted(EOSE, [False, "invalid: too large"]): 'refused a post with "invalid: too large"',
        scripted(["CLOSED", "ERROR: auth-required: who?"], None): "it wants a login",
        scripted(EOSE, [True, ""]): "accepted a post and did not give it back",
        scripted(EOSE, None): "did not answer a post",
        scripted(None, None): "did not answer a request to read",
    }
    assert main(["relays", *expected]) == 1
    out, err = capsys.readouterr()
    for line, (relay, cause) in zip(out.splitlines(), expected.items(), strict=True):
        assert line.startswith(f"{relay} fails: ")
        assert cause in line
    assert "no relay works" in err


def test_a_bad_address_is_a_wrong_command_line(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["relays", "http://127.0.0.1"])
    assert "it must be wss:// or ws://" in capsys.readouterr().err
