"""A walk through every screen and dialog, for checks that should hold on all of them.

It begins with the states that take some steps to reach. Then it opens whatever `Screen` and `DialogKind` list
that it has not yet seen, so a new screen or dialog is checked with no change here.
"""

from dataclasses import replace
from itertools import cycle

from tests.challenges.solutions import SHORT
from tests.support.playing import live_moves, make_move, play_to_end
from tests.support.positions import new_game, play_until, show
from trinketry.app.dialogs import DialogKind
from trinketry.app.screens import Route, Screen, Subject
from trinketry.engine import codec
from trinketry.engine.coach import jobs
from trinketry.engine.coach.pack import pack
from trinketry.engine.record import Purpose
from trinketry.games import GAMES

# What a dialog needs to be told, if anything.
DIALOG_SUBJECTS = {
    DialogKind.TO_BOT: "0",
    DialogKind.RESIGN: "0",
    DialogKind.COPY_BY_HAND: "https://example.org/#TKY1" + "0" * 200,
}

SEND = """message => {
    const button = document.getElementById("app").appendChild(document.createElement("button"));
    button.dataset.do = message;
    button.click();
    button.remove();
}"""


def _route_of(page):
    return Route.parse(page.evaluate("location.hash")) or Route()


def _dialog_of(page):
    name = page.evaluate("document.querySelector('dialog[open]')?.dataset.name")
    return name and DialogKind(name)


def _viewing_code(match):
    return codec.encode(replace(match.record, purpose=Purpose.VIEW))


def _think_here(page):
    """Answer for the bots' worker, since CPython is several times quicker."""
    page.expose_function("answerInTest", jobs.answer)
    page.evaluate("() => { Object.assign(trinketry, {think: answerInTest, warmUp() {}}); }")


def back_and_forth(items):
    """Yield the items in order, then reversed, and so on, so that each stop begins as the last ended.

    A change of size or theme makes the browser lay the whole page out again, which is most of a tour's cost.
    """
    return cycle([items, items[::-1]])


def _dialog(page, message, name):
    page.locator(f'[data-do="{message}"]').first.dispatch_event("click")
    page.wait_for_selector("dialog[open]")
    yield name


def _close(page):
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog", state="detached")


def tables(page):
    """Each kind of decision, late in a game with the most seats."""
    for verb in ("column", "discard", "take", "place"):
        show(page, play_until(new_game("whatnot", 4), verb, from_round=2 if verb == "discard" else 5))
        yield f"whatnot {verb}"
    show(page, play_until(new_game("whatnot", 1), "take", from_round=2))
    yield "whatnot solo"
    for verb in ("pass", "pick", "place"):
        show(page, play_until(new_game("wunderkammer", 5, people=5, seed=3), verb, from_round=6))
        yield f"wunderkammer {verb}"
    for game in ("whatnot", "wunderkammer"):
        show(page, f"#/lesson/{game}")
        yield f"{game} lesson"


