"""Checks each sentence of a Whatnot hint, from the tiles' names and by playing the game on."""

from collections.abc import Callable
from functools import cached_property

from tools.claims.whatnot_cards import CELLS, Cabinet, meets
from trinketry import Match
from trinketry.engine import boxes
from trinketry.engine.protocol import CHANCE
from trinketry.games.whatnot.rules.components import TILES

LINES = [*(f"row {row}" for row in "1234"), *(f"column {column}" for column in "abc")]
TYPES = {"leaves": "leaf", "crystals": "crystal", "bottles": "bottle", "shells": "shell", "animals": "animal"}
LINE, POINTS = r"(row \d|column \w)", r"(\d+) points?"


def notation(words: str) -> str:
    specials = {"Sweep": "sweep", "Lucky dip": "dip"}
    plain = words.removeprefix("crowned ")
    return specials.get(words, plain.replace(" ", "-") + ("" if plain == words else "-crown"))


def traits(cabinet: Cabinet, line: str) -> list[str]:
    return [tile.split("-")[line.startswith("row")] for cell, tile in cabinet.items() if line[-1] in cell]


def token(cabinet: Cabinet, line: str) -> int:
    size, alike, different = (3, 3, 1) if line.startswith("row") else (4, 4, 2)
    found = traits(cabinet, line)
    return {1: alike, size: different}.get(len(set(found)), 0) if len(found) == size else 0


def cabinet_of(match: Match, seat: int) -> Cabinet:
    return {CELLS[n]: TILES[tile] for n, tile in enumerate(match.state.cabinets[seat]) if tile >= 0}


def curios(tiles: list[int]) -> list[str]:
    return [TILES[tile] for tile in tiles if "-" in TILES[tile]]


