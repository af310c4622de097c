"""Giving the table the secret keys with which this device seals its seats' choices."""

from trinketry.app.context import App
from trinketry.app.table import Table
from trinketry.app.table_kinds import Practice
from trinketry.engine import seal
from trinketry.engine.public_key import public_key
from trinketry.storage.kinds import identity


def with_keys(app: App, table: Table) -> Table:
    """Return the table with a key for each of its own seats.

    A game that was never sealed needs none. Nor does practice, which deals on from the pool as it was.
    """
    match = table.match
    needs_keys = match.by_link or (
        (match.is_sealed or match.has_pledges) and not isinstance(table.kind, Practice)
    )
    keys = {seat: key_for(app, table, seat) for seat in table.save.mine} if needs_keys else {}
    return table if keys == table.keys else table._replace(keys=keys)


def key_for(app: App, table: Table, seat: int) -> bytes:
    """Return the key that has claimed a seat online, or else `key_to_claim`'s."""
    store, member = app.library.store, table.save.online
    claim = member.holders.get(seat) if member else None
    if claim and claim.chain:
        if secret := identity.by_public_id(store).get(claim.person):
            return secret
        if (secret := table.keys.get(seat)) and public_key(secret) == claim.person:
            person = identity.person_at(table.save, seat)  # storage was cleared while the table was open
            store[identity.KEYS].put(claim.person if store[identity.KEYS].has(person) else person, secret)
            return secret
    return key_to_claim(app, table, seat)


def key_to_claim(app: App, table: Table, seat: int) -> bytes:
    """Return the key of the seat's person, unless the seat has been played with another key here.

    Counting a game for someone else on the same device must not look like a change of device.
    """
    store = app.library.store
    own = identity.secret_of(store, identity.person_at(table.save, seat))
    return seal.last_used(table.match, seat, [own, *store[identity.KEYS].every().values()]) or own
