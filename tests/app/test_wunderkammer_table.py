"""Every figure on the Wunderkammer table is true. The answers come from playing moves out."""

import random
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from wunderkammer_boxes import largest

from trinketry import Match, i18n
from trinketry.games.wunderkammer.rules import Phase
from trinketry.views.html import div
from trinketry.views.scene import Scene
from trinketry.views.wunderkammer.board import board
from trinketry.views.wunderkammer.flights import flights

TABLES = [(2, "winner", None), (3, "all", None), (4, "winner", None), (5, "all", None), (5, "all", largest())]
RANKS = ["1st", "2nd", "3rd", "4th", "5th"]


@pytest.fixture(autouse=True)
def in_english():
    i18n.use("en")


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}-{'own' if table[2] else 'built-in'}")
def games(request):
    players, payment, box = request.param
    matches = [Match.new("wunderkammer", players, seed, box=box, payment=payment) for seed in range(3)]
    for seed, match in enumerate(matches):
        dice = random.Random(seed)
        while match.to_move is not None:
            match.play(dice.choice(match.legal_moves()[:3]))
    return matches


def drawn(match, frame, **changes):
    """The table after that frame, as the seat to move sees it."""
    state, seats = match.frames[frame].state, range(len(match.seats))
    focus = max(state.actor(), 0)
    events = [event for earlier in match.frames[: frame + 1] for event in earlier.events]
    scene = Scene(state, [f"P{n}" for n in seats], ["person" for _ in seats], (focus,), focus, events=events)
    html = div[board(scene._replace(**changes))].html
    return ElementTree.fromstring(html.replace(" disabled", "").replace(" data-choice", ""))


def decisions(games, *phases):
    for match in games:
        for number, frame in enumerate(match.frames):
            if frame.state.phase in phases:
                yield match, number, frame.state


def has(element, name):
    return name in element.get("class", "").split()


def every(root, name):
    return [element for element in root.iter() if has(element, name)]


def by_seat(root, name):
    return {
        seat: element for element in every(root, name) for seat in range(5) if has(element, f"seat-{seat}")
    }


def words(root, name):
    return ["".join(element.itertext()) for element in every(root, name)]


def gain(state, seat, item, end):
    """How the seat's score changes if the item goes at that end."""
    after = state.copy()
    after.cabinets[seat].insert(0 if end == "left" else 99, item)
    return after.scores()[seat] - state.scores()[seat]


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
            shown, told = by_seat(card, "worth"), words(card, "unseen")[0]
            assert sorted(shown) == (waiting if item in free else [])
            assert has(card, "is-taken") == (item not in free)
            for seat, worth in shown.items():
                ends = [gain(state, seat, item, end) for end in ("left", "right")]
                figures = [int(part.text) for part in worth.findall("span")]
                if seat == state.turn:
                    assert figures == ends
                    assert f"{ends[0]} on the left, {ends[1]} on the right" in told
                else:
                    assert figures == [max(ends)]
                    assert f"P{seat} {max(ends)}" in told
                most = max(gain(state, seat, other, end) for other in free for end in ("left", "right"))
                assert has(worth, "is-best") == (most > 0 and max(ends) == most)
                checked += 1
    assert checked > 100


def test_pass_says_what_it_costs_when_everyone_pays(games):
    costs = set()
    for match, number, state in decisions(games, Phase.AUCTION):
        after = state.copy()
        after.push(match.game.step_numbers["pass"])
        cost = state.money_left(state.turn) - after.money_left(state.turn)
        label = drawn(match, number).find(".//*[@id='pass']//strong").text
        free = "Pass for free" if state.payment == "all" else "Pass"
        assert label == (f"Pass: pay {cost}" if cost else free)
        costs.add(cost)
    assert (len(costs) > 2) == (games[0].state.payment == "all")


def test_the_auction_shows_who_is_in_their_money_and_each_token_once(games):
    for match, number, state in decisions(games, Phase.AUCTION, Phase.PICKING, Phase.PLACING):
        page, purse = drawn(match, number), state.box.purse
        this_round = [frame for frame in match.frames[: number + 1] if frame.state.round == state.round]
        passers = [f.actor for f in this_round if f.actor >= 0 and f.step == match.game.step_numbers["pass"]]
        assert sorted(words(page, "priority")) == RANKS[: state.players]
        bidders = by_seat(page, "bidder")
        assert sorted(bidders) == list(range(state.players))
        for seat, bidder in bidders.items():
            hand, laid = purse.cards(state.hands[seat]), purse.cards(state.laid[seat])
            assert cards_in(bidder) == laid + hand
            assert words(bidder, "sum") == [str(sum(hand))]
            is_in = state.phase == Phase.AUCTION and seat not in passers
            assert has(bidder, "is-out") != is_in
            assert ("Still in" in words(bidder, "unseen")[0]) == is_in
            if is_in:
                (bid,) = every(bidder, "bid")
                assert bid[-1].text == (str(sum(laid)) if laid else "Still in")
                assert has(bid, "is-highest") == (0 < sum(laid) == max(map(state.worth, state.laid)))
            else:
                rank = state.players - 1 - passers.index(seat) if seat in passers else 0
                paid = this_round[0].state.money_left(seat) - sum(hand)
                how = f"Paid {paid}" if paid else "Passed" if seat in passers else "Won"
                assert words(bidder, "outcome") == [RANKS[rank] + how]


def test_a_shelf_shows_its_matches_its_two_ends_and_what_was_scored_last(games):
    for match, number, state in decisions(games, Phase.PLACING):
        for seat, cabinet in by_seat(drawn(match, number), "seat").items():
            row, items = state.cabinets[seat], state.box.items
            points = [(items[left] & items[right]).bit_count() for left, right in pairwise(row)]
            assert [int(text) for text in words(cabinet, "match-points")] == points
            assert [len(every(clasp, "category")) for clasp in every(cabinet, "match")] == points
            ends = {card.get("data-spot") for card in every(cabinet, "is-end")}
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
                lit = every(cabinet, "is-lit")
                assert [card.get("data-spot") for card in lit] == [
                    f"shelved-{row[n]}" for n in (counted - 1, counted)
                ]
                for card in lit:
                    assert (
                        len(every(card, "category")) - len(every(card, "is-unshared")) == points[counted - 1]
                    )
                assert words(cabinet, "is-new") == [f"+{points[counted - 1]}"]
                assert len(every(cabinet, "is-uncounted")) == 6 - counted
                assert words(cabinet, "score") == [str(sum(points[:counted]))]
                assert (words(cabinet, "seat-note") == ["No match"]) == (not points[counted - 1])


def test_a_token_flies_from_the_rack_to_whoever_takes_it(games):
    for match, number, state in decisions(games, Phase.AUCTION):
        frame = match.frames[number + 1]
        if frame.step == match.game.step_numbers["pass"]:
            origin, target = flights(state, frame)[0]
            (rack,) = every(drawn(match, number), "rack")
            assert rack[-1].get("data-spot") == origin
            bidder = by_seat(drawn(match, number + 1), "bidder")[state.turn]
            assert every(bidder, "priority")[0].get("data-spot") == target
