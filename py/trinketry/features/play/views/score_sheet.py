"""The end of a game: the score by part, and what to do next."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import Any

from trinketry.app import router
from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import LinkKind
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine.protocol import State
from trinketry.features.daily.views.daily_result import daily_result
from trinketry.features.play.views.result_notes import achievements, confetti, notes
from trinketry.features.setup.messages import SetupCommand
from trinketry.games import MANIFESTS
from trinketry.i18n import _, pgettext
from trinketry.page.messages import Open
from trinketry.ui.charts import data_table
from trinketry.ui.game_view import SheetRow
from trinketry.ui.html import Element, Node, div, h2, li, p, section, small, span, strong, td, th, tr, ul
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import action, link, sentences, unseen, who


def score_sheet(model: Model, table: Table, scene: Scene[State]) -> Element:
    rows, winners = table.manifest.view.sheet(table.match), table.save.summary.winners
    is_played = model.route.screen is Screen.GAME
    earned = achievements(model, table) if is_played else []
    has_just_ended = table.beat.stop == len(table.match.frames)
    outcome = [_remarks(model, table, scene), is_played and _next_steps(model, table)]
    if is_played and (challenge := table.challenge):
        from trinketry.features.challenges.views import at_table

        outcome = at_table.result(table, challenge, tie_breaks(table.match.state, scene.names))
    return section("#result.result")[
        div("#verdict.verdict")[
            bool(earned) and has_just_ended and confetti(),
            h2(class_=["achievements" if earned else "unseen"])[
                [[span[text], " "] for text in earned] or _("Final score")
            ],
            _podium(table, scene),
            outcome,
        ],
        div("#parts.score-parts")[score_table(scene, rows, winners)],
    ]


def without_buttons(table: Table, scene: Scene[State]) -> Element:
    """Draw only the places and the score by part."""
    parts = score_table(scene, table.manifest.view.sheet(table.match), table.save.summary.winners)
    return section("#result.result")[
        div("#verdict.verdict")[_podium(table, scene)], div("#parts.score-parts")[parts]
    ]


def _podium(table: Table, scene: Scene[State]) -> Element:
    """Draw each seat's score and place, in seat order, as `data-score` promises."""
    places, resigned = table.match.places(), table.match.resigned()

    def step(seat: int) -> Element:
        place = places[seat] - 1
        words = _("Resigned") if place and seat in resigned else _place_name(place)
        is_contest, score = len(places) > 1, str(scene.scores[seat])
        return li(class_=[f"seat-{seat}", is_contest and not place and "is-winner"])[
            who(scene, seat),
            span(".points")[span(data_score=score)[score], is_contest and small[words]],
        ]

    return ul(".podium")[map(step, range(len(places)))]


def _place_name(place: int) -> str:
    return (
        _("Winner"),
        pgettext("finish", "2nd"),
        pgettext("finish", "3rd"),
        pgettext("finish", "4th"),
        pgettext("finish", "5th"),
    )[place]


def score_table(
    scene: Scene[Any], rows: list[SheetRow], winners: Sequence[int], *, is_hook: bool = False
) -> Element:
    """Draw the score by part. With `is_hook`, its totals are the page's `data-score`."""
    seats, tie_break_row = range(scene.state.players), MANIFESTS[scene.state.box.game].view.tie_break_row
    is_contest = len(seats) > 1
    spare = tie_break_row(scene.state) if is_contest and tie_break_row else None
    totals = (
        td(class_=[is_contest and seat in winners and "is-winner"])[
            span(data_score=str(score) if is_hook else None)[str(score)],
            is_contest and seat in winners and unseen(_("Winner")),
        ]
        for seat, score in enumerate(scene.state.scores())
    )
    foot = [
        tr(".total")[th(scope="row")[_("Total")], totals],
        spare and tr(".spare")[th(scope="row")[spare.label], (td[n] for n in spare.values)],
    ]
    parts: list[Node] = [[th(scope="row")[row.label], (td[span[n]] for n in row.values)] for row in rows]
    return data_table("", [unseen(_("Part")), *(who(scene, seat) for seat in seats)], parts, foot)


def tie_breaks(state: State, names: Sequence[str], resigned: Sequence[int] = ()) -> str:
    """Say how each tie on points was broken. Names are left out if the only one was for the win."""
    order = sorted((s for s in range(state.players) if s not in resigned), key=state.standing, reverse=True)
    ties = {pair: rule for pair in pairwise(order) if (rule := state.tie_break_between(*pair))}
    needs_names = any(state.standing(seat) != state.standing(order[0]) for seat, _other in ties)
    said = []
    for rule in dict.fromkeys(ties.values()):
        said += [
            _("{name} finished ahead of {other}.", name=names[seat], other=names[other])
            for seat, other in ties
            if needs_names and ties[seat, other] == rule
        ]
        said.append(_(MANIFESTS[state.box.game].view.tie_breaks[rule - 1]))
    return sentences(said)


def _remarks(model: Model, table: Table, scene: Scene[State]) -> Node:
    match = table.match
    view, remarks = table.manifest.view, list[Node]()
    if how := tie_breaks(match.state, scene.names, match.resigned()):
        remarks.append(how)
    floors = table.manifest.coaching.solo_ranks
    if floors and len(match.seats) == 1 and match.game.box.is_first:  # the ranks are set by its scores
        rank = bisect_right(floors, match.scores()[0])
        remarks.append(strong[_("Rank: {rank}.", rank=_(view.solo_ranks[rank]))])
        if rank < len(floors):
            remarks.append(
                _("Next is {rank}, at {score}.", rank=_(view.solo_ranks[rank + 1]), score=floors[rank])
            )
    remarks += notes(model, table)
    return p(".remarks")[([remark, " "] for remark in remarks)] if remarks else None


def _next_steps(model: Model, table: Table) -> Node:
    save = table.save
    further = [
        link(_("Review"), Route(Screen.REVIEW, save.key).address),
        link(_("Replay"), Route(Screen.REPLAY, save.key, 0).address),
    ]
    # Shown here, since a deal finished after midnight is no longer on the daily screen.
    if save.daily and (
        result := daily_result(model, save.summary.game, date.fromisoformat(save.daily), further)
    ):
        return result
    has_clubs = model.listing.is_club_member
    in_club = has_clubs and router.resolve("clubs.views.tables:next_game")(model, save)
    return div(".row")[
        in_club
        or (
            (save.online is None or bool(save.online.own_seats()))
            and action(_("Rematch"), SetupCommand.REMATCH, "primary")
        ),
        not in_club and has_clubs and router.resolve("clubs.views.tables:entering")(model, save),
        further,
        # A sealed game's draws came from its players' keys, so nobody can be dealt them again.
        not table.match.is_sealed
        and action(_("Share this deal"), Open(DialogKind.SHARE, LinkKind.DEAL), "tool wordy", "share"),
    ]
