"""The notices that stand at an online table for as long as they are true."""

from trinketry.app import router
from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import LinkKind
from trinketry.app.model import Action, Model, Notice
from trinketry.app.names import seat_names
from trinketry.app.table import Table
from trinketry.engine.record import isolated
from trinketry.features.clubs.messages import ClubCommand
from trinketry.features.online.messages import Answer, OnlineCommand
from trinketry.features.setup.messages import SetupCommand, Sit
from trinketry.i18n import N_, _
from trinketry.online.contact import Trouble
from trinketry.online.membership import Membership, Setback
from trinketry.online.seats import Ask
from trinketry.page.messages import Open
from trinketry.storage.kinds.save import Save

SETBACKS = {
    Setback.BEATEN: N_("Someone else took that seat first."),
    Setback.REFUSED: N_("The player in that seat has said no."),
    Setback.REPLACED: N_("Your seat is now played on another device."),
    Setback.DISPLACED: N_("The game went on before your last move arrived, so that move is not in it."),
    Setback.PLAYED_FOR: N_("A choice for your seat was made on another device."),
}
COPY_NOTE = N_("This is a copy of an online game. Open its invitation to follow it, or to get a seat back.")
CAUSES = {
    Trouble.UNREACHABLE: N_("No relay answers, so this device may be offline."),
    Trouble.FAILING: N_("No relay is working."),
    Trouble.RATE_LIMITED: N_("A relay has asked for a pause."),
    Trouble.WRONG_CLOCK: N_("A relay says that this device’s clock is wrong."),
    Trouble.REFUSING: N_("The relays will not carry this game."),
}


def standing(model: Model, table: Table, member: Membership) -> list[Notice]:
    save, found = table.save, _trouble(model, table)
    if save.ceded and not (save.mine or save.is_finished or member.is_watching):
        back = Action(_("Take it back"), Sit(save.ceded[0]))
        found.append(Notice(_("A bot is playing your seat."), (back, Action(_("Watch"), Sit(None)))))
    setback = _setback(save, member)
    news = [*filter(None, [setback]), *(_handover(table, member, seat) for seat in member.handovers)]
    if news:
        found.append(Notice(" ".join(news), (Action(_("OK"), OnlineCommand.UNDERSTOOD),), bool(setback)))
    if not save.is_finished:
        found += [_question(model, table, ask) for ask in member.questions()]
        found += _unseated(model, table, member)
    if member.has_rematch and table.is_caught_up and member.own_seats():
        found.append(Notice(_("A rematch has been started."), (Action(_("Join it"), SetupCommand.REMATCH),)))
    return found


def _setback(save: Save, member: Membership) -> str:
    if member.setback is Setback.PLAYED_FOR and save.ceded:  # in play, another notice offers the seat back
        return _("A bot finished the game for you.") if save.is_finished else ""
    return _(SETBACKS[member.setback]) if member.setback else ""


def _handover(table: Table, member: Membership, seat: int) -> str:
    names, number = seat_names(table.match.seats), seat + 1
    if seat in member.own_seats():
        return _("You now play seat {number}.", number=number)
    giver = member.holders[seat].giver if seat in member.holders else ""
    if giver in member.own:
        return _("You let {name} take seat {number}.", name=names[seat], number=number)
    seated = [n for n, claim in member.holders.items() if n != seat and giver and claim.person == giver]
    if not seated:
        return _(
            "Seat {number} has moved to another device, where {name} plays it.",
            number=number,
            name=names[seat],
        )
    text = _("{friend} let {name} take seat {number}, on another device.")
    return text.format(friend=names[seated[0]], name=names[seat], number=number)


def _question(model: Model, table: Table, ask: Ask) -> Notice:
    holder, asker = seat_names(table.match.seats)[ask.seat], isolated(ask.name)
    if ask.seat in table.save.mine:
        text = _("Another device asks for your seat.")
    else:
        text = _("Another device asks for {name}’s seat.", name=holder)
    clubs = model.listing.clubs
    claim = router.resolve("clubs.views.identities:with_seat")(clubs, table.save, ask) if clubs else ""
    words = [
        text,
        claim or (asker and _("It gives the name {name}.", name=asker)),
        _("Agree only if you know who it is."),
    ]
    answers = (_("Agree"), 1), (_("No"), 0)
    return Notice(
        " ".join(filter(None, words)),
        tuple(Action(label, Answer(n, ask.seat, ask.person)) for label, n in answers),
    )


def _unseated(model: Model, table: Table, member: Membership) -> list[Notice]:
    """Say what a device with no seat can do to get one."""
    if not member.secret:
        return [Notice(_(COPY_NOTE))]
    if ask := member.own_ask:
        name = seat_names(table.match.seats)[ask.seat]
        return [Notice(_("You have asked for {name}’s seat. A player at the table must agree.", name=name))]
    is_settled = member.own_seats() or member.is_watching or member.setback
    if is_settled or not (member.is_invited and model.contact.has_heard):
        return []
    clubs, watch = model.listing.clubs, Action(_("Watch"), Sit(None))
    if clubs and (found := router.resolve("clubs.identities:former_seat")(clubs, table.save)):
        back = Action(_("Ask for it back"), ClubCommand.ASK_FOR_FORMER_SEAT)
        return [
            Notice(_("You had seat {number} on your earlier device.", number=found[1] + 1), (back, watch))
        ]
    if table.save.free_seats:
        return []
    return [Notice(_("Every seat is taken."), (Action(_("Ask for one"), Open(DialogKind.SEATS)), watch))]


def _trouble(model: Model, table: Table) -> list[Notice]:
    """Say why no relay works, what follows from that, and what the player can do."""
    save, trouble = table.save, model.contact.trouble
    if trouble is None or not save.needs_relays or (trouble is Trouble.RATE_LIMITED and save.is_delivered):
        return []
    if save.free_seats:
        way = Action(_("Play by link"), OnlineCommand.GO_BY_LINK)
    else:
        way = Action(_("Send a link"), Open(DialogKind.SHARE, LinkKind.GAME if save.mine else LinkKind.WATCH))
    again = () if trouble is Trouble.RATE_LIMITED else (Action(_("Try again"), OnlineCommand.TRY_AGAIN),)
    return [Notice(f"{_(CAUSES[trouble])} {_outlook(trouble, save)}", (way, *again), is_problem=True)]


def _outlook(trouble: Trouble, save: Save) -> str:
    if trouble is Trouble.RATE_LIMITED:
        return _("The game is kept here, and will be sent again in about a minute.")
    if trouble is Trouble.WRONG_CLOCK:
        return _("Check its date and time.")
    if trouble is Trouble.REFUSING:
        return _("Play on by link, and tell whoever runs this site.")
    if save.free_seats:
        return _("Friends cannot join for now.")
    if save.is_delivered:
        return _("Friends’ moves cannot arrive for now.")
    return _("The game is kept here, and will be sent later.")
