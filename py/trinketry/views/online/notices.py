"""The notices that stand at an online table for as long as they are true."""

from trinketry.app.messages import DialogKind, LinkKind, Open, Sit, TableCommand
from trinketry.app.model import Action, Model, Notice
from trinketry.app.online_messages import OnlineCommand
from trinketry.app.table import Table
from trinketry.i18n import N_, _
from trinketry.online.membership import Membership, Setback

SETBACKS = {
    Setback.BEATEN: N_("Someone else took that seat first."),
    Setback.REPLACED: N_("Your seat is now played on another device."),
    Setback.DISPLACED: N_("The game went on before your last move arrived, so that move is not in it."),
}


def standing(model: Model, table: Table, member: Membership) -> list[Notice]:
    save, found = table.save, _trouble(model, table)
    if member.setback:
        found.append(Notice(_(SETBACKS[member.setback]), (Action(_("OK"), OnlineCommand.UNDERSTOOD),), True))
    if save.ceded and not (save.mine or save.is_finished or member.is_watching):
        back = Action(_("Take it back"), Sit(save.ceded[0]))
        found.append(Notice(_("A bot is playing your seat."), (back, Action(_("Watch"), Sit(None)))))
    if member.has_rematch and table.is_caught_up:
        found.append(Notice(_("A rematch has been started."), (Action(_("Join it"), TableCommand.REMATCH),)))
    return found


def _trouble(model: Model, table: Table) -> list[Notice]:
    save, contact = table.save, model.contact
    if not save.needs_relays or not (contact.is_cut_off or (contact.is_refused and not save.is_delivered)):
        return []
    cause = _("No relay answers.") if contact.is_cut_off else _("The relays are turning posts away.")
    if save.free_seats:
        effect = _("Friends cannot join for now.")
        way = Action(_("Play by link"), OnlineCommand.GO_BY_LINK)
    else:
        effect = (
            _("Friends’ moves cannot arrive for now.")
            if save.is_delivered
            else _("The game is kept here, and will be sent later.")
        )
        way = Action(_("Send a link"), Open(DialogKind.SHARE, LinkKind.GAME))
    return [Notice(f"{cause} {effect}", (way,), is_problem=True)]
