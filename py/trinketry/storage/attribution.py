"""Deciding who is in each seat of a game, and so whose record it counts for."""

from trinketry.engine.record import normalized_name
from trinketry.storage.collection import Storage
from trinketry.storage.kinds import people
from trinketry.storage.kinds.people import OWNER, Company, Ids, People
from trinketry.storage.kinds.save import Save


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
        ids[number] = (
            found
            if found is not None
            else OWNER
            if is_label or not normalized_name(name)
            else people.new_person_id()
        )
    local = tuple(key if number in undecided else None for number, key in enumerate(ids))
    people.meet(store, [Company(seats, save.mine, local, save.started)])
    first = ids[save.mine[0]]
    if first and first not in known.entries and _awaits_a_name(known):
        people.join(store, OWNER, first, save.started)
    return save._replace(people=_stored(ids))


def everyone_at(store: Storage, save: Save) -> Ids:
    """Return who was in every seat, for a result. A friend by link has no id, so is found by name.

    That is never the owner of this device, nor someone in another seat. A save with no ids gives none.
    """
    ids, known = list(save.people), people.load(store)
    for number, seat in enumerate(save.summary.seats if ids else ()):
        if ids[number] is None and not seat.is_bot and number not in save.mine and normalized_name(seat.name):
            ids[number] = _find_remote(known, seat.name, ids) or people.new_person_id()
    return tuple(ids)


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
