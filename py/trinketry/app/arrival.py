"""Taking in a link, from the address bar or pasted."""

from dataclasses import replace

from trinketry.app import archive, playback, playing, tidying
from trinketry.app.effects import Ask, Navigate
from trinketry.app.merge import MAX_BRANCHES, Kinship, LibraryFullError, Merged, known_seats, merge
from trinketry.app.messages import on
from trinketry.app.model import Action, Model, Route
from trinketry.app.names import seat_names
from trinketry.app.save import Save, UnreadableSaveError
from trinketry.app.table import Table, last_turn
from trinketry.i18n import N_, _
from trinketry.match import codec
from trinketry.match.errors import BadLink, LinkFault
from trinketry.match.match import Match
from trinketry.match.record import Purpose, Record

LINK_FAULTS: dict[LinkFault, str] = {
    "missing": N_("There is no game in that. If it is a link, it is damaged or incomplete."),
    "damaged": N_("This link is damaged or incomplete. Ask for it again, and copy all of it."),
    "newer": N_("This link was made by a newer version of Trinketry. Update, and it will open."),
    "several": N_("There are two different links in that. Paste just one."),
    "too long": N_("That is too long for a link. The limit is 8,000 characters."),
    "too many moves": N_("That game is too long to open. The limit is 2,000 moves."),
    "nonsense": N_("This link is damaged: the game in it could not have been played."),
}


@on("paste")
def _paste(model: Model, _argument: str, text: str) -> None:
    if archive.FORMAT in text:
        tidying.import_bytes(model, text.encode(errors="replace"))
    else:
        take_in(model, "", text)


def take_in(model: Model, _argument: str, text: str) -> None:
    """Do what a link invites, or say why not and leave everything as it was."""
    try:
        record = codec.decode(text)
        if record.purpose == Purpose.DEAL:
            _start_deal(model, record)
        elif record.purpose == Purpose.VIEW:
            _view(model, record)
        else:
            _continue(model, Match.checked(record))
    except BadLink as error:
        is_newer = error.reason == "newer"
        model.warn(_(LINK_FAULTS[error.reason]), *[Action(_("Update"), "seek-update")] * is_newer)
        model.effects += [Ask("check for update")] * is_newer
    except LibraryFullError:
        branches = _("That game has branched {limit} ways here. Delete one to make room.", limit=MAX_BRANCHES)
        model.warn(branches if model.library.room() > 0 else playing.full_library_message())


def _start_deal(model: Model, record: Record) -> None:
    if playing.begin(model, playing.as_new_game(replace(record, moves=())), tuple(record.people())):
        model.tell(_("This is a new game on the deal in that link."))


def _view(model: Model, record: Record) -> None:
    match = Match.checked(record)
    model.table, model.notices = Table.at_end(match, Save.of(match, "", ())), []
    model.route = Route("view", match.code(), match.moves_made)
    model.effects.append(Navigate(model.route.address))


def _continue(model: Model, match: Match) -> None:
    sent = match.moves_made
    playing.play_automatic_moves(match)
    known = known_seats(model.library, match.record)
    mine = _guess_seats(match) if known is None else known
    arrival = replace(Save.of(match, "", mine, model.device.now()), sent=sent, seen=last_turn(match, mine))
    merged = merge(model.library, match, arrival)
    try:
        opened = None if merged.save.code == match.code() else model.library.open(merged.save.key)
    except UnreadableSaveError:
        raise BadLink("nonsense") from None
    table = Table.at_end(opened[1], opened[0]) if opened else Table.at_end(match, merged.save)
    model.notices = []
    table.mark_news()
    if table.news_from and merged.kinship == Kinship.LATER and playback.PACES[model.settings["pace"]]:
        playback.show_from(model, table, table.news_from - 1)
    playing.sit_down(model, table)
    _explain(model, table, merged)


def _guess_seats(match: Match) -> tuple[int, ...]:
    """Who has opened a link of a game that this device has never seen."""
    people = match.record.people()
    if match.to_move is None:
        return ()  # a stranger's finished game stays out of my record
    if not match.by_link:
        return tuple(people)
    return (match.to_move,) if match.to_move in people else tuple(people[:1])


def _explain(model: Model, table: Table, merged: Merged) -> None:
    if merged.kinship == Kinship.OLDER:
        model.tell(_("That link is older than your saved game, so this is the later position."))
    elif merged.kinship == Kinship.PARTED:
        match = table.match
        where = match.frames[match.frame_after(merged.shared_moves)].state.round
        text = _(
            "That link parts ways with your saved game at move {move}, in round {round}. Both are kept.",
            move=merged.shared_moves + 1,
            round=where,
        )
        model.tell(text, Action(_("My games"), "go #/library"))
    elif merged.kinship == Kinship.NEW and table.match.by_link and table.save.mine:
        name = seat_names(table.match.seats)[table.save.mine[0]]
        recap = [Action(_("Catch up"), "recap")] * bool(table.news_from)
        model.tell(_("You are playing as {name}.", name=name), *recap, Action(_("Not me"), "open seats"))
