"""The notices that stand at an online table for as long as they are true."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import LinkKind
from trinketry.app.model import Action, Model, Notice
from trinketry.app.table import Table
from trinketry.features.online.messages import OnlineCommand
from trinketry.features.setup.messages import SetupCommand, Sit
from trinketry.i18n import N_, _
from trinketry.online.contact import Trouble
from trinketry.online.membership import Membership, Setback
from trinketry.page.messages import Open
from trinketry.storage.kinds.save import Save

SETBACKS = {
    Setback.BEATEN: N_("Someone else took that seat first."),
    Setback.REPLACED: N_("Your seat is now played on another device."),
    Setback.DISPLACED: N_("The game went on before your last move arrived, so that move is not in it."),
}
CAUSES = {
    Trouble.UNREACHABLE: N_("No relay answers."),
    Trouble.FAILING: N_("No relay is working."),
    Trouble.RATE_LIMITED: N_("A relay has asked for a pause."),
    Trouble.WRONG_CLOCK: N_("A relay says that this device’s clock is wrong."),
    Trouble.REFUSING: N_("The relays will not carry this game."),
}


def standing(model: Model, table: Table, member: Membership) -> list[Notice]:
    save, found = table.save, _trouble(model, table)
    if member.setback:
        found.append(Notice(_(SETBACKS[member.setback]), (Action(_("OK"), OnlineCommand.UNDERSTOOD),), True))
    if save.ceded and not (save.mine or save.is_finished or member.is_watching):
        back = Action(_("Take it back"), Sit(save.ceded[0]))
        found.append(Notice(_("A bot is playing your seat."), (back, Action(_("Watch"), Sit(None)))))
    if member.has_rematch and table.is_caught_up:
        found.append(Notice(_("A rematch has been started."), (Action(_("Join it"), SetupCommand.REMATCH),)))
    return found


def _trouble(model: Model, table: Table) -> list[Notice]:
    """Say why no relay works, what follows from that, and what the player can do."""
    save, trouble = table.save, model.contact.trouble
    if trouble is None or not save.needs_relays or (trouble is Trouble.RATE_LIMITED and save.is_delivered):
        return []
    if save.free_seats:
        way = Action(_("Play by link"), OnlineCommand.GO_BY_LINK)
    else:
        way = Action(_("Send a link"), Open(DialogKind.SHARE, LinkKind.GAME))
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
