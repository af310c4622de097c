"""Giving the table the secret keys with which this device seals its seats' choices."""

from trinketry.app.context import App
from trinketry.app.table import Table
from trinketry.app.table_kinds import Practice
from trinketry.engine import seal
from trinketry.storage.kinds import identity


def with_keys(app: App, table: Table) -> Table:
    """Return the table with a key for each of its own seats.

    A game that was never sealed needs none. Nor does practice, which deals on from the pool as it was.
    """
    match = table.match
    needs_keys = match.by_link or (
        (match.is_sealed or match.has_pledges) and not isinstance(table.kind, Practice)
    )
    keys = {seat: _key_for(app, table, seat) for seat in table.save.mine} if needs_keys else {}
    return table if keys == table.keys else table._replace(keys=keys)


def _key_for(app: App, table: Table, seat: int) -> bytes:
    """Return the key of the seat's person, unless the seat has been played by link with another key here.

    Counting a game for someone else on the same device must not look like a change of device.
    """
    store = app.library.store
    own = identity.secret_at(store, table.save, seat)
    if table.policy.uses_relays:  # its claim commits to the person's key
        return own
    return seal.last_used(table.match, seat, [own, *store[identity.KEYS].every().values()]) or own
