"""The score pad, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import PHONE, click


@pytest.mark.warm
def test_a_double_tap_counts_once_and_undo_takes_back_a_crown_a_curio_and_a_name(site, visit):
    page = visit(f"{site.url}#/pad", **PHONE)
    name = page.get_by_label("Name")
    name.press_sequentially("Ann Lee")
    for button in (page.get_by_role("button", name="red leaf", exact=True), page.locator("#pad-crown")):
        button.dblclick()
    expect(page.locator(".pad-cabinet .tile")).to_have_count(1)
    expect(page.locator(".pad-cabinet .crown")).to_have_count(1)
    for gone in (".crown", ".tile"):
        click(page.locator("#pad-undo"), touch=True)
        expect(page.locator(f".pad-cabinet {gone}")).to_have_count(0)
    expect(name).to_have_value("Ann Lee")
    click(page.locator("#pad-undo"), touch=True)
    expect(name).to_have_value("")
