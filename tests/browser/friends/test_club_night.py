"""A club's game night, over a real relay on loopback."""

import json
import re
from collections import Counter

from playwright.sync_api import expect

from tests.support.browser_storage import press, stored
from tests.support.playing import CLOCK, INSTANT, click, make_move, match_of, resize, scores_of, wait_to_see
from tools.host import Host
from tools.relays import SdkRelay
from trinketry.features.shared_screen.following import SHEET
from trinketry.online.club.club import Invitation
from trinketry.storage.kinds.clubs import CLUBS

NAMES = ["Annabel", "Roberto", "Catriona", "Dimitri"]
LATECOMER, CLUB = "Evangeline", "Thursday Magpies"
THRIFTY = {"viewport": {"width": 360, "height": 640}, "service_workers": "block", "reduced_motion": "reduce"}
STANDINGS = """rows => rows.map(row => [
    row.querySelector("bdi").textContent, ...[...row.querySelectorAll("td")].map(cell => +cell.textContent),
])"""
CABINETS = """seats => seats.map(seat => {
    const {x, y, width, height} = seat.getBoundingClientRect();
    return [seat.id, ...[x, y, width, height].map(Math.round)];
})"""
FITS = """() => [...document.querySelectorAll("#main > *, #board > *, [id^=seat-], .card, .qr")].every(e => {
    const {right, bottom} = e.getBoundingClientRect();
    return right <= innerWidth + 1 && bottom <= innerHeight + 1;
}) && document.documentElement.scrollHeight <= innerHeight"""


def join(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Join the club")
    return page


def standings(page):
    """Each row's name, games, wins and points, in the order shown."""
    return page.eval_on_selector_all("#standings tbody tr", STANDINGS)


def expect_to_fit(screen):
    for size in ((1920, 1080), (820, 1180), (1280, 720), (640, 360)):
        resize(screen, *size)
        assert screen.evaluate(FITS), size


def watch(screen, match, places):
    """Wait until the screen shows this position, and check it. `places` collects the cabinets' boxes."""
    wait_to_see(screen, f'[data-shown-table="{match.record.id}"][data-moves="{match.moves_made}"] #board')
    assert not screen.locator("[data-move], [data-seat], [data-code], .qr").count()
    places.add(json.dumps(screen.eval_on_selector_all("#board [id^=seat-]", CABINETS)))


def play(phones, screen):
    """Play each first legal move, which in an auction passes. Returns the game, and its hidden hands."""
    for page in phones:
        page.wait_for_selector("#board:not(.is-over)")
    match, places, hidden_hands, last_round = match_of(phones[0]), set(), 0, 0
    seated = [phones[NAMES.index(seat.name)] for seat in match.seats]
    while match.to_move is not None:
        page, move = seated[match.to_move], match.legal_moves()[0]
        wait_to_see(page, f'[data-code="{match.code()}"] [data-move]')
        if move.startswith("discard") or match.state.round > last_round:
            watch(screen, match, places)
            last_round = match.state.round
        if move.startswith("discard"):
            assert page.locator(".hand [data-move]").count()
            assert screen.locator(".hand li").all_text_contents() == ["A hidden tile"] * len(match.state.hand)
            hidden_hands += 1
        make_move(page, move)
        match = match_of(page)
    [boxes] = map(json.loads, places)
    assert [box[0] for box in boxes] == [f"seat-{seat}" for seat in range(len(phones))]
    assert len({tuple(box[3:]) for box in boxes}) == 1
    for page in (*phones, screen):
        page.wait_for_selector("[data-score]")
        assert scores_of(page) == match.scores()
    return match, hidden_hands


def expected_standings(matches):
    """A game earns a point, and one more for each person behind."""
    wins, points = Counter(), Counter()
    for match in matches:
        ranks = {seat.name: match.state.standing(number) for number, seat in enumerate(match.seats)}
        wins.update(name for name in ranks if ranks[name] == max(ranks.values()))
        points.update({name: 1 + sum(other < ranks[name] for other in ranks.values()) for name in ranks})
    return sorted([name, len(matches), wins[name], points[name]] for name in NAMES)


def test_four_phones_and_a_shared_screen_play_three_games_from_one_link(built, visit):
    with SdkRelay() as relay, Host(built, relays=[relay.url]) as site:
        host = visit(f"{site.url}#/clubs", INSTANT, **THRIFTY)
        host.get_by_label("Your name").fill(NAMES[0])
        host.get_by_label("Name of the club").fill(CLUB)
        press(host, "Start a club")
        code = host.get_attribute("[data-club]", "data-club")
        link = f"{site.url}#{code}"
        screen = visit(link, INSTANT, **THRIFTY | {"viewport": {"width": 640, "height": 360}})
        press(screen, "Use this device as a shared screen")  # its only click
        phones = [host, *(join(visit(link, INSTANT, **THRIFTY), name) for name in NAMES[1:])]
        expect(host.locator("[data-member]")).to_have_count(len(NAMES))
        expect(screen.get_by_role("img", name="A QR code of the club’s link")).to_be_visible()

        click(host.locator('[data-new-table="wunderkammer"]'))
        for free, page in zip((3, 2, 1), phones[1:], strict=True):
            expect(screen.locator("#filling")).to_contain_text(f"Waiting for {free} more")
            click(page.locator("[data-open-table]"))
            click(page.locator(f'[data-seat="{len(NAMES) - free}"]'))
        games = [play(phones, screen)]
        for game in ("whatnot", "wunderkammer"):
            expect_to_fit(screen)
            click(host.locator(f'button[data-next-game="{game}"]'))
            for page in phones[1:]:
                click(page.locator(f'a[data-next-game="{game}"]'))
            games.append(play(phones, screen))
        matches, hidden_hands = zip(*games, strict=True)
        assert [match.game.name for match in matches] == ["wunderkammer", "whatnot", "wunderkammer"]
        assert hidden_hands[1] >= matches[1].state.rounds

        for page in phones:
            click(page.get_by_role("link", name="Standings"))
            expect(page.locator('[data-member][data-games="3"]')).to_have_count(len(NAMES))
        shared = standings(host)
        assert sorted(shared) == expected_standings(matches)
        assert all(standings(page) == shared for page in phones)
        screen.evaluate(f"() => {CLOCK % SHEET}")  # so as not to wait for the score sheet to go
        late = join(visit(link, INSTANT, **THRIFTY), LATECOMER)
        expect(late.locator('[data-member][data-games="3"]')).to_have_count(len(NAMES))
        assert standings(late) == [*shared, [LATECOMER, 0, 0, 0]]
        screen.wait_for_selector("#scan .qr")
        assert standings(screen) == shared
        expect_to_fit(screen)
        assert not stored(screen)

        club = Invitation.from_code(code)
        people = [
            json.loads(*stored(page, CLUBS.key(club.id)).values())["member"] for page in (*phones, late)
        ]
        events = relay.events()
    lasting = [club.id, club.secret, *(person[:12] for person in people), *(m.record.id for m in matches)]
    for secret in (*NAMES, LATECOMER, CLUB, *lasting, "whatnot", "wunderkammer"):
        assert secret not in json.dumps(events)
    assert len({event["pubkey"] for event in events}) == len(matches) + 2  # with the board and the history
    for event in events:  # so a score could only be in the content, which is NIP-44's base64
        assert [tag[0] for tag in event["tags"]] == ["d", "expiration"]
        assert re.fullmatch(r"\d|(page-)?[0-9a-f]{16,32}", event["tags"][0][1])
        assert re.fullmatch(r"A[g-v][A-Za-z0-9+/]{128,}=*", event["content"])
