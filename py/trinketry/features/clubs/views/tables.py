"""A club's tables: in its own list, on Home, and as the next game under a score sheet."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.engine.record import isolated
from trinketry.features.clubs import history
from trinketry.features.clubs.messages import ClubCommand, NextGame
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.online.club.club import Club
from trinketry.online.club.rows import Opening, ref
from trinketry.storage.kinds.save import Save
from trinketry.ui.game_list import ago
from trinketry.ui.html import Element, Node, a, div, h2, li, p, section, span, strong, ul
from trinketry.ui.icons import glyph, icon
from trinketry.ui.widgets import action, link

ON_HOME = 4


def _address(club: Club, table: Opening) -> str:
    return Route(Screen.CLUB, f"{club.id}-{table.id}").address


def entry(model: Model, club: Club, table: Opening, *, names_club: bool = False) -> Element:
    names, has_started = history.labels(club), table.id in club.started()
    opener = names.get(ref(table.by), _("Guest"))
    if table.invited:
        company = ", ".join(names.get(person, _("Guest")) for person in table.invited)
    else:
        company = ngettext(
            "Opened by {name}, {n} seat", "Opened by {name}, {n} seats", table.players, name=opener
        )
    facts = [
        isolated(club.link.name) if names_club else _("In play") if has_started else _("Waiting for players"),
        ago(model.listing.now - table.time),
    ]
    is_waiting = club.is_invited(table) and not has_started
    return li(id=f"table-{club.id}-{table.id}")[
        a(
            ".entry",
            class_=[is_waiting and "is-waiting"],
            href=_address(club, table),
            data_open_table=table.id,
        )[
            icon(MANIFESTS[table.game].cover.badge),
            span(".entry-text")[
                strong[MANIFESTS[table.game].title], " ", span[company], " ", span[" · ".join(facts)]
            ],
            glyph("forward"),
        ]
    ]


def on_home(model: Model) -> Node:
    listing = model.listing
    found = [(c, t) for c in listing.clubs for t in history.offered_tables(c, listing.saves, listing.now)]
    latest = sorted(found, key=lambda pair: (not pair[1].invited, -pair[1].time))[:ON_HOME]
    return (
        bool(latest)
        and section("#club-tables.resume")[
            div(".box-line")[h2[_("A seat for you")], link(_("Clubs"), Route(Screen.CLUBS).address, "quiet")],
            ul(".entries")[(entry(model, club, table, names_club=True) for club, table in latest)],
        ]
    )


def next_game(model: Model, save: Save) -> Node:
    """Return what follows a club's game, in place of a rematch. None if this is not a member's club table."""
    club = history.club_of(model.listing.clubs, save)
    people = history.people_at(club, save) if club else []
    if not (club and club.own_person in people):
        return None
    table, choices = club.next_game(save.game_id, model.listing.now), []
    for game in sorted(GAMES, key=lambda game: game != save.summary.game):
        title = _("Next game: {game}", game=MANIFESTS[game].title)
        if table and table.game == game:
            choices.append(link(title, _address(club, table), "next-game primary", data_next_game=game))
        elif len(people) <= GAMES[game].players[-1]:  # it stays once another is chosen, so that nothing moves
            style = "next-game primary" if game == save.summary.game and not table else "next-game"
            hook = None if table else game
            choices.append(action(title, NextGame(game), style, data_next_game=hook, disabled=bool(table)))
    return [
        p("#who-waits.who-waits", role="status")[_who_waits(club, table)],
        choices,
        link(_("Standings"), Route(Screen.CLUB, club.id).address),
    ]


def _who_waits(club: Club, table: Opening | None) -> str:
    if table is None:
        return _("Anyone here can choose the next game.")
    if table.id in club.started():
        return _("The next game has started.")
    if club.person(ref(table.by)) == club.own_person:
        return _("You have opened the next table.")
    return _("{name} is waiting at the next table.", name=history.labels(club).get(ref(table.by), _("Guest")))


def entering(model: Model, save: Save) -> Node:
    """Offer to enter a game that two or more people played, here or at a table that is not a club's."""
    is_shared = sum(not seat.is_bot for seat in save.summary.seats) > 1
    is_countable = (
        is_shared and bool(save.mine) and not (save.practice or history.club_of(model.listing.clubs, save))
    )
    return is_countable and action(_("Enter for the club"), ClubCommand.OFFER_GAME)
