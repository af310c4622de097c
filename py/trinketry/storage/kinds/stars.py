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
    goals: tuple[int, ...] = ()  # the indexes of those met in the best game, if they were noted

    def has_met(self, goal: int) -> bool:
        return self.stars == MOST_STARS or goal in self.goals


Bests = Mapping[str, Best]
"""One challenge's bests, by person."""


def _better(one: Best, other: Best) -> Best:
    """Combine two bests. Of games with as many stars, one with no help gives the goals."""
    best = max(one, other, key=lambda best: (best.stars, best.unaided == best.stars, best.goals))
    return best._replace(unaided=max(one.unaided, other.unaided))


def _merge(ours: Bests, theirs: Bests) -> Bests:
    return {key: _better(ours.get(key, Best()), theirs.get(key, Best())) for key in {**ours, **theirs}}


def renamed(bests: Bests, meant_by: Callable[[str], str]) -> Bests:
    """Map each person's id through `meant_by`. People who get the same id share their best."""
    found: Bests = {}
    for key, best in bests.items():
        found = _merge(found, {meant_by(key): best})
    return found


def _read(_name: str, data: dict[str, Any]) -> Bests:
    if not fits(data, {"people": {is_text: dict}}):
        raise UnreadableError
    return {key: _read_best({"goals": []} | best) for key, best in data["people"].items()}


def _read_best(data: dict[str, Any]) -> Best:
    if not fits(data, {"stars": int, "unaided": int, "goals": [int]}):
        raise UnreadableError
    best = Best(data["stars"], data["unaided"], tuple(sorted({*data["goals"]})))
    has_its_goals = len(best.goals) in (0, best.stars) and all(goal < MOST_STARS for goal in best.goals)
    if not (best.unaided <= best.stars <= MOST_STARS and has_its_goals):
        raise UnreadableError
    return best


def _write(bests: Bests) -> dict[str, Any]:
    fields = {key: best._asdict().items() for key, best in bests.items()}
    return {"people": {key: {k: v for k, v in items if v != ()} for key, items in fields.items()}}


def _after_import(store: Storage) -> None:
    """Make sure that whoever earned imported stars is known, even with no game."""
    earners = sorted({key for bests in store[STARS].every().values() for key in bests})
    people.meet(store, (people.Company((Seat(),), (0,), (key,)) for key in earners))


STARS = Kind[Bests](
    "stars",
    N_("stars"),
    _read,
    _write,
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
        if (challenge := challenges.played_in(match, save.challenge)) and (
            goals := challenge.goals_met(match)
        ):
            before = store[STARS].get(challenge.name) or {}
            after = _merge(before, {person: Best(len(goals), 0 if save.assisted else len(goals), goals)})
            if after != before:
                store[STARS].put(challenge.name, after)
