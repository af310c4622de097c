"""Checks each sentence of a Wunderkammer review. One that does not favour the best move counts as false."""

from collections.abc import Callable
from itertools import combinations

from tools.claims.wunderkammer import POINTS, Reader
from trinketry import Match

N, TENTHS = r"(\d+)", r"(\d\.\d)"
LATER = "categories for later items to match"
STAKES = rf"The bid played stakes {N} of your {N} in money"


class ReviewReader(Reader):
    def __init__(self, match: Match, hinted: Callable[[Match], str], played: str, _words: str) -> None:
        super().__init__(match, hinted)
        self.played = played
        self.rivals = [seat for seat in range(len(match.seats)) if seat != self.seat]

    def comparisons(self) -> dict[str, Callable[..., bool]]:
        return {
            r"It scores (\d) there, and (\d) at the other end": lambda here, there: (
                self.ends() == [int(here), int(there)] and here > there
            ),
            rf"The move played covers the (.+), so an unseen item would score {TENTHS} on average, "
            rf"not {TENTHS}": lambda name, fewer, more: self.covers(name) and self.are_averages(more, fewer),
            rf"An unseen item would score {TENTHS} on average after the best pick, and {TENTHS} "
            r"after the pick played": self.are_averages,
            rf"The best pick can score {POINTS}, and the (.+) {N}": lambda *gaps: self.has_more(
                self.points, *gaps
            ),
            rf"The best pick has {N} {LATER}, and the (.+) only {N}": lambda *gaps: (
                self.has_later_rounds and self.has_more(self.size, *gaps)
            ),
            rf"The move played may let P(\d) score {POINTS} with the (.+), instead of {N} at most": self.lets,
            rf"The (.+) would score {POINTS}, and passing may score as little as {N}": self.gives_up_points,
            rf"The (.+) would score {POINTS} and has {N} {LATER}, while passing may score as little as {N}": (
                lambda name, most, size, sure: (
                    self.gives_up_points(name, most, sure)
                    and self.gives_up_categories(name, size, str(self.least(self.size)))
                )
            ),
            rf"The (.+) has {N} {LATER}, and passing may leave you an item with {N}": (
                self.gives_up_categories
            ),
            rf"{STAKES}, to score at most {POINTS} more this round than by passing": self.overpays,
            rf"{STAKES}, though passing scores as much this round": lambda *n: self.overpays(*n, "0"),
            rf"{STAKES}, when {N} already takes the lead": lambda total, money, enough: (
                self.stakes(total, money) and 0 < self.total(self.move) == int(enough)
            ),
            rf"P(\d) has {N} in money to your {N}, and you pay even if you are outbid": self.is_outbid,
            rf"Winning with the bid played leaves you {N} in money (for later rounds|to break a tie), "
            rf"not {N}, while P(\d) has {N}": self.drains,
            rf"Nobody can top the best bid, while P(\d), with {N} in money, can top the bid played": (
                self.shuts_out
            ),
            rf"A rival must beat {N} after the best bid, and only {N} after the bid played": (
                lambda more, less: (
                    self.total(self.move) == int(more) > int(less) == self.total(self.played) > 0
                )
            ),
        }

    def size(self, item: int) -> int:
        return len(self.categories[item])

    def points(self, item: int) -> int:
        return self.best(self.seat, item)

    def money(self, seat: int) -> int:
        piles = self.state.hands[seat], self.state.laid[seat]
        return sum(count * value for pile in piles for count, value in zip(pile, self.values, strict=True))

    def total(self, move: str) -> int:
        return self.after(move).state.high_bid if move.startswith("bid") else 0

    def is_bidding(self, seat: int) -> bool:
        return seat in self.rivals and seat not in self.state.priority

    def least(self, measure: Callable[[int], int]) -> int:
        """The least that passing is sure of, whatever the seats ahead take."""
        offer = set(self.state.offer)
        return min(max(map(measure, offer - set(taken))) for taken in combinations(offer, self.rank() - 1))

    def ends_after(self, move: str) -> set[int]:
        """The seat's ends once its item is placed, by the expert if the move is a pick."""
        match = self.after(move)
        while len(row := match.state.cabinets[self.seat]) < self.state.round:
            match.play(self.hinted(match) if match.to_move == self.seat else match.legal_moves()[0])
        return {row[0], row[-1]}

    def covers(self, name: str) -> bool:
        return self.numbers[name] in self.ends_after(self.move) - self.ends_after(self.played)

    def are_averages(self, more: str, fewer: str) -> bool:
        def is_near(move: str, said: str) -> bool:
            ends, deck = self.ends_after(move), self.deck()
            total = sum(
                max(len(self.categories[item] & self.categories[end]) for end in ends) for item in deck
            )
            return abs(total / len(deck) - float(said)) < 0.0501

        return (
            self.has_later_rounds
            and more > fewer
            and is_near(self.move, more)
            and is_near(self.played, fewer)
        )

    def has_more(self, measure: Callable[[int], int], more: str, name: str, fewer: str) -> bool:
        item = self.numbers[name]
        is_played = self.played == f"pick {item}"
        return is_played and measure(int(self.subject)) == int(more) > int(fewer) == measure(item)

    def lets(self, seat: str, points: str, name: str, fewer: str) -> bool:
        rival, item = int(seat), self.numbers[name]
        if self.played == "pass":
            could_stop = self.move.startswith("bid") and self.is_bidding(rival) and item in self.state.offer
        else:
            could_stop = self.move == f"pick {item}" and rival in self.rivals and not self.state.picks[rival]
        rest = set(self.state.offer) - {item, *self.state.picks}
        otherwise = max((self.best(rival, other) for other in rest), default=0)
        return could_stop and self.best(rival, item) == int(points) > int(fewer) == otherwise

    def gives_up(self, measure: Callable[[int], int], name: str, more: str, fewer: str) -> bool:
        item = self.numbers[name]
        is_passed_over = self.played == "pass" != self.move and item in self.state.offer
        return is_passed_over and measure(item) == int(more) > int(fewer) == self.least(measure)

    def gives_up_points(self, *gaps: str) -> bool:
        return self.gives_up(self.points, *gaps)

    def gives_up_categories(self, *gaps: str) -> bool:
        return self.has_later_rounds and self.gives_up(self.size, *gaps)

    def stakes(self, total: str, money: str) -> bool:
        return self.total(self.played) == int(total) > self.total(self.move) and self.money(self.seat) == int(
            money
        )

    def overpays(self, total: str, money: str, gain: str) -> bool:
        most = max(map(self.points, self.state.offer))
        return (
            self.move == "pass" and self.stakes(total, money) and most - self.least(self.points) == int(gain)
        )

    def is_outbid(self, seat: str, theirs: str, own: str) -> bool:
        is_at_risk = self.move == "pass" and self.state.payment == "all" and self.is_bidding(int(seat))
        return is_at_risk and self.money(int(seat)) == int(theirs) > int(own) == self.money(self.seat)

    def drains(self, left: str, purpose: str, kept: str, seat: str, theirs: str) -> bool:
        """`kept` is what passing leaves, or winning with the best bid."""
        is_left = self.money(self.seat) - self.total(self.played) == int(left) < int(kept)
        is_richer = int(seat) in self.rivals and self.money(int(seat)) == int(theirs) > int(left)
        return is_left and is_richer and self.keeps(kept) and self.has_later_rounds == ("later" in purpose)

    def shuts_out(self, seat: str, money: str) -> bool:
        most = max(self.money(rival) for rival in self.rivals if self.is_bidding(rival))
        can_top = (
            self.is_bidding(int(seat)) and self.money(int(seat)) == int(money) > self.total(self.played) > 0
        )
        return can_top and self.total(self.move) >= most
