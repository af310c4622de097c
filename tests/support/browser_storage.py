"""Links, tabs and storage, as the tests of saves and links use them."""

from playwright.sync_api import expect

from tests.support.playing import click

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def ready(page):
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def reload(page):
    page.reload(wait_until="commit")
    ready(page)


def new_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url, wait_until="commit")
    return ready(tab)


def go(page, address):
    """Change the fragment, and wait until the page has heard of it."""
    page.evaluate(
        """address => new Promise(resolve => {
          addEventListener("hashchange", () => setTimeout(resolve), { once: true });
          location.hash = address;
        })""",
        address,
    )


def press(page, name):
    """Click a button by its name."""
    click(page.get_by_role("button", name=name, exact=True).last)


def copy_link(page):
    press(page, "Copy link")
    expect(notices(page)).to_contain_text("Copied")
    return page.evaluate("() => navigator.clipboard.readText()")


def paste(page, text):
    if not page.locator("#paste").count():
        click(page.get_by_role("link", name="More"))
    page.get_by_label("Been sent a link?").fill(text)
    click(page.get_by_role("button", name="Open", exact=True))


def notices(page):
    return page.locator("#notices")


def expect_code(page, code):
    expect(page.locator("[data-code]")).to_have_attribute("data-code", code)


def stored(page, prefix="trinketry:game:"):
    everything = page.evaluate("() => ({ ...localStorage })")
    return {key: text for key, text in everything.items() if key.startswith(prefix)}
