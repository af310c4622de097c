"""The relay of `trinketry serve`, and `--lan`."""

import io
import json
import signal
import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import ifaddr
import pytest
import segno
from websockets.sync.client import connect

from tests.support.serving import ADDRESSES, serving
from tools.relays import free_port
from trinketry.cli.main import main
from trinketry.cli.serve import LAST_PORT, relay_ports
from trinketry.cli.site import lan
from trinketry.cli.site.release import relays_of

LAST_REFUSED_BY_BROWSERS = 10080


def relay_in_page(port, address="127.0.0.1", **headers):
    with closing(HTTPConnection(address, port)) as connection:
        connection.request("GET", "/", headers=headers)
        response = connection.getresponse()
        [relay] = relays_of({"index.html": response.read()})
    assert f"connect-src 'self' {relay};" in response.headers["Content-Security-Policy"]
    return relay


def answers(connection):
    connection.send(json.dumps(["REQ", "any", {"kinds": [30078]}]))
    return json.loads(connection.recv(30)) == ["EOSE", "any"]


def works(relay):
    with connect(relay, proxy=None) as connection:
        return answers(connection)


@pytest.fixture
def port():
    """A port that is free, as are the next one and the usual ones of their relays."""
    while True:
        first = free_port()
        with suppress(OSError):
            for one in (first + 1, *relay_ports(first), *relay_ports(first + 1)):
                socket.create_server(("127.0.0.1", one)).close()
            return first


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)])
def test_a_signal_stops_both_and_the_next_run_has_the_same_relay(stop, status, built, port):
    with serving(built, "--port", port) as first, connect(first.relay, proxy=None) as connection:
        assert relay_in_page(port) == first.relay == f"ws://127.0.0.1:{relay_ports(port)[0]}"
        assert answers(connection)
        first.send_signal(stop)
        assert first.wait(10) == status
    with serving(built, "--port", port) as second:
        assert second.relay == first.relay
        assert works(second.relay)


def test_without_lan_neither_listens_on_another_address(built):
    with serving(built, "--port", 0) as server:
        assert works(relay_in_page(server.port))
        for port in (server.port, urlsplit(server.relay).port):
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection((ADDRESSES[0], port))


def test_neighbouring_ports_each_get_a_relay(built, port):
    with serving(built, "--port", port) as one, serving(built, "--port", port + 1) as two:
        assert relay_in_page(port) == one.relay != two.relay == relay_in_page(port + 1)
        assert works(one.relay)
        assert works(two.relay)


@pytest.mark.parametrize("taken", [1, 3])
def test_the_relay_falls_back_when_its_ports_are_taken(taken, built, port):
    with ExitStack() as stack:
        for one in relay_ports(port)[:taken]:
            stack.enter_context(socket.create_server(("127.0.0.1", one)))
        server = stack.enter_context(serving(built, "--port", port))
        assert relay_ports(port)[taken] in (0, urlsplit(server.relay).port)
        assert works(relay_in_page(port))


def test_every_port_has_relay_ports_that_browsers_allow():
    for port in range(1, LAST_PORT + 1):
        assert all(LAST_REFUSED_BY_BROWSERS < one <= LAST_PORT for one in relay_ports(port)[:-1])


def test_lan_gives_each_visitor_the_relay_at_the_address_that_it_came_by(built):
    with serving(built, "--lan", "--port", 0) as server:
        relay_port = urlsplit(server.relay).port
        for address in [*ADDRESSES, "127.0.0.1", "localhost"]:
            assert relay_in_page(server.port, address) == f"ws://{address}:{relay_port}"
            assert works(f"ws://{address}:{relay_port}")
        assert relay_in_page(server.port, Host="Den.local") == f"ws://den.local:{relay_port}"
        for odd in ("", "a; script-src *", '"></script>', "[::1]:80", "my_box"):
            assert relay_in_page(server.port, Host=odd) == server.relay
        server.send_signal(signal.SIGINT)
        printed = server.stdout.read()
    code = io.StringIO()
    segno.make_qr(server.url).terminal(code, compact=True)
    assert server.url == f"http://{ADDRESSES[0]}:{server.port}/"
    assert printed.endswith(f"try http://{ADDRESSES[1]}:{server.port}/\n{code.getvalue()}")


def test_the_home_networks_address_comes_first(adapters):
    adapters(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        virbr0="192.168.122.1",
        eth1="169.254.3.4",
        eth0="203.0.113.5",
        wlan0="10.0.0.7",
        wlan1=("fd00::2", 0, 0),
    )
    assert lan.addresses() == ["10.0.0.7", "203.0.113.5", "169.254.3.4", "192.168.122.1", "172.17.0.1"]


def test_lan_with_no_network_says_so(adapters, capsys):
    adapters(lo="127.0.0.1")
    assert main(["serve", "--lan", "--port", "0"]) == 1
    assert "no IPv4 network address" in capsys.readouterr().err
