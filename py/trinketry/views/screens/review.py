"""After a game: how it went, and where it could have gone better."""

from trinketry.app.messages import PlayOn
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.review import Review
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.coach.grade import Grade
from trinketry.i18n import _
from trinketry.views import announcements, event_text
from trinketry.views.charts import line_chart, line_key
from trinketry.views.chrome import Layout, plain_screen, top_bar
from trinketry.views.covers import COVERS
from trinketry.views.games import VIEWS
from trinketry.views.html import (
    Element,
    Node,
    a,
    div,
    h2,
    li,
    ol,
    p,
    progress,
    section,
    span,
    strong,
    ul,
)
from trinketry.views.icons import glyph
from trinketry.views.name_tag import name_tag
from trinketry.views.scene import scene_of
from trinketry.views.screens.table import laid_table, log_button, round_text
from trinketry.views.widgets import action, link, pawn, sentences


def screen(model: Model) -> Layout:
    table, review = model.table, model.review
    assert table is not None
    assert review is not None
    if model.route.moves is not None:
        return _decision(model, table, review)
    back = Route(Screen.GAME, table.save.key).address
    if review.due:
        done, total = len(review.grades), len(review.grades) + len(review.due)
        content: Node = section(".card.waiting")[
            h2("#judging")[_("The expert is going over the game")],
            progress(value=str(done), max=str(total), aria_labelledby="judging"),
            p[_("Decision {done} of {total}", done=done + 1, total=total)],
            link(_("Cancel"), back),
        ]
    else:
        content = div(".columns")[_course(table, review), _costliest(table, review)]
    return plain_screen(_("Review"), content, _(COVERS[table.match.game.name].title), back)


def _round_of(table: Table, grade: Grade) -> int:
    return table.match.frames[table.match.frame_after(grade.number)].state.round


def _course(table: Table, review: Review) -> Element:
    match, grades = table.match, review.grades
    names, scores = seat_names(match.seats, table.save.mine), match.scores()
    series = [[*(grade.outlook[seat] for grade in grades), score] for seat, score in enumerate(scores)]
    rounds = [_round_of(table, grade) for grade in grades]
    ticks = [(rounds.index(number), str(number)) for number in sorted(set(rounds))]
    dots = [(grade.seat, grades.index(grade)) for grade in review.costliest(table)]
    description = sentences(
        _("{name} started on {first} and finished on {last}.", name=name, first=round(line[0]), last=line[-1])
        for name, line in zip(names, series, strict=True)
    )
    losses = [sum(grade.loss for grade in grades if grade.seat == seat) for seat in range(len(names))]
    return section(".card")[
        h2[_("Expected score, round by round")],
        line_chart(series, description, ticks, dots),
        ul(".legend")[
            (
                li[
                    line_key(seat),
                    name_tag(names, seat),
                    span[_("Points given away: {loss}", loss=f"{losses[seat]:.1f}")],
                ]
                for seat in range(len(names))
            )
        ],
        p(".aside")[
            event_text.verdict(table), " ", _("Each decision is judged by what its player could know then.")
        ],
    ]


def _costliest(table: Table, review: Review) -> Element:
    match = table.match
    view, names = VIEWS[match.game.name], seat_names(match.seats, table.save.mine)

    def entry(grade: Grade) -> Element:
        state = match.frames[match.frame_after(grade.number)].state
        return li[
            a(".entry", href=Route(Screen.REVIEW, table.save.key, grade.number).address)[
                pawn(names, grade.seat),
                span(".entry-text")[
                    strong[
                        _(
                            "Round {round}: {name} gave away {loss}",
                            round=_round_of(table, grade),
                            name=names[grade.seat],
                            loss=f"{grade.loss:.1f}",
                        )
                    ],
                    span[_("Played: {move}", move=view.describe(state, grade.played))],
                    span[_("Better: {move}", move=view.describe(state, grade.best))],
                ],
                glyph("forward"),
            ]
        ]

    worst = review.costliest(table)
    return section(".card")[
        h2[_("The costliest decisions")],
        ol(".entries")[map(entry, worst)] if worst else p[_("The expert would have changed nothing.")],
        link(_("Replay the whole game"), Route(Screen.REPLAY, table.save.key, 0).address),
    ]


def _decision(model: Model, table: Table, review: Review) -> Layout:
    scene, view = scene_of(model, table), VIEWS[table.match.game.name]
    grade = review.grade_at(model.route.moves)
    words, advice = announcements.status(model, table, scene), None
    if grade and scene.advised:
        played = _("Played: {move}", move=view.describe(scene.state, grade.played))
        words = sentences([played, _("That gave away {loss}.", loss=f"{grade.loss:.1f}")])
        advice = p("#strip.strip.advice")[
            glyph("hint"), span[announcements.advice(table.match.game.name, scene)]
        ]
    again = action(
        _("Try it again"), PlayOn(model.route.moves or 0), "primary worded", disabled=scene.is_over
    )
    return Layout(
        top_bar(
            _(COVERS[table.match.game.name].title),
            round_text(scene),
            again,
            Route(Screen.REVIEW, table.save.key).address,
        ),
        laid_table(
            model, table, scene, [div("#prompt.prompt")[p(".say")[span[words]], log_button()], advice]
        ),
    )
