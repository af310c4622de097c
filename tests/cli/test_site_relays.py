"""The relays of a built site: `with_relays`, and the options of `trinketry build`."""

import json
import re

import pytest

from tools.host import DEAD_RELAY, Host
from trinketry.cli import site
from trinketry.cli.main import main
from trinketry.cli.site import built_site, relay_list
from trinketry.cli.site.headers import headers_for
from trinketry.cli.site.release import relays_of, with_relays

TWO = ["wss://one.example", "ws://127.0.0.1:7/nostr"]


def named(files):
    """The relays of the page, once it is sure that every policy names just those."""
    relays = relays_of(files)
    policies = [files["index.html"].decode(), files["404.html"].decode()]
    for policy in [*policies, headers_for("/", files)["Content-Security-Policy"]]:
        assert [found.split() for found in re.findall(r"connect-src ([^;]*)", policy)] == [
            ["'self'", *relays]
        ]
    return relays


def version(files):
    [in_page] = re.findall(rb'"version":"(\w+)"', files["index.html"])
    assert re.findall(rb'"version": "(\w+)"', files["sw.js"]) == [in_page]
    return in_page


@pytest.fixture
def build(built, monkeypatch, tmp_path):
    monkeypatch.setattr(built_site, "load", lambda: dict(built))

    def run(*words):
        assert main(["build", str(tmp_path), *words]) == 0
        return site.read(tmp_path)

    return run


def test_each_list_is_another_release_with_the_same_assets(built):
    lists = [[], TWO, TWO[:1], [DEAD_RELAY]]
    sites = [with_relays(built, relays) for relays in lists]
    assert [named(files) for files in sites] == lists
    assert len({version(files) for files in sites}) == len(lists)
    changed = {name for name in built if sites[1][name] != built[name]}
    assert changed == {"index.html", "404.html", "sw.js", "_headers"}


def test_an_earlier_list_leaves_no_trace(built):
    assert with_relays(with_relays(with_relays(built, TWO), []), [DEAD_RELAY]) == built


@pytest.mark.parametrize("page", [b"", b'<script type="application/json" id="release">{}</script>'])
def test_a_site_from_before_online_tables_is_left_alone(page):
    assert with_relays({"index.html": page}, TWO) == {"index.html": page}


def test_the_tests_host_never_serves_a_builds_own_relays(built):
    with Host(with_relays(built, TWO)) as host:
        assert named(host.files) == [DEAD_RELAY]
        host.files = with_relays(built, TWO)
        assert named(host.files) == [DEAD_RELAY]
    with Host(built, relays=[]) as host:
        assert named(host.files) == []


def test_build_has_the_public_relays_by_default(build):
    assert named(build()) == [relay_list.checked(relay) for relay in relay_list.PUBLIC]


def test_build_replaces_the_list_or_empties_it(build):
    assert named(build("--relay", TWO[0], "--relay", TWO[1], "--relay", "WSS://One.Example:443/")) == TWO
    assert named(build("--no-relays")) == []


@pytest.mark.parametrize(
    ("url", "relay", "warns"),
    [
        ("https://example.org", "ws://192.168.1.2:7", True),
        ("HTTPS://example.org", "ws://127.example", True),
        ("http://example.org", "ws://192.168.1.2:7", False),
        ("https://example.org", "wss://one.example", False),
        ("https://example.org", "ws://localhost:7", False),
        ("https://example.org", "ws://127.0.0.1:7", False),
    ],
)
def test_build_warns_of_a_relay_that_https_would_block(url, relay, warns, build, capsys):
    assert named(build("--url", url, "--relay", relay)) == [relay]
    assert (f"browsers block {relay}" in capsys.readouterr().err) == warns


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        ("WSS://Relay.Example/", "wss://relay.example"),
        ("ws://relay.example:80", "ws://relay.example"),
        ("wss://relay.example:080", "wss://relay.example:80"),
        ("wss://relay.example/Nostr/v1.0/", "wss://relay.example/Nostr/v1.0/"),
        ("ws://10.0.0.2:7777", "ws://10.0.0.2:7777"),
    ],
)
def test_an_address_has_one_spelling(text, spelt):
    assert relay_list.checked(text) == spelt


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "wss:// or ws://"),
        ("relay.example", "wss:// or ws://"),
        ("https://relay.example", "wss:// or ws://"),
        ("wss://", "wss:// or ws://"),
        ("wss://a.example wss://b.example", "a space"),
        ("wss://a.example\nX:y", "a control character"),
        ("wss://a.example;script-src", "its host"),
        ("wss://a.example,b.example", "its host"),
        ("wss://*.example", "its host"),
        ("wss://:7", "its host"),
        ("wss://bücher.example", "xn--"),
        ('wss://a.example/"></script>', "its path"),
        ("wss://a.example/a;b", "its path"),
        ("wss://a.example/a/../b", "its path"),
        ("wss://a.example/?key=1", "a query"),
        ("wss://me:secret@a.example", "a password"),
        ("ws://[::1]:7", "IPv6"),
        ("ws://[::1", "IPv6"),
        ("ws://127.1", "four plain numbers"),
        ("wss://a.example:0", "its port"),
        ("wss://a.example:70000", "its port"),
        ("wss://a.example:*", "its port"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(text, cause, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["build", str(tmp_path), "--relay", text])
    assert cause in capsys.readouterr().err.partition("cannot be a relay")[2]


def test_the_cipher_is_cached_for_offline_use_but_not_preloaded(built):
    page = built["index.html"].decode()
    release = json.loads(re.findall(r'id="release">(.*?)</script>', page)[0])
    assert release["cipher"] in built.keys() & release["files"].keys()
    assert f'href="{release["cipher"]}"' not in page
