"""Saying that two members are one person: one who has lost their storage, or has paired their devices."""

from trinketry.app.context import App
from trinketry.features.clubs import store
from trinketry.online.club.club import Club
from trinketry.online.club.rows import LAST_TIME, Identity, ref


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
