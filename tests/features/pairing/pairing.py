"""Pairing two phones, a step at a time."""

import re


def show_code(phone, name="Ann"):
    """Show a pairing code, and return its link."""
    phone.go("#/home")
    phone.click("open settings", "#/pair")
    phone.fill("pair-name", name)
    phone.click("pair-show")
    phone.world.wait()
    return next(c.attributes["value"] for c in phone.controls() if c.attributes.get("id") == "link")


def answer(phone, link):
    phone.go(link)
    phone.world.wait(1)
    return phone


def check_code(phone):
    found = re.search(r'data-check="(\d{6})"', phone.html)
    return found and found[1]


def confirm(first, second, choice=None):
    """Say on both that the check codes match. On the second, `choice` says who the person is there."""
    assert check_code(first) == check_code(second) is not None
    second.click(choice or second.offers("pair-as")[0])
    first.click("pair-confirm")
    first.world.wait(3)


def pair(first, second=None, name="Ann", choice=None):
    second = answer(second or first.world.phone(), show_code(first, name))
    confirm(first, second, choice)
    assert all("now follow you" in phone.text for phone in (first, second))
    return second
