"""How each person has done."""

from collections import Counter
from collections.abc import Iterator, Sequence

from trinketry.app import stats
from trinketry.app.model import Model
from trinketry.app.names import person_name
from trinketry.app.stats import Played
from trinketry.engine.record import isolated
from trinketry.features.people.messages import PersonCommand
from trinketry.features.people.views import progress
from trinketry.features.setup.messages import QuickGame
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.ui.charts import tally_table
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, Node, div, h2, h3, p, section
from trinketry.ui.icons import cover_picture
from trinketry.ui.persons import person_switch, person_tag
from trinketry.ui.widgets import action, sentences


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


def _built_in_boxes(games: Sequence[Played], game: str) -> list[tuple[str, str, str]]:
    """List the game, title and key of each built-in box that was played with, or else of an empty card."""
    manifest = MANIFESTS[game]
    titles = {name: _(title) for name, title in manifest.cover.box_titles.items()}
    every = ((game, titles.get(name, ""), rules.box.key) for name, rules in manifest.built_in_boxes.items())
    return [table for table in every if stats.with_box(games, game, table[2])] or [(game, "", "")]


def _boxes(games: Sequence[Played]) -> Iterator[tuple[str, str, str]]:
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


def _game(model: Model, game: str, box: str, games: Sequence[Played]) -> Element:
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
        not is_own and progress.rating(game, games),
        _head_to_head(model, games),
        progress.ladder(game, games, is_rated=not is_own),
        progress.accuracy(game, counted, is_at_work=game in model.listing.awaiting_review),
        progress.scores(
            _("Scores against others"), [played.score for played in counted if played.is_contest]
        ),
        progress.scores(_("Solo scores"), [played.score for played in counted if not played.is_contest]),
    ]


def _head_to_head(model: Model, games: Sequence[Played]) -> Node:
    rows: list[list[Node]] = [
        [person_tag(model.listing.people, other), *counts]
        for other, counts in stats.head_to_head(games).items()
    ]
    titles = [_("Against"), _("Ahead"), _("Level"), _("Behind")]
    return bool(rows) and div(".part.head-to-head")[h3[_("Head to head")], tally_table(titles, rows)]
