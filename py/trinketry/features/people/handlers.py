"""The people on this device: whose record is in view, and changing a name or a colour."""

from typing import assert_never

from trinketry.app import router, stats
from trinketry.app.context import App
from trinketry.app.dialogs import Dialog, DialogKind
from trinketry.app.form import tidy_name
from trinketry.app.model import Action, Listing
from trinketry.app.names import person_name
from trinketry.engine.coach.rating import scale_of
from trinketry.engine.match import Match
from trinketry.engine.record import MAX_NAME, Record, Seat, normalized_name
from trinketry.features.library.state import LibraryWork
from trinketry.features.online.messages import TakeOldSeats
from trinketry.features.people.messages import (
    Join,
    NewName,
    OwnLibrary,
    PersonCommand,
    PersonMessage,
    PlayLevel,
    Separate,
    SetColour,
    ShowPerson,
)
from trinketry.features.people.state import PeopleWork, Renaming
from trinketry.features.play import play
from trinketry.features.review import background
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds import people
from trinketry.storage.kinds.puzzle_progress import PUZZLES, Progress


def records(app: App) -> stats.Records:
    """Return everyone's record. It is cached until a change, since there may be thousands of results."""
    library = app.library
    library.add_missing_results()
    results, known = library.results.every(), people.load(library.store)
    work = app.work[PeopleWork]
    if work.records is None or work.records[0] is not results or work.records[1] != known:
        work.records = results, known, stats.records(results, known)
    return work.records[2]


def with_records(app: App, listing: Listing) -> Listing:
    """Add everyone's records, and the puzzles and pending reviews of the person in view."""
    person = in_view(app)
    return listing._replace(
        records=records(app),
        person=person,
        awaiting_review=background.games_awaiting_review(app, person),
        puzzles=puzzle_progress(app),
    )


def in_view(app: App) -> str:
    """Return the person chosen in this tab or since the last game here, or else that game's player."""
    everyone, known = records(app), people.load(app.library.store)
    here = ((p, key) for key, games in everyone.items() for p in games if p.seat in p.result.mine)
    latest = max(here, key=lambda pair: (pair[0].result.when, -pair[0].seat), default=None)
    stored = people.chosen_since(app.library.store, latest[0].result.when if latest else 0)
    for key in (app.work[PeopleWork].person, stored):
        if key is not None and (chosen := known.meant_by(key)) in known.known():
            return chosen
    return latest[1] if latest else known.owner


def puzzle_progress(app: App) -> dict[str, Progress]:
    meant_by = people.load(app.library.store).meant_by
    return {key: entry.renamed(meant_by) for key, entry in app.library.store[PUZZLES].every().items()}


def handle(app: App, message: PersonMessage) -> None:
    model, store, now, key = app.model, app.library.store, app.clock.now(), in_view(app)
    person = people.load(store).entries.get(key, people.Person("", 0))
    app.work[PeopleWork].person = key
    match message:
        case ShowPerson(chosen):
            app.work[PeopleWork].person = chosen
            people.choose(store, chosen, now)
        case PersonCommand.EDIT:
            model.dialog, model.notices = Dialog(DialogKind.PERSON), []
            model.state[Renaming].name = person.name
        case NewName(name):
            model.state[Renaming].name = name
        case PersonCommand.RENAME | PersonCommand.RENAME_ONLY:
            _rename(app, key, may_join=message is PersonCommand.RENAME)
        case Join(other):
            app.work[PeopleWork].person = people.join(store, key, other, now)
            model.dialog, model.forms = None, {}
        case OwnLibrary(other):
            _own_library(app, other)
        case SetColour(colour):
            _set_colour(app, key, colour)
        case Separate(other):
            people.change(store, other, now, same_as="", is_forgotten=False)
            app.work[PeopleWork].person = None if model.route.screen.has_table else other
            model.dialog, model.notices = None, []
        case PersonCommand.FORGET:
            name = person_name(people.load(store), key)
            people.change(store, key, now, is_forgotten=True)
            model.dialog = None
            text = _("{name} is forgotten, until their next game here.", name=name)
            model.tell(text, Action(_("Undo"), Separate(key)))
        case PlayLevel(game, level, box):
            rules = MANIFESTS[game].built_in_boxes[box]
            bots = [Seat(level)] * scale_of(game, rules.box.key).opponents
            play.begin(app, Match(Record(rules, (Seat(name=people.load(store).label(key)), *bots))), (0,))
        case _:
            assert_never(message)


def _set_colour(app: App, key: str, colour: int) -> None:
    """Give a person a colour. Whoever had it gets another, if one is free."""
    store, now = app.library.store, app.clock.now()
    people.change(store, key, now, colour=colour)
    known = people.load(store)
    free = set(range(people.COLOURS)) - {person.colour for person in known.known().values()}
    for other, person in known.known().items():
        if other != key and person.colour == colour and free:
            people.change(store, other, now, colour=free.pop())
            app.model.tell(_("Also given a new colour: {name}.", name=person_name(known, other)))


def _rename(app: App, key: str, *, may_join: bool) -> None:
    """Rename a person. If someone else has that name, first ask whether the two are one."""
    model, known, name = app.model, people.load(app.library.store), tidy_name(app.model.state[Renaming].name)
    other = known.find(name, lambda other: other != key and other in known.known())
    if len(name) > MAX_NAME:
        model.warn(_("A name can have at most {limit} characters.", limit=MAX_NAME))
    elif known.name(key) and not normalized_name(name):
        model.warn(_("Type a name first."))
    elif may_join and other is not None and name != known.name(key):
        model.dialog, model.notices = Dialog(DialogKind.JOIN, other), []
    else:
        model.dialog, model.notices = None, []
        if normalized_name(name) and name != known.name(key):
            people.rename(app.library.store, key, name, app.clock.now())
            model.forms = {}  # they may hold the old name


def _own_library(app: App, owner: str) -> None:
    """Join an imported file's owner with this device's. Other namesakes stay apart until they are joined."""
    app.work[PeopleWork].person = people.join(app.library.store, owner, people.OWNER, app.clock.now())
    app.model.notices = []
    while app.work[LibraryWork].old_seats:
        router.send(app, TakeOldSeats(*app.work[LibraryWork].old_seats.popitem()))
    app.model.tell(_("Its owner’s games, puzzles and stars now count as yours."))
