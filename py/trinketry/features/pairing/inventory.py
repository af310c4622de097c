"""An inventory: what one device tells a person's others that it has. Making one, and taking from one."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from trinketry import plain_json
from trinketry.app.context import App
from trinketry.engine import codec, link
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.engine.public_key import public_key
from trinketry.engine.record import SECRET_BYTES, Seat, is_name, isolated
from trinketry.features.clubs import membership, store
from trinketry.features.online import lobby
from trinketry.features.online.relaying import MAX_TABLES, warn_once
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.online.club.club import MAX_CLUBS, Invitation
from trinketry.online.membership import derived
from trinketry.storage import branches
from trinketry.storage.branches import NoRoomError
from trinketry.storage.kind import fits, like
from trinketry.storage.kinds import identity, people
from trinketry.storage.kinds.pairings import PAIRINGS, TAKEN_KEPT, Pairing
from trinketry.storage.kinds.save import Save

KEY = like("[0-9a-f]{64}")
_SHAPE = {
    "name": is_name,
    "former_keys": [KEY],
    "clubs": [{"code": str, "time": int}],
    "games": [{"code": str, "seats": [int]}],
}


class ListedClub(NamedTuple):
    code: str
    time: int  # of the member's row, which tells a club that was joined again from one that was left

    @property
    def mark(self) -> str:
        return derived("taken", f"{self.code}/{self.time}")[:12]


class ListedGame(NamedTuple):
    code: str  # an online table's invitation, with no moves or names; or the whole of a game by link
    seats: Sequence[int]

    @property
    def mark(self) -> str:
        return derived("taken", self.code)[:12]


class Inventory(NamedTuple):
    name: str
    former_keys: Sequence[str]
    clubs: Sequence[ListedClub]
    games: Sequence[ListedGame]

    def to_text(self, **more: str) -> str:
        lists = {"clubs": [c._asdict() for c in self.clubs], "games": [g._asdict() for g in self.games]}
        return json.dumps(self._asdict() | lists | more, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Inventory | None":
        data: Any = plain_json.read(text)
        if not fits(data, _SHAPE):
            return None
        clubs = [ListedClub(club["code"], club["time"]) for club in data["clubs"]]
        games = [ListedGame(game["code"], game["seats"]) for game in data["games"]]
        return cls(data["name"], data["former_keys"], clubs, games)


def of(app: App, public_id: str, pairing: Pairing) -> Inventory:
    """List a person's clubs, and the unfinished online tables at which they have a seat."""
    known, keys = people.load(app.library.store), identity.by_public_id(app.library.store)
    clubs = [
        ListedClub(club.link.code, club.own.time)
        for club in store.every(app)
        if club.member == public_id and club.own and not club.is_leaving
    ]
    games, ids = [], {public_id, *pairing.former_ids}
    for save in app.library.online_saves(app.clock.now()):
        if (ours := save.online) and ours.is_invited and not save.is_finished:
            seats = [seat for seat, claim in ours.holders.items() if claim.chain and claim.person in ids]
            if seats and (code := _bare_invitation(save.code, ours.secret, ours.maker)):
                games.append(ListedGame(code, seats))
    former = [keys[former_id].hex() for former_id in pairing.former_ids if former_id in keys]
    return Inventory(known.name(known.meant_by(pairing.person)), former, clubs, sorted(games[:MAX_TABLES]))


@lru_cache(maxsize=2 * MAX_TABLES)
def _bare_invitation(code: str, secret: str, maker: str) -> str:
    """Return an invitation that stays the same as the game goes on, or "" if the save is damaged."""
    try:
        record = codec.decode(code).unamended()
    except BadLink:
        return ""
    return codec.encode(replace(record, moves=(), seats=(Seat(),) * len(record.seats)), secret, maker)


def games_by_link(app: App, person: str) -> list[ListedGame]:
    """List a person's unfinished games by link, but for any whose moves can still be taken back here."""
    meant_by, games = people.load(app.library.store).meant_by, []
    for save in app.library.saves():
        seats = [seat for seat in save.mine if meant_by(identity.person_at(save, seat)) == meant_by(person)]
        is_settled = not (save.online or save.is_finished or save.unsent or save.guessed or save.practice)
        if seats and save.summary.by_link and is_settled:
            games.append(ListedGame(save.code, seats))
    return games[:MAX_TABLES]


def take(app: App, public_id: str, theirs: Inventory) -> None:
    """Add what another device has, unless it has been here before and was deleted."""
    stored = app.library.store
    if (pairing := stored[PAIRINGS].get(public_id)) is None:
        return
    person, former = people.load(stored).meant_by(pairing.person), set(pairing.former_ids)
    people.add_name(stored, person, theirs.name, app.clock.now())
    for key in map(bytes.fromhex, theirs.former_keys):
        if any(key) and (former_id := public_key(key)) != public_id:
            former.add(former_id)
            if former_id not in identity.by_public_id(stored):
                stored[identity.KEYS].put(identity.former_name(former_id), key)
    if (answered := pairing._replace(former_ids=tuple(sorted(former)), is_answered=True)) != pairing:
        stored[PAIRINGS].put(public_id, answered)
    taken = [c.mark for c in theirs.clubs if c.mark not in pairing.taken and _take_club(app, c, public_id)]
    taken += [g.mark for g in theirs.games if g.mark not in pairing.taken and _take_game(app, g, person)]
    note_taken(app, public_id, taken)


def note_taken(app: App, public_id: str, marks: Iterable[str]) -> None:
    """Remember what has been here. While anything is unsaved, nothing is noted, so that it can come again."""
    stored = app.library.store
    pairing = stored[PAIRINGS].get(public_id)
    if pairing and not stored.trouble and (new := [mark for mark in marks if mark not in pairing.taken]):
        stored[PAIRINGS].put(public_id, pairing._replace(taken=(*pairing.taken, *new)[-TAKEN_KEPT:]))


def _take_club(app: App, listed: ListedClub, public_id: str) -> bool:
    try:
        invitation = Invitation.from_code(link.find(listed.code))
    except BadLink:
        return False
    held, name = store.find(app, invitation.id), isolated(invitation.name)
    if held and held.member not in ("", public_id) and store.key_of(app, held):
        warn_once(app, _("Someone else is in {club} on this device, so it stays theirs here.", club=name))
        return True
    if not (is_added := membership.add_paired(app, invitation, public_id)):
        warn_once(app, _("{club} is not here: a device can be in {limit} clubs.", club=name, limit=MAX_CLUBS))
    return is_added


def _take_game(app: App, listed: ListedGame, person: str) -> bool:
    library = app.library
    try:
        match, (_record, secret, maker) = Match.open(listed.code), codec.read(listed.code)
        mine = tuple(seat for seat in match.record.people() if seat in listed.seats)
        ids = tuple(person if seat in mine else None for seat in range(len(match.seats)))
        if not secret:
            save = Save.of(match, mine, app.clock.now())
            moves = match.moves_made
            branches.add(library, match, save._replace(people=ids, seen=moves, sent=moves))
        elif len(secret) == 2 * SECRET_BYTES and not _has_table(app, match.id, secret):
            save = lobby.with_secret(app, match, secret, maker)[0].save
            library.put(save._replace(people=save.people or ids))
    except BadLink:
        return False
    except NoRoomError:
        warn_once(app, play.full_library_message())
        return False
    return True


def _has_table(app: App, game_id: str, secret: str) -> bool:
    saved = branches.saved_branches(app.library, game_id)[0]
    return any(save.online and save.online.secret == secret for save, _record in saved)
