"""The tasks that a game is made of. A position keeps a stack of those still due."""

from enum import IntEnum, auto


class Task(IntEnum):
    # Chance
    PICK_FIRST = auto()
    DEAL_CURIOSITY = auto()
    DEAL_WONDER = auto()
    TURN_RIVAL_CARD = auto()
    DRAW_CURIO_OUTDOORS = auto()
    DRAW_OUTDOORS = auto()
    DRAW_IN_PRIVATE = auto()
    DRAW_IN_VIEW = auto()
    DRAW_FOR_DIP = auto()
    # Decisions
    CHOOSE_COLUMN = auto()
    DISCARD = auto()
    TAKE_KEPT = auto()
    TAKE_ONE_LEAVE_ONE = auto()
    TAKE_OUTDOORS = auto()
    PLACE = auto()
    # Upkeep, which takes no step
    START_ROUND = auto()
    NEXT_PAWN = auto()
    CLEAR_OUTDOORS = auto()
    DISCARD_SWEEP = auto()
    LOSE_CURIOSITY = auto()
    END_TURN = auto()


DRAWS = frozenset(task for task in Task if Task.DRAW_CURIO_OUTDOORS <= task <= Task.DRAW_FOR_DIP)

_FRESH_OUTDOORS = (Task.CLEAR_OUTDOORS, *[Task.DRAW_OUTDOORS] * 4)
_GAIN_TWO = (Task.TAKE_OUTDOORS, Task.TAKE_OUTDOORS)

ACTION_COLUMNS = (
    (*[Task.DRAW_IN_PRIVATE] * 3, Task.DISCARD, Task.TAKE_KEPT, Task.TAKE_KEPT),
    (Task.DRAW_IN_VIEW, Task.DRAW_IN_VIEW, Task.TAKE_ONE_LEAVE_ONE, Task.TAKE_OUTDOORS),
    (Task.DRAW_OUTDOORS, *_GAIN_TWO),
    (Task.DRAW_OUTDOORS, Task.DRAW_OUTDOORS, *_GAIN_TWO),
    (*_FRESH_OUTDOORS, *_GAIN_TWO),
)
SWEEP_TASKS = (*_FRESH_OUTDOORS, Task.DISCARD_SWEEP, Task.TAKE_OUTDOORS)
