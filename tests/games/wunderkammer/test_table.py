"""Every figure on the Wunderkammer table is true. The answers come from playing moves out."""

import random
import re
from functools import lru_cache
from itertools import pairwise

import pytest

from tests.support.markup import every, has, tree, words
from tests.support.wunderkammer_boxes import largest
from trinketry import Match, i18n
from trinketry.games.wunderkammer.rules.game import Phase
from trinketry.games.wunderkammer.ui.board import board, flights
from trinketry.games.wunderkammer.ui.details import detail
from trinketry.games.wunderkammer.ui.faces import category_name, item_name, known_face
from trinketry.ui.html import div
from trinketry.ui.scene import Scene

pytestmark = pytest.mark.slow

TABLES = [(2, "winner", None), (3, "all", None), (4, "winner", None), (5, "all", None), (5, "all", largest())]
RANKS = ["1st", "2nd", "3rd", "4th", "5th"]


@pytest.fixture(autouse=True)
def in_english():
    i18n.use("en")


@pytest.fixture(
    scope="module",
    params=TABLES,
    ids=lambda table: f"{table[0]}-{table[1]}-{'own' if table[2] else 'built-in'}",
)
def games(request):
    players, payment, box = request.param
    matches = [Match.new("wunderkammer", players, seed, box=box, payment=payment) for seed in range(3)]
    for seed, match in enumerate(matches):
        dice = random.Random(seed)
        while match.to_move is not None:
            match.play(dice.choice(match.legal_moves()[:3]))
    return matches


def scene_at(match, frame, **changes):
    """The position after that frame, as the seat to move sees it, with every figure unless told otherwise."""
    state, seats = match.frames[frame].state, range(len(match.seats))
    focus = max(state.actor(), 0)
    events = [event for earlier in match.frames[: frame + 1] for event in earlier.events]
    scene = Scene(state, [f"P{n}" for n in seats], ["person" for _ in seats], (focus,), focus, events=events)
    return scene._replace(**{"shows_all_figures": True, **changes})


def drawn(match, frame, **changes):
    """The table as a tree, which tests share and must not change."""
    trees, key = _trees_of(match), (frame, i18n.current(), repr(changes))
    if key not in trees:
        trees[key] = tree(div[board(scene_at(match, frame, **changes))].html)
    return trees[key]


@lru_cache(maxsize=3)  # the games at one table
def _trees_of(_match):
    return {}


def decisions(games, *phases):
    for match in games:
        for number, frame in enumerate(match.frames):
            if frame.state.phase in phases:
                yield match, number, frame.state


def by_seat(root, name):
    return {
        seat: element for element in every(root, name) for seat in range(5) if has(element, f"seat-{seat}")
    }


def score_on(cabinet):
    return int(words(cabinet, "score")[0].split()[0])


def gain(state, seat, item, end):
    """How the seat's score changes if the item goes at that end."""
    after = state.copy()
    after.cabinets[seat].insert(0 if end == "left" else 99, item)
    return after.scores()[seat] - state.scores()[seat]


def in_common(state, item, other):
    both, bits = state.box.items[item] & state.box.items[other], range(len(state.box.categories))
    return ", ".join(category_name(state.box, bit) for bit in bits if both >> bit & 1)


def after_playing(match, state, move):
    after = state.copy()
    after.push(match.game.step_numbers[move])
    return after


def moves_in(state):
    return [state.box.steps.moves[step] for step in state.legal()]


def cards_in(root):
    """The money cards that are drawn: those of a stack come before its figure."""
    cards, waiting = [], 0
    for shape in (shape for stacks in every(root, "stacks") for shape in stacks):
        if shape.tag == "rect":
            waiting += 1
        else:
            cards, waiting = cards + [int(shape.text)] * waiting, 0
    return cards


