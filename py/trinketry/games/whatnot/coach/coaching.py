"""How The Whatnot Cabinet is taught and rated."""

from pkgutil import get_data

from trinketry.engine.coach.coaching import Coaching, RatingScale
from trinketry.games.whatnot.coach.lesson import LESSON
from trinketry.games.whatnot.coach.tips import TIPS
from trinketry.games.whatnot.rules.components import ROWS
from trinketry.games.whatnot.rules.position import Position
from trinketry.games.whatnot.rules.scoring import COLUMN_POINTS, ROW_POINTS
from trinketry.i18n import N_


def _daily_marks(state: Position) -> str:
    rows, columns = state.tokens[0][: len(ROWS)], state.tokens[0][len(ROWS) :]
    return " ".join(
        "".join({alike: "2", different: "1"}.get(token, "0") for token in tokens)
        for tokens, (alike, different) in ((rows, ROW_POINTS), (columns, COLUMN_POINTS))
    )


COACHING = Coaching(
    LESSON,
    tips=TIPS,
    decision_kinds={"column": "paths", "take": "tiles", "discard": "tiles", "place": "cells"},
    decision_labels={
        "paths": N_("Choosing paths"),
        "tiles": N_("Choosing tiles"),
        "cells": N_("Choosing cells"),
    },
    rating=RatingScale(
        {"easy": 1000, "medium": 1300, "hard": 1500, "expert": 1600},
        luck_in_points=5.0,
        win_bonus=1,
        opponents=1,
    ),
    least_puzzle_gap=1.0,
    daily_marks=_daily_marks,
    daily_key=N_("The picture is your rows, then your columns: 🟩 all alike, 🔸 all different, ⬜ neither."),
    puzzle_pack=lambda: get_data(__name__, "puzzles.jsonl"),
    solo_ranks=(22, 28, 33, 36, 40),  # docs/strength.md ties these to the levels' scores
)