class Reader:
    """Reads one hint from start to end. "It" is the curio that was named last."""

    def __init__(self, match: Match, hinted: Callable[[Match], str]) -> None:
        self.match, self.hinted, self.seat = match, hinted, match.state.actor()
        self.move, self.it = hinted(match), 0
        box = boxes.built_in("whatnot") | (
            {} if match.game.box.is_built_in else boxes.to_json(match.game.box)
        )
        by_step = {f"curiosity {card['id']}": card for card in box["curiosities"]}
        self.cards = [by_step[step] for step in match.transcript() if step in by_step]  # as dealt
        self.landscape = dict(zip("123", box["landscape"], strict=True))

    def claims(self) -> dict[str, Callable[..., bool]]:
        state = self.match.state
        return {
            r"Choose path (\d)": lambda path: self.move == f"column {path}",
            r"Take the (.+)": lambda tile: self.move == f"take {notation(tile)}",
            r"Discard the (.+)": lambda tile: self.move == f"discard {notation(tile)}",
            r"Place the (.+) on (\w\d)": lambda tile, cell: (
                self.move == f"place {cell}" and notation(tile) == TILES[state.held]
            ),
            r"It goes on (\w\d)": lambda cell: self.placings[0] == (cell, self.move.removeprefix("take ")),
            r"Then the (.+) goes on (\w\d)": self.then_goes,
            r"It claims (.+)": self.claims_card,
            rf"It completes {LINE}, for {POINTS}": self.completes,
            rf"It keeps {LINE} all (\w+)": self.keeps,
            r"It keeps the (?:types in (row \d)|colours in (column \w)) all different": lambda row, column: (
                self.keeps(row or column, "different")
            ),
            r"Its crown is worth a point": lambda: self.placings[self.it][1].endswith("crown"),
            r"The Wonder gives it a point": lambda: self.is_wonder(self.placings[self.it][1]),
            rf"P(\d) could have completed {LINE} with it": self.denies,
            r"It scores 1 point, and still brings you a tile": self.dips,
            r"It brings out four new tiles to choose from": lambda: (
                self.move == "take sweep" and self.renews()
            ),
            r"The path brings fresh tiles in place of those outdoors": lambda: (
                bool(state.outdoors) and self.renews()
            ),
            rf"The (.+) outdoors could score you {POINTS}": self.could_score,
            r"The path scores (\d) at the end": self.scores_at_the_end,
            r"Of the free paths, it lets you choose soonest next round": lambda: (
                state.round < state.rounds and self.move == min(self.match.legal_moves())
            ),
        }

    @cached_property
    def turn(self) -> Match:
        """The game once the hints have been followed to the end of the turn."""
        match = self.after_the_move()
        while (moves := match.legal_moves()) and not moves[0].startswith("column"):
            match.play(self.hinted(match))
        return match

    @cached_property
    def placings(self) -> list[tuple[str, str]]:
        steps = self.turn.transcript()[len(self.match.transcript()) :]
        cells = [step.split()[1] for step in steps if step.startswith("place")]
        return [(cell, cabinet_of(self.turn, self.seat)[cell]) for cell in cells]

    def after_the_move(self) -> Match:
        match = self.match.rewound(self.match.moves_made)
        match.play(self.move)
        return match

    def cabinet(self, placed: int) -> Cabinet:
        return cabinet_of(self.match, self.seat) | dict(self.placings[:placed])

    def is_wonder(self, tile: str) -> bool:
        return f"wonder {tile.split('-')[1]}" in self.match.transcript()

    def is_foreseen(self) -> bool:
        """Whether the turn ends with nothing more drawn."""
        frames = self.turn.frames[len(self.match.frames) :]
        last = max(n for n, frame in enumerate(frames) if frame.actor == self.seat)
        return all(frame.actor != CHANCE for frame in frames[:last])

    def then_goes(self, tile: str, cell: str) -> bool:
        if (cell, notation(tile)) not in self.placings:
            return False
        self.it = self.placings.index((cell, notation(tile)))
        return self.it > 0 or self.move.startswith("discard")

    def claims_card(self, name: str) -> bool:
        """Whether it claims any card of this name, since two may share one."""
        return any(self.wins(slot) for slot, card in enumerate(self.cards) if card["name"] == name)

    def wins(self, slot: int) -> bool:
        card = self.cards[slot]
        is_won = (self.match.state.claims[slot], self.turn.state.claims[slot]) == (-1, self.seat)
        return is_won and meets(self.cabinet(self.it + 1), card) and not meets(self.cabinet(self.it), card)

    def completes(self, line: str, points: str) -> bool:
        earned = self.turn.state.tokens[self.seat][LINES.index(line)]
        is_last = line[-1] in self.placings[self.it][0] and token(self.cabinet(self.it + 1), line) == earned
        return is_last and earned == int(points) > 0

    def keeps(self, line: str, trait: str) -> bool:
        """Whether the line is as stated now, and still at the turn's end unless a draw comes between."""
        now = traits(self.cabinet(self.it + 1), line)
        later = traits(self.cabinet(2), line) if self.is_foreseen() else now
        if len(now) < 2 or line[-1] not in self.placings[self.it][0]:
            return False
        return (
            len(set(later)) == len(later) if trait == "different" else {*later} == {TYPES.get(trait, trait)}
        )

    def denies(self, seat: str, line: str) -> bool:
        state, theirs, tile = self.match.state, cabinet_of(self.match, int(seat)), self.placings[self.it][1]

        def earns(tile: str) -> int:
            return max(token(theirs | {cell: tile}, line) for cell in CELLS if cell not in theirs)

        left = curios(state.outdoors)
        left.remove(tile)
        for _cell, second in self.placings[1:] if self.is_foreseen() and not state.hand else []:
            left.remove(second)
        has_a_way = int(seat) != self.seat and int(seat) in state.landscape and -1 in state.columns[1:4]
        return has_a_way and earns(tile) > max([token(theirs, line), *map(earns, left)])

    def dips(self) -> bool:
        frame = self.after_the_move().frames[len(self.match.frames)]
        gained = frame.state.scores()[self.seat] - self.match.scores()[self.seat]
        return gained == 1 and frame.state.actor() == CHANCE and bool(self.placings)

    def renews(self) -> bool:
        after = self.after_the_move()
        drawn = [step.removeprefix("draw ") for step in after.transcript()[len(self.match.frames) :]]
        return len(drawn) == 4 and drawn == [TILES[tile] for tile in after.state.outdoors]

    def most_with(self, seat: int, tile: str) -> int:
        """The most that a seat could score at once with a curio."""
        before, claims = cabinet_of(self.match, seat), self.match.state.claims
        cards = [card for card, holder in zip(self.cards, claims, strict=True) if holder == -1]

        def worth(cabinet: Cabinet) -> int:
            won = sum(card["points"] for card in cards if meets(cabinet, card))
            return won + sum(token(cabinet, line) for line in LINES)

        most = max(worth(before | {cell: tile}) for cell in CELLS if cell not in before) - worth(before)
        return most + tile.endswith("crown") + self.is_wonder(tile)

    def could_score(self, words: str, points: str) -> bool:
        tile = notation(words)
        is_there = tile in curios(self.match.state.outdoors) and self.move in (
            "column 2",
            "column 3",
            "column 4",
        )
        return is_there and self.most_with(self.seat, tile) == int(points)

    def scores_at_the_end(self, points: str) -> bool:
        is_last_round = self.match.state.round == self.match.state.rounds
        return is_last_round and int(points) == self.landscape.get(self.move[-1], 0) > 0
