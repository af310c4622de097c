"""Paced playback of moves that have been made. A beat is a run of frames that are shown together."""

from typing import NamedTuple

from trinketry.app.effects import Effect, Show, Wait
from trinketry.app.table import Table
from trinketry.engine.match import Frame
from trinketry.engine.protocol import AUTOMA, CHANCE
from trinketry.features.play.messages import Tick

PACES = {"relaxed": 1.8, "brisk": 1.0, "instant": 0.0}

# Milliseconds that a beat stays in view before the next.
OWN_MOVE = 240
HALF_BEAT = 200  # a move that leads on to another, which has not come yet
OTHER_BEAT = 420
BUSY_BEAT = 780
PART_OF_SCORE = 1300
AUTOMA_TURN, AUTOMA_EVENT = 1600, 550  # for the turn, and for each event in it that must be read

# Another seat's move that ends with one of these events is shown together with the next frame.
LEADING_ON = frozenset({"column", "discarded", "took", "left"})


class Transition(NamedTuple):
    """The next state of a table, and the effects that go with the change."""

    table: Table
    effects: tuple[Effect, ...] = ()


def next_beat(table: Table, pace: float) -> Transition:
    """Move the cursor over the next beat, and set a timer if a pause should follow."""
    frames, first, mine = table.match.frames, table.cursor + 1, table.save.mine
    if not pace:
        return skip(table)
    if first == len(frames):
        return (
            _count_next_part(table, pace) if table.lingering and table.match.to_move is None else skip(table)
        )
    last = _end_of_beat(frames, first, mine)
    is_latest, to_move = last == len(frames) - 1, table.match.to_move
    hands_over = frames[last].actor in mine and to_move in set(mine) - {frames[last].actor}
    lingering = is_latest and (hands_over or to_move is None or _opens_automa_turn(frames[first]))
    is_pausing = not is_latest or lingering or table.waits_for_bot
    table = table._replace(
        cursor=last, beat=range(first, last + 1), lingering=lingering, is_pausing=is_pausing
    )
    if not is_pausing:
        return Transition(table, (Show(table.beat),))
    return Transition(table, (Show(table.beat), Wait(round(_pause(table) * pace), Tick(last))))


def _count_next_part(table: Table, pace: float) -> Transition:
    """Advance the final count to the next part of the score in which anyone has points."""
    parts = enumerate(table.match.state.tally(), start=1)
    counted = next((number for number, points in parts if number > table.counted and any(points)), 0)
    if not counted:
        return skip(table)
    return Transition(
        table._replace(counted=counted), (Wait(round(PART_OF_SCORE * pace), Tick(table.cursor)),)
    )


def skip(table: Table) -> Transition:
    """Show all the remaining frames at once."""
    unseen = range(table.cursor + 1, len(table.match.frames))
    return Transition(at_end(table), (Show(unseen),) if unseen else ())


def at_end(table: Table) -> Table:
    return table._replace(cursor=len(table.match.frames) - 1, is_pausing=False, lingering=False, counted=0)


def recap(table: Table) -> Transition:
    """Rewind to before the moves that were made elsewhere, and play them back again."""
    if not table.news_from:
        return Transition(table)
    frame = table.news_from - 1
    table = at_end(table)._replace(cursor=frame, beat=range(frame, frame + 1), is_pausing=True)
    return Transition(table, (Wait(BUSY_BEAT, Tick(frame)),))


def _pause(table: Table) -> int:
    """Return the milliseconds for which the current beat stays in view."""
    first, last = table.match.frames[table.beat.start], table.match.frames[table.cursor]
    if _opens_automa_turn(first):
        frames = table.match.frames[table.beat.start : table.beat.stop]
        return AUTOMA_TURN + AUTOMA_EVENT * sum(e.seat == AUTOMA for frame in frames for e in frame.events)
    if _leads_on(last, table.save.mine):
        return HALF_BEAT
    if len(last.events) > 1:
        return BUSY_BEAT if any(event.amount for event in last.events) else OTHER_BEAT
    is_own_choice = last.had_choice and last.actor in table.save.mine
    return OWN_MOVE if is_own_choice and not table.lingering else OTHER_BEAT


def _opens_automa_turn(frame: Frame) -> bool:
    return frame.events[0].seat == AUTOMA


def _leads_on(frame: Frame, mine: tuple[int, ...]) -> bool:
    return frame.actor != CHANCE and frame.actor not in mine and frame.events[-1].kind in LEADING_ON


def _end_of_beat(frames: list[Frame], first: int, mine: tuple[int, ...]) -> int:
    """Return the last frame of the beat that starts at `first`.

    A move is one beat, unless it leads on to another. Consecutive draws are one beat, until a round or an
    automa's turn begins.
    """
    last = first
    while last + 1 < len(frames) and _leads_on(frames[last], mine):
        last += 1
    while last + 1 < len(frames) and frames[last].actor == frames[last + 1].actor == CHANCE:
        if _opens_automa_turn(frames[last + 1]) or any(e.kind == "round" for e in frames[last].events):
            break
        last += 1
    return last
