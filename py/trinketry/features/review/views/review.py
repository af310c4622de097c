"""A game's review: how it went for one player, and each of their decisions on its table."""

from itertools import groupby

from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.review import Review, secrets_of_others
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine.coach.answers import Grade, Verdict, kind_of, kinds_in
from trinketry.engine.protocol import State
from trinketry.features.play.messages import PlayOn
from trinketry.features.play.views import advice_text, announcements
from trinketry.features.play.views.table import laid_table, round_text
from trinketry.features.review.messages import ReviewSeat
from trinketry.i18n import _
from trinketry.page.messages import Open
from trinketry.ui import event_text
from trinketry.ui.charts import dot_key, figures, line_chart, line_key, tally_table
from trinketry.ui.chrome import Layout, plain_screen, top_bar
from trinketry.ui.game_view import Panel
from trinketry.ui.grades import meaning_of_loss, verdict_mark
from trinketry.ui.html import (
    Element,
    Node,
    a,
    div,
    h2,
    h3,
    li,
    mark,
    ol,
    p,
    progress,
    section,
    span,
    strong,
    ul,
)
from trinketry.ui.icons import glyph
from trinketry.ui.scene import scene_of
from trinketry.ui.widgets import action, cost, link, name_tag, pawn, sentences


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
        names = seat_names(table.match.seats, table.save.mine)
        summary = div(".beside")[_given_away(table, review, names), _score_chart(table, review, names)]
        content = [_seats(review, names), div(".columns")[summary, _every_decision(table, review)]]
    return plain_screen(_("Review"), content, table.manifest.title, back)


def _before(table: Table, grade: Grade) -> State:
    return table.match.frames[table.match.frame_after(grade.number)].state


def _seats(review: Review, names: list[str]) -> Node:
    buttons = (
        action(
            span(".who")[pawn(names, seat), name_tag(names, seat), span(".lost")[cost(_lost(review, seat))]],
            ReviewSeat(seat),
            aria_pressed=str(seat == review.seat).lower(),
        )
        for seat in range(len(names))
    )
    return len(names) > 1 and div(".row.people", role="group", aria_label=_("Whose decisions"))[buttons]


def _lost(review: Review, seat: int) -> float:
    return sum(grade.loss for grade in review.of_seat(seat))


def _given_away(table: Table, review: Review, names: list[str]) -> Element:
    game, grades, worst = table.match.game.name, review.of_seat(review.seat), review.costliest(table)
    labels = table.manifest.coaching.decision_labels
    by_kind = {
        _(labels[kind]): f"{sum(g.loss for g in grades if kind_of(game, g.played) == kind):.1f}"
        for kind in kinds_in(game)
    }
    return section(".card")[
        h2[_("Points given away: {loss}", loss=f"{_lost(review, review.seat):.1f}")],
        figures(by_kind),
        p(".aside")[
            meaning_of_loss(is_solo=len(names) == 1),
            " ",
            _("Each decision is judged by what its player could know then."),
        ],
        bool(worst)
        and [
            h3[_("The costliest decisions")],
            ol("#costliest.entries")[(_entry(table, g, has_round=True) for g in worst)],
        ],
        all(grade.verdict is Verdict.BEST for grade in grades)
        and p[_("The expert would have changed nothing.")],
    ]


def _score_chart(table: Table, review: Review, names: list[str]) -> Element:
    """Chart the expected score of the player, and of the rival who finished highest."""
    match, grades, own = table.match, review.grades, review.seat
    rivals = sorted(set(range(len(names))) - {own}, key=match.state.standing)
    series = {
        seat: [*(g.outlook[seat] for g in grades), match.scores()[seat]] for seat in (*rivals[-1:], own)
    }
    rounds = [_before(table, grade).round for grade in grades]
    ticks = [(rounds.index(number), str(number)) for number in sorted(set(rounds))]
    dots = [
        (own, n) for n, grade in enumerate(grades) if grade.seat == own and grade.verdict >= Verdict.MISTAKE
    ]
    description = sentences(
        _(
            "{name} started on {first} and finished on {last}.",
            name=names[seat],
            first=round(line[0]),
            last=line[-1],
        )
        for seat, line in series.items()
    )
    return section(".card")[
        h2[_("Expected score, round by round")],
        line_chart(series, description, ticks, dots),
        ul(".legend")[
            li[line_key(own), name_tag(names, own)],
            (
                li[line_key(seat), name_tag(names, seat), span(".aside")[_("the best rival")]]
                for seat in rivals[-1:]
            ),
            bool(dots) and li[dot_key(own), _("A mistake or a blunder")],
        ],
        p(".aside")[event_text.verdict(table)],
        div(".row")[link(_("Replay the whole game"), Route(Screen.REPLAY, table.save.key, 0).address)],
    ]


