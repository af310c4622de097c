"""Wunderkammer's cards arrange themselves by their room, which differs with the screen and the players."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import INSTANT
from tests.support.positions import new_game, play_until, show

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1180, 820), (1280, 720), (1920, 1080)]

SPILLS = """() => {
    const faults = [], range = new Range();
    const cards = "#board :is(.item, .bidder, .exhibit-face, .call, .controls)";
    for (const card of document.querySelectorAll(cards)) {
        const room = card.getBoundingClientRect();
        const walker = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode()); ) {
            if (node.parentElement.closest(".unseen, svg, .name")) continue;
            const shortened = node.parentElement.closest(".exhibit .item-name");
            if (shortened && getComputedStyle(shortened).textOverflow === "ellipsis") continue;
            range.selectNode(node);
            const {left, right, top, bottom, width} = range.getBoundingClientRect();
            const out = Math.max(room.left - left, right - room.right, room.top - top, bottom - room.bottom);
            if (width && out > 2) faults.push(`"${node.data}" leaves ${card.className}`);
        }
    }
    for (const picture of document.querySelectorAll("#board .picture")) {
        const {width, height} = picture.getBoundingClientRect();
        if (width && Math.min(width, height) < 14) faults.push(`a picture of ${width}x${height}`);
    }
    for (const piece of document.querySelectorAll("#board :is(.exhibit .category, .rack .priority)")) {
        const room = piece.closest(".exhibit-face, .auction").getBoundingClientRect();
        const {right, bottom, width} = piece.getBoundingClientRect();
        if (width && Math.max(right - room.right, bottom - room.bottom) > 1) {
            faults.push(`${piece.classList} is cut off`);
        }
    }
    return faults;
}"""


@pytest.mark.warm
@pytest.mark.parametrize("locale", ["en-GB", "ko-KR"])
def test_words_stay_on_their_cards_and_leave_room_for_the_pictures(site, visit, locale):
    page, faults = visit(site.url, INSTANT, locale=locale), []
    for players in range(2, 6):
        for verb, from_round in [("pass", 1), ("pass", 3), ("pass", 7), ("place", 3), (None, 1)]:
            match = new_game("wunderkammer", players, people=players)
            show(page, play_until(match, verb, from_round))
            expect(page.locator(f"#board.players-{players} #seats")).to_be_visible()
            for width, height in SIZES:
                page.set_viewport_size({"width": width, "height": height})
                where = f"{players} players, {verb} in round {from_round}, {width}x{height}"
                faults += [f"{where}: {fault}" for fault in page.evaluate(SPILLS)[:2]]
    assert not faults, "\n".join(faults)


@pytest.mark.warm
def test_the_smallest_phone_tells_an_items_story_at_any_table(site, visit):
    page = visit(site.url, INSTANT, viewport={"width": 360, "height": 640})
    for players, verb in [(2, "pass"), (3, "pass"), (4, "place"), (5, "place")]:
        show(page, play_until(new_game("wunderkammer", players, people=players), verb, from_round=4))
        expect(
            page.locator(f".players-{players} :is(.offer .flavour, .story):visible").first
        ).to_be_in_viewport()
