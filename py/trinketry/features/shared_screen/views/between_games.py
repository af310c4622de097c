"""The shared screen between games: the standings, the club's QR code, and any table that is filling."""

from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.table import Table
from trinketry.engine.record import isolated
from trinketry.features.clubs import history
from trinketry.features.clubs.state import Clubs
from trinketry.features.clubs.views import new_link
from trinketry.features.clubs.views.parts import address, member_tag
from trinketry.features.clubs.views.standings import titles
from trinketry.i18n import _, ngettext
from trinketry.online.club.club import Club
from trinketry.online.club.ledger import Ledger
from trinketry.ui.charts import tally_table
from trinketry.ui.html import Element, Node, div, h1, h2, li, p, section, small, span, ul
from trinketry.ui.icons import icon
from trinketry.ui.qr_code import picture_of
from trinketry.ui.widgets import name_tag, pawn

ROWS, ROWS_UNDER_LOBBY = 8, 5  # of the standings


def parts(model: Model, club: Club, results: Ledger, lobby: Table | None) -> tuple[Node, Node]:
    """Return the heading and the body."""
    is_loaded = club.id in model.state[Clubs].loaded or bool(club.members())
    members = ngettext("{n} member", "{n} members", len(club.members())) if is_loaded else _("Catching up…")
    body = div(".between-games")[
        div[lobby and _lobby(lobby), _standings(model, club, results, has_lobby=lobby is not None)],
        _joining(model, club),
    ]
    return h1[span[isolated(club.link.name)], " ", small[members]], body


def _joining(model: Model, club: Club) -> Element:
    """Draw the QR code, unless the link is replaced and no member has chosen to keep it."""
    news, staying = new_link.headline(club), [club.stays(member.by) for member in club.members().values()]
    if news and not any(staying):
        advice = _("Open it on each phone, and on this screen. Or choose “Keep the old link” on a phone.")
        return section("#scan.card.is-replaced")[h2[news], p[advice]]
    return section("#scan.card")[
        h2[_("Scan to join")],
        picture_of(address(model, club), _("A QR code of the club’s link")),
        bool(news) and not all(staying) and p[small[news, ". ", _("This is the old one.")]],
    ]


def _lobby(table: Table) -> Element:
    names, free = seat_names(table.match.seats), table.save.free_seats

    def place(seat: int) -> Element:
        is_named = seat not in free or bool(table.match.seats[seat].name)
        return li(class_=["one-line", f"seat-{seat}", seat in free and "is-free"])[
            seat not in free and pawn(names, seat), name_tag(names, seat) if is_named else _("Free seat")
        ]

    waiting = ngettext("Waiting for {n} more", "Waiting for {n} more", len(free))
    return section("#filling.card")[
        h2[icon(table.manifest.cover.badge), table.manifest.title, " ", small[waiting]],
        ul[map(place, range(len(names)))],
    ]


def _standings(model: Model, club: Club, results: Ledger, *, has_lobby: bool) -> Element:
    """Draw tonight's standings or, before tonight's first result, those of all time."""
    period, names, most = "tonight", history.labels(club), ROWS_UNDER_LOBBY if has_lobby else ROWS
    if not (ranking := history.ranking(club, results, history.since(period, model.listing.now))):
        period, ranking = "all", history.ranking(club, results, 0)
    rows: list[list[Node]] = [[member_tag(names, person), *ranking[person]] for person in ranking]
    extent = len(rows) > most and _("Top {shown} of {count}", shown=most, count=len(rows))
    return section("#standings.card.one-line")[
        h2[_(history.PERIODS[period]), " ", small[extent]],
        bool(rows) and tally_table(titles(), rows[:most]),
        not has_lobby and len(rows) < most and p[_("Open a table on your phone, and it will show here.")],
    ]
