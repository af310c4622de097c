"""Long and like names on a phone."""

import pytest

from tests.support.playing import INSTANT, PHONE
from tests.support.positions import new_game, play_until, show
from trinketry.engine.record import Seat
from trinketry.games import GAMES

# For each name on the table, those of its characters that are not cut off.
VISIBLE_NAMES = """() => [...document.querySelectorAll("#board bdi")].map(name => {
    const walker = document.createTreeWalker(name, NodeFilter.SHOW_TEXT), range = new Range();
    let seen = "";
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement, isCut = parent.scrollWidth > parent.clientWidth;
        const edge = parent.getBoundingClientRect().right - (isCut ? 10 : -1);  // less the ellipsis
        for (let n = 0; n < node.length; n++) {
            range.setStart(node, n), range.setEnd(node, n + 1);
            if (range.getBoundingClientRect().right <= edge) seen += node.data[n];
        }
    }
    return [name.textContent, seen.trim()];
})"""
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(".dialog-body, .say")]
    .map(box => box.scrollWidth - box.clientWidth).filter(Boolean)"""

NAMES = {
    "Korean": [
        "우리집 막내 김서연",
        "우리집 첫째 김서준",
        "우리집 둘째 김서아",
        "우리집 아빠 김민수",
        "우리집 엄마 이지은",
    ],
    "wide": ["W" * 40, "W" * 39 + "X", "W" * 20 + "Y" * 20, "W" * 39 + "Z", "W" * 39 + "Y"],
}


@pytest.mark.warm
@pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
def test_seats_are_told_apart_and_no_name_widens_the_page(site, visit, names):
    page = visit(site.url, INSTANT, **PHONE)
    for game, verb in [
        ("whatnot", "take"),
        ("whatnot", None),
        ("wunderkammer", "pass"),
        ("wunderkammer", None),
    ]:
        seats = GAMES[game].players[-1]
        match = play_until(new_game(game, seats, people=seats), verb, from_round=3)
        match.reseat([Seat(name=name) for name in names[:seats]], by_link=True)
        show(page, match)
        owners = {}
        for name, seen in page.evaluate(VISIBLE_NAMES):
            assert seen
            assert owners.setdefault(seen, name) == name, f"{game}: two seats read {seen!r}"
        assert set(owners.values()) == set(names[:seats])
        assert page.evaluate(SIDEWAYS) == []
        for dialog in ("log", "detail 1"):
            page.locator(f'[data-do="open {dialog}"]').dispatch_event("click")
            assert page.evaluate(SIDEWAYS) == [], dialog
            page.keyboard.press("Escape")
        for screen in (f"replay/{match.record.id}/9", "library", "home"):
            show(page, f"#/{screen}")
            assert page.evaluate(SIDEWAYS) == [], screen


@pytest.mark.warm
def test_the_prompt_shows_an_ordinary_name_whole(site, visit):
    page = visit(site.url, INSTANT, **PHONE)
    for seed, name in enumerate(["Annabelle", "Christopher", "Mohammed"]):
        match = play_until(new_game("wunderkammer", 3, people=3, seed=seed), "pass")
        match.reseat([Seat(name=each) for each in (name, "Bo", "Di")], by_link=False)
        show(page, match)
        shown = page.locator("#prompt .name > *")
        assert shown.all_text_contents() == [name]
        assert shown.evaluate("name => name.scrollWidth <= name.clientWidth"), name
