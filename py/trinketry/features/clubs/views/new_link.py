"""What a device says when a member has replaced the link that it has."""

from trinketry.engine.record import isolated
from trinketry.features.clubs import history
from trinketry.features.clubs.messages import KeepLink
from trinketry.i18n import _
from trinketry.online.club.club import Club
from trinketry.online.club.rows import ref
from trinketry.ui.html import Node, div, h2, p, section
from trinketry.ui.widgets import action


def headline(club: Club) -> str:
    """Say who has replaced the link. It is empty if nobody has."""
    if (replaced := club.replacement()) is None:
        return ""
    name = history.labels(club).get(ref(replaced.by), _("A member"))
    return _("{name} has made a new link for {club}", name=name, club=isolated(club.link.name))


def _is_undecided(club: Club) -> bool:
    return bool(club.member and club.replacement()) and not club.stays(club.member)


def card(club: Club) -> Node:
    """Tell a member what to do, until they open the new link or choose to keep the old."""
    if not _is_undecided(club):
        return None
    advice = _(
        "Ask for it, and open it here. Until then, those who have moved see none of your tables and results, "
        "and you see none of theirs. Your results will come with you."
    )
    has_moved = club.own is not None and club.has_moved(club.own)  # on a paired device
    return section(".card.club-question", id=f"new-link-{club.id}")[
        h2[headline(club)],
        p[advice],
        not has_moved and div(".row")[action(_("Keep the old link"), KeepLink(club.id))],
    ]


def warning(club: Club) -> Node:
    """Warn a member who is about to pass on a replaced link."""
    return _is_undecided(club) and p[headline(club), ". ", _("This is the old one.")]
