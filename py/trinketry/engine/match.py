"""A game in play: its record, and every position that the record leads through."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

from trinketry.engine import codec
from trinketry.engine.chain import CHAIN_LENGTH, ChainValue, chain_of, stirred
from trinketry.engine.dealer import deal
from trinketry.engine.errors import BadLink, BadSealError, IllegalMove
from trinketry.engine.protocol import CHANCE, Event, Game, Orders, State
from trinketry.engine.record import (
    MAX_MOVES,
    Played,
    Purpose,
    Record,
    Seat,
    Setting,
    check_players,
    new_id,
    new_secret,
    new_seed,
)
from trinketry.games import GAMES, MANIFESTS


class Frame(NamedTuple):
    """One step and the position after it. Frames are shared, so copy the state before changing it."""

    actor: int
    step: int
    had_choice: bool
    events: list[Event]
    state: State
    moves: int  # how many moves have been made, this one included
    dealt: Mapping[str, int]  # how many steps each source of chance has given
    pool: str  # what the dealer draws from after this step
    stir: ChainValue | None = None  # the value that this move stirred into the pool
    is_keyless: bool = False  # a person's choice in a sealed game, made with no key


class Match:
    """Seats count from 0, and moves are texts such as "place b2". Chance has always been dealt already."""

    def __init__(self, record: Record) -> None:
        self._record = replace(record, moves=(), orders={})  # orders belong to the last position
        start = record.game.new_state(len(record.seats), **record.options)
        self.frames = [
            Frame(CHANCE, -1, False, [], start, 0, {}, str(record.seed))
        ]  # the first is the bare table
        self._deal()
        for played in record.line:
            self._apply(played)
        self._record = replace(record, moves=())
        self._expire_orders()

    @classmethod
    def new(
        cls,
        game: str,
        players: int | None = None,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        *,
        box: Mapping[str, object] | str | None = None,
        **options: str,
    ) -> Self:
        """Start a game with people in every seat. ValueError names whatever is wrong with the set-up."""
        if not isinstance(game, str) or game not in GAMES:
            raise ValueError(f"there is no game {game!r}: choose from {', '.join(GAMES)}")
        if isinstance(names, str) or not isinstance(names, Sequence | None):
            raise ValueError(f"names is a list with one name for each seat, not {names!r:.60}")
        if players is None:
            players = len(names) if names else GAMES[game].usual_players
        check_players(GAMES[game], players)
        if names is not None and len(names) != players:
            raise ValueError(f"{players} players need {players} names, not {len(names)}")
        seats = tuple(Seat(name=name) for name in names or [""] * players)
        rules = GAMES[game]
        if isinstance(box, str):
            if box not in (built_in := MANIFESTS[game].built_in_boxes):
                from trinketry.engine.boxes import BadBox

                raise BadBox(f"{game} has no built-in box {box!r:.60}: choose from {', '.join(built_in)}")
            rules = built_in[box]
        elif box is not None:
            from trinketry.engine import boxes

            rules = rules.with_box(boxes.read(box, game))
        return cls(Record(rules, seats, options, new_seed() if seed is None else seed))

    @classmethod
    def open(cls, text: str) -> Self:
        """Open a code, a link, or a message with a link in it. BadLink names the cause if there is none."""
        if not isinstance(text, str):
            raise BadLink("missing", f"expected a text, not {type(text).__name__}")
        record = codec.decode(text)
        if record.purpose == Purpose.DEAL:
            record = replace(record.unamended(), id=new_id(), moves=())
        return cls.checked(replace(record, purpose=Purpose.CONTINUE))

    @classmethod
    def checked(cls, record: Record) -> Self:
        """Replay a record that came from outside."""
        try:
            return cls(record)
        except IllegalMove as error:
            raise BadLink("bad seal" if isinstance(error, BadSealError) else "nonsense", str(error)) from None

    @property
    def game(self) -> Game:
        return self._record.game

    @property
    def id(self) -> str:
        return self._record.id

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._record.seats

    @property
    def by_link(self) -> bool:
        return self._record.by_link

    @property
    def moves_made(self) -> int:
        return self.frames[-1].moves

    @property
    def state(self) -> State:
        return self.frames[-1].state

    @property
    def record(self) -> Record:
        made = [frame for frame in self.frames if frame.actor != CHANCE]
        return replace(
            self._record,
            moves=tuple(frame.step for frame in made),
            stirs={n: frame.stir for n, frame in enumerate(made) if frame.stir},
            keyless=frozenset(n for n, frame in enumerate(made) if frame.is_keyless),
        )

    @property
    def is_sealed(self) -> bool:
        return self.frames[-1].pool != self.frames[0].pool

    @property
    def has_pledges(self) -> bool:
        return bool(self._record.pledges)

    @property
    def to_move(self) -> int | None:
        """The seat to move, or None when the game is over."""
        actor = self.state.actor()
        return actor if actor >= 0 else None

    def legal_moves(self) -> list[str]:
        return [self.game.moves[move] for move in self.state.legal()]

    def play(self, move: str) -> None:
        """Make one decision, forced or not. IllegalMove names the cause and changes nothing."""
        self.choose(move, None)

    def choose(self, move: str, secret: bytes | None) -> None:
        """Make a decision as `play` does. By link or online, the mover's secret key seals it."""
        number = self.game.step_numbers.get(move) if isinstance(move, str) else None
        if number is not None and number < len(self.game.moves):
            self._apply(self._sealed(number, secret))
        elif self.to_move is None:
            raise IllegalMove(f"cannot play {move!r:.60}: the game is over")
        else:
            examples = ", ".join(map(repr, self.legal_moves()[:3]))
            raise IllegalMove(f"{move!r:.60} is not a move in {self.game.name}: moves look like {examples}")

    def view(self, seat: int) -> dict[str, Any]:
        """Return what that seat can know, as plain JSON data. docs/your-own-bot.md lists the fields."""
        from trinketry.engine.seat_view import seat_view  # the page has no use for it

        if type(seat) is not int or seat not in range(len(self.seats)):
            raise ValueError(
                f"a seat here is a whole number from 0 to {len(self.seats) - 1}, not {seat!r:.60}"
            )
        history = [(frame.actor, frame.step, frame.events) for frame in self.frames[1:]]
        return seat_view(self.game, self.state, history, seat)

    def transcript(self) -> list[str]:
        """Return every step so far, chance included."""
        return [self.game.steps[frame.step] for frame in self.frames[1:]]

    def scores(self) -> list[int]:
        return self.state.scores()

    def winners(self) -> list[int]:
        return self.state.winners()

    def resigned(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self._record.has_resigned(seat) and self.is_sealed]

    def places(self) -> list[int]:
        """Return each seat's place in the result, from 1. Unlike `winners`, it puts resigned seats last."""
        resigned = self.resigned()
        standings = [(seat not in resigned, *self.state.standing(seat)) for seat in range(len(self.seats))]
        return [1 + sum(other > standing for other in standings) for standing in standings]

    def code(self) -> str:
        """Return the record as letters and digits. A link is the site's address, "#" and this."""
        return codec.encode(self.record)

    def invitation(self) -> str:
        """Return a code that opens this game as a new online table, with every person's seat free."""
        return codec.encode(replace(self.record.unamended(), id=new_id(), by_link=True), new_secret())

    def push(self, move: int) -> None:
        """Make a decision as `play` does, by the move's number."""
        self._apply(self._sealed(move, None))

    def choices(self) -> list[int]:
        """Return, for each decision that had a choice, how many moves were made before it."""
        return [frame.moves - 1 for frame in self.frames if frame.had_choice]

    def frame_after(self, moves: int) -> int:
        """Return the index of the frame in which so many moves have been made and chance has been dealt."""
        return max(index for index, frame in enumerate(self.frames) if frame.moves <= moves)

    def rewound(self, moves: int) -> Self:
        """Return this game after so many moves, with no orders or pledges. Nothing is replayed."""
        earlier = object.__new__(type(self))
        earlier._record = replace(self._record, orders={}, pledges={})
        earlier.frames = self.frames[: self.frame_after(moves) + 1]
        return earlier

    def undone(self, moves: int) -> Self:
        """Return this game with its later moves taken back, and its settings as they are now.

        A pledge that followed an undone choice moves down to the seat's next place. If it stayed, the next
        link would give away the value with which the seat chooses again.
        """
        earlier = self.rewound(moves).with_settings(self._record)
        record = earlier._record
        pledges = {seat: earlier._unspent_pledge(seat) or pledge for seat, pledge in record.pledges.items()}
        earlier._record = record.amended_to(replace(record, pledges=pledges))
        return earlier

    def copy(self) -> Self:
        return self.with_settings(self._record)

    def with_settings(self, record: Record) -> Self:
        """Return a copy with the seats and orders of another record of this game. Nothing is replayed."""
        twin = object.__new__(type(self))
        twin._record, twin.frames = replace(record, moves=()), self.frames[:]
        twin._expire_orders()
        return twin

    def with_record(self, record: Record) -> Self:
        """Replay another record of this game, from where the two differ. Raises IllegalMove."""
        shared = self.record.shared_moves(record)
        other = self.rewound(shared)
        for played in record.line[shared:]:
            other._apply(played)
        return other.with_settings(record)

    def last_move_by(self, seats: Sequence[int]) -> int:
        """Return how many moves had been made when one of these seats last moved."""
        return max((frame.moves for frame in self.frames if frame.actor in seats), default=0)

    def reseat(
        self, seats: Sequence[Seat], *, by_link: bool, secrets: Mapping[int, bytes] | None = None
    ) -> None:
        """Change names, or who is a bot, in mid-game.

        `secrets` has the key of each seat that is played here. One that is handed to a bot pledges its next
        value, or its player could choose between two draws. Between devices, its player has also resigned.
        """
        record = self._record
        if len(seats) != len(record.seats):
            raise ValueError(f"this game has {len(record.seats)} seats, not {len(seats)}")
        orders = {seat: orders for seat, orders in record.orders.items() if not seats[seat].is_bot}
        changed = replace(record, seats=tuple(seats), by_link=by_link, orders=orders)
        events = [(Setting.RETURNED, seat) for seat in changed.people() if record.has_resigned(seat)]
        for seat, secret in (secrets or {}).items():
            if seats[seat].is_bot and not record.seats[seat].is_bot:
                changed = self._with_pledge(changed, seat, secret)
                if by_link and self._is_players_key(seat, secret):
                    events.append((Setting.RESIGNED, seat))
        changed = record.amended_to(changed)
        stamps = dict.fromkeys(events if self.to_move is not None else (), changed.amendments)
        self._record = replace(changed, stamps={**changed.stamps, **stamps})

    def leave_orders(self, seat: int, orders: Orders | None, secret: bytes | None = None) -> None:
        """Set or withdraw a seat's standing orders. With its key, they pledge the seat's next value."""
        if orders is not None and not self._accepts_orders(seat, orders):
            raise IllegalMove("those standing orders do not fit this round")
        record = self._record
        others = {owner: theirs for owner, theirs in record.orders.items() if owner != seat}
        changed = replace(record, orders=others if orders is None else others | {seat: orders})
        if orders is not None and secret is not None:
            changed = self._with_pledge(changed, seat, secret)
        self._record = record.amended_to(changed)

    def automatic_move(self) -> int | None:
        """Return the move that needs nobody: the only legal one, or the one that standing orders make."""
        legal = self.state.legal()
        if len(legal) == 1:
            return legal[0]
        orders = self._record.orders.get(self.state.actor())
        return None if orders is None else self.state.follow_orders(orders)

    def play_automatic_moves(self) -> None:
        while self.moves_made < MAX_MOVES and (move := self.automatic_move()) is not None:
            has_choice = len(self.state.legal()) > 1
            self._apply(Played(move, self._unspent_pledge(self.state.actor()) if has_choice else None))

    def _sealed(self, move: int, secret: bytes | None) -> Played:
        """Return a new move of the seat to move, with the value that it stirs, if any.

        A sealed game goes on stirring on one device, or a player could take it there to choose a known draw.
        """
        if not (self.by_link or self.is_sealed) or len(self.state.legal()) < 2:
            return Played(move)
        seat = self.state.actor()
        pledge = self._unspent_pledge(seat)
        if self.seats[seat].is_bot:
            return Played(move, pledge)
        stir = None if secret is None else self._next_value(seat, secret)
        if secret is not None and stir is not None and stir == pledge:  # which a link may have shown
            stir = self._next_value(seat, secret, skip=1)
        return Played(move, stir, is_keyless=stir is None and self.is_sealed and self.by_link)

    def _is_players_key(self, seat: int, secret: bytes) -> bool:
        """Whether this key has played the seat, or none has. Only such a key can resign for it."""
        used = {frame.stir.commitment for frame in self.frames if frame.stir and frame.actor == seat}
        return not used or chain_of(secret, self.id, seat).commitment in used

    def _last_place(self, seat: int, commitment: str) -> int:
        """Return the place of the value that was last stirred from this chain, or 0."""
        stirs = (frame.stir for frame in reversed(self.frames) if frame.actor == seat)
        return next((stir.place for stir in stirs if stir and stir.commitment == commitment), 0)

    def _next_value(self, seat: int, secret: bytes, skip: int = 0) -> ChainValue | None:
        """Return the first value of this key's chain that has not been stirred, or None if none is left."""
        chain = chain_of(secret, self._record.id, seat)
        place = self._last_place(seat, chain.commitment) + 1 + skip
        return chain.at(place) if place <= CHAIN_LENGTH else None

    def _unspent_pledge(self, seat: int) -> ChainValue | None:
        """Return the next value of the pledged chain, if the seat's pledge reveals it."""
        if (pledge := self._record.pledges.get(seat)) is None:
            return None
        place = self._last_place(seat, pledge.commitment) + 1
        return pledge.earlier(place) if place <= pledge.place else None

    def _with_pledge(self, record: Record, seat: int, secret: bytes) -> Record:
        is_stirred = (record.by_link or self.is_sealed) and self.to_move is not None
        pledge = self._next_value(seat, secret) if is_stirred else None
        return replace(record, pledges={**record.pledges, seat: pledge}) if pledge else record

    def _apply(self, played: Played) -> None:
        """Check a move and what sealed it, add its frame, and deal what follows."""
        move, stir, is_keyless = played
        last, legal = self.frames[-1], self.state.legal()
        if move not in legal:
            cause = self.state.why_illegal(move) if legal else "the game is over"
            raise IllegalMove(f"cannot play {self.game.moves[move]!r}: {cause}")
        if last.moves >= MAX_MOVES:
            raise IllegalMove(f"a record holds at most {MAX_MOVES:,} moves")
        state = last.state.copy()
        actor, had_choice, number = state.actor(), len(legal) > 1, last.moves + 1
        if (stir or is_keyless) and not had_choice:
            raise BadSealError(f"move {number} was forced, and is sealed as a choice")
        if stir and stir.seat != actor:
            raise BadSealError(f"move {number} is seat {actor}'s, and has a value of seat {stir.seat}")
        pool = stirred(last.pool, stir.value) if stir else last.pool
        self.frames.append(
            Frame(
                actor, move, had_choice, state.push(move), state, number, last.dealt, pool, stir, is_keyless
            )
        )
        self._deal()
        self._expire_orders()

    def _deal(self) -> None:
        while (last := self.frames[-1]).state.actor() == CHANCE:
            chances = last.state.chances()
            count = last.dealt.get(chances.source, 0)
            step = deal(last.pool, chances, count)
            state = last.state.copy()
            dealt = {**last.dealt, chances.source: count + 1}
            self.frames.append(
                Frame(CHANCE, step, False, state.push(step), state, last.moves, dealt, last.pool)
            )

    def _accepts_orders(self, seat: int, orders: Orders) -> bool:
        storable = seat in range(len(self.seats)) and all(number in range(256) for number in orders)
        return storable and self.state.accepts_orders(seat, orders)

    def _expire_orders(self) -> None:
        if orders := self._record.orders:
            live = {seat: theirs for seat, theirs in orders.items() if self._accepts_orders(seat, theirs)}
            self._record = replace(self._record, orders=live)
        if (self._record.stamps or self._record.pledges) and self.to_move is None:
            # No orders or pledges can come back, and a link should be short.
            expired = Setting.ORDERS, Setting.PLEDGE
            stamps = {key: stamp for key, stamp in self._record.stamps.items() if key[0] not in expired}
            self._record = replace(self._record, stamps=stamps, pledges={})
