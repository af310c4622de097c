"""A club's link, and what a device keeps of a club apart from its history."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from trinketry.engine import link
from trinketry.engine.codec import CLUB_MARK
from trinketry.engine.errors import BadLink
from trinketry.engine.payload import Reader, block, varint
from trinketry.engine.record import ID_BYTES, SECRET_BYTES, SEED_BYTES, Record, Seat, is_name
from trinketry.games import MANIFESTS
from trinketry.online.club import identities
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import (
    DAY,
    MOST_COUNT,
    NO_GAME,
    Course,
    LinkChoice,
    Member,
    Opening,
    Start,
    choice_key,
    ref,
)
from trinketry.online.membership import derived

LINK_VERSION = 1
MAX_CLUBS = 8  # on a device, as some relays allow only 20 subscriptions
MAX_TABLES = 50  # unfinished, in a club
LOBBY_LIFE = DAY  # for which a table for anyone is offered, unless it has started


class Invitation(NamedTuple):
    """What a club's link holds."""

    id: str  # it stays when the link is replaced
    secret: str
    number: int  # of links made before this one
    name: str

    @property
    def code(self) -> str:
        keys = bytes.fromhex(self.id + self.secret)
        return link.wrap(
            CLUB_MARK + bytes([LINK_VERSION]) + keys + varint(self.number) + block(self.name.encode())
        )

    @classmethod
    def from_code(cls, code: str) -> "Invitation":
        """Read a code that begins with `CLUB_MARK`. Raises BadLink."""
        reader = Reader(link.unwrap(code).removeprefix(CLUB_MARK))
        try:
            if (version := reader.byte()) != LINK_VERSION:
                raise BadLink("newer" if version > LINK_VERSION else "damaged")
            club_id, secret = reader.take(ID_BYTES).hex(), reader.take(SECRET_BYTES).hex()
            found = cls(club_id, secret, reader.varint(), reader.block().decode())
        except BadLink:
            raise
        except ValueError:
            raise BadLink("damaged") from None
        if not is_name(found.name) or found.number > MOST_COUNT:
            raise BadLink("damaged")
        return found

    @property
    def tag(self) -> str:
        """A short digest of the secret, by which a row names this link."""
        return _secret("tag", self.secret)[:8]

    @property
    def board_secret(self) -> str:
        return _secret("board", self.secret)

    @property
    def history_secret(self) -> str:
        return _secret("history", self.secret)


class Club(NamedTuple):
    link: Invitation
    member: str  # the public id of this device's member; empty on a device that only follows the club
    board: Ledger = Ledger()  # members, tables and daily results
    former_secrets: tuple[str, ...] = ()  # by which tables that were opened under older links are known
    owed: Mapping[str, int] = {}  # by key, the wait before posting each row that was made here
    checked: int = 0  # when every relay last had the whole history
    is_leaving: bool = False  # it is kept only until a relay has heard that
    joined_people: Mapping[str, str] = {}  # by pair of refs, whom their being one member joined in My record

    @property
    def id(self) -> str:
        return self.link.id

    @property
    def own(self) -> Member | None:
        return next((member for member in self.board.every(Member) if member.by == self.member), None)

    def is_present(self, member: Member) -> bool:
        return not member.has_left and member.link == self.link.tag and not self.has_moved(member)

    def choice(self, key: str) -> LinkChoice | None:
        """Return what the member with a public id has done about the present link, if anything."""
        row = self.board.rows.get(choice_key(self.link.tag, key))
        return row.entry if row and isinstance(row.entry, LinkChoice) else None

    def has_moved(self, member: Member) -> bool:
        """Whether a member has gone from the present link to another, and has not come back."""
        choice = self.choice(member.by)
        if choice is None or choice.course is Course.STAYS:
            return False
        return member.link != self.link.tag or member.time <= choice.time

    def replacement(self) -> LinkChoice | None:
        """Return the latest word that the present link is replaced, unless its maker has come back."""
        members = identities.by_joining(self.board)
        moves = (
            choice
            for choice in self.board.every(LinkChoice)
            if choice.link == self.link.tag and choice.course is Course.REPLACES
            if ref(choice.by) not in members or self.has_moved(members[ref(choice.by)])
        )
        return max(moves, key=lambda choice: (choice.time, choice), default=None)

    def stays(self, key: str) -> bool:
        """Whether a member has chosen to keep the present link since it was last replaced."""
        choice, replaced = self.choice(key), self.replacement()
        return bool(choice and replaced and choice.course is Course.STAYS and choice.time > replaced.time)

    def former_links(self) -> list[Invitation]:
        return [self.link._replace(secret=old) for old in self.former_secrets if old != self.link.secret]

    def person(self, key: str) -> str:
        """Return the ref that stands for a member, given that of any of their keys."""
        return identities.aliases(self.board).get(key, key)

    @property
    def own_person(self) -> str:
        return self.person(ref(self.member))

    def everyone(self) -> dict[str, Member]:
        """Return all who have ever joined, by `person`, the earliest first. Each has their latest row."""
        found, aliases = dict[str, Member](), identities.aliases(self.board)
        for key, member in identities.by_joining(self.board).items():
            person = aliases.get(key, key)
            found[person] = max(found.get(person, member), member, key=lambda row: (row.time, row))
        return found

    def members(self) -> dict[str, Member]:
        """Return those who have the present link and have not left."""
        return {key: member for key, member in self.everyone().items() if self.is_present(member)}

    def table_secret(self, game_id: str) -> str:
        return _secret("table", f"{self.link.secret}/{game_id}")

    def has_table(self, game_id: str, secret: str) -> bool:
        """Whether an online table was opened in this club, however long ago."""
        return any(
            _secret("table", f"{s}/{game_id}") == secret for s in (self.link.secret, *self.former_secrets)
        )

    def started(self) -> set[str]:
        return {start.id for start in self.board.every(Start)}

    def tables(self, now: int) -> list[Opening]:
        """Return the tables that are not stale, the latest first. Only the history says which have ended.

        Of the next games after one game, the earliest stands, unless another has started.
        """
        started, found = self.started(), dict[str, Opening]()
        for table in sorted(self.board.every(Opening), key=lambda t: (t.id not in started, t.time, t)):
            is_fresh = table.id in started or table.invited or now - table.time < LOBBY_LIFE
            if table.link == self.link.tag and is_fresh:
                found.setdefault(table.id if table.after == NO_GAME else f"after {table.after}", table)
        return sorted(found.values(), key=lambda table: (-table.time, table.id))

    def next_game(self, game_id: str, now: int) -> Opening | None:
        return next((table for table in self.tables(now) if table.after == game_id), None)

    def is_invited(self, table: Opening) -> bool:
        return bool(self.member) and (not table.invited or self.own_person in map(self.person, table.invited))

    def record_of(self, table: Opening) -> Record:
        """Return a table's game before any move. Every member derives the same. Raises BadLink."""
        boxes = MANIFESTS[table.game].built_in_boxes.values()
        if (game := next((game for game in boxes if game.box.number == table.box), None)) is None:
            raise BadLink("newer")
        everyone = self.everyone()
        people = [*map(self.person, table.invited), *[""] * (table.players - len(table.invited))]
        seats = tuple(Seat(name=everyone[person].name if person in everyone else "") for person in people)
        seed = int(_secret("seed", self.table_secret(table.id))[: 2 * SEED_BYTES], 16)
        return Record(game, seats, seed=seed, id=table.id, by_link=True)


@lru_cache(maxsize=512)
def _secret(purpose: str, text: str) -> str:
    return derived(f"club-{purpose}", text)[: 2 * SECRET_BYTES]