def test_each_item_shows_what_it_would_score_for_everyone_who_has_yet_to_pick(games):
    checked = 0
    for match, number, state in decisions(games, Phase.AUCTION, Phase.PICKING):
        page = drawn(match, number)
        waiting = [seat for seat in range(state.players) if state.round > 1 and not state.picks[seat]]
        free = [item for item in state.offer if item not in state.picks]
        for item in state.offer:
            card = page.find(f".//*[@id='item-{item}']")
            shown, told = by_seat(card, "worth") | by_seat(card, "ends"), words(card, "unseen")[0]
            assert sorted(shown) == (waiting if item in free else [])
            assert has(card, "is-taken") == (item not in free)
            for seat, worth in shown.items():
                ends = [gain(state, seat, item, end) for end in ("left", "right")]
                if seat == state.turn:
                    assert [int(worth.get("data-left")), int(worth.get("data-right"))] == ends
                    assert f"{ends[0]} on the left, {ends[1]} on the right" in told
                else:
                    assert words(worth, "gain") == [str(max(ends))]
                    assert f"P{seat} {max(ends)}" in told
                most = max(gain(state, seat, other, end) for other in free for end in ("left", "right"))
                assert has(worth, "is-best") == (most > 0 and max(ends) == most)
                checked += 1
    assert checked > 100


def test_by_default_an_item_carries_only_my_matches_and_marks_them_in_my_cabinet(games):
    checked = 0
    for match, number, state in decisions(games, Phase.AUCTION, Phase.PICKING):
        page, me = drawn(match, number, shows_all_figures=False), state.turn
        for name in ("worth", "is-best", "legend", "match-points", "stacks", "flavour"):
            assert every(page, name) == []
        row = state.cabinets[me]
        for item in state.unpicked() if row else ():
            card, lot = page.find(f".//*[@id='item-{item}']"), state.offer.index(item)
            (ends,) = every(card, "ends")
            scores = [gain(state, me, item, end) for end in ("left", "right")]
            assert [int(ends.get("data-left")), int(ends.get("data-right"))] == scores
            assert has(card, f"lot-{lot}")
            cards = every(by_seat(page, "seat")[me], "is-open")
            assert [len(every(end, f"on-{lot}")) for end in (cards[0], cards[-1])] == scores
            assert len(every(page, f"on-{lot}")) == sum(scores[: len(cards)])
            checked += 1
    assert checked > 50


def test_a_screen_reader_is_told_the_same_with_few_figures_as_with_all(games):
    for match, number, _state in decisions(
        games[:1], Phase.AUCTION, Phase.PICKING, Phase.PLACING, Phase.OVER
    ):
        few, full = (drawn(match, number, shows_all_figures=shown) for shown in (False, True))
        assert words(few, "unseen") == words(full, "unseen")


def test_a_tap_on_an_item_gives_its_story_its_categories_and_everyones_points(games):
    for match, number, state in decisions(games[:1], Phase.AUCTION):
        scene, me = scene_at(match, number, shows_all_figures=False), state.turn
        for item in state.offer:
            card = tree(div[board(scene)].html).find(f".//*[@id='item-{item}']")
            panel = tree(div[detail(scene, card.get("data-do").removeprefix("open detail ")).body].html)
            face = known_face(state.box, item)
            assert words(panel, "flavour") == ([face.flavour] if face else [])
            (names,) = every(panel, "category-key")
            assert ", ".join("".join(name.itertext()) for name in names) == in_common(state, item, item)
            scores = [
                [gain(state, seat, item, end) for end in ("left", "right")] for seat in range(state.players)
            ]
            others = ", ".join(f"P{seat} {max(ends)}" for seat, ends in enumerate(scores) if seat != me)
            assert [int(text.split()[0]) for text in words(panel, "gain")] == scores[me] * (state.round > 1)
            assert words(panel, "aside") == [f"Points for the others: {others}."] * (state.round > 1)


def test_a_tap_on_a_cabinet_gives_what_each_match_scored(games):
    for match in games:
        for seat, row in enumerate(match.state.cabinets):
            panel = tree(div[detail(scene_at(match, len(match.frames) - 1), str(seat)).body].html)
            items = match.state.box.items
            points = [(items[left] & items[right]).bit_count() for left, right in pairwise(row)]
            assert [int(text.split()[0]) for text in words(panel, "gain")] == points


