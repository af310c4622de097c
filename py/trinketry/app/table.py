"""The game on the table, and how much of it has been shown."""

from dataclasses import dataclass
from typing import NamedTuple

from trinketry.app.save import Save
from trinketry.coach.advice import Advice
from trinketry.coach.lessons import Lesson
from trinketry.games.protocol import CHANCE, Orders
from trinketry.match.match import Match


class Undo(NamedTuple):
    moves: int  # how many would be left
    is_free: bool


def last_turn(match: Match, seats: tuple[int, ...]) -> int:
    """How many moves had been made when one of these seats last moved."""
    return max((frame.moves for frame in match.frames if frame.actor in seats), default=0)


@dataclass
class Table:
    """A match, its save, and what this tab has shown of it."""

    match: Match
    save: Save
    cursor: int  # the frame in view; the match may be further on
    lesson: Lesson | None = None
    beat: range = range(0)  # the frames that came into view last
    news_from: int = 0  # the first frame that happened while this device was away, or 0
    timer: int = 0  # the pause that is running, or 0
    lingering: bool = False  # a finished turn stays a moment before the next person's, or the score
    asked: str = ""  # the code for which a bot is thinking
    hint: Advice | None = None
    wants_hint: bool = False
    draft: str = ""  # a move being put together, such as a bid
    orders_draft: Orders | None = None

    @classmethod
    def at_end(cls, match: Match, save: Save, lesson: Lesson | None = None) -> "Table":
        return cls(match, save, len(match.frames) - 1, lesson)

    @property
    def is_caught_up(self) -> bool:
        return self.cursor == len(self.match.frames) - 1 and not self.lingering

    @property
    def is_my_turn(self) -> bool:
        return self.is_caught_up and self.match.to_move in self.save.mine

    @property
    def bot_to_move(self) -> bool:
        seat = self.match.to_move
        return seat is not None and self.match.seats[seat].is_bot

    def mark_news(self) -> None:
        has_news = self.match.by_link and self.save.seen < self.match.moves_made
        self.news_from = self.match.frame_after(self.save.seen) + 1 if has_news else 0

    def live_moves(self) -> list[str]:
        if not self.is_my_turn:
            return []
        if self.lesson:
            step = self.lesson.step_at(self.match.moves_made)
            return [step.move] if step else []
        return self.match.legal_moves()

    def undo(self) -> Undo | None:
        """The way back to just before this device's last real choice, if there is one."""
        frames = self.match.frames
        mine = [n for n, frame in enumerate(frames) if frame.had_choice and frame.actor in self.save.mine]
        if self.lesson or not mine or frames[mine[-1]].moves <= self.save.sent:
            return None
        followed = any(frame.actor == CHANCE or frame.had_choice for frame in frames[mine[-1] + 1 :])
        is_free = not followed and self.match.to_move is not None
        if self.match.by_link and not is_free:
            return None
        return Undo(frames[mine[-1]].moves - 1, is_free)
