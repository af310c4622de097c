"""The people whom this device knows. A person is an id, and a name is only their label."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from trinketry.engine.record import MAX_NAME, Seat, is_name, normalized_name
from trinketry.i18n import N_, _
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Export, Kind, fits, is_text

COLOURS = 5
MAX_PEOPLE = 1000
FORMER_NAMES_KEPT = 5
OWNER = ""  # the id of whoever has this device; in an export, of whoever has the device that made it

Ids = tuple[str | None, ...]
"""The person in each seat. A bot is None, as is a guest with no name."""

_SHAPE = {
    "name": is_name,
    "colour": int,
    "changed": int,
    "same_as": is_text,
    "is_forgotten": bool,
    "is_remote": bool,
    "former_names": [is_name],
}
_PUNCTUATION = str.maketrans("‘’ʼ`´‐‑–—ı", "'''''----i")


class Person(NamedTuple):
    name: str
    colour: int
    changed: int = 0  # when they were last edited, if ever
    same_as: str = ""  # the id of the person with whom they have been joined
    is_forgotten: bool = False
    is_remote: bool = False  # first met playing on another device
    former_names: tuple[str, ...] = ()


def new_person_id() -> str:
    return os.urandom(8).hex()


def name_key(name: str) -> str:
    """Return what two typings of one name share, whatever a keyboard does to case and punctuation."""
    return normalized_name(name.translate(_PUNCTUATION)).replace("i\u0307", "i")


def ids_by_name(seats: Sequence[Seat], mine: tuple[int, ...]) -> Ids:
    """Return the ids in a game that was stored with none. Until `people` version 2, a name was its own id."""
    unnamed = (OWNER if mine == (number,) else None for number in range(len(seats)))
    return tuple(
        None if seat.is_bot else normalized_name(seat.name) or owner
        for seat, owner in zip(seats, unnamed, strict=True)
    )


class People(NamedTuple):
    entries: Mapping[str, Person] = {}  # by id
    chosen: tuple[str, int] | None = None  # whose record was last asked for, and when
    owner_id: str = ""  # what other devices call OWNER; made at the first export

    def meant_by(self, key: str) -> str:
        """Follow `same_as` to its end. Two devices can make a circle, which ends at its least id."""
        trail = [key]
        while (person := self.entries.get(trail[-1])) and person.same_as and person.same_as in self.entries:
            if person.same_as in trail:
                return min(trail[trail.index(person.same_as) :])
            trail.append(person.same_as)
        return trail[-1]

    @property
    def owner(self) -> str:
        return self.meant_by(OWNER)

    def known(self) -> dict[str, Person]:
        """Return everyone who is shown: not forgotten, and not joined to someone else."""
        return {
            key: person
            for key, person in self.entries.items()
            if not person.is_forgotten and (not person.same_as or self.meant_by(key) == key)
        }

    def name(self, key: str) -> str:
        return self.entries[key].name if key in self.entries else ""

    def namesakes(self, key: str) -> list[str]:
        """Return those with this person's name, this one included, in the order that they were met."""
        wanted = name_key(self.name(key))
        return [other for other, person in self.known().items() if name_key(person.name) == wanted]

    def label(self, key: str) -> str:
        """Return a person's name, numbered if someone met earlier has it too."""
        name, namesakes = self.name(key), self.namesakes(key)
        if not name or key not in namesakes[1:]:
            return name
        number = f" ({namesakes.index(key) + 1})"
        return name[: MAX_NAME - len(number)] + number

    def find(self, name: str, allows: Callable[[str], bool] = lambda _key: True) -> str | None:
        """Return the person whom a typed name means: the closest match, and of equals the first met."""
        wanted = name_key(name)
        matches: list[tuple[tuple[bool, int, int], str]] = []
        is_numbered = bool(re.search(r" \(\d+\)$", name))
        for key, person in self.entries.items() if wanted else ():
            tests = (
                is_numbered and self.label(key) == name,
                person.name == name,
                name_key(person.name) == wanted,
                wanted in map(name_key, person.former_names),
            )
            if any(tests) and allows(meant := self.meant_by(key)):
                matches.append(((self.entries[meant].is_forgotten, tests.index(True), len(matches)), meant))
        return min(matches)[1] if matches else None

    def found(self, seats: Sequence[Seat]) -> Ids:
        """Return whom the names at a table on this device mean. Nobody takes two seats."""
        ids: list[str | None] = []
        persons = [seat for seat in seats if not seat.is_bot]
        for seat in seats:
            is_owner = persons == [seat] and not normalized_name(seat.name)
            key = None if seat.is_bot else self.find(seat.name, lambda key: key not in ids)
            ids.append(OWNER if is_owner else key)
        return tuple(ids)

    def at(self, seats: Sequence[Seat], mine: tuple[int, ...], ids: Ids) -> list[str | None]:
        """Return who is shown in each seat of a game. Someone in two seats counts in one, mine if any."""
        found: list[str | None] = [None] * len(seats)
        given = ids or ids_by_name(seats, mine)
        for number in sorted(range(len(seats)), key=lambda number: number not in mine):
            key = None if seats[number].is_bot else given[number]
            if key and key not in self.entries and not ids:
                key = self.find(seats[number].name)
            if key is not None and (key := self.meant_by(key)) in self.entries:
                found[number] = None if self.entries[key].is_forgotten or key in found else key
        return found

    def renamed(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """Return the seats of a table on this device, with each person under the name that they have now."""
        return tuple(
            seat._replace(name=self.label(key)) if key and self.entries[key].changed else seat
            for seat, key in zip(seats, self.found(seats), strict=True)
        )

    def colours(self, seats: tuple[Seat, ...], mine: tuple[int, ...], ids: Ids = ()) -> list[int]:
        """Give each person their colour, unless an earlier seat has it. Others keep their seat's if free."""
        taken: dict[int, int] = {}
        for number, key in enumerate(self.at(seats, mine, ids or self.found(seats))):
            if key is not None and self.entries[key].colour not in taken.values():
                taken[number] = self.entries[key].colour
        for number in range(len(seats)):
            if number not in taken.values():
                taken.setdefault(number, number)
        free = (colour for colour in range(COLOURS) if colour not in taken.values())
        return [taken[number] if number in taken else next(free) for number in range(len(seats))]


def _read(_id: str, data: dict[str, Any]) -> People:
    """Parse the stored people, dropping invalid entries."""
    entries = {}
    for key, given in data["people"].items():
        entry: dict[str, Any] = (
            {"is_remote": False, "former_names": []} | given if isinstance(given, dict) else {}
        )
        if fits(entry, _SHAPE) and entry["colour"] < COLOURS and is_text(key):
            person = Person._make(entry[field] for field in Person._fields)
            entries[key] = person._replace(former_names=tuple(person.former_names))
    chosen, owner_id = data.get("chosen", {}), data.get("owner_id", "")
    has_chosen = fits(chosen, {"key": is_text, "when": int})
    return People(
        entries,
        (chosen["key"], chosen["when"]) if has_chosen else None,
        owner_id if is_name(owner_id) else "",
    )


def _write(people: People) -> dict[str, Any]:
    data: dict[str, Any] = {"people": {key: person._asdict() for key, person in people.entries.items()}}
    data |= {"owner_id": people.owner_id} if people.owner_id else {}
    return data | ({"chosen": {"key": people.chosen[0], "when": people.chosen[1]}} if people.chosen else {})


def _merge(ours: People, theirs: People) -> People:
    """Merge two lists of people. Each person's later edit wins, but the owner's entry stays ours."""
    known = ours.entries
    later = {k: p for k, p in theirs.entries.items() if k in known and k and p.changed > known[k].changed}
    # Sorted, because a program that rewrites the file may reorder its keys.
    new = sorted((person.name, key, person) for key, person in theirs.entries.items() if key not in known)
    added = {key: person for _name, key, person in new[: max(MAX_PEOPLE - len(known), 0)]}
    return People({**known, **later, **added}, ours.chosen, ours.owner_id or theirs.owner_id)


def _with_ids(people: People, here: Callable[[str], str]) -> People:
    entries = {here(k): p._replace(same_as=p.same_as and here(p.same_as)) for k, p in people.entries.items()}
    return _merge(People(), People(entries))


PEOPLE = Kind[People](
    "people",
    N_("people"),
    _read,
    _write,
    version=2,
    is_single=True,
    optional=("chosen", "owner_id"),
    merge=_merge,
    export=Export(
        "people",
        lambda _n: _("the list of people"),
        prepare=lambda _store, people: People(people.entries),
        with_ids=_with_ids,
    ),
)


def load(store: Storage) -> People:
    return store[PEOPLE].get() or People()


def _save(store: Storage, changes: Mapping[str, Person]) -> None:
    if changes:
        people = load(store)
        store[PEOPLE].put("", people._replace(entries={**people.entries, **changes}))


def owner_id(store: Storage) -> str:
    """Return the id by which other devices know this one's owner, making it if there is none."""
    if not (people := load(store)).owner_id:
        store[PEOPLE].put("", people := people._replace(owner_id=new_person_id()))
    return people.owner_id


def choose(store: Storage, key: str, now: int) -> None:
    """Note whose record was asked for."""
    store[PEOPLE].put("", load(store)._replace(chosen=(key, now)))


def chosen_since(store: Storage, when: int) -> str | None:
    chosen = load(store).chosen
    return chosen[0] if chosen and chosen[1] >= when else None


class Company(NamedTuple):
    """Who was at one table."""

    seats: tuple[Seat, ...]
    mine: tuple[int, ...]
    ids: Ids  # empty if the game was stored with none
    started: int = 0


def meet(store: Storage, tables: Iterable[Company]) -> None:
    """Add the people at some tables who are not yet known, and remember any who had been forgotten."""
    before = load(store).entries
    people = People(entries := dict(before))
    for seats, mine, ids, started in tables:
        for number, given in enumerate(ids or ids_by_name(seats, mine)):
            name = (
                " ".join(seats[number].name.split()) if given and normalized_name(seats[number].name) else ""
            )
            key = given if ids or given in entries else people.find(name) or given
            if key is None:
                continue
            if key not in entries and len(entries) < MAX_PEOPLE:
                colour = _least_used(people, number) if key else 0
                entries[key] = Person(name, colour, is_remote=bool(ids) and number not in mine)
            person = entries.get(key := people.meant_by(key))
            if person and person.is_forgotten and started > person.changed:
                entries[key] = person._replace(is_forgotten=False, changed=started)
    _save(store, {key: person for key, person in entries.items() if person != before.get(key)})


def add_id(store: Storage, key: str, public_id: str) -> None:
    """Note the public id of someone who was known only by name."""
    people = load(store)
    _save(store, {public_id: people.entries[key]._replace(same_as=key, changed=0)})


def _least_used(people: People, seat: int) -> int:
    """Return the colour that fewest people have; of equals the seat's own, which Set up has shown."""
    used = [person.colour for person in people.known().values() if person.name]
    return min(range(COLOURS), key=lambda colour: (used.count(colour), colour != seat))


def change(store: Storage, key: str, now: int, **fields: Any) -> None:
    if person := load(store).entries.get(key, Person("", 0) if key == OWNER else None):
        _save(store, {key: person._replace(changed=now, **fields)})


def rename(store: Storage, key: str, name: str, now: int) -> None:
    """Give a person a new name. Typing an earlier one still finds them."""
    person = load(store).entries.get(key, Person("", 0))
    former = [old for old in (*person.former_names, person.name) if old and name_key(old) != name_key(name)]
    change(store, key, now, name=name, former_names=tuple(former[-FORMER_NAMES_KEPT:]))


def add_name(store: Storage, key: str, name: str, now: int) -> None:
    """Let a name find this person, unless it finds someone who plays here. With no name, they take it."""
    people = load(store)
    if not people.name(key):
        if name:
            rename(store, key, name, now)
    elif name and people.find(name, lambda other: not people.entries[other].is_remote) is None:
        change(store, key, now, former_names=(*people.entries[key].former_names, name)[-FORMER_NAMES_KEPT:])


def join(store: Storage, key: str, other: str, now: int) -> str:
    """Count two people as one, under the other's name if any. Returns the id that stands for both."""
    people = load(store)
    key, other = people.meant_by(key), people.meant_by(other)
    if other == OWNER or (key != OWNER and not people.name(other)):  # `same_as` cannot hold OWNER
        key, other = other, key
    if key != other and other in people.entries:
        name = people.name(key if key == OWNER else other) or people.name(other) or people.name(key)
        is_remote = all(k in people.entries and people.entries[k].is_remote for k in (key, other))
        change(store, key, now, same_as=other)
        change(store, other, now, name=name, is_forgotten=False, is_remote=is_remote)
    return other
