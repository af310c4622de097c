"""The parts of a record that show one person improving at one game, with one box."""

from collections.abc import Sequence

from trinketry.app import stats
from trinketry.app.names import LEVEL_NAMES
from trinketry.app.stats import RECENT_GAMES, Played, Tally
from trinketry.engine.box import FIRST
from trinketry.engine.coach.answers import kinds_in
from trinketry.engine.coach.rating import Rating, newcomer, next_opponent, scale_of
from trinketry.engine.record import PERSON
from trinketry.features.people.messages import Challenge
from trinketry.games import MANIFESTS
from trinketry.i18n import N_, _, ngettext
from trinketry.ui.charts import figures, line_chart, tally_table
from trinketry.ui.grades import meaning_of_loss
from trinketry.ui.html import Node, div, h3, mark, p, strong
from trinketry.ui.widgets import action, sentences

LATEST = 5


def rating_text(rating: Rating) -> str:
    value = round(rating.value)
    return _("about {rating}", rating=value) if rating.is_provisional else str(value)


def rating(game: str, games: Sequence[Played]) -> Node:
    ratings = stats.ratings(games, game, games[0].result.built_in)
    if not ratings:
        return p(".aside")[_("A rating comes with the first game against others, played without help.")]
    now = ratings[-1]
    values = {_("Rating"): rating_text(now), _("Give or take"): f"±{2 * now.deviation:.0f}"}
    notes: list[str | bool] = [
        _("It follows how far you finish ahead or behind, and against whom."),
        now.is_provisional and _("It is a rough guess until there are more games."),
    ]
    return div(".part.rating")[
        figures(values | {_("Rated games"): str(len(ratings))}),
        _course(
            [round(each.value) for each in ratings], N_("Rating after each game, oldest first: {values}.")
        ),
        p(".aside")[sentences(notes)],
    ]


def ladder(game: str, games: Sequence[Played], *, is_rated: bool) -> Node:
    tallies = stats.by_strongest(games)
    titles = [_("Strongest opponent"), _("Games"), _("Wins")]
    if not is_rated:
        rows: list[list[Node]] = [
            [_level(kind), *tallies[kind]] for kind in (*LEVEL_NAMES, PERSON) if kind in tallies
        ]
        return bool(rows) and tally_table(titles, rows)
    built_in = games[0].result.built_in
    ratings, scale = stats.ratings(games, game, built_in), scale_of(game, built_in)
    suggested = next_opponent(scale, ratings[-1] if ratings else newcomer(scale))
    rows = [
        [[_level(level), " ", level == suggested and mark[_("Next")]], anchor, *tallies.get(level, Tally())]
        for level, anchor in reversed([*scale.anchors.items()])
    ]
    if PERSON in tallies:
        rows.append([_level(PERSON), "", *tallies[PERSON]])
    challenge = action(
        _("Play against {level}", level=_level(suggested)),
        Challenge(game, suggested, built_in or FIRST),
        "primary",
    )
    return div(".part.ladder")[
        h3[_("The ladder")],
        tally_table([titles[0], _("Its rating"), *titles[1:]], rows),
        div(".row")[challenge],
    ]


def _level(kind: str) -> str:
    return _(LEVEL_NAMES[kind]) if kind in LEVEL_NAMES else _("Friends")


def accuracy(game: str, games: Sequence[Played], *, is_at_work: bool) -> Node:
    reviewed = [played for played in games if played.losses][-RECENT_GAMES:]
    is_awaited = is_at_work and any(p.seat in p.result.unreviewed for p in games[-RECENT_GAMES:])
    waiting = is_awaited and p(".aside")[_("The expert is going over recent games, in the background.")]
    if not reviewed:
        return waiting
    means = {kind: sum(p.losses.get(kind, 0) for p in reviewed) / len(reviewed) for kind in kinds_in(game)}
    labels = MANIFESTS[game].coaching.decision_labels
    worst = max(means, key=means.__getitem__)
    verdict = ngettext(
        "Points given away in the last {n} reviewed game, by kind of decision.",
        "Points given away in a game, by kind of decision: the mean of the last {n} reviewed.",
        len(reviewed),
    )
    totals = [round(sum(played.losses.values()), 1) for played in reviewed]
    return div(".part.accuracy")[
        h3[_("Accuracy")],
        len(totals) > 1 and p(".aside")[_("Points given away in each game. Lower is better.")],
        _course(totals, N_("Points given away in each game, oldest first: {values}.")),
        p(".aside")[verdict],
        figures({_(labels[kind]): f"{mean:.1f}" for kind, mean in means.items()}),
        round(means[worst], 1) > 0 and p[strong[_("What costs most: {kind}.", kind=_(labels[worst]))]],
        p(".aside")[meaning_of_loss(is_solo=not any(played.is_contest for played in reviewed))],
        waiting,
    ]


def scores(title: str, points: list[int]) -> Node:
    if not points:
        return None
    values = {_("Best"): str(max(points)), _("Mean"): f"{sum(points) / len(points):.1f}"}
    if len(points) > LATEST:
        values[_("Mean of the last {count}", count=LATEST)] = f"{sum(points[-LATEST:]) / LATEST:.1f}"
    return div(".part")[
        h3[title], figures(values), _course(points, N_("Latest scores, oldest first: {values}."))
    ]


def _course(values: Sequence[float], description: str) -> Node:
    """The latest games, numbered along the bottom."""
    latest = values[-RECENT_GAMES:]
    first, last = len(values) - len(latest) + 1, len(latest) - 1
    ticks = [(place, str(first + place)) for place in sorted({0, last // 2, last})]
    words = _(description, values=", ".join(map(str, latest)))
    return len(latest) > 1 and line_chart({0: latest}, words, ticks, [(0, n) for n in range(len(latest))])
