"""Challenges: fixed deals with a twist and three goals. Each game lists its own in its manifest."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from trinketry.engine.challenges.goals import Goal
from trinketry.engine.match import Match
from trinketry.engine.protocol import Game, State
from trinketry.engine.record import Record, Seat, new_id
from trinketry.games import MANIFESTS
from trinketry.i18n import _


class Rival(NamedTuple):
    """A bot of some level. One with a style chooses among the moves that it `prefers`, if there are any."""

    level: str = "medium"
    style: str = ""  # the sentence that describes it, untranslated
    prefers: Callable[[Any], Collection[int]] = lambda _view: ()  # legal moves, from its own view

    def choose(self, game: Game, view: State) -> int:
        from trinketry.engine import bots  # only the worker needs them

        if not (preferred := self.prefers(view)):
            return bots.choose(game, view, self.level)
        values = getattr(MANIFESTS[game.name].bots, self.level)(view)
        return bots.best_of({move: values[move] for move in preferred})


@dataclass(frozen=True, eq=False, kw_only=True)
class Challenge:
    """The player has seat 0, and earns a star for each goal that is met at the end of the game."""

    game: str
    name: str  # in its address and in storage, so it never changes
    title: str  # untranslated, as are the next two
    twist: str
    idea: str
    seed: int
    goals: tuple[Goal, Goal, Goal]
    rivals: tuple[Rival, ...] = ()
    solo_note: str = ""  # what the rules put in the way of a player with no rivals, untranslated
    box: Mapping[str, Any] | None = None  # components, as in a box's file; without them, the usual box
    options: Mapping[str, str] = field(default_factory=dict)
    opening: str = ""  # the moves that are made before the player takes over, with commas between them

    @cached_property
    def start(self) -> Record:
        rules = MANIFESTS[self.game].usual_rules
        if self.box is not None:
            from trinketry.engine import boxes

            rules = rules.with_box(boxes.read_exact({**boxes.blank(self.game, self.title), **self.box}))
        seats = (Seat(), *(Seat(rival.level) for rival in self.rivals))
        moves = tuple(rules.step_numbers[move] for move in self.opening.split(", ") if move)
        return Record(rules, seats, self.options, self.seed, moves=moves)

    def new_match(self, player_name: str = "") -> Match:
        seats = (Seat(name=player_name), *self.start.seats[1:])
        return Match(replace(self.start, id=new_id(), seats=seats))

    def is_played_in(self, record: Record) -> bool:
        """Whether a game has this challenge's deal, opening and kinds of seat."""
        has_its_seats = [seat.kind for seat in record.seats] == [seat.kind for seat in self.start.seats]
        return has_its_seats and record.continues(replace(self.start, id=record.id))

    def rival_move(self, match: Match) -> str:
        seat = match.state.actor()
        return match.game.moves[self.rivals[seat - 1].choose(match.game, match.state.seen_by(seat))]

    def goals_text(self) -> str:
        return _("Goals: {goals}.", goals=" · ".join(goal.text().removesuffix(".") for goal in self.goals))

    def goals_met(self, match: Match) -> tuple[int, ...]:
        """Return the indexes of the goals that a finished game meets."""
        return tuple(index for index, goal in enumerate(self.goals) if goal.is_met(match))

    def stars(self, match: Match) -> int:
        return len(self.goals_met(match))


def every() -> list[Challenge]:
    """Return all challenges, game by game, each game's from the easiest."""
    return [challenge for manifest in MANIFESTS.values() for challenge in manifest.challenges]


def find(name: str, game: str = "") -> Challenge | None:
    """Return the challenge of that name. Naming its game saves loading the other games' challenges."""
    among = MANIFESTS[game].challenges if game else every()
    return next((challenge for challenge in among if challenge.name == name), None)


def played_in(match: Match, name: str) -> Challenge | None:
    """Return the named challenge if the match is a game of it. A save from another version may not be."""
    challenge = find(name, match.game.name)
    return challenge if challenge and challenge.is_played_in(match.record) else None
