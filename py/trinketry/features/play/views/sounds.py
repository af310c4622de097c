"""Which sounds a change makes. They follow events' kinds and never their pieces, so no secret is heard."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.engine.protocol import AUTOMA, CHANCE, Event
from trinketry.features.play.views.result_notes import achievements
from trinketry.ui.game_view import GameView, Sound


class Cue(NamedTuple):
    sound: Sound
    semitones: int = 0  # above its usual pitch


_PENTATONIC = (0, 2, 4, 7, 9)


def at_table(model: Model, old: Table, new: Table, shown: Sequence[int], *, has_moved: bool) -> list[Cue]:
    """Return the sounds of a change to the game in play, in order. `shown` numbers the new frames."""
    if new.is_caught_up and new.match.to_move is None:
        if old.is_caught_up and old.match.to_move is None:
            return []
        return [Cue(Sound.WIN if achievements(model, new) else Sound.END)]
    if new.counted > old.counted:
        octave, note = divmod(new.counted - 1, len(_PENTATONIC))
        return [Cue(Sound.COUNT, 12 * octave + _PENTATONIC[note])]
    if not shown and old.draft != new.draft and old.is_my_turn and old.cursor == new.cursor and not new.hint:
        picked_up = Sound.LIFT if new.draft.startswith("carry") else Sound.COIN
        return [Cue(picked_up if new.draft else Sound.PASS)]
    frames = [new.match.frames[index] for index in shown]
    events = [event for frame in frames for event in frame.events]
    if not model.pace or sum(frame.actor != CHANCE for frame in frames) > 1:
        # Of many beats at once, only the move that has just been made here is heard.
        events = [event for event in events if has_moved and event.seat == frames[0].actor]
    # With no pauses the bots answer at once, so the turn never seems to have gone.
    calls_turn = (model.pace or new.policy.has_friends) and _has_turn_come(old, new)
    return [
        *_of_events(new.manifest.view, events, new.save.mine),
        *([Cue(Sound.TURN)] if calls_turn else []),
    ]


def _of_events(view: GameView, events: Iterable[Event], mine: Sequence[int]) -> list[Cue]:
    """Return at most one sound for what moved, and one for what it scored."""
    moving, scoring = [], []
    for event in events:
        if event.kind in view.sounds:
            moving.append(view.sounds[event.kind])
        if event.kind in view.scoring_events and event.amount:
            scoring.append(Sound.MY_POINTS if event.seat in mine else Sound.THEIR_POINTS)
    return [Cue(max(sounds, key=lambda sound: sound.value)) for sounds in (moving, scoring) if sounds]


def _has_turn_come(old: Table, new: Table) -> bool:
    """Whether the turn has just come from someone else: not after an undo, nor within one turn."""
    if not new.is_my_turn or (old.is_my_turn and new.cursor <= old.cursor) or new.cursor < old.cursor:
        return False
    for frame in reversed(new.match.frames):
        if frame.actor != CHANCE:
            return frame.actor != new.match.to_move
        if any(event.seat == AUTOMA for event in frame.events):
            return True
    return False
