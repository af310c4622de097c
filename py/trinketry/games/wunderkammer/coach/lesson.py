"""The guided first deal of Wunderkammer."""

from trinketry.engine.coach.lessons import Lesson, Step, unguided
from trinketry.i18n import N_

_STEPS = (
    Step("bid 1", N_("Each round, everyone gets one item. You bid for the right to pick first. Bid 1.")),
    *unguided("pass, pass"),
    Step(
        "pick 37",
        N_("The others passed, so you pay 1 and pick first. Pick the item with four category icons."),
    ),
    *unguided("pick 32, pick 7"),
    Step("bid 1", N_("Neighbours score 1 for each category they share. One item here would score 3. Bid 1.")),
    *unguided("bid 2, pass"),
    Step("bid 2", N_("You have been outbid. New cards add to those you have laid, so raise to 3.")),
    Step("pass"),
    Step(
        "pick 15", N_("First pick again. Pick the item that shares three categories with the one you have.")
    ),
    *unguided("pick 27, pick 26"),
    Step("place right", N_("Your cabinet is one row, and it grows at either end. Place this on the right.")),
    *unguided("place right, place right"),
    Step("pass", N_("All three items would score 2, so last pick will do. Money never comes back: pass.")),
    *unguided("bid 1, pass, pick 1, pick 9, pick 17, place right, place left"),
    Step("place left", N_("Only the two ends of your row can score. This one does better on the left.")),
)

LESSON = Lesson(
    "wunderkammer",
    players=3,
    seed=58,
    steps=_STEPS,
    farewell=N_("After seven rounds the most points wins, and money left breaks a tie. Tips add the rest."),
)
