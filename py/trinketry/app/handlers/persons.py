"""The people on this device: whose record is in view, and changing a name or a colour."""

from typing import assert_never

from trinketry.app import messages as m
from trinketry.app import stats
from trinketry.app.form import tidy_name
from trinketry.app.handlers import play
from trinketry.app.handlers.context import App
from trinketry.app.model import Action, Dialog
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.match.match import Match
from trinketry.match.record import MAX_NAME, Record, Seat, isolated, looks
from trinketry.storage import people
from trinketry.storage import puzzle_progress as stored_progress
from trinketry.storage.puzzle_progress import Progress

LADDER_BOTS = {"whatnot": 1, "wunderkammer": 2}  # the tables at which the bots' ratings were measured


def records(app: App) -> stats.Records:
    """Worked out again only after a change, since there may be thousands of results."""
    library = app.library
    library.add_missing_results()
    results, known = library.results.every(), people.load(library.store)
    if app.records is None or app.records[0] is not results or app.records[1] != known:
        app.records = results, known, stats.records(results, known)
    return app.records[2]


def in_view(app: App) -> str:
    """The person last chosen, in this tab or since the last game here; or else that game's first player."""
    everyone, known = records(app), people.load(app.library.store)
    here = ((p, key) for key, games in everyone.items() for p in games if p.seat in p.result.mine)
    latest = max(here, key=lambda pair: (pair[0].result.when, -pair[0].seat), default=None)
    for key in (app.person, people.chosen_since(app.library.store, latest[0].result.when if latest else 0)):
        if key is not None and (chosen := known.meant_by(key)) in known.known():
            return chosen
    return latest[1] if latest else known.meant_by(people.OWNER)


def puzzle_progress(app: App) -> dict[str, Progress]:
    meant_by = people.load(app.library.store).meant_by
    return {key: entry.renamed(meant_by) for key, entry in stored_progress.every(app.library.store).items()}


def handle(app: App, message: m.PersonMessage) -> None:
    model, store, now, key = app.model, app.library.store, app.clock.now(), in_view(app)
    person = people.load(store).entries.get(key, people.Person("", 0))
    app.person = key
    match message:
        case m.ShowPerson(chosen):
            app.person = chosen
            people.choose(store, chosen, now)
        case m.PersonCommand.EDIT:
            model.dialog, model.notices, model.new_name = Dialog(m.DialogKind.PERSON), [], person.name
        case m.NewName(name):
            model.new_name = name
        case m.PersonCommand.RENAME:
            _rename(app, key, person.name, tidy_name(model.new_name))
        case m.SetColour(colour):
            people.change(store, key, now, colour=colour)
        case m.Separate(other):
            people.change(store, other, now, same_as="", is_forgotten=False)
            if other != key:
                app.person, model.dialog, model.notices = other, None, []
        case m.PersonCommand.FORGET:
            people.change(store, key, now, is_forgotten=True)
            model.dialog = None
            text = _("{name} is forgotten, until their next game here.", name=isolated(person.name))
            model.tell(text, Action(_("Undo"), m.Separate(key)))
        case m.Challenge(game, level):
            seats = (Seat(name=person.name), *[Seat(level)] * LADDER_BOTS[game])
            play.begin(app, Match(Record(GAMES[game], seats)), (0,))
        case _:
            assert_never(message)


def _rename(app: App, key: str, old: str, name: str) -> None:
    if len(name) > MAX_NAME:
        app.model.warn(_("A name can have at most {limit} characters.", limit=MAX_NAME))
    elif old and not looks(name):
        app.model.warn(_("Type a name first."))
    else:
        app.model.dialog, app.model.notices = None, []
        if looks(name):
            app.person = people.rename(app.library.store, key, name, app.clock.now())
            app.model.forms = {}  # they may hold the old name
