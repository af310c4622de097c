"""Finding the positions in which one idea is clearly best."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from trinketry.engine import codec
from trinketry.engine.bots import assess, assess_deeply
from trinketry.engine.coach.answers import Grade, Puzzle, Study, kind_of, kinds_in
from trinketry.engine.coach.review import grade_of
from trinketry.engine.match import Match
from trinketry.engine.record import PUZZLE_ID, Purpose, Seat
from trinketry.games import MANIFESTS

AS_GOOD = 0.3  # points within which a move is as good as the best
EFFORT = 5  # of the deep search that must agree, in decisions of the expert
MOST_FROM_A_GAME = 3  # for one player to solve


def puzzles(match: Match) -> list[Puzzle]:
    """Return a puzzle for each mistake, by any seat, that passed over a clearly best move."""
    if not isinstance(match, Match):
        raise ValueError(f"puzzles takes a Match, from Match.new or Match.open, not {type(match).__name__}")
    grades = (grade_of(match, number) for number in match.choices())
    return [puzzle for grade in grades if (puzzle := _from_mistake(match, grade))]


def study(match: Match, seat: int) -> Iterator[Study | None]:
    """Review one seat of a game. Yields None wherever the work may be cancelled, and then the result."""
    grades, game = [], match.game.name
    for frame in match.frames:
        if frame.had_choice and frame.actor == seat:
            grades.append(grade_of(match, frame.moves - 1))
            yield None
    losses = {
        kind: round(sum(grade.loss for grade in grades if kind_of(game, grade.played) == kind), 2)
        for kind in kinds_in(game)
    }
    found: dict[int, Puzzle] = {}  # one from a round, since the next decision would give it away
    for grade in sorted(grades, key=lambda grade: -grade.loss):
        in_round = match.frames[match.frame_after(grade.number)].state.round
        has_room = len(found) < MOST_FROM_A_GAME and in_round not in found
        if has_room and (puzzle := _from_mistake(match, grade)):
            found[in_round] = puzzle
        yield None
    yield Study(losses, list(found.values()))


def solve(position: Match, effort: int = EFFORT) -> Puzzle:
    """Find the best moves by a deep search, whether or not they stand out."""
    view = position.state.seen_by(position.state.actor())
    return Puzzle(code_of(position), *_best(_named(position, assess_deeply(position.game, view, effort))))


def puzzle_at(position: Match, values: Mapping[str, float] | None = None) -> Puzzle | None:
    """Make a puzzle of a position if the same few moves stand out to the expert and to a deep search.

    They are at most half of the legal moves, so that a guess is likely enough to fail.
    """
    if values is None:
        values = _named(position, assess(position.game, position.state.seen_by(position.state.actor())))
    guess = Puzzle("", *_best(values))
    least = MANIFESTS[position.game.name].coaching.least_puzzle_gap
    if guess.gap < least or not guess.has_one_idea or 2 * len(guess.solutions) > len(values):
        return None
    puzzle = solve(position)
    return puzzle if set(puzzle.solutions) == set(guess.solutions) and puzzle.gap >= least else None


def code_of(position: Match) -> str:
    """Encode a position without names or an id, so that it is the same puzzle from any game."""
    record = position.record.unamended()
    seats = tuple(Seat() if n == position.to_move else Seat(seat.kind) for n, seat in enumerate(record.seats))
    return codec.encode(replace(record, seats=seats, id=PUZZLE_ID, by_link=False, purpose=Purpose.VIEW))


def _from_mistake(match: Match, grade: Grade) -> Puzzle | None:
    if grade.loss <= AS_GOOD:
        return None
    return puzzle_at(match.rewound(grade.number), {move: -loss for move, loss in grade.losses.items()})


def _named(position: Match, values: Mapping[int, float]) -> dict[str, float]:
    return {position.game.moves[move]: value for move, value in values.items()}


def _best(values: Mapping[str, float]) -> tuple[list[str], float]:
    """Return the equally good best moves, and their lead over the rest, rounded down to tenths."""
    ranked = sorted(values, key=lambda move: -values[move])
    solutions = [move for move in ranked if values[ranked[0]] - values[move] <= AS_GOOD]
    if len(solutions) == len(ranked):
        return solutions, 0
    return solutions, int(10 * (values[solutions[-1]] - values[ranked[len(solutions)]])) / 10
