"""Sentences that tell the players of a sealed game when a seat was played from another device."""

from trinketry.app.names import seat_names
from trinketry.app.table import Table
from trinketry.engine import seal
from trinketry.engine.match import Match
from trinketry.i18n import _


def notes(match: Match) -> dict[int, str]:
    """Return a sentence for each frame at which a seat changed device, or chose with no key."""
    if not match.is_sealed:
        return {}
    names = seat_names(match.seats)
    changes = {
        frame: _("{name}’s seat changed device.", name=names[seat]) for frame, seat in seal.key_changes(match)
    }
    return changes | {frame: _made_elsewhere(names[seat]) for frame, seat in seal.keyless_choices(match)}


def since(table: Table, first_frame: int) -> str:
    """Join the notes from this frame on, and add one if another device has played one of our seats."""
    match, found = table.match, notes(table.match)
    if online := table.save.online:  # which has its own notice of a seat that is handed over
        agreed = {claim.chain for claim in online.claims if claim.consent}
        for frame, _seat in seal.key_changes(match):
            if (stir := match.frames[frame].stir) and stir.commitment in agreed:
                del found[frame]
    for seat, secret in table.keys.items():
        for frame, is_held in enumerate(seal.held_frames(match, secret, seat)):
            if match.frames[frame].stir and match.frames[frame].actor == seat and not is_held:
                found[frame] = _made_elsewhere(seat_names(match.seats)[seat])
    return " ".join(dict.fromkeys(text for frame, text in sorted(found.items()) if frame >= first_frame))


def _made_elsewhere(name: str) -> str:
    return _("A choice for {name} was made on another device.", name=name)
