"""The list of this device's clubs, with the form to start one, and the invitation to join one."""

from trinketry.app import wire
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine.record import isolated
from trinketry.features.clubs.messages import ClubCommand, ClubName
from trinketry.features.clubs.state import Clubs
from trinketry.features.clubs.views.parts import name_field
from trinketry.features.home.views.more import paste_field
from trinketry.features.shared_screen.messages import ScreenCommand
from trinketry.i18n import _, ngettext
from trinketry.online.club.club import Club, Invitation
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, Node, a, h2, label, li, p, section, span, strong, ul
from trinketry.ui.icons import glyph
from trinketry.ui.widgets import action, name_input


def screen(model: Model) -> Layout:
    clubs, invitation = model.listing.clubs, model.state[Clubs].invitation
    content: Node
    if not model.device.relays:
        content = p(".aside.lead")[_("This site has no relays, so it has no clubs.")]
    elif invitation:
        content = _joining(model, invitation)
    else:
        content = [
            bool(clubs) and ul(".entries.club-list")[map(_entry, clubs)],
            _starting(model),
            paste_field(),
        ]
    return plain_screen(_("Clubs"), content)


def _entry(club: Club) -> Element:
    count = ngettext("{n} member", "{n} members", len(club.members()))
    return li[
        a(".entry", href=Route(Screen.CLUB, club.id).address)[
            glyph("seats"),
            span(".entry-text")[strong[isolated(club.link.name)], " ", span[count]],
            glyph("forward"),
        ]
    ]


def _starting(model: Model) -> Element:
    title = name_input(
        model.state[Clubs].club_name,
        wire.prefix(ClubName),
        id="club-name",
        placeholder=_("Optional"),
        enterkeyhint="done",
        data_enter=wire.write(ClubCommand.START),
    )
    return section("#starting.card.club-form")[
        h2[_("One link for your group")],
        p[_purpose()],
        name_field(model, ClubCommand.START),
        label(".field")[span[_("Name of the club")], title],
        action(_("Start a club"), ClubCommand.START, "primary"),
        _privacy(),
    ]


def _joining(model: Model, invitation: Invitation) -> Element:
    is_member = any(c.id == invitation.id and c.member and c.link != invitation for c in model.listing.clubs)
    renewed = _(
        "This is a new link for your club. Use it only if a member sent it: "
        "whoever has it will see the history, and the old link will no longer reach you."
    )
    return section("#joining.card.club-form")[
        h2[isolated(invitation.name)],
        p[renewed if is_member else _purpose()],
        name_field(model, ClubCommand.JOIN),
        action(_("Join the club"), ClubCommand.JOIN, "primary"),
        not is_member and action(_("Use this device as a shared screen"), ScreenCommand.OPEN),
        _privacy(),
    ]


def _purpose() -> str:
    return _("Members see each other’s tables and share one set of standings. There is no account.")


def _privacy() -> Element:
    return p(".aside")[_("Names and scores travel through relays, encrypted.")]
