"""Thinking as texts that can cross to a worker: one short decision for each request."""

import json
from enum import StrEnum
from typing import NamedTuple, assert_never

from trinketry.match.match import Match


class Job(StrEnum):
    MOVE = "move"  # the answer is the next move, with the expert playing for any person
    PAR = "par"  # the code once that move is made
    ADVICE = "advice"  # an `Advice` for the position after so many moves, as JSON
    GRADE = "grade"  # the `Grade` of the decision that was made after so many moves, as JSON


class Request(NamedTuple):
    job: Job
    code: str
    moves: int = 0

    def to_json(self) -> str:
        return json.dumps(self)


def answer(text: str) -> str:
    """Do what a request asks."""
    # Imported here, so that the page can ask without loading the bots.
    from trinketry.coach.reasons import advise
    from trinketry.coach.review import judge
    from trinketry.coach.suggest import suggest

    name, code, moves = json.loads(text)
    job, match = Job(name), Match.open(code)
    if job is Job.ADVICE:
        return json.dumps(advise(match.rewound(moves)))
    if job is Job.GRADE:
        return json.dumps(judge(match, moves))
    seat = match.seats[match.state.actor()]
    move = suggest(match, seat.kind if seat.is_bot else "expert")
    if job is Job.MOVE:
        return move
    if job is Job.PAR:
        match.play(move)
        return match.code()
    assert_never(job)
