"""Showing what has happened, a beat at a time. The match never waits for this."""

from trinketry.app.effects import Show, Wait
from trinketry.app.messages import at_table
from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.games.protocol import AUTOMA, CHANCE
from trinketry.match.match import Frame

PACES = {"relaxed": 1.8, "brisk": 1.0, "instant": 0.0}

# Milliseconds that a beat stays in view before the next.
OWN_MOVE = 240
OTHER_BEAT = 460
BUSY_BEAT = 850
AUTOMA_TURN = 2600  # told whole, which takes some reading


def show_next(model: Model, table: Table) -> None:
    """Bring the next beat into view now."""
    frames, pace = table.match.frames, PACES[model.settings["pace"]]
    if not pace:
        _skip(model, table, "", "")
        return
    table.timer, table.lingering = 0, False
    first = table.cursor + 1
    if first == len(frames):
        return
    table.cursor = _end_of_beat(frames, first)
    table.beat = range(first, table.cursor + 1)
    model.effects.append(Show(table.beat))

    frame, mine = frames[table.cursor], table.save.mine
    at_end = table.cursor == len(frames) - 1
    hands_over = frame.actor in mine and table.match.to_move in set(mine) - {frame.actor}
    if _opens_automa_turn(frames[first]):
        table.lingering = at_end
        _pause(model, table, AUTOMA_TURN * pace)
        return
    table.lingering = at_end and (hands_over or table.match.to_move is None)
    if at_end and not table.lingering and not table.bot_to_move:
        return
    pause = OWN_MOVE if frame.had_choice and frame.actor in mine else OTHER_BEAT
    if table.lingering:
        pause = OTHER_BEAT
    if len(frame.events) > 1:
        pause = max(pause, BUSY_BEAT if any(event.amount for event in frame.events) else OTHER_BEAT)
    _pause(model, table, pause * pace)


def keep_showing(model: Model, table: Table) -> None:
    if not table.timer:
        show_next(model, table)


def show_from(model: Model, table: Table, frame: int) -> None:
    """Go back to a frame and show again all that followed."""
    table.cursor, table.beat, table.lingering = frame, range(frame, frame + 1), False
    _pause(model, table, BUSY_BEAT)


@at_table("tick")
def _tick(model: Model, table: Table, timer: str, _value: str) -> None:
    if table.timer == int(timer):
        show_next(model, table)


@at_table("skip")
def _skip(model: Model, table: Table, _argument: str, _value: str) -> None:
    last = len(table.match.frames) - 1
    if table.cursor < last:
        model.effects.append(Show(range(table.cursor + 1, last + 1)))
    table.cursor, table.timer, table.lingering = last, 0, False


@at_table("recap")
def _recap(model: Model, table: Table, _argument: str, _value: str) -> None:
    model.dialog, model.notices = "", []
    if table.news_from:
        show_from(model, table, table.news_from - 1)


def _pause(model: Model, table: Table, milliseconds: float) -> None:
    model.timers += 1
    table.timer = model.timers
    model.effects.append(Wait(round(milliseconds), f"tick {table.timer}"))


def _opens_automa_turn(frame: Frame) -> bool:
    return frame.events[0].seat == AUTOMA


def _end_of_beat(frames: list[Frame], first: int) -> int:
    """Every move is its own beat. Draws run on, until a round or an automa's turn begins."""
    last = first
    while last + 1 < len(frames) and frames[last].actor == frames[last + 1].actor == CHANCE:
        if _opens_automa_turn(frames[last + 1]) or any(e.kind == "round" for e in frames[last].events):
            break
        last += 1
    return last
