"""The players whom this device knows. A person is a name, whatever its case and spacing."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from trinketry.i18n import N_, _
from trinketry.match.record import Seat, looks
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Export, Kind
from trinketry.storage.shapes import fits, is_name, is_text

COLOURS = 5
MAX_PEOPLE = 1000
OWNER = ""  # whoever has the device to themselves, and gives no name

_SHAPE = {"name": is_name, "colour": int, "changed": int, "same_as": is_text, "is_forgotten": bool}


class Person(NamedTuple):
    name: str
    colour: int
    changed: int = 0  # when they were last edited, if ever
    same_as: str = ""  # the key of the person whom this name now means
    is_forgotten: bool = False


class People(NamedTuple):
    """By key, which is how a name looks."""

    entries: Mapping[str, Person] = {}
    chosen: tuple[str, int] | None = None  # whose record was last asked for, and when

    def meant_by(self, key: str) -> str:
        """Two devices may each have renamed one name to the other, so a circle ends at its least key."""
        trail = [key]
        while (person := self.entries.get(trail[-1])) and person.same_as and person.same_as in self.entries:
            if person.same_as in trail:
                return min(trail[trail.index(person.same_as) :])
            trail.append(person.same_as)
        return trail[-1]

    def known(self) -> dict[str, Person]:
        return {
            key: person
            for key, person in self.entries.items()
            if not person.is_forgotten and (not person.same_as or self.meant_by(key) == key)
        }

    def at(self, seats: Iterable[Seat], mine: tuple[int, ...]) -> list[str | None]:
        """Who is in each seat. A bot is nobody, as is a guest with no name, or someone's second seat."""
        found: list[str | None] = []
        for number, seat in enumerate(seats):
            key = _key_of(number, seat, mine)
            key = key if key is None else self.meant_by(key)
            is_known = key is not None and key in self.entries and not self.entries[key].is_forgotten
            found.append(key if is_known and key not in found else None)
        return found

    def renamed(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The seats of a table on this device, with each person under the name that they have now."""
        keys = self.at(seats, tuple(number for number, seat in enumerate(seats) if not seat.is_bot))
        return tuple(
            seat._replace(name=self.entries[key].name) if key and self.entries[key].changed else seat
            for seat, key in zip(seats, keys, strict=True)
        )

    def colours(self, seats: tuple[Seat, ...], mine: tuple[int, ...]) -> list[int]:
        """Each person's own, unless an earlier seat has it. Others keep their seat's, if that is free."""
        taken: dict[int, int] = {}
        for number, key in enumerate(self.at(seats, mine)):
            if key is not None and self.entries[key].colour not in taken.values():
                taken[number] = self.entries[key].colour
        for number in range(len(seats)):
            if number not in taken.values():
                taken.setdefault(number, number)
        free = (colour for colour in range(COLOURS) if colour not in taken.values())
        return [taken[number] if number in taken else next(free) for number in range(len(seats))]


def _key_of(number: int, seat: Seat, mine: tuple[int, ...]) -> str | None:
    if seat.is_bot:
        return None
    return looks(seat.name) or (OWNER if mine == (number,) else None)


def _read(_id: str, data: dict[str, Any]) -> People:
    """Parse the stored people, dropping invalid entries."""
    entries = {
        key: Person(*(entry[field] for field in _SHAPE))
        for key, entry in data["people"].items()
        if fits(entry, _SHAPE) and entry["colour"] < COLOURS and key == looks(entry["name"])
    }
    chosen = data.get("chosen", {})
    has_chosen = fits(chosen, {"key": is_text, "when": int})
    return People(entries, (chosen["key"], chosen["when"]) if has_chosen else None)


def _write(people: People) -> dict[str, Any]:
    data: dict[str, Any] = {"people": {key: person._asdict() for key, person in people.entries.items()}}
    return data | ({"chosen": {"key": people.chosen[0], "when": people.chosen[1]}} if people.chosen else {})


def _merge(ours: People, theirs: People) -> People:
    """The later edit of each person stands. Who this device's owner is, no other device can say."""
    known = ours.entries
    later = {k: p for k, p in theirs.entries.items() if k in known and k and p.changed > known[k].changed}
    # Sorted, because a program that rewrites the file may reorder its keys.
    new = [(key, person) for key, person in sorted(theirs.entries.items()) if key not in known]
    return ours._replace(entries={**known, **later, **dict(new[: max(MAX_PEOPLE - len(known), 0)])})


PEOPLE: Kind[People] = Kind(
    "people",
    N_("people"),
    _read,
    _write,
    is_single=True,
    optional=("chosen",),
    merge=_merge,
    export=Export(
        "people",
        lambda _n: _("the list of people"),
        prepare=lambda _store, people: people._replace(chosen=None),
        read=lambda data: _merge(People(), PEOPLE.from_json("", data)),
    ),
)


def load(store: Storage) -> People:
    return store[PEOPLE].get() or People()


def _save(store: Storage, changes: Mapping[str, Person]) -> None:
    if changes:
        people = load(store)
        store[PEOPLE].put("", people._replace(entries={**people.entries, **changes}))


def choose(store: Storage, key: str, now: int) -> None:
    """Note whose record was asked for."""
    store[PEOPLE].put("", load(store)._replace(chosen=(key, now)))


def chosen_since(store: Storage, when: int) -> str | None:
    chosen = load(store).chosen
    return chosen[0] if chosen and chosen[1] >= when else None


def meet(store: Storage, tables: Iterable[tuple[tuple[Seat, ...], tuple[int, ...], int]]) -> None:
    """Get to know the people at some tables: each is its seats, those played here, and when it began."""
    before = load(store).entries
    entries = dict(before)
    for seats, mine, when in tables:
        for number, seat in enumerate(seats):
            if (key := _key_of(number, seat, mine)) is None:
                continue
            if key not in entries and len(entries) < MAX_PEOPLE:
                name = " ".join(seat.name.split()) if key else ""
                entries[key] = Person(name, _least_used(People(entries), number) if key else 0)
            person = entries.get(key := People(entries).meant_by(key))
            if person and person.is_forgotten and when > person.changed:
                entries[key] = person._replace(is_forgotten=False, changed=when)
    _save(store, {key: person for key, person in entries.items() if person != before.get(key)})


def _least_used(people: People, seat: int) -> int:
    """Of equals, the seat's own, so that a first game looks as it did in Set up."""
    used = [person.colour for key, person in people.known().items() if key != OWNER]
    return min(range(COLOURS), key=lambda colour: (used.count(colour), colour != seat))


def change(store: Storage, key: str, now: int, **fields: Any) -> None:
    if person := load(store).entries.get(key):
        _save(store, {key: person._replace(changed=now, **fields)})


def rename(store: Storage, key: str, name: str, now: int) -> str:
    """Games under the old name count for the new one, which may be someone's already. Returns its key."""
    people, new_key = load(store), looks(name)
    if (old := people.entries.get(key)) is None:
        return key
    is_someone_else = new_key in people.entries and people.meant_by(new_key) != key
    new_key = people.meant_by(new_key) if is_someone_else else new_key
    new = people.entries[new_key] if is_someone_else else Person(name, old.colour)
    moved = old._replace(same_as=new_key, changed=now)
    _save(store, {key: moved} | {new_key: new._replace(changed=now, is_forgotten=False)})
    return new_key
