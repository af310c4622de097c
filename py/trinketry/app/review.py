"""The state of a game's review, and which of its decisions may be shown."""

from dataclasses import dataclass, field

from trinketry.app.table import Table
from trinketry.engine.coach.answers import Grade, Verdict
from trinketry.engine.protocol import Fact

COSTLIEST = 3


@dataclass
class Review:
    """A review in progress: its grades come one at a time."""

    code: str
    due: list[int]  # the decisions still to grade, by how many moves came before each
    seat: int  # whose decisions are listed
    grades: list[Grade] = field(default_factory=list)
    is_running: bool = False
    reasons: dict[int, tuple[Fact, ...]] = field(default_factory=dict)  # for the decisions opened so far

    def grade_at(self, moves: int | None) -> Grade | None:
        return next((grade for grade in self.grades if grade.number == moves), None)

    def of_seat(self, seat: int) -> list[Grade]:
        return [grade for grade in self.grades if grade.seat == seat]

    def visible_grades(self, table: Table, seat: int) -> list[Grade]:
        secrets = secrets_of_others(table)
        return [grade for grade in self.of_seat(seat) if grade.number not in secrets]

    def costliest(self, table: Table) -> list[Grade]:
        grades = [grade for grade in self.visible_grades(table, self.seat) if grade.verdict > Verdict.BEST]
        return sorted(grades, key=lambda grade: -grade.loss)[:COSTLIEST]


def secrets_of_others(table: Table) -> set[int]:
    """Return the numbers of the face-down decisions, except the sole local player's own."""
    mine = table.save.mine
    held = table.held_frames(mine[0]) if len(mine) == 1 else []
    return {
        frame.moves - 1
        for index, frame in enumerate(table.match.frames)
        if frame.had_choice
        and any(event.secret for event in frame.events)
        and not (mine == (frame.actor,) and held[index])
    }
