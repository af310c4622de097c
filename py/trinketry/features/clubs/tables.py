"""Opening a club's tables, and telling the club when one starts and how it ends."""

from contextlib import suppress

from trinketry.app.context import App
from trinketry.app.screens import Screen
from trinketry.app.sync import load_table
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.engine.record import ID_BYTES, new_id
from trinketry.features.clubs import store
from trinketry.features.clubs.history import club_of, people_at, unfinished_tables
from trinketry.features.clubs.state import Following
from trinketry.features.online import lobby, seating
from trinketry.features.online.state import Lobby, Relaying
from trinketry.features.play import play
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _
from trinketry.online import keys
from trinketry.online.club.club import MAX_TABLES, Club
from trinketry.online.club.rows import (
    BOT,
    GUEST,
    LAST_TIME,
    MOST_COUNT,
    NO_GAME,
    ClubResult,
    Finish,
    Opening,
    Start,
    ref,
    result_key,
)
from trinketry.online.membership import derived
from trinketry.storage import attribution
from trinketry.storage.branches import NoRoomError
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds.save import Save

TURN_SECONDS = 3  # between players, each of whom could post the same news


def open_for_anyone(app: App, club: Club, game: str) -> None:
    _open(app, club, game, min(len(club.members()), GAMES[game].players[-1]))


def open_for(app: App, club: Club, game: str, others: set[str]) -> None:
    invited = (club.own_person, *(key for key in club.members() if key in others - {club.own_person}))
    if len(invited) in GAMES[game].players:
        _open(app, club, game, len(invited), invited)


def next_game(app: App, save: Save, game: str) -> None:
    """Open the next game for a table's people. Two who choose the same title at once open the same table."""
    if not ((club := club_of(store.every(app), save)) and save.is_finished):
        return
    people = people_at(club, save)
    if table := club.next_game(save.game_id, app.clock.now()):
        visit(app, club, table)
    elif club.own_person in people and len(people) <= GAMES[game].players[-1]:
        _open(app, club, game, len(people), tuple(people), after=save.game_id)


def _open(
    app: App, club: Club, game: str, players: int, invited: tuple[str, ...] = (), after: str = NO_GAME
) -> None:
    now = app.clock.now()
    if not (store.key_of(app, club) and store.has_room_for_a_result(app, club)):
        return
    if len(unfinished_tables(club, store.history(app, club), now)) >= MAX_TABLES:
        app.model.warn(_("A club can have {limit} open tables. Finish one first.", limit=MAX_TABLES))
        return
    game_id = new_id()
    if after != NO_GAME:
        game_id = derived("next", f"{club.link.tag}/{after}/{game}")[: 2 * ID_BYTES]
    box = MANIFESTS[game].usual_rules.box.number
    table = Opening(club.member, game_id, now, club.link.tag, game, box, max(players, 2), after, invited)
    if visit(app, club, table):
        store.add(app, club, table)
        if app.model.table and app.model.table.save.free_seats:
            app.model.tell(_("Members who can sit here will find this table on Home."))


def visit(app: App, club: Club, opening: Opening) -> bool:
    """Go to a table, and take any seat that is kept for this member. One for others is only watched."""
    secret, own, model = club.table_secret(opening.id), club.own, app.model
    try:
        match = Match(club.record_of(opening))
        lobby.accept(
            app, match, secret if club.is_invited(opening) else keys.for_watching(secret), opening.by
        )
    except BadLink:
        model.warn(_("That table needs a newer version of Trinketry. Update, and it will open."))
        return False
    except NoRoomError:
        model.warn(play.full_library_message())
        return False
    if own and model.table and not model.table.save.mine:
        model.state[Lobby].guest_name = own.name
        seats = [club.person(key) for key in opening.invited or (ref(opening.by),)]
        if club.own_person in seats and opening.id not in club.started():
            seating.sit(app, model.table, seats.index(club.own_person))
    return True


def follow_next_game(app: App) -> None:
    """Leave the lobby of a next game that has lost to another, which a friend chose at the same moment."""
    table, now = app.model.table, app.clock.now()
    if not (table and app.model.route.screen is Screen.GAME and table.save.free_seats):
        return
    if not (club := club_of(store.every(app), table.save)) or table.match.moves_made:
        return
    after = next((t.after for t in club.board.every(Opening) if t.id == table.save.game_id), NO_GAME)
    chosen = club.next_game(after, now) if after != NO_GAME else None
    if chosen and chosen.id != table.save.game_id and visit(app, club, chosen):
        app.library.remove(table.save.key)
        app.model.tell(_("A friend chose {game} first.", game=MANIFESTS[chosen.game].title))


def report_start(app: App, club: Club, save: Save) -> Club:
    """Tell the club that a table is full, so that other members are no longer offered it."""
    if save.free_seats or save.game_id in club.started() or (wait := _wait(save)) is None:
        return club
    times = [table.time for table in club.board.every(Opening) if table.id == save.game_id]
    return store.add(app, club, Start(save.game_id, min(times)), wait) if times else club


def report_result(app: App, club: Club, save: Save) -> Club:
    """Add a finished table's result, unless the club has it or a longer game.

    Between endings of one length, only the table can decide. So a player whose copy has been checked against
    the table's relays corrects the club's.
    """
    reported = app.work[Following].reported
    if save.code in reported or (wait := _wait(save)) is None:
        return club
    if (ours := _result(app, save)) is None:
        reported.add(save.code)
        return club
    row = store.history(app, club).rows.get(result_key(ours.id))
    held = row.entry if row and isinstance(row.entry, ClubResult) else None
    if held is None or (held.moves < ours.moves and not held.by):
        return store.add(app, club, ours, wait) if held or store.has_room_for_a_result(app, club) else club
    is_rival = held.moves == ours.moves and held.ending != ours.ending and not held.by
    if is_rival and save.key in app.work[Relaying].checked:
        reported.add(save.code)  # once in each visit, or two who cannot reach each other would never stop
        return store.add(app, club, ours._replace(revision=min(held.revision + 1, MOST_COUNT)), wait)
    return club


def _result(app: App, save: Save) -> ClubResult | None:
    """Return a table's result as every player writes it. Its time is that of the last move."""
    cache = app.work[Following].results
    if save.code not in cache:
        cache[save.code] = None
        with suppress(UnreadableError):
            table, local = load_table(app, save.key), app.library.results.get(save.game_id)
            if table and local and save.online and table.save.code == save.code:
                credit, seats = attribution.credit(save, table.match), list[Finish]()
                for number, (seat, score) in enumerate(zip(credit.seats, local.scores, strict=True)):
                    person = BOT if seat.is_bot else ref(credit.public_ids.get(number, GUEST))
                    is_again = person != BOT and any(other.person == person for other in seats)
                    finish = min(score, MOST_COUNT), local.places[number], number in save.summary.resigned
                    seats.append(Finish(GUEST if is_again else person, *finish))
                time = min(save.online.ended or save.played, LAST_TIME)
                moves = table.match.moves_made
                cache[save.code] = ClubResult(
                    "", save.game_id, time, local.game, moves, 0, local.ending, tuple(seats)
                )
    return cache[save.code]


def _wait(save: Save) -> int | None:
    """Return the seconds to wait, so that earlier seats post first. None if it has no seat."""
    if not (save.online and (own := save.online.own_seats())):
        return None
    earlier = {claim.person for seat, claim in save.online.holders.items() if claim.chain and seat < min(own)}
    return TURN_SECONDS * len(earlier)
