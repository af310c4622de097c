"""What a table shows of its challenge: the goals during play, and the stars at the end."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine.challenges import Challenge
from trinketry.engine.challenges.goals import Goal
from trinketry.engine.match import Match
from trinketry.features.challenges.messages import ChallengeCommand
from trinketry.features.challenges.views import parts
from trinketry.i18n import _
from trinketry.storage.kinds.stars import MOST_STARS
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Element, Node, div, li, p, span, strong, ul
from trinketry.ui.icons import glyph
from trinketry.ui.widgets import action, link, sentences


def goals(model: Model, table: Table, _subject: str) -> Panel:
    challenge = table.challenge
    assert challenge is not None  # only such a table offers this dialog
    body = [
        p[_(challenge.twist)],
        parts.rivals(challenge),
        _goal_list(challenge, _shown(table), is_helped=table.save.assisted),
        table.save.assisted and p(".aside")[_("Played with help.")],
        p(".idea")[glyph("hint"), span[_(challenge.idea)]],
        div(".row")[action(_("Start again"), ChallengeCommand.RETRY), parts.copy_button(model, challenge)],
    ]
    return Panel(_(challenge.title), body)


def summary(table: Table, challenge: Challenge) -> Element:
    """List how each goal stands, for the top bar of a wide window."""
    shown = _shown(table)
    lines = (li[goal.text(), " ", strong[goal.progress(shown)]] for goal in challenge.goals)
    return ul(".goals-so-far", aria_label=_("Goals"))[lines]


def _shown(table: Table) -> Match:
    return table.match.rewound(table.match.frames[table.cursor].moves)


def result(table: Table, challenge: Challenge, tie_break: str) -> list[Node]:
    """Say what earned each star and what was missed, and offer another try and the next challenge."""
    is_helped, is_perfect = table.save.assisted, challenge.stars(table.match) == MOST_STARS
    listed = table.manifest.challenges
    if later := listed[listed.index(challenge) + 1 :]:
        label, address = _("Next challenge"), parts.address(later[0])
    else:
        label, address = _("All challenges"), Route(Screen.CHALLENGES).address
    remarks = sentences([tie_break, is_helped and _("Played with help.")])
    return [
        _goal_list(challenge, table.match, is_helped=is_helped),
        remarks and p(".remarks")[remarks],
        div(".row")[
            action(_("Try again"), ChallengeCommand.RETRY, "" if is_perfect else "primary"),
            link(label, address, "primary" if is_perfect else ""),
            link(_("Review"), Route(Screen.REVIEW, table.save.key).address, "tool wordy", "chart"),
        ],
    ]


def _goal_list(challenge: Challenge, match: Match, *, is_helped: bool) -> Element:
    def line(goal: Goal) -> Element:
        progress = goal.progress(match)
        if match.to_move is not None:
            return parts.goal_line(goal, _("So far: {progress}.", progress=progress))
        if goal.is_met(match):
            mark = parts.star(is_earned=True, is_helped=is_helped)
            return parts.goal_line(goal, _("Earned: {progress}.", progress=progress), mark)
        return parts.goal_line(goal, _("No star: {progress}.", progress=progress))

    return ul(".challenge-lines", aria_label=_("Goals"))[map(line, challenge.goals)]
