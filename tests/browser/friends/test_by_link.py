"""Two separate profiles play whole games, passing only what the Copy button gives them."""

import random
from dataclasses import replace

import pytest

from tests.support.browser_storage import CLIPBOARD, copy_link, expect_code, go, paste, press
from tests.support.playing import INSTANT, SMALL, code_of, make_move, match_of, scores_of
from trinketry import Match

SETTLED = "[data-move], [data-score], #strip [data-do='send copy game']"


def take_turn(page, dice):
    while True:
        page.wait_for_selector(SETTLED, state="attached")
        moves = page.eval_on_selector_all("[data-move]", "all => all.map(button => button.dataset.move)")
        if not moves:
            return
        make_move(page, dice.choice(moves))


@pytest.mark.warm
@pytest.mark.parametrize(
    ("game", "kinds"), [("whatnot", ["person", "friend"]), ("wunderkammer", ["person", "friend", "easy"])]
)
def test_a_whole_game_by_link(site, visit, game, kinds):
    ann = visit(f"{site.url}#/by-link/{game}", INSTANT, **CLIPBOARD, **SMALL)
    ann.click(f"[data-do='form players {len(kinds)}']")
    for seat, kind in enumerate(kinds):
        ann.select_option(f"#kind-{seat}", kind)
    ann.fill("#name-0", "Ann")
    ann.fill("#name-1", "Bob")
    press(ann, "Start the game")

    dice, page, bob, links, carried_orders = random.Random(0), ann, None, 0, 0
    while True:
        page.wait_for_selector(SETTLED, state="attached")
        # Orders from the second round on, so that the first is played bid by bid.
        if page.locator("#orders").count() and match_of(page).state.round > 1:
            press(page, "Standing orders")
            press(page, "Leave these orders")
        take_turn(page, dice)
        message, code = copy_link(page), code_of(page)
        links += 1
        carried_orders += bool(Match.open(message).record.orders)
        is_over = bool(scores_of(page))
        assert message.startswith(
            "The game is over" if is_over else f"Your turn, {'Bob' if page is ann else 'Ann'}."
        )
        if bob is None:
            page = bob = visit(message.split()[-1], INSTANT, **CLIPBOARD, **SMALL)
        elif page is ann:
            page = bob
            page.goto(message.split()[-1])
        else:
            page = ann
            go(page, "#/home")
            paste(page, message)
        expect_code(page, code)
        if is_over:
            break
        assert page.locator("[data-move]").count()

    assert scores_of(ann) == scores_of(bob) == Match.open(message).scores()
    assert links > 3
    assert bool(carried_orders) == (game == "wunderkammer")


@pytest.mark.warm
def test_a_private_window_draws_other_tiles_than_the_live_game(site, visit):
    start = Match(replace(Match.new("whatnot", names=["Ann", "Bob"], seed=1).record, by_link=True))
    live = visit(f"{site.url}#{start.code()}", INSTANT, **CLIPBOARD, **SMALL)
    take_turn(live, random.Random(0))
    message = copy_link(live)
    sent = Match.open(message)
    assert sent.is_sealed

    bob, window = (visit(message.split()[-1], INSTANT, **SMALL) for _ in range(2))
    move = next(move for move in ("column 1", "column 4") if move in sent.legal_moves())
    drawn = []
    for page in (window, bob):
        make_move(page, move)
        drawn.append(match_of(page).transcript()[len(sent.frames) :])
    sent.play(move)  # nor does the link alone foresee them
    drawn.append(sent.transcript()[-len(drawn[0]) :])
    assert all(len(steps) >= 3 and steps[0].startswith("draw") for steps in drawn)
    assert drawn[1] not in (drawn[0], drawn[2])  # three tiles agree by luck about once in 30,000 games
