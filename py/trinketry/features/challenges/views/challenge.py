"""One challenge, before it is played: its twist, rivals, goals and idea."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine import challenges
from trinketry.engine.challenges.goals import Goal
from trinketry.features.challenges import tries
from trinketry.features.challenges.messages import ChallengeCommand
from trinketry.features.challenges.views import parts
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds.stars import Best
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, div, h2, p, section, span, ul
from trinketry.ui.icons import cover_picture, glyph
from trinketry.ui.widgets import action, link


def screen(model: Model) -> Layout:
    challenge, listing = challenges.find(model.route.subject), model.listing
    assert challenge is not None  # or `enter` would have shown the list
    manifest, best = MANIFESTS[challenge.game], parts.best_in(model, challenge)
    if begun := tries.unfinished(listing.saves, challenge.name, listing.person, listing.people):
        carry_on = link(_("Carry on"), Route(Screen.GAME, begun[0].key).address, "primary")
        buttons = [carry_on, action(_("Start again"), ChallengeCommand.BEGIN)]
    else:
        buttons = [action(_("Play"), ChallengeCommand.BEGIN, "primary")]
    card = section(".card.challenge")[
        cover_picture(challenge.game, is_optional=True),
        p(".twist")[_(challenge.twist)],
        parts.rivals(challenge),
        div(".challenge-heading")[
            h2[_("Goals")], bool(best.stars) and p(".aside")[_("Your best"), parts.stars(best)]
        ],
        ul(".challenge-lines")[(_goal(goal, best, n) for n, goal in enumerate(challenge.goals))],
        p(".idea")[glyph("hint"), span[_(challenge.idea)]],
        div(".row")[buttons, parts.copy_button(model, challenge)],
        p(".aside")[_("The deal is the same at every try. A hint or a take-back marks that try’s stars.")],
    ]
    number = manifest.challenges.index(challenge) + 1
    subtitle = _(
        "{game}, {number} of {total}", game=manifest.title, number=number, total=len(manifest.challenges)
    )
    return plain_screen(
        _(challenge.title), [parts.players(model), card], subtitle, Route(Screen.CHALLENGES).address
    )


def _goal(goal: Goal, best: Best, index: int) -> Element:
    """Draw a goal, with its star if the best try earned it."""
    if not best.has_met(index):
        return parts.goal_line(goal)
    is_helped = best.stars > best.unaided
    note = _("Earned with help.") if is_helped else _("Earned.")
    return parts.goal_line(goal, note, parts.star(is_earned=True, is_helped=is_helped))
