"""Wunderkammer's cards arrange themselves by their room, which differs with the screen and the players."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import INSTANT, PHONE, click, code_of, make_move, settings
from tests.support.positions import new_game, play_until, show
from tests.support.visible_numbers import visible_numbers
from tests.support.wunderkammer_boxes import largest
from trinketry import Match
from trinketry.engine.record import Record, Seat
from trinketry.games.wunderkammer.rules.scoring import end_points

SIZES = [(360, 640), (390, 844), (640, 360), (844, 390), (820, 1180), (1180, 820), (1280, 720), (1920, 1080)]
NAMES = ["Annabelle", "Benedict", "Catherine", "Dmitri", "Evangeline"]

FAULTS = """() => {
    const faults = [], range = new Range(), boxOf = element => element.getBoundingClientRect();
    const beyond = (box, room) =>
        Math.max(room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom);
    for (const card of document.querySelectorAll("#board :is(.item, .seat, .standing, .call, .controls)")) {
        const walker = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode()); ) {
            if (node.parentElement.closest(".unseen, svg, .name, .item-name")) continue;
            range.selectNode(node);
            if (beyond(boxOf(range), boxOf(card)) > 2) faults.push(`"${node.data}" leaves ${card.className}`);
        }
    }
    const parts = ".picture, .category, .item-name, .ends, .rivals, .owner, .match-points, " +
        ".seat-name, .dealer, .funds, .seat-note, .score, .standing";
    for (const card of document.querySelectorAll("#board :is(.item, .seat)")) {
        const drawn = [...card.querySelectorAll(parts)].map(part => [part, boxOf(part)]);
        for (const [index, [part, a]] of drawn.entries()) {
            if (!a.width && part.matches(".ends")) continue;
            if (beyond(a, boxOf(part.closest(".exhibit, .shelf") ?? card)) > 1)
                faults.push(`${part.classList} is cut off`);
            const least = part.closest(".offer") ? 20 : 12;
            if (part.matches(".picture") && Math.min(a.width, a.height) < least)
                faults.push(`a picture of ${a.width}x${a.height}`);
            for (const [other, b] of drawn.slice(index + 1)) {
                const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
                const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
                if (Math.min(across, down) > 1) faults.push(`${other.classList} covers ${part.classList}`);
            }
        }
    }
    return faults;
}"""
CUT_NAMES = "all => all.filter(n => n.scrollHeight > n.clientHeight + 4).map(n => n.textContent)"


def named(players, box=None):
    game = Match.new("wunderkammer", box=box).game
    return Match(Record(game, tuple(Seat(name=name) for name in NAMES[:players]), seed=5))


def faults_at_every_size(page, match, *, names_fit):
    show(page, match)
    expect(page.locator(f"#board.players-{len(match.seats)} #seats")).to_be_visible()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        cut = page.locator(".item-name").evaluate_all(CUT_NAMES) if names_fit else []
        for fault in [*page.evaluate(FAULTS)[:2], *(f"{name} is cut" for name in cut)]:
            yield f"{len(match.seats)} players, move {match.moves_made}, {width}x{height}: {fault}"


@pytest.mark.warm
@pytest.mark.parametrize("locale", ["en-GB", "ko-KR"])
def test_words_stay_on_their_cards_and_nothing_covers_anything(site, visit, locale):
    page, faults = visit(site.url, INSTANT, locale=locale), []
    for players in range(2, 6):
        for verb, from_round in [("pass", 1), ("pass", 3), ("pass", 7), ("place", 7), (None, 1)]:
            match = play_until(new_game("wunderkammer", players, people=players), verb, from_round)
            faults += faults_at_every_size(page, match, names_fit=True)
    assert not faults, "\n".join(faults)


@pytest.mark.warm
@pytest.mark.parametrize("figures", ["few", "all"])
def test_nothing_covers_anything_with_long_names_and_five_categories(site, visit, figures):
    page, faults = visit(site.url, settings(pace="instant", figures=figures)), []
    for players, verb in [(3, "pass"), (5, "pass"), (5, "pick")]:
        match = play_until(named(players, largest()), verb, from_round=7)
        faults += faults_at_every_size(page, match, names_fit=figures == "few")
    assert not faults, "\n".join(faults)


@pytest.mark.warm
def test_a_phone_shows_at_most_36_numbers_late_in_the_game(site, visit):
    page, seen = visit(site.url, INSTANT, viewport={"width": 390, "height": 844}), {}
    for verb in ("pick", "place", "pass"):
        match = play_until(named(3), verb, from_round=6)
        show(page, match)
        expect(page.locator(f'[data-move^="{verb}"]').first).to_be_visible()
        seen[verb] = visible_numbers(page)
    for _ in range(2):  # the busiest auction: both rivals have bid, and a larger bid is being put together
        match.play(match.legal_moves()[1])
    show(page, match)
    while not page.locator("#bid").count():
        page.locator(".stack:enabled").last.dispatch_event("click")
    seen["raise"] = visible_numbers(page)
    assert all(8 <= len(numbers) <= 36 for numbers in seen.values()), seen


@pytest.mark.warm
def test_holding_an_item_shows_its_matches_and_does_not_pick_it(site, visit):
    page = visit(site.url, INSTANT, **PHONE)
    match = play_until(named(3), "pick", from_round=4)
    show(page, match)
    move, state = match.legal_moves()[0], match.state
    card, code = page.locator(f'[data-move="{move}"]'), code_of(page)
    expect(card).to_be_visible()
    expect(page.locator(".ends:visible")).to_have_count(0)

    card.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(page.locator(".ends:visible")).to_have_count(1)
    expect(card.locator(".ends")).to_be_visible()
    coloured = (
        "icons => icons.filter(icon => getComputedStyle(icon).backgroundColor !== 'rgba(0, 0, 0, 0)').length"
    )
    scores = end_points(state.box, state.cabinets[0], int(move.split()[1]))
    assert page.locator("#seat-0 .category").evaluate_all(coloured) == sum(scores)
    page.wait_for_timeout(750)
    card.dispatch_event("pointerup")
    card.dispatch_event("click", {"detail": 1})
    assert code_of(page) == code
    make_move(page, move, touch=True)


@pytest.mark.warm
def test_on_the_smallest_phone_an_items_story_is_a_tap_away_at_every_decision(site, visit):
    page = visit(site.url, INSTANT, viewport={"width": 360, "height": 640})
    for verb, opener in [("pass", ".offer .item"), ("pick", "#look-closer"), ("place", ".is-held")]:
        show(page, play_until(named(5), verb, from_round=4))
        click(page.locator(opener).first)
        expect(page.locator("dialog .flavour").first).to_be_in_viewport()
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
