"""Saying that two members are one person: one who has lost their storage, or has paired their devices."""

from collections.abc import Iterable

from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.screens import Screen
from trinketry.features.clubs import store
from trinketry.features.online.messages import Answer, AskForSeat
from trinketry.features.online.state import Lobby
from trinketry.online.club.club import Club
from trinketry.online.club.identities import IdentityClaim, aliases, by_joining, claims
from trinketry.online.club.rows import LAST_TIME, Identity, ref
from trinketry.online.seats import Ask
from trinketry.storage.kinds import people
from trinketry.storage.kinds.save import Save


def say(app: App, club: Club, newcomer: str, former: str, *, is_same: bool) -> Club:
    """Add this member's claim or answer, later than all that has been said of the two."""
    said = (row.time + 1 for row in club.board.every(Identity) if row[1:3] == (newcomer, former))
    time = min(max([app.clock.now(), *said]), LAST_TIME)
    return store.add(app, club, Identity(club.member, newcomer, former, time, is_same))


def change_key(app: App, club: Club, member: str) -> None:
    """Go on as the same member under a paired device's key. The former key confirms that itself."""
    before, club = club, store.put(app, store.latest(app, club)._replace(member=member))
    if before.own:
        pair = ref(member), ref(before.member)
        club = store.announce(app, club, (club.own or before.own).name)
        club = say(app, club, *pair, is_same=True)
        say(app, club._replace(member=before.member), *pair, is_same=True)


def open_claims(club: Club) -> list[IdentityClaim]:
    return [c for c in claims(club.board) if club.person(c.newcomer) != club.person(c.former)]


def _holder(club: Club, save: Save, seat: int) -> str:
    """Return the member who holds a seat, as `Club.person` gives them, or "" if no person does."""
    claim = save.online.holders.get(seat) if save.online else None
    return club.person(ref(claim.person)) if claim and claim.chain else ""


def _is_about(claim: IdentityClaim, club: Club, save: Save, ask: Ask) -> bool:
    return claim.newcomer == ref(ask.person) and club.person(claim.former) == _holder(club, save, ask.seat)


def claims_behind(clubs: Iterable[Club], save: Save, ask: Ask) -> list[tuple[Club, IdentityClaim]]:
    """Return the unanswered claims in which whoever asks for a seat says that they are its holder."""
    return [
        (club, claim)
        for club in clubs
        for claim in open_claims(club)
        if club.own and not club.is_leaving and claim.answer is None and _is_about(claim, club, save, ask)
    ]


def confirm_with_seat(app: App, save: Save, ask: Ask) -> None:
    for club, claim in claims_behind(store.every(app), save, ask):
        say(app, club, claim.newcomer, claim.former, is_same=True)


def return_seat(app: App) -> None:
    """At the table in view, agree to an ask from someone whom this member has confirmed as the holder."""
    table = app.model.table if app.model.route.screen is Screen.GAME and not app.model.dialog else None
    if not (table and (save := table.save).online) or save.is_finished:
        return
    for ask in save.online.questions():
        if ask.seat not in save.mine and any(
            claim.answer and claim.answer.by == club.member and _is_about(claim, club, save, ask)
            for club in store.every(app)
            for claim in claims(club.board)
            if claim.is_confirmed
        ):
            router.send(app, Answer(1, ask.seat, ask.person))
            return


def former_seat(clubs: Iterable[Club], save: Save) -> tuple[Club, int] | None:
    """Return a seat that is held by an earlier key of this member's, or by one that they say is theirs."""
    for club in clubs:
        own = (c for c in open_claims(club) if c.newcomer == ref(club.member) and c.answer is None)
        selves = {club.own_person, *(club.person(claim.former) for claim in own)} if club.own else set()
        for seat in range(len(save.summary.seats)):
            if _holder(club, save, seat) in selves:
                return club, seat
    return None


def ask_for_former_seat(app: App, save: Save) -> None:
    """Ask under the member's name, which decides the key that signs the ask."""
    if (found := former_seat(store.every(app), save)) and (own := found[0].own):
        app.model.state[Lobby].guest_name = own.name
        router.send(app, AskForSeat(found[1]))


def join_people(app: App, club: Club) -> Club:
    """Make one member's keys one person in My record, and separate them if the club does.

    Each pair is joined only once, so that separating them in My record lasts.
    """
    if not ((first_keys := aliases(club.board)) or club.joined_people) or club.is_leaving:
        return club
    stored, now, joined = app.library.store, app.clock.now(), dict[str, str]()
    for pair, key in club.joined_people.items():
        if len(set(map(club.person, pair.split()))) == 1:
            joined[pair] = key
        elif key:
            people.change(stored, key, now, same_as="")
    earliest = dict[str, str]()  # by member, the first of their public ids that My record has
    for key, member in by_joining(club.board).items():
        known = people.load(stored)
        if not (key in first_keys or key in first_keys.values()) or member.by not in known.entries:
            continue
        first = earliest.setdefault(club.person(key), member.by)
        if first == member.by or (pair := " ".join(sorted([ref(first), key]))) in joined:
            continue
        both = {known.meant_by(first), known.meant_by(member.by)}
        joined[pair] = ""
        if len(both) == 2 and both <= known.known().keys() - {known.owner}:
            [joined[pair]] = both - {people.join(stored, member.by, first, now)}
    if joined == club.joined_people:
        return club
    return store.put(app, store.latest(app, club)._replace(joined_people=joined))
