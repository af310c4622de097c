"""Addresses that the host does not have, among them links whose # has become %23."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import code_of
from tools.host import Host
from trinketry import Match

CODE = Match.new("whatnot", players=2, seed=5).code()
PREFIXES = ["/", "/games/trinketry/"]


@pytest.mark.parametrize("prefix", PREFIXES)
def test_a_mangled_link_opens_on_a_first_visit(built, visit, prefix):
    with Host(built, prefix) as host:
        page = visit(f"{host.url}%23{CODE}?utm_source=mail", allow_errors=True, wait=False)
        page.wait_for_selector("[data-code]")
        assert code_of(page) == CODE
        assert page.url.startswith(f"{host.url}#/game/")
    assert all(path.startswith(prefix) for path in host.requests)


@pytest.mark.parametrize("route", ["%23/rules/whatnot", "index.html%23%2Frules%2Fwhatnot"])
def test_so_does_a_route_with_slashes_in_it(site, visit, route):
    page = visit(site.url + route, allow_errors=True, wait=False)
    expect(page.locator(".prose")).to_be_visible()


@pytest.mark.parametrize("prefix", PREFIXES)
def test_a_mangled_link_opens_offline(built, visit, prefix):
    with Host(built, prefix) as host:
        page = visit(host.url)
        page.wait_for_selector("html[data-offline-ready]", state="attached")
    page.goto(f"{host.url}%23{CODE}")
    assert code_of(page) == CODE
    page.goto(f"{host.url}index.html%23%2Frules/whatnot")
    expect(page.locator(".prose")).to_be_visible()


@pytest.mark.parametrize("prefix", PREFIXES)
@pytest.mark.parametrize("address", ["gone", "long/since/gone/", "gone/%23CODE"])
def test_any_other_address_gets_a_notice_and_the_way_home(built, visit, prefix, address):
    with Host(built, prefix) as host:
        assert host.reply(prefix + address, "127.0.0.1").status == 404
        page = visit(host.url + address, allow_errors=True, wait=False)
        expect(page.get_by_role("heading")).to_have_text("Page not found")
        expect(page.get_by_role("link")).to_have_attribute("href", host.url)
        expect(page.locator("html")).to_have_css("background-color", "rgb(243, 234, 217)")
    assert all(path.startswith(prefix) for path in host.requests)
