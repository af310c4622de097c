"""How Wunderkammer is taught and rated."""

from pkgutil import get_data

from trinketry.engine.coach.coaching import Coaching, RatingScale
from trinketry.games.wunderkammer.coach.lesson import LESSON
from trinketry.games.wunderkammer.coach.tips import TIPS
from trinketry.games.wunderkammer.rules.box import GRAND
from trinketry.i18n import N_

COACHING = Coaching(
    LESSON,
    tips=TIPS,
    decision_kinds={"bid": "bids", "pass": "bids", "pick": "picks", "place": "ends"},
    decision_labels={"bids": N_("Bidding"), "picks": N_("Picking items"), "ends": N_("Choosing ends")},
    # Scores are close, and often settled by the tie-break, so a win counts for more.
    rating=RatingScale(
        {"easy": 1000, "medium": 1400, "hard": 1480, "expert": 1540},
        luck_in_points=2.6,
        win_bonus=3,
        opponents=2,
    ),
    later_ratings={
        GRAND.key: RatingScale(
            {"easy": 1000, "medium": 1560, "hard": 1630, "expert": 1680},
            luck_in_points=3.5,
            win_bonus=3,
            opponents=2,
        )
    },
    least_puzzle_gap=0.7,
    daily_marks=lambda state: "".join(str(min(pair[0], 3)) for pair in state.tally()),
    daily_key=N_("The picture is what each pair of neighbours scored: ⬜ 0, 🔸 1, 🟩 2, ⭐ 3 or more."),
    puzzle_pack=lambda: get_data(__name__, "puzzles.jsonl"),
)
