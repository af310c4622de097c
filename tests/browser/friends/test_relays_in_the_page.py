"""The cipher, the policy and the relays together, in a real browser."""

import json
import time

import pytest
from nostr_sdk import Event, Keys, nip44_decrypt
from playwright.sync_api import expect

from tests.support.serving import serving
from tools.host import Host
from tools.relays import PythonRelay, SdkRelay
from trinketry.online.nostr import KIND

KEY, READ_KEY = "01" * 32, "02" * 32
TEXT = "민수 🎲 " * 100

CALL = """async ([name, ...words]) =>
    (await import(new URL(trinketry.release.cipher, location.href)))[name](...words)"""
POST = """([relay, event]) => new Promise((resolve) => {
    document.onsecuritypolicyviolation = () => resolve("forbidden");
    const socket = new WebSocket(relay ?? trinketry.release.relays[0]);
    socket.onopen = () => socket.send(`["EVENT",${event}]`);
    socket.onmessage = ({ data }) => resolve(JSON.parse(data)[2]);
    socket.onerror = () => setTimeout(resolve, 500, "unreachable");
})"""


def sealed(page):
    template = {"kind": KIND, "created_at": int(time.time()), "tags": [["d", "slot"]], "content": TEXT}
    return page.evaluate(CALL, ["seal", KEY, READ_KEY, json.dumps(template)])


def test_the_cipher_agrees_with_another_library_and_is_fetched_only_when_asked_for(site, visit):
    page = visit(site.url, service_workers="block")
    assert [path for path in site.requests if "cipher" in path] == []
    keys, event = Keys.parse(KEY), Event.from_json(sealed(page))
    assert event.verify()
    assert keys.public_key().to_hex() == event.author().to_hex()
    signed = page.evaluate(CALL, ["sign", KEY, '{"kind":1,"created_at":0,"tags":[],"content":"x"}'])
    assert Event.from_json(signed).verify()
    assert [page.evaluate(CALL, ["verify", text]) for text in (signed, signed.replace('"x"', '"y"'))] == [
        True,
        False,
    ]
    reader = Keys.parse(READ_KEY)
    assert nip44_decrypt(reader.secret_key(), reader.public_key(), event.content()) == TEXT
    assert page.evaluate(CALL, ["open", READ_KEY, event.as_json()]) == TEXT
    fields = json.loads(event.as_json())
    changes = [
        {"content": json.loads(sealed(page))["content"]},
        {"created_at": 5},
        {"sig": "0" * 128},
        {"id": None},
    ]
    unsound = [(READ_KEY, json.dumps(fields | change)) for change in changes]
    for key, text in [*unsound, (KEY, event.as_json()), (READ_KEY, None), ("", "")]:
        assert page.evaluate(CALL, ["open", key, text]) == ""


def test_the_page_reaches_its_own_relays_and_no_other(built, visit):
    with (
        SdkRelay() as one,
        PythonRelay() as two,
        SdkRelay() as unlisted,
        Host(built, relays=[one.url, two.url]) as host,
    ):
        page = visit(host.url, allow_errors=True)
        event = sealed(page)
        relays = (one, two, unlisted)
        assert [page.evaluate(POST, [relay.url, event]) for relay in relays] == [True, True, "forbidden"]
        assert [relay.events() for relay in relays] == [[json.loads(event)], [json.loads(event)], []]


def test_another_list_is_offered_to_an_installed_copy_as_an_update(built, site, visit):
    page = visit(site.url)
    page.wait_for_selector("html[data-offline-ready]", state="attached")
    site.relays = []
    site.files = built
    page.evaluate("() => trinketry.checkForUpdate()")
    expect(page.locator('[data-do="update"]')).to_be_visible()
    with page.expect_navigation():
        page.click('[data-do="update"]')
    page.wait_for_selector("html[data-ready]", state="attached")
    assert page.evaluate("() => trinketry.release.relays") == []


def test_lan_works_on_plain_http(built, visit):
    with serving(built, "--lan", "--port", 0) as server:
        page = visit(f"http://den.test:{server.port}/")
        assert page.evaluate("() => isSecureContext") is False
        assert page.evaluate(POST, [None, sealed(page)]) is True


def test_the_tests_browser_resolves_no_other_name(site, visit):
    """Chromium itself takes this name to loopback, so the test would reach nothing else if it failed."""
    with pytest.raises(Exception, match="ERR_NAME_NOT_RESOLVED"):
        visit(site.url.replace("127.0.0.1", "elsewhere.localhost"))
