"""Home's line for each of today's daily deals."""

from trinketry.app import wire
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.daily.messages import PlayDaily
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds import daily_results
from trinketry.ui.html import Element, a, button, li, span, strong
from trinketry.ui.icons import glyph, icon
from trinketry.ui.widgets import pictured, points


def deal_entry(model: Model, game: str) -> Element:
    """Show a deal's progress. A tap begins or resumes it, or else leads to the daily screen."""
    result = model.listing.results.get(daily_results.name_of(game, model.day))
    save = model.listing.saved_try(game, model.day)
    entry = button(".entry", type="button", data_do=wire.write(PlayDaily(game)))
    to_screen, mark = a(".entry", href=Route(Screen.DAILY).address), "forward"
    if result is None:
        state = _("Not played yet") if model.listing.is_read else ""
    elif result.score is not None:
        entry, mark, score = to_screen, "done", points(result.score)
        state = (
            _("Done: {points}", points=score)
            if result.par is None
            else _("Done: {points}, par {par}", points=score, par=result.par)
        )
    elif save and not save.is_finished:
        state = _("Round {round} of {rounds}", round=save.summary.round, rounds=save.summary.rounds)
    else:
        entry, state = to_screen, _("Not finished")
    cover, streak = MANIFESTS[game].cover, model.listing.streaks.get(game, 0)
    run = streak > 0 and span(".streak")[glyph("flame"), pictured(_("Streak: {days}", days=streak), streak)]
    return li(id=f"deal-{game}")[
        entry[
            icon(cover.badge), span(".entry-text")[strong[_(cover.title)], " ", span[state]], run, glyph(mark)
        ]
    ]
