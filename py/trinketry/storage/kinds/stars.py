"""The most stars that each person has earned in each challenge. They stay even if the game is deleted."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.engine.record import Seat
from trinketry.i18n import N_, ngettext
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Export, Kind, UnreadableError, fits, is_text
from trinketry.storage.kinds import people
from trinketry.storage.kinds.save import CHALLENGE_NAME, Save

MOST_STARS = 3


class Best(NamedTuple):
    stars: int = 0  # the most in any one game
    unaided: int = 0  # the most in a game with no hint or take-back


Bests = Mapping[str, Best]
"""One challenge's bests, by person."""


def _merge(ours: Bests, theirs: Bests) -> Bests:
    return {
        key: Best(*map(max, ours.get(key, Best()), theirs.get(key, Best()))) for key in {**ours, **theirs}
    }


def renamed(bests: Bests, meant_by: Callable[[str], str]) -> Bests:
    """Map each person's id through `meant_by`. People who get the same id share their best."""
    found: Bests = {}
    for key, best in bests.items():
        found = _merge(found, {meant_by(key): best})
    return found


def _read(_name: str, data: dict[str, Any]) -> Bests:
    if not fits(data, {"people": {is_text: {"stars": int, "unaided": int}}}):
        raise UnreadableError
    bests = {key: Best(best["stars"], best["unaided"]) for key, best in data["people"].items()}
    if not all(best.unaided <= best.stars <= MOST_STARS for best in bests.values()):
        raise UnreadableError
    return bests


def _after_import(store: Storage) -> None:
    """Make sure that whoever earned imported stars is known, even with no game."""
    earners = sorted({key for bests in store[STARS].every().values() for key in bests})
    people.meet(store, (people.Company((Seat(),), (0,), (key,)) for key in earners))


STARS = Kind[Bests](
    "stars",
    N_("stars"),
    _read,
    lambda bests: {"people": {key: best._asdict() for key, best in bests.items()}},
    merge=_merge,
    export=Export(
        "stars",
        lambda n: ngettext("the stars of {n} challenge", "the stars of {n} challenges", n),
        id_pattern=CHALLENGE_NAME,
        with_ids=renamed,
        after_import=_after_import,
    ),
)


def note(store: Storage, save: Save) -> None:
    """Credit the player of a finished challenge with its stars, if they are more than before."""
    from trinketry.engine import challenges  # not loaded for an ordinary game

    if not (save.is_finished and save.people and (person := save.people[0]) is not None):
        return
    with suppress(BadLink):
        match = Match.open(save.code)
        if (challenge := challenges.played_in(match, save.challenge)) and (stars := challenge.stars(match)):
            before = store[STARS].get(challenge.name) or {}
            after = _merge(before, {person: Best(stars, 0 if save.assisted else stars)})
            if after != before:
                store[STARS].put(challenge.name, after)
