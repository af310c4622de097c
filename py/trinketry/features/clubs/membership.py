"""Starting, joining and leaving a club, and replacing its link."""

from trinketry.app.context import App
from trinketry.app.effects import Navigate
from trinketry.app.form import tidy_name
from trinketry.app.screens import Route, Screen
from trinketry.engine.public_key import public_key
from trinketry.engine.record import MAX_NAME, new_id, new_secret, normalized_name
from trinketry.features.clubs import store
from trinketry.features.clubs.state import RESULTS_AT_FIRST, Clubs
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.online.club.club import MAX_CLUBS, Club, Invitation
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import LAST_TIME, MOST_COUNT, Course, LinkChoice
from trinketry.storage import attribution
from trinketry.storage.kinds import identity, people
from trinketry.storage.kinds.clubs import CLUBS, HISTORIES


def show(app: App, club: Club) -> None:
    model, state = app.model, app.model.state[Clubs]
    model.route, model.dialog, model.notices = Route(Screen.CLUB, club.id), None, []
    state.own_name, state.invitation = club.own.name if club.own else "", None
    state.period, state.results_shown, state.picked = "all", RESULTS_AT_FIRST, set()
    app.effects.append(Navigate(model.route.address))


def show_list(app: App, invitation: Invitation | None = None) -> None:
    """Show the list of clubs, or an invitation in its place. The address never holds the secret."""
    model, state, known = app.model, app.model.state[Clubs], people.load(app.library.store)
    model.route, model.dialog, state.invitation = Route(Screen.CLUBS), None, invitation
    state.own_name = state.own_name or known.name(known.owner)
    app.effects.append(Navigate(model.route.address))


def open_link(app: App, link: Invitation) -> None:
    """Show a member the club, and anyone else the invitation. A new link also needs a member's consent."""
    club = store.find(app, link.id)
    if club and club.own and store.key_of(app, club):
        if link.secret == club.link.secret or link.number < club.link.number:
            show(app, club)
            if link.secret != club.link.secret:
                app.model.tell(_("That link has been replaced. This is the club with its new link."))
            return
        app.model.state[Clubs].own_name = club.own.name
    show_list(app, link)


def start(app: App) -> None:
    state = app.model.state[Clubs]
    title = tidy_name(state.club_name) or _("{name}’s club", name=tidy_name(state.own_name))
    state.made_here = Invitation(new_id(), new_secret(), 0, title[:MAX_NAME])
    if join(app, state.made_here):
        state.club_name = ""


def join(app: App, link: Invitation) -> bool:
    """Become a member under the name that was typed. With a club's new link, keep all that is held of it."""
    stored, now = app.library.store, app.clock.now()
    before = stored[CLUBS].get(link.id)
    if not (name := _typed_name(app)):
        return False
    if before is None and not _has_room(app):
        return False
    if before and not before.is_leaving and store.key_of(app, before):
        _rename_person(app, before, name)
        member = before.member
        if link.secret != before.link.secret:
            before = choose(app, before, Course.FOLLOWS)
    else:
        member = public_key(identity.secret_of(stored, attribution.local_person(stored, name, now)))
    club = (
        _with_link(before, link)._replace(member=member, is_leaving=False) if before else Club(link, member)
    )
    show(app, store.announce(app, store.put(app, club), name))
    play.request_persistence(app)
    return True


def follow(app: App, link: Invitation) -> bool:
    """Store a club for the shared screen, without joining. A member's own copy stays as it is."""
    before = app.library.store[CLUBS].get(link.id)
    if before is None and not _has_room(app):
        return False
    if before is None or before.is_leaving or not before.member:
        club = before or Club(link, "")
        club = _with_link(club, link) if link.number >= club.link.number else club
        store.put(app, club._replace(member="", is_leaving=False))
    play.request_persistence(app)
    return True


def rename(app: App, club: Club) -> None:
    if name := _typed_name(app):
        _rename_person(app, club, name)
        show(app, store.announce(app, club, name))


def add_paired(app: App, link: Invitation, member: str) -> bool:
    """Take a club or its new link from a paired device, which has joined. False if there is no room."""
    before = app.library.store[CLUBS].get(link.id)
    if before is None and _is_full(app):
        return False
    if before and before.is_leaving:
        return True
    club = before or Club(link, member)
    club = _with_link(club, link) if link.number > club.link.number else club
    if (club := club._replace(member=member)) != before:
        store.put(app, club)
    return True


def replace_link(app: App, club: Club) -> None:
    """Move to a new secret, which only those who are sent the new link will have."""
    if own := club.own:
        link = club.link._replace(secret=new_secret(), number=min(club.link.number + 1, MOST_COUNT))
        club = _with_link(choose(app, club, Course.REPLACES), link)
        show(app, store.announce(app, store.put(app, club), own.name))
        app.model.state[Clubs].made_here = link
        app.model.tell(_("This is the new link. Send it to everyone who stays."))


def choose(app: App, club: Club, course: Course) -> Club:
    """Tell those who have the present link what this member does about it."""
    answered = club.replacement() if course is Course.STAYS else None
    earlier = (row.time + 1 for row in (club.own, club.choice(club.member), answered) if row)
    time = min(max([app.clock.now(), *earlier]), LAST_TIME)
    return store.add(app, club, LinkChoice(club.member, time, club.link.tag, course))


def leave(app: App, club: Club) -> None:
    """Take a club off this device, except for the rows that it has yet to post."""
    if (own := club.own) and store.key_of(app, club):
        club = store.announce(app, club, own.name, has_left=True)
        board, history = (
            Ledger({key: row for key, row in ledger.rows.items() if key in club.owed})
            for ledger in (club.board, store.history(app, club))
        )
        app.library.store[HISTORIES].put(club.id, history)
        store.put(app, club._replace(board=board, is_leaving=True))
    else:
        store.remove(app, club)
    show_list(app)
    app.model.tell(_("You have left {club}. Its link would let you join again.", club=club.link.name))


def _is_full(app: App) -> bool:
    return sum(not club.is_leaving for club in store.every(app)) >= MAX_CLUBS


def _has_room(app: App) -> bool:
    """Whether this device can take another club. If not, say so."""
    if is_full := _is_full(app):
        app.model.warn(_("A device can be in {limit} clubs. Leave one first.", limit=MAX_CLUBS))
    return not is_full


def _with_link(club: Club, link: Invitation) -> Club:
    if link.secret == club.link.secret:
        return club
    return club._replace(link=link, former_secrets=(*club.former_secrets, club.link.secret), checked=0)


def _typed_name(app: App) -> str:
    name = tidy_name(app.model.state[Clubs].own_name)[:MAX_NAME]
    if normalized_name(name):
        return name
    app.model.warn(_("Type your name first, so that the others know who you are."))
    return ""


def _rename_person(app: App, club: Club, name: str) -> None:
    """Give the member's person on this device the name too, since a seat's name says whose key it uses."""
    stored = app.library.store
    known = people.load(stored)
    for person, secret in stored[identity.KEYS].every().items():
        if public_key(secret) == club.member and known.find(name) != known.meant_by(person):
            people.rename(stored, known.meant_by(person), name, app.clock.now())
            return
