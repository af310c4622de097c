"""Every table that the registry allows, and seeded games at them."""

from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from tools.random_boxes import random_box
from trinketry import Match
from trinketry.games import GAMES, WITH_BOXES
from trinketry.games.whatnot.rules import steps


class Table(NamedTuple):
    game: str
    players: int
    options: tuple[tuple[str, str], ...] = ()
    box: int | None = None  # the seed of a random one, which is at the limits if that is odd

    def __str__(self):
        box = [] if self.box is None else [f"box{self.box}"]
        return "-".join([self.game, str(self.players), *(value for _, value in self.options), *box])

    def new(self, seed):
        box = None if self.box is None else random_box(self.game, self.box, extreme=self.box % 2 == 1)
        return Match.new(self.game, players=self.players, seed=seed, box=box, **dict(self.options))


TABLES = [
    Table(name, players, tuple(zip(game.options, values, strict=True)))
    for name, game in GAMES.items()
    for players in game.players
    for values in product(*game.options.values())
]

BOXED_TABLES = [
    table._replace(box=2 * number + is_extreme)
    for number, table in enumerate(TABLES)
    for is_extreme in (0, 1)
    if table.game in WITH_BOXES
]

with_any_box = pytest.mark.parametrize("table", TABLES + BOXED_TABLES, ids=str)
at_every_table = pytest.mark.parametrize("table", TABLES, ids=str)


def any_move(match, random):
    """The kind of move is drawn first, or 95 bids would drown one pass and all be broke by round 2."""
    moves = match.legal_moves()
    verb = random.choice(sorted({move.split()[0] for move in moves}))
    return random.choice([move for move in moves if move.split()[0] == verb])


def play_on(match, seed=0, moves=400, choose=any_move):
    """Play to the end, or for so many moves."""
    random = Random(seed)
    for _ in range(moves):
        if match.to_move is None:
            break
        match.play(choose(match, random))
    return match


@cache
def finished(table, seed):
    """A whole random game. It is shared between tests, so change only a `rewound` copy."""
    return play_on(table.new(seed), seed)


def steps_open(state):
    return state.legal() or [step for step, _ in state.chances().outcomes]


def dawdle(match, random):
    """Whatnot has no longest game. Taking every special tile, from as many draws as can be, comes closest."""
    wishes = ("take sweep", "take dip", "column 5", "column 4", "column 1", "column 2")
    return next((move for move in wishes if move in match.legal_moves()), None) or any_move(match, random)


def with_another_discard(match):
    """A Whatnot game's steps, had its first face-down discard been another tile; and whose secret that is."""
    taken = [frame.step for frame in match.frames[1:]]
    at = next(n for n, text in enumerate(match.transcript()) if text.startswith("discard"))
    tile = taken[at] - steps.DISCARD
    drawn = taken.index(steps.DRAW + tile, at - 3)
    # The stand-in is the tile that would have stayed longest in the bag, so the two games agree for longest.
    bag = match.frames[at].state.bag[:]
    bag[tile] = 0
    for step in taken[at:]:
        if steps.DRAW <= step < steps.RIVAL_CARD and sum(bag) > 1 and bag[step - steps.DRAW]:
            bag[step - steps.DRAW] -= 1
    other = bag.index(max(bag))
    taken[drawn], taken[at] = steps.DRAW + other, steps.DISCARD + other
    return taken, at, match.frames[at + 1].actor
