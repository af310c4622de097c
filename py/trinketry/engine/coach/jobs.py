"""The requests that the bots' worker answers. Both a request and its answer are texts."""

import json
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, assert_never

from trinketry.engine.match import Match
from trinketry.games import MANIFESTS


class Job(StrEnum):
    MOVE = "move"  # the answer is the next move, with the expert playing for any person
    PAR = "par"  # the code once that move is made
    RIVAL = "rival"  # the next move of a rival, in the challenge with that number in its game's list
    ADVICE = "advice"  # an `Advice` for the position after so many moves, as JSON
    GOAL_ADVICE = "goal advice"  # an `Advice` that minds the goals of the challenge with that number, as JSON
    GRADE = "grade"  # the `Grade` of the decision that was made after so many moves, as JSON
    COMPARE = "compare"  # an `Advice` that compares that decision with the best move, as JSON
    STUDY = "study"  # a seat's `Study` of a whole game, as JSON
    SOLVE = "solve"  # the position as a `Puzzle`, as JSON
    EXPLAIN = "explain"  # an `Advice` for the move with that number, as JSON


class Request(NamedTuple):
    job: Job
    code: str
    number: int = 0  # of moves, unless the job says otherwise
    others: tuple[int, ...] = ()  # for EXPLAIN, the worse moves, of which one is compared with it

    def to_json(self) -> str:
        return json.dumps(self)


def answer(text: str) -> str:
    """Do what a request asks."""
    return "".join(answer_in_steps(text))


def answer_in_steps(text: str) -> Iterator[str]:
    """Yield an empty text wherever a long job may be cancelled, and then the answer."""
    # Imported here, so that the page can ask without loading the bots.
    from trinketry.engine.coach.hints import advise, compare, explain, suggest
    from trinketry.engine.coach.puzzle_search import solve, study
    from trinketry.engine.coach.review import judge

    name, code, number, others = json.loads(text)
    job, match = Job(name), Match.open(code)
    match job:
        case Job.ADVICE:
            yield json.dumps(advise(match.rewound(number)))
        case Job.GOAL_ADVICE:
            from trinketry.engine.challenges import hints

            yield json.dumps(hints.advise(MANIFESTS[match.game.name].challenges[number], match))
        case Job.GRADE:
            yield json.dumps(judge(match, number))
        case Job.COMPARE:
            yield json.dumps(compare(match, number))
        case Job.STUDY:
            yield from (json.dumps(step) if step else "" for step in study(match, number))
        case Job.SOLVE:
            yield json.dumps(solve(match))
        case Job.EXPLAIN:
            yield json.dumps(explain(match, number, others))
        case Job.MOVE:
            seat = match.seats[match.state.actor()]
            yield suggest(match, seat.kind if seat.is_bot else "expert")
        case Job.RIVAL:
            yield MANIFESTS[match.game.name].challenges[number].rival_move(match)
        case Job.PAR:
            match.play(answer(Request(Job.MOVE, code).to_json()))
            yield match.code()
        case _:
            assert_never(job)
