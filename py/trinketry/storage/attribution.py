"""Deciding who is in each seat of a game, and so whose record it counts for."""

from collections.abc import Mapping
from typing import NamedTuple

from trinketry.engine.match import Match
from trinketry.engine.record import Seat, normalized_name
from trinketry.storage.collection import Storage
from trinketry.storage.credit import credited_seats
from trinketry.storage.kinds import people
from trinketry.storage.kinds.people import OWNER, Company, Ids, People
from trinketry.storage.kinds.save import Save

PUBLIC_ID_DIGITS = 64


def with_local_people(store: Storage, save: Save, *, is_typed_here: bool = False) -> Save:
    """Return a save that says who plays each of this device's seats. Anyone new becomes known.

    A name that a friend typed for my seat is only a label, so it makes no new person.
    """
    seats, own = save.summary.seats, (*save.mine, *save.ceded)
    ids = list(save.people or [None] * len(seats))
    if save.summary.by_link and not save.online:  # a seat may have been a wrong guess
        ids = [key if number in own else None for number, key in enumerate(ids)]
    is_alone = len(save.mine) == 1
    undecided = [n for n in save.mine if ids[n] is None and (is_alone or normalized_name(seats[n].name))]
    if not undecided:
        return save._replace(people=_stored(ids))
    known = people.load(store)
    is_label = is_alone and save.summary.by_link and not (is_typed_here or save.online)
    # An exact spelling gets its person first, so that "Mum" and "mum" do not swap.
    for number in sorted(
        undecided, key=lambda n: all(p.name != seats[n].name for p in known.entries.values())
    ):
        name = seats[number].name
        found = _find_local(known, name, ids, may_be_remote=not save.summary.by_link)
        if found is None:
            found = OWNER if is_label or not normalized_name(name) else people.new_person_id()
        ids[number] = found
    local = tuple(key if number in undecided else None for number, key in enumerate(ids))
    people.meet(store, [Company(seats, save.mine, local, save.started)])
    first = ids[save.mine[0]]
    if first and first not in known.entries and _awaits_a_name(known):
        people.join(store, OWNER, first, save.started)
    return save._replace(people=_stored(ids))


def local_person(store: Storage, name: str, now: int) -> str:
    """Return whom a name typed on this device means, as it would at an online table. They become known."""
    known = people.load(store)
    if (found := _find_local(known, name, [], may_be_remote=False)) is None:
        found = people.new_person_id()
        people.meet(store, [Company((Seat(name=name),), (0,), (found,), now)])
        if _awaits_a_name(known):
            people.join(store, OWNER, found, now)
    return found


class Credit(NamedTuple):
    """Whom each seat of a finished game counts for."""

    seats: tuple[Seat, ...]
    mine: tuple[int, ...]
    public_ids: Mapping[int, str] = {}  # by seat, at an online table


def credit(save: Save, match: Match) -> Credit:
    """Return whom each seat counts for, and which count for this device. Only a sealed game can tell."""
    if not match.is_sealed:
        return Credit(match.seats, save.mine)
    member = save.online
    seats, public_ids = credited_seats(match, member, save.stand_ins)
    own = (
        [n for n, person in public_ids.items() if member.is_own(person)] if member else save.mine + save.ceded
    )
    return Credit(seats, tuple(sorted(n for n in own if not seats[n].is_bot)), public_ids)


def everyone_at(store: Storage, save: Save, credited: Credit) -> Ids:
    """Return who was in every seat, for a result. A friend with no public id is found by name.

    That is never the owner of this device, nor someone in another seat. A save with no ids gives none.
    """
    is_local = not save.summary.by_link
    ids = [key if is_local or number in credited.mine else None for number, key in enumerate(save.people)]
    for number, seat in enumerate(credited.seats if ids else ()):
        if ids[number] is not None or seat.is_bot or number in credited.mine:
            continue
        public_id = credited.public_ids.get(number, "")
        if len(public_id) == PUBLIC_ID_DIGITS and public_id not in ids:  # else a guest on a friend's device
            ids[number] = _with_public_id(store, public_id, seat.name, ids)
        elif normalized_name(seat.name):
            ids[number] = _find_remote(people.load(store), seat.name, ids) or people.new_person_id()
    return tuple(ids)


def _with_public_id(store: Storage, public_id: str, name: str, ids: list[str | None]) -> str | None:
    """Return a friend's id, unless they are new and unnamed. Someone known only by this name gains the id."""
    known = people.load(store)
    if public_id in known.entries:
        return public_id
    excluded = [*ids, *(key for key in known.entries if len(key) == PUBLIC_ID_DIGITS)]
    found = _find_remote(known, name, excluded)
    if found and (known.entries[found].is_remote or found == normalized_name(name)):
        people.add_id(store, found, public_id)
    return public_id if normalized_name(name) else None


def _stored(ids: list[str | None]) -> Ids:
    return tuple(ids) if any(key is not None for key in ids) else ()


def _find_local(known: People, name: str, ids: list[str | None], *, may_be_remote: bool) -> str | None:
    seated = {known.meant_by(key) for key in ids if key is not None}
    found = known.find(name, lambda key: key not in seated and not known.entries[key].is_remote)
    return known.find(name, lambda key: key not in seated) if found is None and may_be_remote else found


def _find_remote(known: People, name: str, ids: list[str | None]) -> str | None:
    excluded = {known.owner, *(known.meant_by(key) for key in ids if key is not None)}
    found = known.find(name, lambda key: key not in excluded and known.entries[key].is_remote)
    return found or known.find(name, lambda key: key not in excluded)


def _awaits_a_name(known: People) -> bool:
    """Whether nobody has yet played here under a name, so that the first to do so is taken for the owner."""
    owner = known.entries.get(OWNER)
    has_been_edited = owner is not None and bool(owner.name or owner.same_as)
    return not has_been_edited and not any(p.name and not p.is_remote for p in known.entries.values())