def _every_decision(table: Table, review: Review) -> Element:
    secrets, (_good, slip, mistake, blunder) = secrets_of_others(table), review.grades[0].thresholds
    key = _(
        "A slip gives away {slip} points or more, a mistake {mistake}, and a blunder {blunder}.",
        slip=f"{slip:g}",
        mistake=f"{mistake:g}",
        blunder=f"{blunder:g}",
    )
    rounds = groupby(review.of_seat(review.seat), key=lambda grade: _before(table, grade).round)
    return section("#decisions.card.decisions")[
        h2[_("Every decision")],
        p(".aside")[key],
        (
            div(".part")[
                h3[_("Round {round}", round=number)],
                ol(".entries")[(_face_down(g) if g.number in secrets else _entry(table, g) for g in grades)],
            ]
            for number, grades in rounds
        ),
    ]


def _judged(grade: Grade) -> Element:
    return span(".judged")[
        verdict_mark(grade.verdict), " ", grade.verdict > Verdict.BEST and cost(grade.loss)
    ]


def _face_down(grade: Grade) -> Element:
    return li[span(".entry.is-empty")[span(".entry-text")[_("A discard, face down.")], _judged(grade)]]


def _entry(table: Table, grade: Grade, *, has_round: bool = False) -> Element:
    describe, state = table.manifest.view.describe, _before(table, grade)
    words = span(".entry-text")[
        has_round and strong[_("Round {round}", round=state.round), " "],
        describe(state, grade.played),
        " ",
        grade.verdict > Verdict.BEST and span[_("Best: {move}", move=describe(state, grade.best))],
    ]
    entry = a(".entry", href=Route(Screen.REVIEW, table.save.key, grade.number).address)
    return li[entry[words, _judged(grade), glyph("forward")]]


def _decision(model: Model, table: Table, review: Review) -> Layout:
    scene, grade = scene_of(model, table), review.grade_at(model.route.moves)
    above: Node = div("#prompt.prompt")[p(".say")[span[announcements.status(model, table, scene)]]]
    if grade:
        played = _("Played: {move}", move=table.manifest.view.describe(scene.state, grade.played))
        is_best = grade.verdict is Verdict.BEST
        words = sentences([played, not is_best and _("That gave away {loss}.", loss=f"{grade.loss:.1f}")])
        above = [
            div("#prompt.prompt")[
                _step(table, review, grade, -1),
                p(".say.is-story")[verdict_mark(grade.verdict), span[words]],
                _step(table, review, grade, 1),
            ],
            p("#strip.strip.advice")[glyph("hint"), span[_("Best: {move}", move=advice_text.advice(scene))]],
        ]
    tools = [
        action(_("All moves"), Open(DialogKind.ALTERNATIVES), "tool wordy", "log", disabled=not grade),
        action(_("Try it again"), PlayOn(model.route.moves or 0), "primary worded", disabled=scene.is_over),
    ]
    head = top_bar(
        table.manifest.title, round_text(scene), tools, Route(Screen.REVIEW, table.save.key).address
    )
    return Layout(head, laid_table(model, table, scene, above))


def _step(table: Table, review: Review, grade: Grade, way: int) -> Node:
    """Link to the same player's previous decision if `way` is -1, or to the next if it is 1."""
    numbers = [other.number for other in review.visible_grades(table, grade.seat)][::way]
    target = next((number for number in numbers if (number - grade.number) * way > 0), None)
    label, picture = (_("Next decision"), "forward") if way > 0 else (_("Previous decision"), "back")
    if target is None:
        return span(".no-step")
    return link(
        label,
        Route(Screen.REVIEW, table.save.key, target).address,
        "tool bare",
        picture,
        id=picture + "-step",
    )


def alternatives(model: Model, table: Table, _subject: str) -> Panel:
    grade = model.review.grade_at(model.route.moves) if model.review else None
    state, describe = table.match.frames[table.cursor].state, table.manifest.view.describe
    rows: list[list[Node]] = [
        [
            [describe(state, move), " ", grade is not None and move == grade.played and mark[_("Played")]],
            f"{loss:.1f}",
        ]
        for move, loss in sorted(grade.losses.items() if grade else (), key=lambda item: item[1])
    ]
    note = p(".aside")[meaning_of_loss(is_solo=state.players == 1)]
    return Panel(_("All moves"), [tally_table([_("Move"), _("Given away")], rows), note])
