"""A name can reorder nothing but itself."""

import re

import pytest

from tests.support.driver import Tab, hasty
from tests.support.games import each_game, link, played, seated

NAMES = ["\u202eevil", "\u2069\u2067x", "مريم 2"]
CONTROLS = "[\u202a-\u202e\u2066-\u2069]"


def loose(text):
    """What is left once the Arabic name, fenced off or alone in its element or field, is taken out."""
    text = re.sub(
        r"<input [^>]*>|<bdi[^>]*>[^\u202a-\u202e\u2066-\u2069]*?</bdi>|<text [^>]*>.</text>", "", text
    )
    return re.findall(f"{CONTROLS}|[ء-ي]+", text.replace(f"\u2068{NAMES[2]}\u2069", ""))


@pytest.mark.parametrize("game", each_game)
def test_names_are_isolated_on_every_screen_and_in_what_is_shared(game):
    match = seated(game, names=NAMES, by_link=True)
    for moves in (5, 9, 14, 2000):
        tab = Tab(link(played(match, moves)), thinker=hasty)
        assert [seat.name for seat in tab.match.seats] == NAMES
        shown = [tab.html, tab.copy_link()]
        for dialog in ("log", "seats", "detail 0", "detail 2"):
            tab.send(f"open {dialog}")
            shown.append(tab.html)
        for screen in (f"replay/{match.record.id}", f"review/{match.record.id}", "library", "home"):
            tab.go(f"#/{screen}")
            shown.append(tab.html)
        assert "evil" in shown[0]
        assert [found for text in (*shown, *tab.spoken) for found in loose(text)] == []
