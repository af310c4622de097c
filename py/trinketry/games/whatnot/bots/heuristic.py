"""The easy and medium levels, which value one move at a time by heuristics."""

from trinketry.engine.bots.rng import Rng
from trinketry.games.whatnot.bots.odds import column_gains, likely_bag, with_specials
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import EMPTY, LINES, SWEEP, colour_of, has_crown, type_of
from trinketry.games.whatnot.rules.position import Position, Task
from trinketry.games.whatnot.rules.scoring import is_row, lines_through, traits

# What a line is likely to earn with so many curios in it: (all alike, all different). Tuned by trial.
_ROW_VALUES = ((1.3, 1.3), (1.2, 1.2), (2.0, 0.65), (3.0, 1.0))
_COLUMN_VALUES = ((2.5, 2.5), (2.0, 2.0), (2.0, 1.4), (2.8, 1.6), (4.0, 2.0))
_EARLY_TURN = 0.1  # points for each space nearer the front of the next round
_EASY_NOISE = 1.6


def _line_value(line: int, values: list[int]) -> float:
    alike, unlike = (_ROW_VALUES if is_row(line) else _COLUMN_VALUES)[len(values)]
    distinct = len(set(values))
    return alike if distinct <= 1 else unlike if distinct == len(values) else 0.0


class _PlacementGains:
    """The heuristic gain from adding one curio to the cabinet of the seat to move."""

    def __init__(self, view: Position, *, counts_cards: bool) -> None:
        self.cabinet = view.cabinets[view.turn]
        self.wonder = view.wonder
        self.cells = [cell for cell, tile in enumerate(self.cabinet) if tile == EMPTY]
        self.in_sight = {view.held, *view.hand, *view.outdoors}
        cards = [view.box.cards[card] for card in view.open_cards()] if counts_cards else []
        self.cards = [card for card in cards if not card.is_met(self.cabinet)]
        self.changes = []  # for each line, by the trait added to it
        for line, cells in enumerate(LINES):
            values = traits(self.cabinet, line)
            added = range(5) if len(values) < len(cells) else ()
            self.changes.append(
                [_line_value(line, [*values, trait]) - _line_value(line, values) for trait in added]
            )

    def gain(self, curio: int, cell: int) -> float:
        row, column = lines_through(cell)
        gain = self.changes[row][type_of(curio)] + self.changes[column][colour_of(curio)]
        gain += has_crown(curio) + (type_of(curio) == self.wonder)
        if curio in self.in_sight:
            after = [*self.cabinet[:cell], curio, *self.cabinet[cell + 1 :]]
            gain += sum(card.points for card in self.cards if card.is_met(after))
        return gain

    def gains(self, bag: list[int]) -> list[float]:
        best = [
            max(self.gain(curio, cell) for cell in self.cells) if bag[curio] or curio in self.in_sight else 0
            for curio in range(SWEEP)
        ]
        return with_specials(best, bag)


def _move_values(view: Position, *, looks_ahead: bool) -> dict[int, float]:
    placements, task, legal = _PlacementGains(view, counts_cards=looks_ahead), view.tasks[-1], view.legal()
    if task == Task.PLACE:
        return {move: placements.gain(view.held, move - steps.PLACE) for move in legal}
    bag = likely_bag(view)
    gains = placements.gains(bag)
    if task == Task.DISCARD:
        return {move: -gains[move - steps.DISCARD] for move in legal}
    if task != Task.CHOOSE_COLUMN:
        return {move: gains[move - steps.TAKE] for move in legal}
    values = column_gains(gains, bag, view.outdoors)
    if looks_ahead:
        for column, points in enumerate(view.box.landscape):
            values[column] += points if view.round == view.rounds else -_EARLY_TURN * column
    return {move: values[move - steps.COLUMN] for move in legal}


def rng_for(view: Position) -> Rng:
    """Return a generator seeded by the position, so that a position always gets the same noise."""
    return Rng((view.held, *view.cabinets[view.turn], *view.outdoors, *view.hand, *view.cards, *view.columns))


def medium(view: Position) -> dict[int, float]:
    """Value moves by the lines, points and cards that they gain now, and columns by their odds."""
    return _move_values(view, looks_ahead=True)


def easy(view: Position) -> dict[int, float]:
    """Value moves as `medium` does, but with noise, and ignoring Curiosity cards and the landscape."""
    return rng_for(view).add_noise(_move_values(view, looks_ahead=False), _EASY_NOISE)
