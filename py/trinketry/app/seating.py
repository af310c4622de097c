"""Who sits where: starting a game, a rematch, and changing seats in mid-game."""

from dataclasses import replace

from trinketry.app import playing
from trinketry.app.keeping import keep
from trinketry.app.messages import at_table, on
from trinketry.app.model import FRIEND, Model, SeatingForm
from trinketry.app.table import Table, last_turn
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.match.match import Match
from trinketry.match.record import MAX_NAME, PERSON, Record, Seat, fits_a_name

USUAL_BOT = Seat("medium")
USUAL_SEATS = (Seat(), USUAL_BOT, USUAL_BOT)


@on("quick")
def _quick(model: Model, game: str, _value: str) -> None:
    playing.begin(model, Match(Record(GAMES[game], USUAL_SEATS)), (0,))


def offer_form(model: Model, game: str) -> None:
    if model.form is None or model.form.game != game or model.form.is_reseating:
        options = {name: values[0] for name, values in GAMES[game].options.items()}
        model.form = SeatingForm(game, list(USUAL_SEATS), options)


def offer_reseating(model: Model, table: Table) -> None:
    seats = [
        seat if seat.is_bot or number in table.save.mine else seat._replace(kind=FRIEND)
        for number, seat in enumerate(table.match.seats)
    ]
    model.form = SeatingForm(
        table.match.game.name, seats, dict(table.match.record.options), is_reseating=True
    )


@on("form")
def _edit(model: Model, argument: str, value: str) -> None:
    if (form := model.form) is None:
        return
    model.notices = []  # any was about the form as it stood
    match argument.split():
        case ["players", count]:
            every = [*form.seats, *form.spare]
            every += [USUAL_BOT] * (int(count) - len(every))
            form.seats, form.spare = every[: int(count)], every[int(count) :]
        case ["name", seat]:
            _rename(form, int(seat), value)
        case ["kind", seat]:
            form.seats[int(seat)] = form.seats[int(seat)]._replace(kind=value)
            form.chosen.add(int(seat))
        case ["option", name, choice]:
            form.options[name] = choice


def _rename(form: SeatingForm, number: int, name: str) -> None:
    """In a new game, a name means a person, unless the seat was given to a bot on purpose."""
    kind = form.seats[number].kind
    if not form.is_reseating and number not in form.chosen:
        kind = PERSON if name.strip() or number == 0 else USUAL_BOT.kind
    form.seats[number] = Seat(kind, name)


def _tidy(name: str) -> str:
    words = ("".join(filter(fits_a_name, word)) for word in name.split())
    return " ".join(filter(None, words))


def _read_form(model: Model, form: SeatingForm) -> tuple[tuple[Seat, ...], tuple[int, ...], bool] | None:
    """The seats, which of them are here, and whether any is elsewhere."""
    names = [_tidy(seat.name) for seat in form.seats]
    kinds = [seat.kind for seat in form.seats]
    if any(len(name) > MAX_NAME for name in names):
        model.warn(_("A name can have at most {limit} characters.", limit=MAX_NAME))
        return None
    if PERSON not in kinds and FRIEND not in kinds:
        model.warn(_("At least one seat needs a person in it."))
        return None
    seats = tuple(
        Seat(PERSON if kind == FRIEND else kind, name) for kind, name in zip(kinds, names, strict=True)
    )
    return seats, tuple(number for number, kind in enumerate(kinds) if kind == PERSON), FRIEND in kinds


@on("start")
def _start(model: Model, _argument: str, _value: str) -> None:
    if (form := model.form) and (seating := _read_form(model, form)):
        seats, mine, by_link = seating
        playing.begin(model, Match(Record(GAMES[form.game], seats, form.options, by_link=by_link)), mine)


@at_table("rematch")
def _rematch(model: Model, table: Table, _argument: str, _value: str) -> None:
    old = table.match.record
    mine = table.save.mine or tuple(old.people())
    by_link = len(mine) < len(old.people())
    playing.begin(model, Match(Record(old.game, old.seats, old.options, by_link=by_link)), mine)


@at_table("reseat")
def _reseat(model: Model, table: Table, _argument: str, _value: str) -> None:
    if not (model.form and playing.may_change(model, table) and (seating := _read_form(model, model.form))):
        return
    (seats, mine, by_link), match = seating, table.match
    # Swapping a bot for a weaker one is help; a bot that stands in for an absent friend is not.
    was_here = [n for n, seat in enumerate(match.seats) if seat.is_bot or n in table.save.mine]
    helped = any(seats[n].kind != match.seats[n].kind for n in was_here)
    if (seats, by_link) != (match.seats, match.by_link):
        match.reseat(seats, by_link=by_link)
    table.save = replace(table.save, mine=mine, assisted=table.save.assisted or helped)
    model.dialog = ""
    playing.commit(model, table)
    playing.carry_on(model, table)


@at_table("sit")
def _sit(model: Model, table: Table, seat: str, _value: str) -> None:
    """Say which seat this device plays, or with none, only watch."""
    if playing.may_change(model, table):
        mine = (int(seat),) if seat else ()
        table.save = replace(table.save, mine=mine, seen=last_turn(table.match, mine))
        table.mark_news()
        table.draft, table.orders_draft, model.dialog = "", None, ""
        keep(model, table)
