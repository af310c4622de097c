"""The `Table`: the open game, and how much of it has been shown."""

from collections.abc import Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from trinketry.app.table_kinds import (
    Attempt,
    InChallenge,
    InLesson,
    InPuzzle,
    Online,
    Policy,
    TableKind,
    UnsavedKind,
    kind_of,
)
from trinketry.engine import seal
from trinketry.engine.coach.answers import Advice
from trinketry.engine.coach.lessons import Lesson
from trinketry.engine.match import Match
from trinketry.engine.protocol import CHANCE, Orders, State
from trinketry.games import MANIFESTS
from trinketry.games.manifest import Manifest
from trinketry.storage.kinds.save import Controller, Save

if TYPE_CHECKING:
    from trinketry.engine.challenges import Challenge


class Undo(NamedTuple):
    moves: int  # how many would be left
    is_free: bool  # nothing was drawn or chosen since, so it does not count as help


class Table(NamedTuple):
    """An open game. It is immutable: a change makes a new table, with a copy of the match."""

    match: Match
    save: Save
    unsaved: UnsavedKind | None  # None for a table in the library, whose save gives its kind
    cursor: int  # the frame in view; the match may be further on
    beat: range = range(0)  # the frames that came into view last
    news_from: int = 0  # the first frame that happened while this device was away, or 0
    is_pausing: bool = False  # a timer will show the next beat
    lingering: bool = False  # a finished turn stays a moment before the next person's, or the score
    counted: int = 0  # while the last position lingers: how many parts of the score have been shown
    asked: str = ""  # the code of the position that the bots' worker was asked about
    defers_bot: bool = False  # another device has handed over to a bot, and should play it
    hint: Advice | None = None
    wants_hint: bool = False
    draft: str = ""  # a move being put together, such as a bid
    has_looked: bool = False  # the player has tapped Look, to see what they drew in private
    is_introduced: bool = True  # false while a newcomer who came by a friend's link is shown how to win
    has_had_tip: bool = False  # its room is then kept, so that the board does not jump as tips come and go
    orders_draft: Orders | None = None
    is_deleted: bool = False  # in another tab; only a move here brings it back
    keys: Mapping[int, bytes] = {}  # each own seat's secret key, in a sealed game; see `seat_keys`

    @classmethod
    def at_end(cls, match: Match, save: Save, unsaved: UnsavedKind | None = None) -> "Table":
        return cls(match, save, unsaved, len(match.frames) - 1)

    @property
    def manifest(self) -> Manifest:
        return MANIFESTS[self.match.game.name]

    @property
    def kind(self) -> TableKind:
        return self.unsaved or kind_of(self.save)

    @property
    def policy(self) -> Policy:
        return self.kind.policy

    @property
    def key(self) -> str | None:
        """The key of its save, or None if it is not saved."""
        return self.save.key if self.policy.is_saved else None

    @property
    def lesson(self) -> Lesson | None:
        return self.unsaved.lesson if isinstance(self.unsaved, InLesson) else None

    @property
    def attempt(self) -> Attempt | None:
        return self.unsaved.attempt if isinstance(self.unsaved, InPuzzle) else None

    @property
    def challenge(self) -> "Challenge | None":
        """None also if this version has no such challenge, or another under its name. It is then practice."""
        if not isinstance(kind := self.kind, InChallenge):
            return None
        from trinketry.engine.challenges import played_in  # not loaded for an ordinary game

        return played_in(self.match, kind.name)

    @property
    def is_caught_up(self) -> bool:
        return self.cursor == len(self.match.frames) - 1 and not self.lingering

    @property
    def is_my_turn(self) -> bool:
        return self.is_caught_up and self.save.mover is Controller.HERE

    @property
    def waits_for_bot(self) -> bool:
        return self.save.mover is Controller.BOT and self.policy.bots_think

    def has_curtain(self, settings: Mapping[str, str]) -> bool:
        """Whether people share this screen, and want what each draws in private hidden from the others."""
        return len(self.save.mine) > 1 and settings["curtain"] == "on"

    def is_curtained(self, settings: Mapping[str, str]) -> bool:
        """Whether pieces have just been drawn in private, and their player has yet to tap Look."""
        return self.has_curtain(settings) and self.has_drawn_in_private and not self.has_looked

    @property
    def has_drawn_in_private(self) -> bool:
        frame = self.match.frames[self.cursor]
        return frame.actor == CHANCE and any(event.secret for event in frame.events)

    def held_frames(self, seat: int) -> list[bool]:
        """Return, for each frame, whether this device may show what the seat knew in private."""
        return seal.held_frames(self.match, self.keys.get(seat), seat)

    def seen_by(self, seat: int) -> State:
        """Return the shown position as a local seat knows it, without its secrets from other devices.

        A device that takes the seat over still sees the tiles that it must choose from now.
        """
        frames = self.match.frames[: self.cursor + 1]
        state = frames[-1].state
        if not self.match.is_sealed or all(held := self.held_frames(seat)):
            return state.seen_by(seat)
        if not held[self.cursor] and len(frames) < len(self.match.frames):
            return state.seen_by(-1)
        may_know = [
            held[index]
            for index, frame in enumerate(frames)
            if frame.actor != CHANCE and any(event.secret for event in frame.events)
        ]
        return state.disowning(may_know).seen_by(seat)

    @property
    def hides_a_past_hand(self) -> bool:
        """Whether the position in view, if it could be played, would give away a discard in a live game."""
        match = self.match
        if not (self.has_drawn_in_private and self.cursor < len(match.frames) - 1) or match.to_move is None:
            return False
        return not self.held_frames(match.frames[self.cursor].state.actor())[self.cursor]

    def own_orders(self, seat: int) -> Orders | None:
        """Return the seat's standing orders, unless they were left on another device."""
        record = self.match.record
        return record.orders.get(seat) if seal.left_orders(record, self.keys.get(seat), seat) else None

    def holding(self, match: Match, save: Save) -> "Table":
        """Return the table at another position, without the hint or drafts of the old one."""
        table = self._replace(match=match, save=save, has_looked=False)
        return table._replace(hint=None, wants_hint=False, draft="", orders_draft=None, defers_bot=False)

    def with_news_marked(self) -> "Table":
        """Set `news_from` to the first frame that this device has not seen."""
        seen = self._moves_seen()
        has_news = self.policy.has_friends and seen < self.match.moves_made
        return self._replace(news_from=self.match.frame_after(seen) + 1 if has_news else 0)

    def _moves_seen(self) -> int:
        """Return how many moves the player has seen, here or, by playing on, at their other device.

        Later moves in the round last seen here may be those of standing orders, so they are still news.
        """
        match, seen = self.match, self.save.seen
        if not self.policy.uses_relays or seen >= match.moves_made:
            return seen
        last_round = match.frames[match.frame_after(seen)].state.round if seen else 0
        own = (
            frame.moves
            for before, frame in pairwise(match.frames)
            if frame.had_choice and frame.actor in self.save.mine and before.state.round > last_round
        )
        return max(own, default=seen)

    def live_moves(self) -> list[str]:
        """Return the moves that the player may make on the screen now."""
        if not self.is_my_turn:
            return []
        if self.attempt and not self.attempt.is_open:
            return []
        if lesson := self.lesson:
            step = lesson.step_at(self.match.moves_made)
            return [step.move] if step else []
        return self.match.legal_moves()

    def may_resign(self, seat: int) -> bool:
        """Whether a seat of this device's can be left to a bot, with a friend still there to play on."""
        save = self.save
        is_in_play = self.policy.has_friends and not (save.is_finished or save.guessed or save.free_seats)
        return is_in_play and seat in save.mine and self.match.record.people() != [seat]

    def undo(self) -> Undo | None:
        """Return how to undo this device's last real choice, or None if that is not allowed."""
        frames = self.match.frames
        mine = [n for n, frame in enumerate(frames) if frame.had_choice and frame.actor in self.save.mine]
        posted = kind.member.posted_moves(self.match) if isinstance(kind := self.kind, Online) else 0
        opening = len(challenge.start.moves) if (challenge := self.challenge) else 0
        if not (self.policy.undo and mine) or frames[mine[-1]].moves <= max(self.save.sent, posted, opening):
            return None
        followed = any(frame.actor == CHANCE or frame.had_choice for frame in frames[mine[-1] + 1 :])
        is_free = not followed and self.match.to_move is not None
        return Undo(frames[mine[-1]].moves - 1, is_free) if is_free or self.policy.take_backs else None
