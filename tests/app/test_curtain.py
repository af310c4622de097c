"""The setting that hides path 1's tiles on a shared screen."""

import pytest

from .games import seated, tab_at


@pytest.mark.parametrize(
    ("is_set", "mine", "is_hidden"), [(True, (0, 1), True), (False, (0, 1), False), (True, (0,), False)]
)
def test_only_on_a_shared_screen_and_when_asked_do_the_tiles_wait_for_a_look(is_set, mine, is_hidden):
    tab = tab_at(seated("whatnot", ("person", "person" if 1 in mine else "easy")), mine)
    if is_set:
        tab.click("open menu", "open settings", "set curtain on", "close")
    tab.click("move column 1")
    assert ("A hidden tile" in tab.text) == is_hidden
    if is_hidden:
        assert not tab.moves()
        tab.click("draft discard")
    assert "A hidden tile" not in tab.text
    assert tab.offers("move discard")