def test_pass_says_what_it_costs_when_everyone_pays(games):
    costs = set()
    for match, number, state in decisions(games, Phase.AUCTION):
        after = after_playing(match, state, "pass")
        cost = state.money_left(state.turn) - after.money_left(state.turn)
        label, pick = (part.text for part in drawn(match, number).find(".//*[@id='pass']")[1])
        assert pick == f"{RANKS[after.priority.index(state.turn)]} pick"
        free = "Pass for free" if state.payment == "all" else "Pass"
        assert label == (f"Pass: pay {cost}" if cost else free)
        costs.add(cost)
    assert (len(costs) > 2) == (games[0].state.payment == "all")


def test_the_auction_shows_who_is_in_their_money_and_each_token_once(games):
    for match, number, state in decisions(games, Phase.AUCTION, Phase.PICKING, Phase.PLACING):
        page, purse = drawn(match, number), state.box.purse
        this_round = [frame for frame in match.frames[: number + 1] if frame.state.round == state.round]
        passers = [f.actor for f in this_round if f.actor >= 0 and f.step == match.game.step_numbers["pass"]]
        assert sorted(words(page, "priority")) == RANKS[len(state.bidders()) : state.players]
        bidders = by_seat(page, "seat")
        plain = by_seat(drawn(match, number, shows_all_figures=False), "seat")
        assert sorted(bidders) == list(range(state.players))
        for seat, bidder in bidders.items():
            hand, laid = purse.cards(state.hands[seat]), purse.cards(state.laid[seat])
            assert cards_in(bidder) == hand + laid
            assert words(plain[seat], "funds") == [f"Money {sum(hand)}"]
            (funds,) = every(bidder, "funds")
            assert not hand or funds[0].tail == str(sum(hand))
            (bid,) = every(bidder, "standing")
            is_in = state.phase == Phase.AUCTION and seat not in passers
            assert has(bid, "is-out") != is_in
            assert ("Still in" in words(bidder, "unseen")[0]) == is_in
            if is_in:
                assert bid[-1].text == (str(sum(laid)) if laid else "Still in")
                assert words(plain[seat], "standing") == [f"Bid{sum(laid)}" if laid else "Still in"]
                assert has(bid, "is-highest") == (0 < sum(laid) == max(map(state.worth, state.laid)))
            else:
                rank = state.players - 1 - passers.index(seat) if seat in passers else 0
                paid = this_round[0].state.money_left(seat) - sum(hand)
                how = f"Paid {paid}" if paid else "Passed" if seat in passers else "Won"
                assert words(bidder, "standing") == words(plain[seat], "standing") == [how + RANKS[rank]]
                assert (f"Paid {paid}." in words(bidder, "unseen")[0]) == bool(paid)


def test_a_shelf_shows_its_matches_its_two_ends_and_what_was_scored_last(games):
    for match, number, state in decisions(games, Phase.PLACING):
        for seat, cabinet in by_seat(drawn(match, number), "seat").items():
            row, items = state.cabinets[seat], state.box.items
            points = [(items[left] & items[right]).bit_count() for left, right in pairwise(row)]
            assert [int(text) for text in words(cabinet, "match-points")] == points
            plain = by_seat(drawn(match, number, shows_all_figures=False), "seat")[seat]
            assert all(has(dots, f"dots-{n}") for dots, n in zip(every(plain, "match"), points, strict=True))
            ends = {card.get("data-spot") for card in every(cabinet, "is-open")}
            assert ends == {f"shelved-{row[0]}", f"shelved-{row[-1]}"}
            before = next(f.state for f in match.frames[number::-1] if f.state.cabinets[seat] != row)
            latest = [f"+{state.scores()[seat] - before.scores()[seat]}"] if points else []
            assert words(cabinet, "is-new") == latest


