"""Thinking as texts that can cross to a worker: a request, and its answer."""

import json
from enum import StrEnum
from typing import NamedTuple, assert_never

from trinketry.match.match import Match


class Job(StrEnum):
    MOVE = "move"  # the answer is the next move, with the expert playing for any person
    PAR = "par"  # the code once that move is made
    ADVICE = "advice"  # an `Advice` for the position after so many moves, as JSON
    GRADE = "grade"  # the `Grade` of the decision that was made after so many moves, as JSON
    STUDY = "study"  # a seat's `Study` of a whole game, as JSON
    SOLVE = "solve"  # the position as a `Puzzle`, as JSON
    EXPLAIN = "explain"  # an `Advice` for the move with that number, as JSON


class Request(NamedTuple):
    job: Job
    code: str
    number: int = 0  # of moves, unless the job says otherwise

    def to_json(self) -> str:
        return json.dumps(self)


def answer(text: str) -> str:
    """Do what a request asks."""
    # Imported here, so that the page can ask without loading the bots.
    from trinketry.coach.puzzles import solve, study
    from trinketry.coach.reasons import advise, explain
    from trinketry.coach.review import judge
    from trinketry.coach.suggest import suggest

    name, code, number = json.loads(text)
    job, match = Job(name), Match.open(code)
    if job is Job.ADVICE:
        return json.dumps(advise(match.rewound(number)))
    if job is Job.GRADE:
        return json.dumps(judge(match, number))
    if job is Job.STUDY:
        return json.dumps(study(match, number))
    if job is Job.SOLVE:
        return json.dumps(solve(match))
    if job is Job.EXPLAIN:
        return json.dumps(explain(match, number))
    seat = match.seats[match.state.actor()]
    move = suggest(match, seat.kind if seat.is_bot else "expert")
    if job is Job.MOVE:
        return move
    if job is Job.PAR:
        match.play(move)
        return match.code()
    assert_never(job)
