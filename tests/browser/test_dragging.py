"""Dragging a Whatnot tile to its cell, and touching a path to see what it does."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import INSTANT, PHONE, code_of, make_move, match_of
from tests.support.positions import new_game, play_until, show


class Pointer:
    """A mouse, or a finger as Chromium's developer tools emulate one."""

    def __init__(self, page, is_finger):
        self.page, self.screen = page, is_finger and page.context.new_cdp_session(page)

    def _touch(self, kind, *points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def _middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def press(self, selector):
        if self.screen:
            self._touch("touchStart", self._middle(selector))
        else:
            self.page.mouse.move(**self._middle(selector))
            self.page.mouse.down()

    def move(self, selector):
        if self.screen:
            self._touch("touchMove", self._middle(selector))
        else:
            self.page.mouse.move(**self._middle(selector), steps=3)

    def release(self):
        self._touch("touchEnd") if self.screen else self.page.mouse.up()


@pytest.fixture(params=["mouse", "finger"])
def hand(request, site, visit):
    is_finger = request.param == "finger"
    return Pointer(visit(site.url, INSTANT, **(PHONE if is_finger else {})), is_finger)


@pytest.mark.warm
def test_a_tile_is_dragged_to_its_cell_and_one_let_go_early_stays(hand):
    page, match = hand.page, play_until(new_game("whatnot", 1), "take")
    show(page, match)
    taking = page.get_attribute(".can-drag[data-move]", "data-move")
    hand.press(f'[data-move="{taking}"]')
    hand.move("#cards")
    expect(page.locator(".is-carried")).to_be_visible()
    hand.release()
    expect(page.locator(".is-carried, [data-lifted]")).to_have_count(0)
    assert code_of(page) == match.code()

    hand.press(f'[data-move="{taking}"]')
    hand.move("#own .cell >> nth=4")
    expect(page.locator('[data-drop="place b2"][data-over]')).to_be_visible()
    hand.release()
    expect(page.locator("#own [data-spot=cell-0-4]")).to_be_visible()
    match.play(taking)
    match.play("place b2")
    assert match_of(page).state.cabinets == match.state.cabinets


@pytest.mark.warm
def test_a_tile_carried_over_the_cabinet_is_not_taken_unless_it_is_dropped_on_an_empty_cell(hand):
    page, match = hand.page, play_until(new_game("whatnot", 1), "take", from_round=2)
    show(page, match)
    taking = page.get_attribute(".can-drag[data-move]", "data-move")
    tile = f'[data-move="{taking}"]'
    for goal in (tile, "#cards", "#own .cell .tile"):
        hand.press(tile)
        hand.move("#own .cell:not(:has(.tile))")
        expect(page.locator("#own [data-over]")).to_have_count(1)
        assert code_of(page) == match.code()
        hand.move(goal)
        hand.release()
        expect(page.locator(".is-carried, [data-lifted], .target")).to_have_count(0)
        assert code_of(page) == match.code()
    make_move(page, taking, touch=bool(hand.screen))


@pytest.mark.warm
def test_a_tile_in_hand_that_misses_the_cabinet_can_be_dragged_again(hand):
    page, match = hand.page, play_until(new_game("whatnot", 1), "place")
    show(page, match)
    for goal in ("#journey", '[data-move="place c4"]'):
        assert code_of(page) == match.code()
        hand.press(".is-held")
        hand.move(goal)
        hand.release()
    expect(page.locator("#own [data-spot=cell-0-11]")).to_be_visible()
    expect(page.locator(".is-carried, [data-lifted]")).to_have_count(0)


@pytest.mark.warm
def test_touching_a_path_shows_its_tiles_and_sliding_off_chooses_nothing(hand):
    page, match = hand.page, play_until(new_game("whatnot", 1), "column")
    show(page, match)
    for move in match.legal_moves():
        hand.press(f'[data-move="{move}"]')
        expect(page.locator(".path-preview:visible")).to_have_count(1)
        drawn = {"1": 3, "2": 2, "3": 1, "4": 2, "5": 0}[move[-1]]
        expect(page.locator(".to-be-drawn:visible")).to_have_count(drawn)
        hand.move("#own")
        hand.release()
        expect(page.locator(".path-preview:visible")).to_have_count(0)
    assert code_of(page) == match.code()


@pytest.mark.warm
def test_a_finger_that_rests_on_a_path_reads_it_and_a_tap_then_takes_it(site, visit):
    match = play_until(new_game("whatnot", 2, people=2), "column")
    page, path = visit(f"{site.url}#{match.code()}", INSTANT, **PHONE), '[data-move="column 5"]'
    finger = Pointer(page, is_finger=True)
    finger.press(path)
    page.wait_for_timeout(1000)
    finger.release()
    expect(page.locator(".path-preview:visible")).to_have_count(0)
    assert code_of(page) == match.code()
    page.tap(path)
    match.play("column 5")
    assert code_of(page) == match.code()
