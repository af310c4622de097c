"""Entering the result of a game that was not played at a club's table, and withdrawing a result."""

from collections.abc import Iterable

from trinketry.app.context import App
from trinketry.app.dialogs import Dialog, DialogKind
from trinketry.engine.record import ID_BYTES
from trinketry.features.clubs import history, membership, store
from trinketry.features.clubs.messages import EditResult
from trinketry.features.clubs.state import Clubs, EnteredSeat, ResultForm
from trinketry.games import GAMES
from trinketry.i18n import _
from trinketry.online.club.club import Club
from trinketry.online.club.rows import BOT, DAY, GUEST, MOST_COUNT, ClubResult, Finish, Withdrawal
from trinketry.online.membership import derived
from trinketry.storage.kinds.people import name_key
from trinketry.storage.kinds.save import Save

MOST_TYPED = 9999
MOST_UNQUERIED = 99  # a higher score is probably a slip, but a box of one's own may allow it


def offer_blank(app: App, club: Club) -> None:
    game = next(iter(GAMES))
    _show(app, ResultForm(club.id, game, [EnteredSeat(club.own_person), EnteredSeat()]))


def offer_game(app: App, save: Save) -> None:
    """Offer a finished game as it first ended, as My record has it."""
    if result := app.library.results.get(save.game_id):
        seats = zip(result.seats, result.scores, result.places, strict=True)
        entered = (
            EnteredSeat(
                BOT if seat.is_bot else GUEST, str(score), seat.name, place, n in save.summary.resigned
            )
            for n, (seat, score, place) in enumerate(seats)
        )
        offer(app, result.game, entered, save.game_id)


def offer(app: App, game: str, seats: Iterable[EnteredSeat], game_id: str = "") -> None:
    """Offer known scores to the club in which most of their names are members'."""
    form = ResultForm("", game, list(seats), game_id)
    if clubs := [club for club in store.every(app) if store.key_of(app, club) and not club.is_leaving]:
        _match_names(form, max(clubs, key=lambda club: _match_names(form, club)))
        _show(app, form)


def _show(app: App, form: ResultForm) -> None:
    app.model.state[Clubs].form, app.model.notices = form, []
    app.model.dialog = Dialog(DialogKind.CLUB, "result")


def _match_names(form: ResultForm, club: Club) -> int:
    """Point the form at a club, give each seat the member with its name, and count those who have one."""
    members = {name_key(member.name): key for key, member in club.members().items()}
    form.club = club.id
    for seat in form.seats:
        if seat.person != BOT:
            seat.person = members.pop(name_key(seat.name), GUEST)
    return sum(seat.person not in (BOT, GUEST) for seat in form.seats)


def edit(app: App, form: ResultForm, change: EditResult) -> None:
    value, count, form.is_queried = change.value, len(form.seats), False
    match change.field:
        case "club" if club := store.find(app, value):
            _match_names(form, club)
        case "game" if form.is_typed and value in GAMES:
            form.game, count = value, min(count, GAMES[value].players[-1])
        case "players" if form.is_typed and value in map(str, GAMES[form.game].players):
            count = int(value)
        case "person" if change.seat < count:
            form.seats[change.seat].person = value
        case "score" if form.is_typed and change.seat < count:
            form.seats[change.seat].score = value
    form.seats = [*form.seats, *(EnteredSeat() for _seat in range(count))][:count]


def enter(app: App, form: ResultForm, *, is_confirmed: bool) -> None:
    """Add the result to the club. The same game counts once, however many members enter it."""
    if (club := store.find(app, form.club)) is None or not (seats := _checked(app, club, form)):
        return
    now, games = app.clock.now(), history.games(club, store.history(app, club))
    if not (is_confirmed and form.is_queried) and (doubt := _doubt(form, seats, games, now)):
        form.is_queried = True
        app.model.warn(doubt)
        return
    known = {game.result.id: game for game in games}
    game_id = form.game_id or _id(f"{form.game}/{now // DAY}/{_scores(seats)}")
    # A withdrawn result is being put right, and one with no game's id was confirmed as another game.
    while game_id in known and (known[game_id].withdrawn_by or not form.game_id):
        game_id = _id(game_id)
    if game_id in known:
        membership.show(app, club)
        app.model.tell(_("The club already has that result."))
    elif store.has_room_for_a_result(app, club):
        membership.show(
            app, store.add(app, club, ClubResult(club.member, game_id, now, form.game, 0, 0, 0, seats))
        )
        app.model.tell(_("The result is entered."))


def _doubt(form: ResultForm, seats: tuple[Finish, ...], games: Iterable[history.ClubGame], now: int) -> str:
    """Return why the player should check a result before it counts, or "" if there is no reason."""
    recent = (result for result, withdrawn_by in games if not withdrawn_by and now - result.time < DAY)
    if not form.game_id and any((r.game, _scores(r.seats)) == (form.game, _scores(seats)) for r in recent):
        return _("The club already has that result. Enter it only if this was another game.")
    if form.is_typed and (highest := max(seat.score for seat in seats)) > MOST_UNQUERIED:
        return _("Is {score} right? That is a very high score.", score=highest)
    return ""


def _scores(seats: Iterable[Finish]) -> list[tuple[str, int]]:
    return sorted((seat.person, seat.score) for seat in seats)


def _id(text: str) -> str:
    return derived("entered", text)[: 2 * ID_BYTES]


def _checked(app: App, club: Club, form: ResultForm) -> tuple[Finish, ...]:
    """Return the form's seats. If it is wrong, say why and return none."""
    typed = [seat.score.strip() for seat in form.seats]
    members = [seat.person for seat in form.seats if seat.person not in (GUEST, BOT)]
    if form.is_typed and not all(text.isdecimal() and len(text) <= len(str(MOST_TYPED)) for text in typed):
        app.model.warn(_("Each score must be a whole number from 0 to {most}.", most=MOST_TYPED))
    elif not members or not set(members) <= club.everyone().keys():
        app.model.warn(_("Choose which members played."))
    elif len(set(members)) < len(members):
        app.model.warn(_("One member is in two seats."))
    else:
        scores = [min(int(text), MOST_COUNT) for text in typed]
        return tuple(
            Finish(
                seat.person,
                score,
                seat.place or 1 + sum(other > score for other in scores),
                seat.has_resigned,
            )
            for seat, score in zip(form.seats, scores, strict=True)
        )
    return ()


def withdraw(app: App, club: Club, game_id: str) -> None:
    app.model.dialog = None
    for result, withdrawn_by in history.games(club, store.history(app, club)):
        if result.id == game_id and not withdrawn_by and history.may_withdraw(club, result):
            store.add(app, club, Withdrawal(club.member, game_id, app.clock.now()))
            app.model.tell(_("The result is withdrawn."))
