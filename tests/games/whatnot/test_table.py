"""What the Whatnot table shows is true. The answers come from how the games went on."""

import re
from itertools import pairwise, takewhile
from statistics import median

import pytest

from tests.support import ROOT
from tests.support.driver import hasty
from tests.support.games import finished, seated, tab_at
from tests.support.markup import every, has, tree, words
from tests.support.positions import new_game, play_until
from trinketry.app.effects import Wait
from trinketry.engine.record import PERSON
from trinketry.games.whatnot.rules.components import DIP, EMPTY, SWEEP
from trinketry.games.whatnot.rules.position import NOBODY
from trinketry.games.whatnot.ui.board import board
from trinketry.games.whatnot.ui.cards import distances
from trinketry.games.whatnot.ui.tiles import CURIO_FACES
from trinketry.ui.html import div
from trinketry.ui.scene import Scene

TABLES = [(players, seed) for players in (1, 2, 3, 4) for seed in range(3)]


@pytest.fixture(params=TABLES, ids=str)
def match(request):
    players, seed = request.param
    return finished("whatnot", (PERSON,) * players, seed)


def drawn(match, number, **changes):
    """The table after that frame, as the seat to move sees it."""
    frame, seats = match.frames[number], range(len(match.seats))
    focus = max(frame.state.actor(), 0)
    scene = Scene(
        frame.state,
        [f"P{seat}" for seat in seats],
        [PERSON for _ in seats],
        (focus,),
        focus,
        events=[event for earlier in match.frames[: number + 1] for event in earlier.events],
        latest=frame.events,
    )
    return tree(div[board(scene._replace(**changes))].html)


def cabinet_of(root, seat):
    return next(cabinet for cabinet in every(root, "cabinet") if has(cabinet, f"seat-{seat}"))


def turns(match):
    """The number of each frame after which a seat chooses a path, with that move."""
    for number, frame in enumerate(match.frames[1:]):
        if frame.actor >= 0 and match.game.moves[frame.step].startswith("column"):
            yield number, match.game.moves[frame.step]


def test_each_curio_has_its_own_name_and_picture():
    names, pictures = zip(*CURIO_FACES, strict=True)
    assert len(set(names)) == len(set(pictures)) == 25


