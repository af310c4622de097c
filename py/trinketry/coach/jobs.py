"""Thinking as texts that can cross to a worker: one short decision for each request."""

import json

from trinketry.match.match import Match


def ask_for_move(code: str, level: str) -> str:
    """The answer is a move."""
    return json.dumps({"job": "move", "code": code, "level": level})


def ask_for_advice(code: str) -> str:
    """The answer is an `Advice`, as JSON."""
    return json.dumps({"job": "advice", "code": code})


def ask_for_par(code: str) -> str:
    """The answer is the code one move on, with the expert playing for any person."""
    return json.dumps({"job": "par", "code": code})


def ask_for_grade(code: str, number: int) -> str:
    """The answer is the decision made after so many moves, as JSON."""
    return json.dumps({"job": "grade", "code": code, "number": number})


def answer(request: str) -> str:
    # Imported here, so that the page can ask without loading the bots.
    from trinketry.coach.reasons import advise
    from trinketry.coach.review import judge
    from trinketry.coach.suggest import suggest

    job = json.loads(request)
    match = Match.open(job["code"])
    if job["job"] == "move":
        return suggest(match, job["level"])
    if job["job"] == "advice":
        return json.dumps(advise(match))
    if job["job"] == "par":
        seat = match.seats[match.state.actor()]
        match.play(suggest(match, seat.kind if seat.is_bot else "expert"))
        return match.code()
    decision = judge(match, job["number"])
    fields = ("number", "seat", "played", "best", "loss", "outlook")
    return json.dumps({name: getattr(decision, name) for name in fields})
