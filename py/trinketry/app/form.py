"""The form that says who sits where, for a new game or a change of seats."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trinketry.app.table import Table
from trinketry.engine.record import MAX_NAME, PERSON, Seat, fits_a_name
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.storage.credit import USUAL_BOT
from trinketry.storage.kinds.last_table import LastTable, usual
from trinketry.storage.kinds.people import name_key
from trinketry.storage.kinds.save import Controller

FRIEND = "friend"  # a kind of seat that only a form has: a person who plays elsewhere


class FormError(ValueError):
    """The form is invalid. The message says what to correct, in the player's language."""


class Seating(NamedTuple):
    seats: tuple[Seat, ...]
    mine: tuple[int, ...]
    by_link: bool


@dataclass
class SeatingForm:
    """The form's fields as entered, before validation."""

    game: str
    seats: list[Seat]
    options: dict[str, str]
    spare: list[Seat] = field(default_factory=list)  # seats removed by lowering the player count
    chosen: set[int] = field(default_factory=set)  # the seats whose kind was set by hand
    box: str = ""  # a built-in box's name, or the key of one of this device's; empty for the usual
    original: list[Seat] | None = None  # for a game in progress, its seats as they stand
    filler: Seat = USUAL_BOT  # who takes a seat for which nothing was chosen

    @classmethod
    def for_new_game(cls, game: str) -> "SeatingForm":
        return cls.like(game, usual(game))

    @classmethod
    def for_links(cls, game: str) -> "SeatingForm":
        """Return the form for a game by link, in which every seat but the first is a friend's."""
        return cls.like(game, usual(game, Seat(FRIEND)), Seat(FRIEND))

    @classmethod
    def like(cls, game: str, table: LastTable, filler: Seat = USUAL_BOT) -> "SeatingForm":
        form = cls(game, list(table.seats), dict(table.options), box=table.box, filler=filler)
        form.chosen = {
            n for n, seat in enumerate(form.seats) if seat.kind != form._implied_kind(n, seat.name)
        }
        return form

    @classmethod
    def for_table(cls, table: Table) -> "SeatingForm":
        return cls(table.match.game.name, _seats_at(table), {}, original=_seats_at(table))

    @property
    def offers_friends(self) -> bool:
        """Whether a seat can be a friend's by link: in the form for that, and in a game in progress."""
        return self.filler.kind == FRIEND or self.original is not None

    def invite(self) -> None:
        """Make the first seat the local player's, and the others remote friends'."""
        self.seats = [Seat(PERSON, self.seats[0].name), *[Seat(FRIEND)] * max(len(self.seats) - 1, 1)]

    def follow(self, table: Table) -> None:
        """Copy in changes made to the table elsewhere, except in fields that were edited here."""
        if self.original is not None:
            latest = _seats_at(table)
            self.seats = [
                Seat(
                    now.kind if entered.kind == was.kind else entered.kind,
                    now.name if entered.name == was.name else entered.name,
                )
                for entered, was, now in zip(self.seats, self.original, latest, strict=True)
            ]
            self.original = latest

    def set_players(self, players: int) -> None:
        every = [*self.seats, *self.spare]
        every += [self.filler] * (players - len(every))
        self.seats, self.spare = every[:players], every[players:]

    def set_name(self, seat: int, name: str) -> None:
        """Set a name. In a new game it makes the seat a person's, unless a kind was chosen by hand."""
        kind = self.seats[seat].kind
        if self.original is None and seat not in self.chosen:
            kind = self._implied_kind(seat, name)
        self.seats[seat] = Seat(kind, name)

    def seat_person(self, name: str) -> None:
        """Unseat this person if seated. Otherwise give them an unnamed, a bot's or a new seat."""
        taken = [name_key(seat.name) if seat.kind in (PERSON, FRIEND) else None for seat in self.seats]
        if name_key(name) in taken:
            self.set_name(taken.index(name_key(name)), "")
        elif "" in taken:
            self.set_name(taken.index(""), name)
        elif None in taken:
            self.chosen.discard(taken.index(None))
            self.seats[taken.index(None)] = Seat(self._implied_kind(taken.index(None), name), name)
        elif len(self.seats) < GAMES[self.game].players[-1]:
            self.seats.append(Seat(self._implied_kind(len(self.seats), name), name))

    def set_kind(self, seat: int, kind: str) -> None:
        self.seats[seat] = self.seats[seat]._replace(kind=kind)
        self.chosen.add(seat)

    def read(self) -> Seating:
        """Validate the form, and tidy the names that were edited. Raises FormError."""
        kept = {seat.name for seat in self.original or ()}
        names = [seat.name if seat.name in kept else tidy_name(seat.name) for seat in self.seats]
        kinds = [seat.kind for seat in self.seats]
        if any(len(name) > MAX_NAME for name in names):
            raise FormError(_("A name can have at most {limit} characters.", limit=MAX_NAME))
        if PERSON not in kinds and FRIEND not in kinds:
            raise FormError(_("At least one seat needs a person in it."))
        seats = tuple(map(Seat, (PERSON if kind == FRIEND else kind for kind in kinds), names))
        return Seating(seats, tuple(n for n, kind in enumerate(kinds) if kind == PERSON), FRIEND in kinds)

    def _implied_kind(self, seat: int, name: str) -> str:
        return PERSON if seat == 0 or (name.strip() and self.filler.kind != FRIEND) else self.filler.kind


def _seats_at(table: Table) -> list[Seat]:
    return [
        seat._replace(kind=FRIEND) if table.save.controller(number) is Controller.ELSEWHERE else seat
        for number, seat in enumerate(table.match.seats)
    ]


def tidy_name(name: str) -> str:
    words = ("".join(filter(fits_a_name, word)) for word in name.split())
    return " ".join(filter(None, words))