def _prepared_states(page, subjects):
    """Add to `subjects` a saved game, a code and a box, for the screens whose addresses name one."""
    yield "home"
    show(page, new_game("whatnot", 3, people=3, by_link=True))
    page.wait_for_selector("#introduction")
    yield "a newcomer's link"
    yield from tables(page)

    for game, verb, details in (
        ("whatnot", "take", "cards 1 unseen reference"),
        ("wunderkammer", "pick", "offer 1"),
    ):
        show(page, play_until(new_game(game, 3), verb, from_round=3))
        for subject in details.split():
            yield from _dialog(page, f"open detail {subject}", f"{game} detail {subject}")
            _close(page)
    page.click("#hint")
    page.wait_for_selector(".is-advised")
    yield "hint"
    for dialog in ("log", "share game", "menu", "settings", "keys"):
        yield from _dialog(page, f"open {dialog}", dialog)
        if dialog in ("log", "share game", "keys"):
            _close(page)

    show(page, play_until(new_game("wunderkammer", 5, people=5, by_link=True), "pass", from_round=2))
    yield "arrival"
    page.locator("#menu").dispatch_event("click")
    yield from _dialog(page, "open seats", "seats")
    _close(page)
    yield from _dialog(page, "open orders", "orders")
    _close(page)
    make_move(page, live_moves(page)[0])
    yield "handing over"
    yield from _dialog(page, "send qr game", "qr")
    _close(page)

    show(page, f"#{new_game('wunderkammer', 3, people=2).invitation()}")
    page.wait_for_selector("[data-seat]")
    yield "lobby"
    page.locator("[data-seat]").first.dispatch_event("click")
    yield "lobby, seated"
    lobby = page.evaluate("location.hash")
    show(page, "#/invite/whatnot")
    page.locator('[data-do="invite"]').dispatch_event("click")
    page.wait_for_selector("#inviting")
    yield "the host's lobby"
    show(page, lobby)
    page.locator('[data-do="fill-seats"]').dispatch_event("click")
    page.wait_for_selector("#board")
    yield "online table with no relay"
    yield from _dialog(page, "open online", "online panel")
    _close(page)

    show(page, play_until(new_game("wunderkammer", 5)))
    yield "wunderkammer score"
    solo = play_until(new_game("whatnot", 1), "take", from_round=3)
    show(page, solo)
    play_to_end(page)
    yield "whatnot score"
    subjects[Subject.SAVE], subjects[Subject.CODE] = [solo.record.id], [_viewing_code(solo)]
    show(page, f"#/review/{solo.record.id}")
    page.wait_for_selector(".chart")
    yield "review"
    show(page, page.get_attribute(".entry", "href"))
    yield "reviewed decision"
    yield from _dialog(page, "open alternatives", "alternatives")
    _close(page)
    show(page, "#/record")
    yield from _dialog(page, "edit-person", "person")
    _close(page)
    show(page, f"#/puzzle/{pack('wunderkammer')[1][0].code}")
    yield "puzzle"
    page.locator("#give-up").dispatch_event("click")
    yield "puzzle, answered"
    show(page, f"#/replay/{solo.record.id}/9")
    yield "replay"

    subjects[Subject.CHALLENGE] = ["full-house"]
    show(page, f"#/challenge/{SHORT}")
    page.locator('[data-do="begin-challenge"]').dispatch_event("click")
    yield from _dialog(page, "open goals", "a challenge's goals")
    _close(page)
    while moves := live_moves(page):
        page.evaluate(SEND, f"move {'pass' if 'pass' in moves else moves[0]}")
    yield "a challenge's result"

    for game in ("whatnot", "wunderkammer"):
        show(page, "#/boxes")
        yield "boxes"
        page.locator(f'[data-do="new-box {game}"]').dispatch_event("click")
        page.wait_for_selector("#edit-name")
        subjects[Subject.BOX] = [_route_of(page).subject]
        yield f"{game} box"
        page.locator(".card-list a").first.dispatch_event("click")
        page.wait_for_selector("#preview")
        yield f"{game} box, one part"
    show(page, "#/boxes")
    page.locator('[data-do="new-box wunderkammer empty"]').dispatch_event("click")
    page.locator("#edit-lines").fill("Brass owl: birds\nBare")
    page.locator('[data-do="box add-lines"]').dispatch_event("click")
    page.wait_for_selector(".category-rows")
    yield "a draft"
    yield from _club(page, subjects)


def _club(page, subjects):
    show(page, "#/clubs")
    yield "clubs"
    page.locator("#member-name").fill("Ann")
    page.locator('[data-do="start-club"]').dispatch_event("click")
    page.wait_for_selector("[data-club]")
    subjects[Subject.CLUB] = [_route_of(page).subject]
    yield from _dialog(page, "club-type-result", "a club's result")
    for seat in range(2):
        page.locator(f"#result-score-{seat}").fill(str(seat))
    page.locator('[data-do="club-enter"]').dispatch_event("click")
    page.wait_for_selector("#club-results")
    yield "club"
    yield from _dialog(page, "open club menu", "a club's menu")
    _close(page)


def _other_screens(page, subjects, seen):
    for screen in Screen:
        for subject in subjects[screen.subject]:
            route = Route(screen, subject)
            if (route if screen.subject is Subject.GAME else screen) not in seen:
                show(page, route.address)
                assert _route_of(page).screen is screen, f"{route.address} led elsewhere"
                yield route.address


def _other_dialogs(page, seen):
    show(page, play_until(new_game("wunderkammer", 3), "pass", from_round=2))
    for kind in DialogKind:
        if kind not in seen:
            page.evaluate(SEND, f"open {kind} {DIALOG_SUBJECTS.get(kind, '')}".strip())
            assert _dialog_of(page) is kind, f"{kind} does not open at a table: add it to _prepared_states"
            yield str(kind)
            _close(page)


def screens(page):
    """Yield a name at each stop. The page must be at the instant pace."""
    _think_here(page)
    subjects, seen = {Subject.NOTHING: [""], Subject.DAY: [""], Subject.GAME: list(GAMES)}, set()
    for stop in _prepared_states(page, subjects):
        route, dialog = _route_of(page), _dialog_of(page)
        seen |= {dialog} if dialog else {route, route.screen}
        yield stop
    yield from _other_screens(page, subjects, seen)
    yield from _other_dialogs(page, seen)
    show(page, "#TKY1broken")
    yield "home with games and a notice"
