"""The kinds of table. Each carries its own data, and a policy that says what it allows."""

from typing import NamedTuple

from trinketry.app.value import Value
from trinketry.engine.coach.answers import Advice, Puzzle
from trinketry.engine.coach.lessons import Lesson
from trinketry.online.membership import Membership
from trinketry.storage.kinds.save import Save


class Policy(NamedTuple):
    is_saved: bool = True  # in the library
    hints: bool = True
    undo: bool = True
    take_backs: bool = True  # undo past a draw or another player's choice, which marks the game "With help"
    reseating: bool = True
    bots_think: bool = True
    has_friends: bool = False  # on other devices, whose moves come as news
    passes_links: bool = False  # others learn of a move only from its link
    uses_relays: bool = False


_UNSAVED = Policy(
    is_saved=False, hints=False, undo=False, take_backs=False, reseating=False, bots_think=False
)


class Local(Value):
    """Everyone plays on this device."""

    policy = Policy()


class Practice(Value):
    """A game on this device from a position or deal that was already known. It counts for nothing."""

    policy = Policy()


class Daily(Value):
    day: str
    policy = Policy(reseating=False)


class InChallenge(Value):
    name: str
    policy = Policy(reseating=False)


class ByLink(Value):
    policy = Policy(hints=False, take_backs=False, has_friends=True, passes_links=True)


class Online(Value):
    member: Membership
    policy = Policy(hints=False, take_backs=False, has_friends=True, uses_relays=True)


class InLesson(Value):
    lesson: Lesson
    policy = _UNSAVED


class Attempt(NamedTuple):
    """The progress of an attempt at a puzzle."""

    code: str
    puzzle_set: int | None  # None for a puzzle that came by link, and is in no set
    puzzle: Puzzle | None  # None while the expert works it out
    early_move: str = ""  # made before the expert had its answer
    wrong: tuple[str, ...] = ()
    answer: Advice | None = None  # once it has been found, or shown
    was_shown: bool = False
    is_still_to_solve: bool = False  # once answered: it was missed, so it will be offered again
    following: str = ""  # the code of the next unsolved puzzle in its set

    @property
    def is_open(self) -> bool:
        return self.answer is None and not self.early_move


class InPuzzle(Value):
    attempt: Attempt
    policy = _UNSAVED


class Viewing(Value):
    """A position from someone's link, shown read-only."""

    policy = _UNSAVED


SavedKind = Local | Practice | Daily | InChallenge | ByLink | Online
UnsavedKind = InLesson | InPuzzle | Viewing
TableKind = SavedKind | UnsavedKind


def kind_of(save: Save) -> SavedKind:
    if save.online:
        return Online(save.online)
    if save.summary.by_link:
        return ByLink()
    if save.daily:
        return Daily(save.daily)
    if save.challenge:
        return InChallenge(save.challenge)
    return Practice() if save.practice else Local()
