"""Designs a Wunderkammer deck by simulation, or measures a built-in one, in games between three medium bots.

`search` deals out decks of several shapes, and prints the best one. `measure BOX` plays other deals.
"""

import argparse
from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean
from typing import NamedTuple

from trinketry import Match
from trinketry.engine import bots, boxes
from trinketry.engine.record import Record
from trinketry.games.wunderkammer.rules.components import CATEGORIES, ITEMS, categories_in
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.steps import PASS

# How many items have one category, two, and so on. Those with two to four are taken from the first deck.
SHAPES = ((8, 12, 0, 12, 16), (8, 8, 4, 12, 16), (4, 12, 4, 12, 16), (8, 12, 4, 12, 12))
DECKS_A_SHAPE = 4
MOST_TIES = 0.17  # below the aim of 20%, since the best of many samples flatters itself
SEARCH_SEEDS = 1_000_000  # past any deal that `measure` plays
PLAYERS = 3


class Figures(NamedTuple):
    ties: float  # the share of games with a tie for the top score
    spread: float  # from the lowest score to the highest
    obvious: float  # the share of picks after round 1 that took an item with the most categories on offer
    wins: list[float]  # by seat
    wins_in_turn: list[float]  # by seat, counted from the first dealer

    def __str__(self) -> str:
        return f"ties {self.ties:.1%}, spread {self.spread:.1f}, the largest item picked {self.obvious:.1%}"


def random_deck(shape: tuple[int, ...], seed: int) -> list[int]:
    """Return a deck with no two items alike, taking each time an item whose categories are the rarest."""
    random, deck, uses = Random(f"{shape} {seed}"), [], Counter()
    for size in (4, 2, 3, 1, 5):
        every = [sum(1 << bit for bit in bits) for bits in combinations(range(len(CATEGORIES)), size)]
        pool = [mask for mask in every if mask in ITEMS.values()] or every
        for _ in range(shape[size - 1]):
            mask = min(pool, key=lambda mask: sum(uses[bit] for bit in categories_in(mask)) + random.random())
            pool.remove(mask)
            deck.append(mask)
            uses.update(categories_in(mask))
    return sorted(deck, key=lambda mask: (mask.bit_count(), categories_in(mask)))


def _names(mask: int) -> list[str]:
    return [CATEGORIES[bit] for bit in categories_in(mask)]


def play(start: Record, seed: int, miser: int | None = None) -> Match:
    """Play a game between medium bots, of which the one in the seat `miser` never bids."""
    match = Match(Record(start.game, start.seats, seed=seed))
    while (seat := match.to_move) is not None:
        passes = seat == miser and match.state.phase == Phase.AUCTION
        match.push(PASS if passes else bots.choose(match.game, match.state, "medium"))
    return match


def _share(state: Wunderkammer, seat: int) -> float:
    return (seat in state.winners()) / len(state.winners())


def measure(start: Record, seeds: range) -> Figures:
    scores, picks, wins, wins_in_turn = [], [], [], []
    for seed in seeds:
        match = play(start, seed)
        scores.append(sorted(match.scores()))
        dealer = match.frames[1].state.dealer
        wins.append([_share(match.state, seat) for seat in range(PLAYERS)])
        wins_in_turn.append(wins[-1][dealer:] + wins[-1][:dealer])
        for before, frame in zip(match.frames, match.frames[1:], strict=False):
            state = before.state
            if state.phase == Phase.PICKING and state.round > 1 and frame.had_choice:
                sizes = {item: state.box.items[item].bit_count() for item in state.unpicked()}
                picks.append(sizes[frame.step - state.box.steps.pick] == max(sizes.values()))
    return Figures(
        fmean(game[-1] == game[-2] for game in scores),
        fmean(game[-1] - game[0] for game in scores),
        fmean(picks),
        *([fmean(seat) for seat in zip(*shares, strict=True)] for shares in (wins, wins_in_turn)),
    )


def search(games: int) -> None:
    """Print the deck whose picks are the least obvious, of those with few enough ties."""
    found = []
    for shape in SHAPES:
        for seed in range(DECKS_A_SHAPE):
            deck = random_deck(shape, seed)
            items = [{"name": "Item", "categories": _names(mask)} for mask in deck]
            box = boxes.blank("wunderkammer", "Candidate") | {"items": items}
            start = Match.new("wunderkammer", PLAYERS, box=box).record
            figures = measure(start, range(SEARCH_SEEDS, SEARCH_SEEDS + games))
            print(shape, seed, figures, flush=True)
            found.append((max(figures.ties, MOST_TIES), figures.obvious, deck))
    for number, mask in enumerate(min(found)[-1], 1):
        print(f"    {number}: {' | '.join(_names(mask)).upper()},")


def report(box: str, games: int) -> None:
    start, seeds = Match.new("wunderkammer", PLAYERS, box=box).record, range(1, games + 1)
    figures = measure(start, seeds)
    print(figures)
    print("wins by seat:", *(f"{share:.1%}" for share in figures.wins))
    print("from the first dealer:", *(f"{share:.1%}" for share in figures.wins_in_turn))
    miser = fmean(_share(play(start, seed, miser=0).state, 0) for seed in seeds)
    print(f"a player who never bids wins {miser:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("search", "measure"))
    parser.add_argument("box", nargs="?", default="grand", help="to measure; default %(default)s")
    parser.add_argument("--games", type=int, help="for each deck: 600 in a search, and otherwise 1,000")
    args = parser.parse_args()
    if args.task == "search":
        search(args.games or 600)
    else:
        report(args.box, args.games or 1000)


if __name__ == "__main__":
    main()
