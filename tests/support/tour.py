"""A walk through every screen and dialog, for checks that should hold on all of them."""

from tests.support.playing import live_moves, make_move, play_to_end
from tests.support.positions import new_game, play_until, show
from trinketry.engine.coach.pack import pack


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


def screens(page):
    """Yield a name at each stop. The page must be at the instant pace."""
    yield "home"
    yield from tables(page)

    for game, verb, subjects in (
        ("whatnot", "take", "cards 1 unseen reference"),
        ("wunderkammer", "place", "offer 1"),
    ):
        show(page, play_until(new_game(game, 3), verb, from_round=3))
        for subject in subjects.split():
            yield from _dialog(page, f"open detail {subject}", f"{game} detail {subject}")
            _close(page)
    page.click("#hint")
    page.wait_for_selector(".is-advised")
    yield "hint"
    for dialog in ("log", "send share game", "menu", "settings", "keys"):
        yield from _dialog(page, f"open {dialog}", dialog)
        if dialog in ("log", "send share game", "keys"):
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
    page.locator('[data-do="fill-seats"]').dispatch_event("click")
    page.wait_for_selector("#standing")
    yield "online table with no relay"
    yield from _dialog(page, "open online", "online panel")
    _close(page)

    show(page, play_until(new_game("wunderkammer", 5)))
    yield "wunderkammer score"
    solo = play_until(new_game("whatnot", 1), "take", from_round=3)
    show(page, solo)
    play_to_end(page)
    yield "whatnot score"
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

    for game in ("whatnot", "wunderkammer"):
        show(page, "#/boxes")
        yield "boxes"
        page.locator(f'[data-do="new-box {game}"]').dispatch_event("click")
        page.wait_for_selector("#edit-name")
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

    for route in (
        "pad",
        "library",
        "daily",
        "record",
        "puzzles",
        "about",
        "new/wunderkammer",
        "invite/wunderkammer",
        "rules/whatnot",
        "rules/wunderkammer",
    ):
        show(page, f"#/{route}")
        yield route
    show(page, "#TKY1broken")
    yield "home with games and a notice"
