"""My record: how each person has done, and how they have improved at each game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from trinketry.app import stats
from trinketry.app.model import Model
from trinketry.app.names import LEVEL_NAMES, person_name
from trinketry.app.stats import RECENT_GAMES, PlayedGame, Tally
from trinketry.engine.box import FIRST
from trinketry.engine.coach.answers import kinds_in
from trinketry.engine.coach.rating import Rating, newcomer, next_opponent, scale_of
from trinketry.engine.record import PERSON, isolated
from trinketry.features.people.messages import PersonCommand, PlayLevel
from trinketry.features.setup.messages import QuickGame
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import N_, _, ngettext
from trinketry.ui.charts import figures, line_chart, tally_table
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.grades import meaning_of_loss
from trinketry.ui.html import Element, Node, div, h2, h3, mark, p, section, strong
from trinketry.ui.icons import cover_picture
from trinketry.ui.persons import person_switch, person_tag
from trinketry.ui.widgets import action, sentences

LATEST = 5


def screen(model: Model) -> Layout:
    listing = model.listing
    games = listing.records.get(listing.person, ())
    tables = [*(table for game in GAMES for table in _built_in_boxes(games, game)), *sorted(_boxes(games))]
    cards = (_game(model, game, box, stats.with_box(games, game, version)) for game, box, version in tables)
    is_known = listing.person in listing.people.entries
    is_you = listing.person == listing.people.owner and not listing.people.name(listing.person)
    content = [
        is_known and div(".whose")[person_switch(model), action(_("Name and colour"), PersonCommand.EDIT)],
        _family(model),
        div(".columns")[cards],
        _nameless(model),
    ]
    return plain_screen(
        _("My record"), content, "" if is_you else person_name(listing.people, listing.person)
    )


def _built_in_boxes(games: Sequence[PlayedGame], game: str) -> list[tuple[str, str, str]]:
    """List the game, title and key of each built-in box that was played with, or else of an empty card."""
    manifest = MANIFESTS[game]
    titles = {name: _(title) for name, title in manifest.cover.box_titles.items()}
    every = ((game, titles.get(name, ""), rules.box.key) for name, rules in manifest.built_in_boxes.items())
    return [table for table in every if stats.with_box(games, game, table[2])] or [(game, "", "")]


def _boxes(games: Sequence[PlayedGame]) -> Iterator[tuple[str, str, str]]:
    """Yield the game, title and version of each box. Versions of one name are numbered, oldest first."""
    names = {
        (part.result.game, part.result.box_version): part.result.box for part in games if part.result.box
    }
    totals = Counter((game, name) for (game, _version), name in names.items())
    seen: Counter[tuple[str, str]] = Counter()
    for (game, version), name in names.items():
        seen[game, name] += 1
        numbered = _("{box}, version {number}", box=isolated(name), number=seen[game, name])
        yield game, numbered if totals[game, name] > 1 else isolated(name), version


def _family(model: Model) -> Node:
    listing = model.listing
    rows: list[list[Node]] = [
        [person_tag(listing.people, key), tally.games, tally.wins, f"{tally.wins / tally.games:.0%}"]
        for key, tally in stats.family_table(listing.records).items()
    ]
    return (
        bool(rows)
        and section("#family.card.family")[
            h2[_("Family table")],
            tally_table([_("Player"), _("Games"), _("Wins"), _("Share won")], rows),
            p(".aside")[
                _("Games of both titles that two or more of these people played together, without help.")
            ],
        ]
    )


def _nameless(model: Model) -> Node:
    saves = (save for save in model.listing.saves if save.is_finished and not save.practice)
    count = sum(len(s.mine) > 1 and any(not s.summary.seats[n].name for n in s.mine) for s in saves)
    words = ngettext(
        "{n} shared game has players with no name. Name them under Seats in its menu, and it counts.",
        "{n} shared games have players with no name. Name them under Seats in the menu, and they count.",
        count,
    )
    return count > 0 and p(".aside.lead")[words]


def _game(model: Model, game: str, box: str, games: Sequence[PlayedGame]) -> Element:
    name = MANIFESTS[game].title
    heading = h2[_("{game} with {box}", game=name, box=box) if box else name]
    is_own, key = (bool(games[0].result.box), games[0].result.built_in) if games else (False, "")
    card = section(".card", id=None if is_own else f"record-{game}" + (key and f"-{key}"))
    if not games:
        play = div(".row")[action(_("Play"), QuickGame(game), "primary")]
        empty = p(".aside")[_("Finish a game, and it will be counted here.")]
        return card[cover_picture(game, is_optional=True), heading, empty, play]
    counted = stats.counted(games)
    helped = len(games) - len(counted)
    notes: list[str | bool] = [
        ngettext("{n} game finished.", "{n} games finished.", len(games)),
        helped > 0
        and ngettext(
            "{n} was played with help, and is not counted below.",
            "{n} were played with help, and are not counted below.",
            helped,
        ),
    ]
    return card[
        heading,
        p(".aside")[sentences(notes)],
        not is_own and _rating(game, games),
        _head_to_head(model, games),
        _ladder(game, games, is_rated=not is_own),
        _accuracy(game, counted, is_at_work=game in model.listing.awaiting_review),
        _scores(_("Scores against others"), [played.score for played in counted if played.is_contest]),
        _scores(_("Solo scores"), [played.score for played in counted if not played.is_contest]),
    ]


def _head_to_head(model: Model, games: Sequence[PlayedGame]) -> Node:
    rows: list[list[Node]] = [
        [person_tag(model.listing.people, other), *counts]
        for other, counts in stats.head_to_head(games).items()
    ]
    titles = [_("Against"), _("Ahead"), _("Level"), _("Behind")]
    return bool(rows) and div(".part.head-to-head")[h3[_("Head to head")], tally_table(titles, rows)]


def rating_text(rating: Rating) -> str:
    value = round(rating.value)
    return _("about {rating}", rating=value) if rating.is_provisional else str(value)


def _rating(game: str, games: Sequence[PlayedGame]) -> Node:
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


def _ladder(game: str, games: Sequence[PlayedGame], *, is_rated: bool) -> Node:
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
        PlayLevel(game, suggested, built_in or FIRST),
        "primary",
    )
    return div(".part.ladder")[
        h3[_("The ladder")],
        tally_table([titles[0], _("Its rating"), *titles[1:]], rows),
        div(".row")[challenge],
    ]


def _level(kind: str) -> str:
    return _(LEVEL_NAMES[kind]) if kind in LEVEL_NAMES else _("Friends")


def _accuracy(game: str, games: Sequence[PlayedGame], *, is_at_work: bool) -> Node:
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


def _scores(title: str, points: list[int]) -> Node:
    if not points:
        return None
    values = {_("Best"): str(max(points)), _("Mean"): f"{sum(points) / len(points):.1f}"}
    if len(points) > LATEST:
        values[_("Mean of the last {count}", count=LATEST)] = f"{sum(points[-LATEST:]) / LATEST:.1f}"
    return div(".part")[
        h3[title], figures(values), _course(points, N_("Latest scores, oldest first: {values}."))
    ]


def _course(values: Sequence[float], description: str) -> Node:
    """Chart the values of the latest games, which are numbered along the bottom."""
    latest = values[-RECENT_GAMES:]
    first, last = len(values) - len(latest) + 1, len(latest) - 1
    ticks = [(place, str(first + place)) for place in sorted({0, last // 2, last})]
    words = _(description, values=", ".join(map(str, latest)))
    return len(latest) > 1 and line_chart({0: latest}, words, ticks, [(0, n) for n in range(len(latest))])
