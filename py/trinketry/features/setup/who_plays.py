"""Telling the player whose record a new game counts for, when the page has had to guess."""

from trinketry.app.context import App
from trinketry.app.model import Action
from trinketry.app.names import person_name
from trinketry.features.people.messages import Separate
from trinketry.features.setup.messages import PlayAs
from trinketry.i18n import _
from trinketry.storage import attribution
from trinketry.storage.kinds import people
from trinketry.storage.kinds.people import OWNER
from trinketry.storage.kinds.puzzle_progress import PUZZLES
from trinketry.storage.kinds.save import Save

RECENT_GAMES = 10  # A device is shared if several people have played these on it.
MOST_OFFERED = 4


def seat_typed_names(app: App, save: Save) -> Save:
    """Match typed names to people. Say so if one of them inherits the unnamed owner's games."""
    store = app.library.store
    before = people.load(store)
    save = attribution.with_local_people(store, save, is_typed_here=True)
    after = people.load(store)
    if after.owner != before.owner and (OWNER in before.entries or store[PUZZLES].every()):
        text = _(
            "What was played here with no name now counts for {name}.", name=person_name(after, after.owner)
        )
        app.model.tell(text, Action(_("Keep it apart"), Separate(OWNER)))
    return save


def ask_if_shared(app: App, save: Save) -> None:
    """On a shared device, ask who is playing a game that counts for the owner only by default."""
    if (
        len(save.mine) != 1
        or save.practice
        or save.online
        or not save.people
        or save.people[save.mine[0]] != OWNER
    ):
        return
    known = people.load(app.library.store)
    if not any(
        person.name and not person.is_remote and key != known.owner for key, person in known.known().items()
    ):
        return
    recent = [result for result in app.library.results.every().values() if result.mine][-RECENT_GAMES:]
    here = (known.at(r.seats, r.mine, r.people)[seat] for r in reversed(recent) for seat in r.mine)
    others = [key for key in dict.fromkeys(here) if key and key != known.owner and known.name(key)]
    if others:
        name = known.name(known.owner) and person_name(known, known.owner)
        text = (
            _("This game counts for {name}. Is someone else playing?", name=name)
            if name
            else _("Who is playing?")
        )
        app.model.tell(text, *(Action(person_name(known, key), PlayAs(key)) for key in others[:MOST_OFFERED]))
