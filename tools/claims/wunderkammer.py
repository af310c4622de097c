"""Checks each sentence of a Wunderkammer hint, from the box's JSON and by playing the game on."""

from collections.abc import Callable
from itertools import combinations

from trinketry import Match
from trinketry.engine import boxes
from trinketry.games.wunderkammer.rules.box import BUILT_IN
from trinketry.games.wunderkammer.rules.box_format import components

POINTS = r"(\d+) points?"


class Reader:
    def __init__(self, match: Match, hinted: Callable[[Match], str]) -> None:
        self.match, self.state, self.hinted, self.seat = match, match.state, hinted, match.state.actor()
        self.move = hinted(match)
        self.subject = self.move.partition(" ")[2]
        self.has_later_rounds = self.state.round < 7
        # The components are read from the box's JSON, and not from the engine's masks.
        box = components(match.game.box if match.game.box.key else BUILT_IN)
        if not match.game.box.is_built_in:
            box |= boxes.to_json(match.game.box)
        self.values = sorted(set(box["purse"]))
        self.numbers = {item["name"]: n for n, item in enumerate(box["items"], 1)}
        self.categories = {n: set(item["categories"]) for n, item in enumerate(box["items"], 1)}

    def claims(self) -> dict[str, Callable[..., bool]]:
        return {
            r"Pass, for the (\d)\w\w pick": lambda rank: self.move == "pass" and self.rank() == int(rank),
            r"Bid (\d+), by laying ([\d+]+)": lambda total, cards: self.laid_before(total, cards) == 0,
            r"Bid (\d+), by adding ([\d+]+)": lambda total, cards: self.laid_before(total, cards) > 0,
            r"Pick the (.+)": lambda item: self.move == f"pick {self.numbers[item]}",
            r"Place the (.+) on the (\w+)": lambda item, end: (
                self.move == f"place {end}" and self.numbers[item] == self.state.picks[self.state.actor()]
            ),
            rf"You are still sure of {POINTS}": lambda n: self.move == "pass" and self.sure_of() == int(n),
            r"You keep (\d+) in money for later rounds": lambda n: self.has_later_rounds and self.keeps(n),
            r"You keep (\d+) in money, which breaks a tie": self.keeps,
            r"The (.+) would score (\d), and passing now makes sure of only (\d)": self.at_stake,
            rf"On the (\w+) it scores {POINTS}: (.+)": self.scores,
            r"It has (\d) categories for a later item to match": self.is_rich,
            rf"P(\d) could have scored {POINTS} with it, and now (\d) at most": self.denies,
            r"It scores (\d) there, and (\d) at the other end": lambda *n: self.ends() == [*map(int, n)],
            r"Both ends score the same": lambda: len(set(self.ends())) == 1,
            r"That keeps the (.+) open, which matches more of the deck than the (.+) does": self.keeps_open,
        }

    def after(self, move: str) -> Match:
        match = self.match.rewound(self.match.moves_made)
        match.play(move)
        return match

    def best(self, seat: int, item: int) -> int:
        row = self.state.cabinets[seat]
        return max(
            (len(self.categories[item] & self.categories[end]) for end in row[:1] + row[-1:]), default=0
        )

    def laid_before(self, total: str, cards: str) -> int:
        """What a bid of these cards adds to, or -1 if the move is not that bid."""
        is_true = self.move == f"bid {cards}" and self.after(self.move).state.high_bid == int(total)
        return int(total) - sum(map(int, cards.split("+"))) if is_true else -1

    def rank(self) -> int:
        return self.after("pass").state.priority.index(self.seat) + 1

    def sure_of(self) -> int:
        offer = set(self.state.offer)
        remainders = (offer - set(taken) for taken in combinations(offer, self.rank() - 1))
        return min(max(self.best(self.seat, item) for item in left) for left in remainders)

    def keeps(self, amount: str) -> bool:
        hand = self.after(self.move).state.hands[self.seat]
        return sum(count * value for count, value in zip(hand, self.values, strict=True)) == int(amount) > 0

    def deck(self) -> list[int]:
        steps = set(self.match.transcript())
        return [item for item in self.categories if f"reveal {item}" not in steps]

    def is_rich(self, count: str) -> bool:
        to_come = {category for item in self.deck() for category in self.categories[item]}
        own = self.categories[int(self.subject)]
        return self.has_later_rounds and len(own) == int(count) and own <= to_come

    def at_stake(self, name: str, most: str, sure: str) -> bool:
        item = self.numbers[name]
        return item in self.state.offer and self.best(self.seat, item) == int(most) > self.sure_of() == int(
            sure
        )

    def scores(self, end: str, points: str, names: str) -> bool:
        match, row = self.after(self.move), self.state.cabinets[self.seat]
        while len(match.state.cabinets[self.seat]) == len(row):
            match.play(self.hinted(match))
        gained = match.scores()[self.seat] - self.match.scores()[self.seat]
        shared = self.categories[int(self.subject)] & self.categories[row[0 if end == "left" else -1]]
        is_as_said = match.state.cabinets[self.seat][0 if end == "left" else -1] == int(self.subject)
        return is_as_said and gained == int(points) and shared == set(names.lower().split(", "))

    def denies(self, rival: str, points: str, most: str) -> bool:
        left = [item for item in self.state.offer if item not in (*self.state.picks, int(self.subject))]
        now = max(self.best(int(rival), item) for item in left)
        is_still_to_pick = int(rival) != self.seat and not self.state.picks[int(rival)]
        return is_still_to_pick and self.best(int(rival), int(self.subject)) == int(points) > now == int(most)

    def ends(self) -> list[int]:
        """What the hinted end scores, and the other."""
        moves = sorted(self.match.legal_moves(), key=lambda move: move != self.move)
        return [self.after(move).scores()[self.seat] - self.match.scores()[self.seat] for move in moves]

    def keeps_open(self, kept: str, covered: str) -> bool:
        before, row = self.state.cabinets[self.seat], self.after(self.move).state.cabinets[self.seat]
        deck = self.deck()
        items = self.numbers[kept], self.numbers[covered]
        more, fewer = (
            sum(len(self.categories[item] & self.categories[other]) for other in deck) for item in items
        )
        are_ends = {*items} == {before[0], before[-1]} and items[0] in (row[0], row[-1])
        return self.has_later_rounds and are_ends and more > fewer