def test_the_five_colours_differ_in_lightness():
    def lightness(colour):
        red, green, blue = (((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(colour))
        return 116 * (0.2126 * red + 0.7152 * green + 0.0722 * blue) ** (1 / 3) - 16

    styles = (ROOT / "css/games/whatnot/tokens.css").read_text()
    fills = re.findall(r"\.(?:red|yellow|green|blue|purple) \{ --fill: #(\w+)", styles)
    assert len(fills) == 5
    assert all(lighter - darker >= 12 for darker, lighter in pairwise(sorted(map(lightness, fills))))


def test_nobody_claims_a_card_with_fewer_curios_than_it_showed(match):
    for number, _move in turns(match):
        state = match.frames[number].state
        for slot, card in enumerate(every(drawn(match, number, shows_all_figures=True), "curiosity")[:-1]):
            if state.claims[slot] != NOBODY:
                continue
            for seat, figure in enumerate(every(card, "nearness")[0]):
                later = (frame.state.cabinets[seat] for frame in match.frames[number:])
                meeting = next(filter(state.box.cards[state.cards[slot]].is_met, later), None)
                if meeting:
                    assert not has(figure, "is-out")
                    placed = state.cabinets[seat].count(EMPTY) - meeting.count(EMPTY)
                    assert placed >= int(figure[0].tail)


def test_a_card_of_several_parts_shows_its_distance_as_a_lower_bound():
    cards = {card.name: card for card in new_game("whatnot", 2).state.box.cards}
    for name, shown in [("Odd columns", "4+"), ("Painted shelf", "3")]:
        figures = distances(cards[name], ["Ann"], [cards[name].missing([EMPTY] * 12)])
        assert re.sub("<svg.*</svg>|<.*?>", "", figures.html) == shown


def test_a_path_does_what_its_preview_says(match):
    numbers = {"One": 1, "two": 2, "Two": 2, "three": 3, "Four": 4}
    for number, move in turns(match):
        before = match.frames[number].state
        (said,) = words(drawn(match, number, live=frozenset([move])), "path-preview")
        draws = list(takewhile(lambda frame: frame.actor < 0, match.frames[number + 2 :]))
        count, after = numbers[re.search("|".join(numbers), said)[0]], draws[-1].state
        assert len(draws) == count
        if said.startswith("Draw"):
            assert len(after.hand) == count
        else:
            assert len(after.outdoors) == count + ("replace" not in said) * len(before.outdoors)
        next_round = (frame.state for frame in match.frames if frame.state.round > before.round)
        if space := re.search(r"starts from space (\d)", said):
            assert next(next_round).landscape[int(space[1]) - 1] == before.actor()
        else:
            assert before.round == before.rounds


def test_with_all_figures_the_landscape_shows_from_the_start_what_it_pays_at_the_end(match):
    shown = [
        int("".join(words(space, "bonus")) or 0)
        for space in every(drawn(match, 0, shows_all_figures=True), "space")
    ]
    for seat in range(len(match.seats)):
        paid = sum(points for points, pawn in zip(shown, match.state.landscape, strict=True) if pawn == seat)
        assert paid == match.state.breakdown()[seat]["landscape"]


def test_a_special_tile_explains_itself_while_it_is_on_offer(match):
    for number, frame in enumerate(match.frames[:-1]):
        if frame.state.actor() >= 0:
            (said,) = words(drawn(match, number, shows_all_figures=True), "effects")
            offer = frame.state.outdoors + frame.state.hand
            assert ("Sweep:" in said, "Lucky dip:" in said) == (SWEEP in offer, DIP in offer)
            assert words(drawn(match, number), "effects") == [said if frame.state.held == EMPTY else ""]


def test_by_default_a_figure_shows_only_when_it_bears_on_my_choice(match):
    for number, frame in enumerate(match.frames[:-1]):
        if (state := frame.state).actor() >= 0:
            root, watched = drawn(match, number), drawn(match, number, mine=())
            is_choosing = match.game.moves[state.legal()[0]].startswith("column")
            assert len(every(root, "path-steps")) == is_choosing * state.columns.count(NOBODY)
            assert bool(every(root, "bonus")) == (state.round == state.rounds)
            assert every(root, "nearness") + every(root, "cell-name") + every(root, "spoil") == []
            assert [every(small, "coin") for small in every(root, "miniature")] == [[]] * (state.players - 1)
            assert every(watched, "path-steps") + every(watched, "gain") == []


def test_a_cell_shows_the_points_that_placing_there_then_scores(match):
    promised = 0
    for number, (before, frame) in enumerate(pairwise(match.frames)):
        if frame.actor >= 0 and (move := match.game.moves[frame.step]).startswith("place"):
            root = drawn(match, number, live=frozenset([move]))
            promised += sum(int(gain) for cell in every(root, "is-live") for gain in words(cell, "gain"))
            if before.state.cabinets[frame.actor].count(EMPTY) % 2:  # the turn's second curio
                scored = sum(event.amount for event in frame.events if event.kind in ("token", "claimed"))
                assert promised == scored
                promised = 0


def test_a_screen_reader_hears_the_same_with_few_figures_as_with_all(match):
    def spoken(number, **changes):
        root = drawn(match, number, **changes)
        for chips in every(root, "winnings"):  # a claimed card names its holder and its points itself
            chips.clear()
        return words(root, "unseen")

    for number in range(len(match.frames) // 4, len(match.frames) - 1, 7):
        if match.frames[number].state.actor() >= 0:
            assert spoken(number) == spoken(number, shows_all_figures=True)


def test_a_tap_on_my_cabinet_tells_what_each_cell_would_do_as_the_setting_does():
    tab = tab_at(play_until(new_game("whatnot", 3), "place", from_round=4))

    def notes():
        return re.findall(r">((?:Row|Col) (?:×|\(?\+\d\)?))<", tab.html)

    assert notes() == []
    tab.click("open detail 0")
    on_request = notes()
    tab.click("close", "open menu", "open settings", "set figures all", "close")
    assert notes() == on_request != []


def test_a_line_lights_up_with_what_it_has_just_scored(match):
    for number, (before, frame) in enumerate(pairwise(match.frames[:-1]), start=1):
        if frame.actor >= 0:
            was, now = (each.state.breakdown()[frame.actor] for each in (before, frame))
            glows = words(cabinet_of(drawn(match, number), frame.actor), "glow")
            assert sum(map(int, glows)) == sum(now[part] - was[part] for part in ("rows", "columns"))


def test_the_count_lights_what_earned_each_part(match):
    for counted, part in enumerate(match.state.breakdown()[0], start=1):
        root = drawn(match, len(match.frames) - 1, lingering=True, counted=counted)
        lit = [e for e in every(root, "is-lit") if has(e, "won") or has(e, "space")] + every(root, "glow")
        points = sum(int(re.search(r"\+(\d+)", "".join(e.itertext()))[1]) for e in lit)
        assert points == sum(match.state.breakdown()[seat][part] for seat in range(len(match.seats)))


def test_what_others_placed_since_my_last_turn_stays_marked(match):
    last_seen = {}
    for number, _move in turns(match):
        state = match.frames[number].state
        root, before = drawn(match, number), last_seen.get(state.actor(), match.frames[0].state)
        last_seen[state.actor()] = state
        if before.cabinets[: state.actor()] + before.cabinets[state.actor() + 1 :] == (
            state.cabinets[: state.actor()] + state.cabinets[state.actor() + 1 :]
        ):
            continue  # two turns running: the marks of the first stay
        for seat in set(range(state.players)) - {state.actor()}:
            marked = [has(cell, "is-fresh") for cell in every(cabinet_of(root, seat), "cell")]
            assert marked == [
                a != b for a, b in zip(before.cabinets[seat], state.cabinets[seat], strict=True)
            ]


@pytest.mark.slow
def test_two_bots_turns_pause_for_about_four_seconds():
    """These are the pauses that the page asks for, so no clock is read."""
    pauses = []
    for seed in range(4):
        tab = tab_at(seated("whatnot", (PERSON, "easy", "easy"), seed), pace="brisk", thinker=hasty)
        while tab.moves():
            before, tab.commands = tab.match.moves_made, []
            tab.play(1, seed)
            paths = [move for number, move in turns(tab.match) if tab.match.frames[number].moves >= before]
            if len(paths) == 2 and tab.moves():
                pauses.append(sum(wait.milliseconds for wait in tab.commands if isinstance(wait, Wait)))
    assert 3500 <= median(pauses) <= 4250
