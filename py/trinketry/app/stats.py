"""Each person's record, worked out from the results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from trinketry.app import standings
from trinketry.app.standings import HeadToHead, Places
from trinketry.engine.coach import rating
from trinketry.engine.coach.rating import Rating
from trinketry.engine.record import SEAT_KINDS
from trinketry.storage.kinds.people import People
from trinketry.storage.kinds.results import GameResult

RECENT_GAMES = 30  # of each title: these are reviewed, and charted


class PlayedGame(NamedTuple):
    """One person's part in one game."""

    game_id: str
    result: GameResult
    seat: int
    table: Sequence[str | None]  # who was in each seat
    ratings: tuple[Rating, Rating] | None = None  # before and after, if the game is rated

    @property
    def score(self) -> int:
        return self.result.scores[self.seat]

    @property
    def is_contest(self) -> bool:
        return len(self.table) > 1

    @property
    def is_win(self) -> bool:
        return self.is_contest and self.result.places[self.seat] == 1

    @property
    def places(self) -> Places:
        return list(zip(self.table, self.result.places, strict=True))

    @property
    def losses(self) -> Mapping[str, float]:
        return self.result.losses[self.seat]


Records = Mapping[str, Sequence[PlayedGame]]
"""By person, the oldest game first."""


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0


def records(results: Mapping[str, GameResult], people: People) -> Records:
    found: dict[str, list[PlayedGame]] = defaultdict(list)
    latest: dict[tuple[str | None, str, str], Rating] = {}
    for game_id, result in results.items():
        game, table = result.game, people.at(result.seats, result.mine, result.people)
        scale = rating.scale_of(game, result.built_in)
        is_rated = len(table) > 1 and not (result.assisted or result.box)
        before = [
            Rating(scale.anchors[seat.kind])
            if seat.is_bot
            else latest.get((person, game, result.built_in)) or rating.newcomer(scale)
            for seat, person in zip(result.seats, table, strict=True)
        ]
        for seat, person in enumerate(table):
            if person is None:
                continue
            played = PlayedGame(game_id, result, seat, table)
            if is_rated:
                after = rating.after_game(scale, before, result.scores, result.places, seat)
                latest[person, game, result.built_in] = after
                played = played._replace(ratings=(before[seat], after))
            found[person].append(played)
    return dict(found)


def counted(games: Iterable[PlayedGame]) -> list[PlayedGame]:
    return [played for played in games if not played.result.assisted]


def with_box(games: Iterable[PlayedGame], game: str, version: str = "") -> list[PlayedGame]:
    """Return the games with one version of a box, or with none, those with the first built-in box."""
    return [played for played in games if (played.result.game, played.result.box_version) == (game, version)]


def ratings(games: Iterable[PlayedGame], game: str, built_in: str = "") -> list[Rating]:
    """Return the rating after each rated game with one built-in box."""
    return [played.ratings[1] for played in with_box(games, game, built_in) if played.ratings]


def tally(games: Sequence[PlayedGame]) -> Tally:
    return Tally(len(games), sum(played.is_win for played in games))


def by_strongest(games: Iterable[PlayedGame]) -> dict[str, Tally]:
    """Tally games by the strongest bot at the table, or under PERSON if there was none."""
    groups = defaultdict(list)
    for played in counted(games):
        if played.is_contest:
            groups[max((seat.kind for seat in played.result.seats), key=SEAT_KINDS.index)].append(played)
    return {kind: tally(group) for kind, group in groups.items()}


def head_to_head(games: Sequence[PlayedGame]) -> dict[str, HeadToHead]:
    """Compare one person with each other, over that person's games."""
    person = games[0].table[games[0].seat] if games else None
    return standings.head_to_head(person or "", (played.places for played in counted(games)))


def family_table(everyone: Records) -> dict[str, Tally]:
    """Tally the games that two or more known people played together. The most wins come first."""
    games = {played.game_id: played for games in everyone.values() for played in counted(games)}
    shared = (p.places for p in games.values() if sum(other is not None for other in p.table) > 1)
    ranked = sorted(
        standings.standings(shared).items(), key=lambda item: (-item[1].wins, item[1].games, item[0])
    )
    return {person: Tally(standing.games, standing.wins) for person, standing in ranked}


def parts_in(everyone: Records, game_id: str) -> list[PlayedGame]:
    parts = (played for games in everyone.values() for played in games if played.game_id == game_id)
    return sorted(parts, key=lambda played: played.seat)


def previous_best(everyone: Records, played: PlayedGame) -> int | None:
    """Return the person's best unassisted score in any other game with this box and number of seats."""
    games = with_box(everyone[played.table[played.seat] or ""], played.result.game, played.result.box_version)
    others = (other for other in counted(games) if other is not played)
    return max((other.score for other in others if len(other.table) == len(played.table)), default=None)
