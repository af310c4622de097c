"""The words for a review's grades and figures."""

from trinketry.engine.coach.answers import Verdict
from trinketry.i18n import N_, _
from trinketry.ui.html import Element, span

VERDICT_NAMES = {
    Verdict.BEST: N_("Best move"),
    Verdict.GOOD: N_("Good"),
    Verdict.SLIP: N_("Slip"),
    Verdict.MISTAKE: N_("Mistake"),
    Verdict.BLUNDER: N_("Blunder"),
}


def verdict_mark(verdict: Verdict) -> Element:
    return span(f".grade.is-{verdict.name.lower()}")[_(VERDICT_NAMES[verdict])]


def meaning_of_loss(*, is_solo: bool) -> str:
    if is_solo:
        return _("The expert forecasts your final score. A choice that lowers it gives points away.")
    return _(
        "The expert forecasts your final lead over the best rival. A choice that shrinks it gives points "
        "away, whether it scores less or helps that rival."
    )
