"""Checks each sentence of a Whatnot review. One that does not favour the best move counts as false."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from tools.claims.whatnot import LINE, POINTS, Reader, cabinet_of, curios, notation, token, traits
from tools.claims.whatnot_cards import CELLS, Cabinet, lacks, meets
from trinketry import Match
from trinketry.engine import bots
from trinketry.engine.protocol import AUTOMA
from trinketry.games.whatnot.rules.components import TILES

N, PATH = r"(\d+)", r"path (\d)"
BEST, PLAYED = "The best move", "the move played"
PLAYED_OUT, UNDRAWN = "The expert finished both turns", "Tiles still to be drawn are not counted"
RIVAL, LEFT = r"(P\d|The Rival)", rf"With {N} rounds? left"
# For each path, as the rules say: the tiles that it draws, and how many it may take of those now outdoors.
DRAWS, REACH = {"1": 3, "2": 2, "3": 1, "4": 2, "5": 4}, {"1": 0, "2": 1, "3": 2, "4": 2, "5": 0}


class Turn(NamedTuple):
    """A turn that the expert has finished from one move on, up to any draw."""

    at_once: Cabinet  # after that move alone
    cabinet: Cabinet
    state: Any
    draws: bool


def ceiling(cabinet: Cabinet, line: str) -> int:
    """The most that a line could still score."""
    found, (alike, different) = traits(cabinet, line), (3, 1) if line.startswith("row") else (4, 2)
    return alike if len(set(found)) <= 1 else different * (len(set(found)) == len(found))


def is_full(cabinet: Cabinet, line: str) -> bool:
    return all(cell in cabinet for cell in CELLS if line[-1] in cell)


def pawn_of(name: str) -> int:
    return AUTOMA if name == "The Rival" else int(name[1:])


class ReviewReader(Reader):
    def __init__(self, match: Match, hinted: Callable[[Match], str], played: str, words: str) -> None:
        super().__init__(match, hinted)
        self.played, self.state, self.before = played, match.state, cabinet_of(match, self.seat)
        self.words = words
        self.path, self.outdoors = self.move.removeprefix("column "), [TILES[t] for t in self.state.outdoors]

    def comparisons(self) -> dict[str, Callable[..., bool]]:
        return self.of_turns() | self.of_paths()

    def claims(self) -> dict[str, Callable[..., bool]]:
        return super().claims() | {
            PLAYED_OUT: lambda: not self.other.draws,
            UNDRAWN: lambda: self.other.draws,
            rf"Whoever starts the last round can take {POINTS} for a path": lambda n: (
                self.state.round == self.state.rounds - 1 and max(self.landscape.values()) == int(n) > 0
            ),
        }

    def of_turns(self) -> dict[str, Callable[..., bool]]:
        return {
            rf"{BEST} completes {LINE} for {POINTS}, and {PLAYED} does not": lambda line, n: (
                token(self.best.cabinet, line) == int(n) > 0 and self.holds(lambda c: not is_full(c, line))
            ),
            rf"{BEST} completes {LINE} for {POINTS}, and {PLAYED} gets {N} there": lambda line, n, fewer: (
                token(self.best.cabinet, line) == int(n) > int(fewer)
                and self.holds(lambda c: ceiling(c, line) == token(c, line) == int(fewer))
            ),
            rf"{BEST} keeps {POINTS} possible in {LINE}, and {PLAYED} only {N}": self.cuts,
            rf"The move played spoils {LINE}, where the best move keeps {POINTS} possible": lambda line, n: (
                self.cuts(n, line, "0")
            ),
            rf"{BEST} gets {N} alike in {LINE}, towards {POINTS}, and {PLAYED} does not": self.builds,
            rf"{BEST} claims (.+) for {POINTS}, and {PLAYED} does not": lambda name, n: any(
                meets(self.best.cabinet, card) and card["points"] == int(n) and self.misses(card)
                for card in self.open_cards(name)
            ),
            rf"The move played rules out (.+), worth {POINTS}, and the best move does not": lambda name, n: (
                any(card["points"] == int(n) and self.rules_out(card) for card in self.open_cards(name))
            ),
            rf"{BEST} leaves you {N} curios? short of (.+), and {PLAYED} {N} short": lambda n, name, m: any(
                self.nears(card, int(n), int(m)) for card in self.open_cards(name)
            ),
            rf"{BEST} scores {POINTS} for crowns and the Wonder, and {PLAYED} {N}": lambda n, fewer: (
                self.bonus(self.best.cabinet) == int(n) > int(fewer)
                and self.holds(lambda cabinet: self.bonus(cabinet) == int(fewer))
            ),
            rf"The move played leaves P(\d) the (.+), worth {POINTS}, "
            rf"and the best move no curio worth over {N}": self.leaves,
            r"Only the best move gets the (Sweep), for a choice of four new tiles": self.gets_special,
            r"Only the best move gets the (Lucky dip), for 1 point and a tile": self.gets_special,
        }

    def of_paths(self) -> dict[str, Callable[..., bool]]:
        is_last_round = self.state.round == self.state.rounds
        takes = "The best path can take"
        return {
            rf"The best path scores {POINTS} at the end, and {PATH} scores {N}": lambda *gaps: (
                is_last_round and self.has_more(lambda path: self.landscape.get(path, 0), *gaps)
            ),
            rf"{LEFT}, the best path puts you ahead of {RIVAL} \(on {PATH}\) in the turn order, "
            rf"and {PATH} behind": lambda left, name, theirs, path: (
                self.is_sooner(left, path)
                and self.path < theirs < path
                and self.state.columns[int(theirs) - 1] == pawn_of(name) != self.seat
            ),
            rf"{LEFT}, {PATH} lets {RIVAL} take {PATH} and get ahead of you in the turn order": self.blocks,
            rf"{LEFT}, {PATH} leaves {N} paths on which {RIVAL} can get ahead of you in the turn order, "
            rf"and the best path only {N}": lambda left, path, more, name, fewer: (
                self.is_sooner(left, path)
                and self.seat != pawn_of(name) in self.state.landscape
                and self.free_before(path) == int(more) > int(fewer) == self.free_before(self.path)
            ),
            rf"The best path draws {N} new tiles, and {PATH} only {N}": lambda *g: self.has_more(
                DRAWS.__getitem__, *g
            ),
            rf"The best path has {N} tiles to choose from, and {PATH} only {N}": lambda *gaps: self.has_more(
                lambda path: DRAWS[path] + len(self.outdoors) * bool(REACH[path]), *gaps
            ),
            r"No tile outdoors scores for you or matches a line": lambda: (
                REACH[self.played[-1]] > REACH[self.path]
                and not any(
                    "-" not in t or self.most_with(self.seat, t) or self.matched(t) for t in self.outdoors
                )
            ),
            rf"{takes} both the (.+) and the (.+) outdoors, and {PATH} only one": self.takes_both,
            rf"{takes} the (.+) outdoors, for {POINTS}, and {PATH} cannot": lambda tile, n, path: (
                self.reaches(tile, path) and self.most_with(self.seat, notation(tile)) == int(n) > 0
            ),
            rf"{takes} the (.+) outdoors, to match {LINE}, and {PATH} cannot": lambda tile, line, path: (
                self.reaches(tile, path) and line in self.matched(notation(tile))
            ),
            rf"{takes} the (Sweep|Lucky dip) outdoors, and {PATH} cannot": self.reaches,
            rf"Path 1 leaves P(\d) the (.+), worth {POINTS}, "
            r"and the best path clears the outdoors": lambda seat, tile, n: (
                self.path == "5"
                and self.is_played("1")
                and notation(tile) in self.outdoors
                and self.could_take(int(seat))
                and self.most_with(int(seat), notation(tile)) == int(n) > 0
            ),
        }

    def play_on(self, move: str) -> Turn:
        game, state = self.match.game, self.state.copy()

        def cabinet() -> Cabinet:
            return {CELLS[n]: TILES[tile] for n, tile in enumerate(state.cabinets[self.seat]) if tile >= 0}

        state.push(game.step_numbers[move])
        at_once, full = cabinet(), len(self.before) // 2 * 2 + 2
        while state.actor() == self.seat and len(cabinet()) < full:
            state.push(bots.choose(game, state.seen_by(self.seat), "expert"))
        return Turn(at_once, cabinet(), state, draws=len(cabinet()) < full)

    @cached_property
    def best(self) -> Turn:
        return self.play_on(self.move)

    @cached_property
    def other(self) -> Turn:
        return self.play_on(self.played)

    def holds(self, test: Callable[[Cabinet], bool], *, lasts: bool = False) -> bool:
        """Whether something is so after the move played, and the review owns up to any play that followed.

        What `lasts` cannot be undone by a later curio, so it is enough that the move itself did it.
        """
        turn = self.other
        is_all = turn.at_once == turn.cabinet and not turn.draws
        is_fair = (
            is_all or (UNDRAWN if turn.draws else PLAYED_OUT) in self.words or (lasts and test(turn.at_once))
        )
        return is_fair and test(turn.cabinet)

    def cuts(self, points: str, line: str, fewer: str) -> bool:
        is_kept = ceiling(self.best.cabinet, line) == int(points) > int(fewer)
        return is_kept and self.holds(lambda cabinet: ceiling(cabinet, line) == int(fewer), lasts=True)

    def builds(self, count: str, line: str, points: str) -> bool:
        found = traits(self.best.cabinet, line)
        is_built = found == found[:1] * int(count) and ceiling(self.best.cabinet, line) == int(points)
        return is_built and self.holds(lambda cabinet: len(traits(cabinet, line)) < int(count))

    def open_cards(self, name: str) -> list[dict[str, Any]]:
        held = zip(self.cards, self.state.claims, strict=True)
        return [card for card, holder in held if holder == -1 and card["name"] == name]

    def misses(self, card: dict[str, Any]) -> bool:
        return self.holds(lambda cabinet: not meets(cabinet, card))

    def rules_out(self, card: dict[str, Any]) -> bool:
        return None not in lacks(self.best.cabinet, card) and self.holds(lambda c: None in lacks(c, card))

    def nears(self, card: dict[str, Any], near: int, far: int) -> bool:
        def is_short(cabinet: Cabinet, count: int) -> bool:
            return [short for short in lacks(cabinet, card) if short != 0] == [count]

        return near < far and is_short(self.best.cabinet, near) and self.holds(lambda c: is_short(c, far))

    def bonus(self, cabinet: Cabinet) -> int:
        new = [tile for cell, tile in cabinet.items() if cell not in self.before]
        return sum(tile.endswith("crown") + self.is_wonder(tile) for tile in new)

    def could_take(self, seat: int) -> bool:
        return seat != self.seat and seat in self.state.landscape and -1 in self.state.columns[1:4]

    def leaves(self, seat: str, words: str, points: str, fewer: str) -> bool:
        rival, tile = int(seat), notation(words)
        most = max((self.most_with(rival, left) for left in curios(self.best.state.outdoors)), default=0)
        is_left = tile in curios(self.other.state.outdoors) and not (self.best.draws or self.other.draws)
        is_better = self.most_with(rival, tile) == int(points) > int(fewer) == most
        return self.could_take(rival) and is_left and is_better and self.holds(lambda _cabinet: True)

    def gets_special(self, words: str) -> bool:
        is_dip = self.best.state.dips[self.seat] > self.state.dips[self.seat]
        is_only_one = self.best.draws and not self.other.draws
        return is_only_one and is_dip == (words == "Lucky dip") and self.holds(lambda _cabinet: True)

    def is_played(self, path: str) -> bool:
        return self.played == f"column {path}"

    def is_sooner(self, left: str, path: str) -> bool:
        return (
            self.state.rounds - self.state.round == int(left) > 0
            and self.is_played(path)
            and self.path < path
        )

    def free_before(self, path: str) -> int:
        return sum(move < f"column {path}" for move in self.match.legal_moves())

    def blocks(self, left: str, path: str, name: str, theirs: str) -> bool:
        """Whether the rival has yet to move, and the best path keeps one more such pawn behind."""
        waiting = [pawn for pawn in self.state.landscape if pawn not in (-1, self.seat)]
        is_waiting = pawn_of(name) in waiting and len(waiting) > self.free_before(self.path)
        return self.is_sooner(left, path) and theirs == self.path and is_waiting

    def has_more(self, measure: Callable[[str], int], more: str, path: str, fewer: str) -> bool:
        return self.is_played(path) and measure(self.path) == int(more) > int(fewer) == measure(path)

    def reaches(self, words: str, path: str) -> bool:
        return (
            self.is_played(path) and notation(words) in self.outdoors and REACH[self.path] > REACH[path] == 0
        )

    def takes_both(self, one: str, other: str, path: str) -> bool:
        tiles = [notation(one), notation(other)]
        are_there = all(self.outdoors.count(tile) >= tiles.count(tile) for tile in tiles)
        return self.is_played(path) and are_there and (REACH[self.path], REACH[path]) == (2, 1)

    def matched(self, tile: str) -> set[str]:
        """The lines, begun and all alike, that a curio could continue."""
        empty = [cell for cell in CELLS if cell not in self.before]
        lines = ((cell, line) for cell in empty for line in (f"row {cell[1]}", f"column {cell[0]}"))
        return {
            line
            for cell, line in lines
            if traits(self.before, line) and len(set(traits(self.before | {cell: tile}, line))) == 1
        }
