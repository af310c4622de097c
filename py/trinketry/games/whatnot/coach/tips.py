"""The rules of The Whatnot Cabinet that its lesson leaves out, and when each matters."""

from trinketry.engine.coach.coaching import Tip
from trinketry.games.whatnot.rules.components import EMPTY, LINES, ROWS, SWEEP, is_curio, type_of
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY, Task
from trinketry.games.whatnot.rules.scoring import traits
from trinketry.i18n import N_


def _may_take(state: Whatnot) -> bool:
    """Whether a tile is being taken. Other tile choices have prompts too long to leave room for a tip."""
    return state.tasks[-1] not in (Task.CHOOSE_COLUMN, Task.DISCARD, Task.PLACE)


def _on_offer(state: Whatnot) -> list[int]:
    if not _may_take(state):
        return []
    return state.outdoors if state.tasks[-1] == Task.TAKE_OUTDOORS else state.hand


def _may_choose(state: Whatnot, path: int | None = None) -> bool:
    return state.tasks[-1] == Task.CHOOSE_COLUMN and (path is None or state.columns[path - 1] == NOBODY)


def _has_short_prompt(state: Whatnot) -> bool:
    return _may_choose(state) or _may_take(state)


def _has_mixed_column(state: Whatnot) -> bool:
    columns = (traits(state.cabinets[state.turn], line) for line in range(len(ROWS), len(LINES)))
    return _may_take(state) and any(1 < len(set(colours)) == len(colours) < 4 for colours in columns)


def _is_race_on(state: Whatnot) -> bool:
    half_full = state.cabinets[state.turn].count(EMPTY) <= len(state.cabinets[state.turn]) // 2
    return state.players > 1 and _has_short_prompt(state) and (max(state.claims) >= 0 or half_full)


# Those that come up least often are first, so that they are not crowded out.
TIPS = (
    Tip(
        "rival",
        lambda state: state.players == 1 and _has_short_prompt(state),
        N_("The Rival scores nothing, but it blocks paths, clears tiles and can take a card."),
    ),
    Tip(
        "sweep",
        lambda state: SWEEP in _on_offer(state),
        N_("The broom is a Sweep. It replaces the tiles outdoors, and then you take a new one."),
    ),
    Tip(
        "landscape",
        lambda state: _may_choose(state) and state.round == state.rounds and any(state.box.landscape),
        N_("In this last round, the path that you take also scores the points shown above it."),
    ),
    Tip(
        "tie-break",
        lambda state: state.players > 1 and state.round == state.rounds and _has_short_prompt(state),
        N_("A tie goes to whoever has more full lines that scored nothing, then to the lowest path."),
    ),
    Tip(
        "wonder",
        lambda state: any(is_curio(tile) and type_of(tile) == state.wonder for tile in _on_offer(state)),
        N_("A curio on offer has the symbol of the Wonder card. Each such curio scores a point."),
    ),
    Tip(
        "four-colours",
        _has_mixed_column,
        N_("A column of four different colours scores 2, so a mixed column is not lost."),
    ),
    Tip(
        "path-2",
        lambda state: _may_choose(state, 2),
        N_("On path 2, you keep a tile from the bag, put another outdoors, then take from there."),
    ),
    Tip(
        "path-5",
        lambda state: _may_choose(state, 5),
        N_("Path 5 replaces all the tiles outdoors before you choose from them."),
    ),
    Tip(
        "first-claim",
        _is_race_on,
        N_("A card goes to the first player who ends a turn meeting it. Tap a card to read it."),
    ),
)