def test_the_count_lights_one_pair_in_every_cabinet_and_adds_it_to_the_score(games):
    for match in games:
        state = match.state
        for counted in range(1, 7):
            page = drawn(match, len(match.frames) - 1, lingering=True, counted=counted)
            assert [part.get("id") for part in page] == ["seats"]
            for seat, cabinet in by_seat(page, "seat").items():
                row, items = state.cabinets[seat], state.box.items
                points = [(items[left] & items[right]).bit_count() for left, right in pairwise(row)]
                lit = every(cabinet, "is-open")
                assert [card.get("data-spot") for card in lit] == [
                    f"shelved-{row[n]}" for n in (counted - 1, counted)
                ]
                for card in lit:
                    assert (
                        len(every(card, "category")) - len(every(card, "is-unshared")) == points[counted - 1]
                    )
                assert words(cabinet, "is-new") == [f"+{points[counted - 1]}"]
                assert len(every(cabinet, "is-uncounted")) == 6 - counted
                assert score_on(cabinet) == sum(points[:counted])
                both = in_common(state, row[counted - 1], row[counted])
                assert words(cabinet, "seat-note") == [both or "No match"]


def test_the_purse_and_each_bid_say_what_would_be_laid(games):
    dice, seen = random.Random(0), set()
    for match, number, state in decisions(games, Phase.AUCTION):
        seat, legal = state.turn, moves_in(state)
        hand = state.box.purse.cards(state.hands[seat])
        tapped = sorted(dice.sample(hand, min(len(hand), dice.randrange(3))))
        draft = "bid " + "+".join(map(str, tapped)) if tapped else ""
        page = drawn(match, number, live=frozenset(legal), draft=draft)
        for value in state.box.purse.denominations:
            left = hand.count(value) - tapped.count(value)
            stack = page.find(f".//*[@id='stack-{value}']")
            assert (stack is not None) == (value in hand)
            if stack is not None:
                assert has(stack, f"holds-{left}")
                assert words(stack, "pictured") == [f"{value}×{left}" if left > 1 else str(value)]
        (tray,) = every(page, "tray")
        total = state.worth(state.laid[seat]) + sum(tapped)
        assert tray.findtext("strong") == (str(total) if tapped else None)
        assert sorted(map(int, words(tray, "money"))) == tapped
        assert ("Tap cards" in words(page, "tray")[0]) == (len(legal) > 2 and not tapped)
        assert ("No money" in words(page, "tray")[0]) == (not hand)
        is_short = bool(tapped) and total <= state.high_bid
        assert words(page, "aside") == [f"Not yet more than {state.high_bid}"] * is_short

        totals = []
        for call in every(page, "call")[1:]:
            after = after_playing(match, state, call.get("data-move"))
            label, lay = (part.text for part in call[1])
            assert label == f"Bid {after.high_bid}"
            laid = map(int, lay.removeprefix("lay ").split("+"))
            assert sorted([*laid, *state.box.purse.cards(after.hands[seat])]) == sorted(hand)
            totals.append(after.high_bid)
        possible = [after_playing(match, state, move).high_bid for move in legal[1:]]
        assert totals[:1] == sorted(possible)[:1]
        assert is_short or not tapped or totals[-1] == total
        seen.add((len(totals), is_short))
    assert seen >= {(1, False), (1, True), (2, False)}


def test_each_end_says_what_the_item_would_score_there(games):
    for match, number, state in decisions(games, Phase.PLACING):
        page, seat = drawn(match, number), state.turn
        item, row = state.picks[seat], state.cabinets[seat]
        for end, neighbour in (("left", row[0]), ("right", row[-1])):
            points = after_playing(match, state, f"place {end}").scores()[seat] - state.scores()[seat]
            button = page.find(f".//*[@id='move-place-{end}']")
            assert words(button, "gain")[0].startswith(f"{points} point")
            assert len(every(button, "category")) == points
            (told,) = words(button, "unseen")
            assert told.startswith(f"{end.title()} end, {points} point")
            assert told.partition(": ")[2].removesuffix(".") == in_common(state, item, neighbour)


def test_a_taken_item_names_whoever_took_it(games):
    for match, number, state in decisions(games, Phase.PICKING, Phase.PLACING):
        page = drawn(match, number)
        events = (event for frame in match.frames[: number + 1] for event in frame.events)
        takers = {event.piece: event.seat for event in events if event.kind == "picked"}
        for item in state.offer:
            card = page.find(f".//*[@id='item-{item}']")
            if card is None:
                assert item in state.cabinets[takers[item]]
                assert words(page, "lots")[0].count(f"P{takers[item]} took it.") == 1
                continue
            assert words(card, "item-name") == [item_name(state.box, item)]
            assert len(every(card, "owner")) == (item in takers)
            if item in takers:
                assert list(by_seat(card, "pawn")) == [takers[item]]
                assert words(card, "unseen")[0].endswith(f"P{takers[item]} took it.")
            assert has(card, "is-held") == (item == state.picks[state.turn])


