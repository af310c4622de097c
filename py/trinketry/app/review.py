"""A review, as far as it has got, and what may be shown of it."""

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
    reasons: dict[int, tuple[Fact, ...]] = field(default_factory=dict)  # for the decisions looked at

    def grade_at(self, moves: int | None) -> Grade | None:
        return next((grade for grade in self.grades if grade.number == moves), None)

    def of_seat(self, seat: int) -> list[Grade]:
        return [grade for grade in self.grades if grade.seat == seat]

    def in_the_open(self, table: Table, seat: int) -> list[Grade]:
        secrets = secrets_of_others(table)
        return [grade for grade in self.of_seat(seat) if grade.number not in secrets]

    def costliest(self, table: Table) -> list[Grade]:
        grades = [grade for grade in self.in_the_open(table, self.seat) if grade.verdict > Verdict.BEST]
        return sorted(grades, key=lambda grade: -grade.loss)[:COSTLIEST]


def secrets_of_others(table: Table) -> set[int]:
    """The decisions that were made face down, unless on this device by the only person at it."""
    mine = table.save.mine
    held = table.held_frames(mine[0]) if len(mine) == 1 else []
    return {
        frame.moves - 1
        for index, frame in enumerate(table.match.frames)
        if frame.had_choice
        and any(event.secret for event in frame.events)
        and not (mine == (frame.actor,) and held[index])
    }
