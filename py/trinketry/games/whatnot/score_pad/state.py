"""The score pad in one tab, with Undo. That works entry by entry, so that another tab's changes stay."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from trinketry.games.whatnot.score_pad.messages import PadField
from trinketry.games.whatnot.score_pad.pad import Pad, Sheet, turned_to, with_sheet


class PadChange(NamedTuple):
    field: PadField
    before: Pad
    after: Pad


History = tuple[PadChange, ...]  # the latest last


@dataclass
class PadState:
    pad: Pad = field(default_factory=Pad)  # as it is stored
    history: History = ()  # this tab's changes


def with_change(history: History, change: PadChange) -> History:
    """Add a change, unless it only moved the selection. A name typed letter by letter is one change."""
    field, before, after = change
    if history and field is history[-1].field is PadField.NAME:
        last, sheet = history[-1], before.sheets[before.seat]
        if last.after.seat == before.seat and last.after.sheets[before.seat].name == sheet.name:
            history = history[:-1]
            before = with_sheet(before, sheet._replace(name=last.before.sheets[before.seat].name))
    return history if _entries(before) == _entries(after) else (*history, PadChange(field, before, after))


def without_change(pad: Pad, change: PadChange) -> tuple[Pad, bool]:
    """Return the pad without a change, and whether all of it could be taken back."""
    _field, before, after = change
    sheets = tuple(map(_reverted_sheet, before.sheets, after.sheets, pad.sheets))
    result = Pad(
        _without_shared_spaces(sheets, pad.sheets),
        _reverted(before.players, after.players, pad.players),
        _reverted(before.wonder, after.wonder, pad.wonder),
        _reverted(before.box, after.box, pad.box),
    )
    versions = zip(_entries(before), _entries(after), _entries(result), strict=True)
    is_whole = all(now == old for old, new, now in versions if old != new)
    # The selection goes back too, unless a curio would then replace one that the player has not seen.
    result = turned_to(result, before.seat)
    if result.seat == before.seat and result.sheets[result.seat].tiles == before.sheets[before.seat].tiles:
        result = result._replace(cell=before.cell, is_open=before.is_open)
    return result, is_whole


def _entries(pad: Pad) -> list[object]:
    """List all that was entered, which leaves out the selection."""
    parts = ((s.name, *s.tiles, s.card_points, s.dips, s.spaces) for s in pad.sheets)
    return [pad.players, pad.wonder, pad.box, *(entry for part in parts for entry in part)]


def _reverted(before: Any, after: Any, now: Any) -> Any:
    return before if now == after else now


def _reverted_sheet(before: Sheet, after: Sheet, now: Sheet) -> Sheet:
    tiles = tuple(map(_reverted, before.tiles, after.tiles, now.tiles))
    return Sheet._make(map(_reverted, before, after, now))._replace(tiles=tiles)


def _without_shared_spaces(reverted: tuple[Sheet, ...], now: tuple[Sheet, ...]) -> tuple[Sheet, ...]:
    """Remove each pawn that would go back to a space that someone else has taken meanwhile."""
    held = {
        space: seat
        for seat, sheet in enumerate(now)
        for space in sheet.spaces
        if space in reverted[seat].spaces
    }
    return tuple(
        sheet._replace(spaces=tuple(space for space in sheet.spaces if held.get(space, seat) == seat))
        for seat, sheet in enumerate(reverted)
    )