def test_the_legend_explains_only_figures_that_are_shown(games):
    for match, number, state in decisions(games, Phase.AUCTION, Phase.PICKING, Phase.PLACING):
        for focus in (0, state.turn):
            page = drawn(match, number, focus=focus)
            (lots,), keys = every(page, "lots"), words(page, "legend")
            shown = {*by_seat(lots, "worth"), *by_seat(lots, "ends")}
            assert len(keys) == bool(shown)
            key = "".join(keys)
            assert ("each end" in key or "Your points" in key) == (focus in shown)
            assert ("Another" in key) == bool(shown - {focus})
            is_first_pick = state.round == 1 and state.phase == Phase.PICKING
            assert ("A first item scores nothing" in "".join(words(page, "note"))) == is_first_pick
            assert not is_first_pick or not any(gain(state, focus, item, "left") for item in state.offer)


def test_the_note_offers_a_preview_only_where_the_items_have_one(games):
    for match, number, state in decisions(games, Phase.PICKING):
        for focus in (0, state.turn):
            page = drawn(match, number, focus=focus, shows_all_figures=False)
            assert words(page, "note")[0].startswith("Hold") == bool(every(page, "has-preview"))


def test_whoever_waits_is_told_who_pays(games):
    for match, number, state in decisions(games, Phase.AUCTION):
        if state.worth(state.laid[state.turn]):
            is_spent = after_playing(match, state, "pass").money_left(state.turn) < state.money_left(
                state.turn
            )
            page = drawn(match, number, focus=(state.turn + 1) % state.players)
            note = (
                "Every card laid is spent, win or lose."
                if is_spent
                else "Only the winner of an auction pays."
            )
            assert words(page, "note") == [note]


def test_each_cabinet_bears_its_score_and_the_dealer_or_the_money_left(games):
    for match, number, state in decisions(games, Phase.AUCTION, Phase.OVER):
        page = drawn(match, number)
        events = [event for frame in match.frames[: number + 1] for event in frame.events]
        dealer = [event.seat for event in events if event.kind == "round"][-1]
        for seat, cabinet in by_seat(page, "seat").items():
            own = [event for event in events if event.seat == seat]
            score = sum(event.amount for event in own if event.kind == "placed")
            money = state.box.purse.total - sum(
                event.amount for event in own if event.kind in ("passed", "won")
            )
            is_over = state.phase == Phase.OVER
            assert score_on(cabinet) == score
            assert sum(map(int, words(cabinet, "match-points"))) == score
            if is_over:
                assert len(every(cabinet, "category")) == score
            assert words(cabinet, "dealer") == ["Dealer"] * (seat == dealer and not is_over)
            assert words(cabinet, "seat-note") == [f"Money left: {money}"] * is_over
            assert re.match(rf"P{seat}: {score} points?, and {money} in money", words(cabinet, "unseen")[0])


def test_a_tie_goes_to_the_most_money_left_as_the_table_says(games):
    for match in games:
        cabinets = by_seat(drawn(match, len(match.frames) - 1), "seat")
        shown = {
            seat: (score_on(cabinet), int(words(cabinet, "seat-note")[0].split()[-1]))
            for seat, cabinet in cabinets.items()
        }
        assert match.winners() == [seat for seat in sorted(shown) if shown[seat] == max(shown.values())]


def test_every_flight_ends_at_a_piece_on_the_table(games):
    for match, number, state in decisions(games[:1], Phase.AUCTION, Phase.PICKING, Phase.PLACING):
        frame = match.frames[number + 1]
        for shown in (False, True) if frame.state.round == state.round else ():
            before, after = (
                {piece.get("data-spot") for piece in drawn(match, n, shows_all_figures=shown).iter()}
                for n in (number, number + 1)
            )
            for origin, target in flights(state, frame):
                assert origin in {"", *before}
                assert target in after
