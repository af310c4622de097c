"""The guided first deal of Wunderkammer."""

from trinketry.engine.coach.lessons import Lesson, Step, unguided
from trinketry.i18n import N_

_STEPS = (
    Step("bid 1", N_("Each round, everyone gets one item. You bid for the right to pick first. Bid 1.")),
    *unguided("pass, pass"),
    Step(
        "pick 44",
        N_("The others passed, so you pay 1 and pick first. Pick the item with five category icons."),
    ),
    *unguided("pick 36, pick 13"),
    Step("bid 1", N_("Neighbours score 1 for each category they share. One item here would score 3. Bid 1.")),
    *unguided("bid 2, pass"),
    Step("bid 2", N_("You have been outbid. New cards add to those you have laid, so bid 3.")),
    Step("pass"),
    Step(
        "pick 29", N_("First pick again. Pick the item that shares three categories with the one you have.")
    ),
    *unguided("pick 2, pick 1"),
    Step("place right", N_("Your cabinet is one row, and it grows at either end. Place this on the right.")),
    *unguided("place left, place left"),
    Step("pass", N_("All three items would score 2, so last pick will do. Money never comes back: pass.")),
    *unguided("bid 1, pass, pick 33, pick 32, pick 34, place right, place right"),
    Step("place left", N_("Only the two ends of your row can score. This one does better on the left.")),
)

LESSON = Lesson(
    "wunderkammer",
    players=3,
    seed=35582,
    steps=_STEPS,
    farewell=N_("After seven rounds the most points wins, and money left breaks a tie. Tips add the rest."),
)
