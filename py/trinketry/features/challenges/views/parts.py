"""What several views of a challenge show: stars, goals, rivals, and its link."""

from trinketry.app.model import Model
from trinketry.app.names import LEVEL_NAMES, seat_names
from trinketry.app.screens import Route, Screen
from trinketry.engine.challenges import Challenge
from trinketry.engine.challenges.goals import Goal
from trinketry.i18n import _
from trinketry.page.messages import CopyText
from trinketry.storage.kinds.stars import MOST_STARS, Best
from trinketry.ui.birds import bird
from trinketry.ui.html import Element, Node, li, p, small, span, strong, ul
from trinketry.ui.icons import glyph
from trinketry.ui.persons import person_switch
from trinketry.ui.widgets import action, pictured, sentences


def address(challenge: Challenge) -> str:
    return Route(Screen.CHALLENGE, challenge.name).address


def copy_button(model: Model, challenge: Challenge) -> Element:
    return action(_("Copy link"), CopyText(model.device.site + address(challenge)), "", "copy")


def players(model: Model) -> Node:
    """Offer everyone who plays on this device, since the stars will be theirs."""
    listing = model.listing
    local = (key for key, person in listing.people.known().items() if not person.is_remote)
    return person_switch(model, {*local, *(key for bests in listing.stars.values() for key in bests)})


def best_in(model: Model, challenge: Challenge) -> Best:
    """Return the best of the person in view."""
    return model.listing.stars.get(challenge.name, {}).get(model.listing.person, Best())


def star(*, is_earned: bool = False, is_helped: bool = False) -> Element:
    return span(".star", class_=[is_earned and ("is-helped" if is_helped else "is-earned")])[glyph("star")]


def stars_text(best: Best) -> str:
    helped = best.stars - best.unaided
    return sentences(
        [
            _("Stars: {stars} of {total}.", stars=best.stars, total=MOST_STARS),
            helped > 0 and _("With help: {stars}.", stars=helped),
        ]
    )


def stars(best: Best) -> Element:
    drawn = (star(is_earned=n < best.stars, is_helped=n >= best.unaided) for n in range(MOST_STARS))
    return span(".stars")[pictured(stars_text(best), drawn)]


def goal_line(goal: Goal, note: str = "", mark: Element | None = None) -> Element:
    return li[mark or star(), span[goal.text(), " ", note and small[note]]]


def rivals(challenge: Challenge) -> Node:
    if not challenge.rivals:
        return challenge.solo_note and p[_(challenge.solo_note)]
    names = seat_names(challenge.start.seats)
    lines = (
        li[
            bird(seat),
            span[
                strong[names[seat]],
                " ",
                small[_(LEVEL_NAMES[rival.level])],
                " ",
                rival.style and ["· ", _(rival.style)],
            ],
        ]
        for seat, rival in enumerate(challenge.rivals, 1)
    )
    return ul(".challenge-lines", aria_label=_("Rivals"))[lines]
