"""The questions about whether a newcomer is a member who has come back on a new key."""

from collections.abc import Sequence

from trinketry.app.standings import Standing
from trinketry.engine.record import isolated
from trinketry.features.clubs import history
from trinketry.features.clubs.identities import claims_behind, open_claims
from trinketry.features.clubs.messages import SameMember
from trinketry.i18n import _, ngettext
from trinketry.online.club import identities
from trinketry.online.club.club import Club
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import Identity, ref
from trinketry.online.seats import Ask
from trinketry.storage.kinds.people import name_key
from trinketry.storage.kinds.save import Save
from trinketry.ui.html import Node, div, h2, p, section
from trinketry.ui.widgets import action


def question(club: Club, results: Ledger) -> Node:
    """Draw the first of: someone's claim to confirm, this member's own claim, and "Is that you?"."""
    content = club.own and (_confirming(club) or _waiting(club) or _asking(club, results))
    return content and section("#identity.card.club-question")[content]


def on_home(club: Club) -> Node:
    content = club.own and _confirming(club)
    return content and section(".card.club-question")[content, p(".aside")[isolated(club.link.name)]]


def with_seat(clubs: Sequence[Club], save: Save, ask: Ask) -> str:
    """Say what else is confirmed by agreeing to an ask for a seat, if anything is."""
    if not (found := claims_behind(clubs, save, ask)):
        return ""
    claim, names = found[0][1], history.labels(found[0][0])
    return _(
        "{newcomer} says they are {former}, on a new device. Agreeing also makes them one member of {club}.",
        newcomer=names[claim.newcomer],
        former=names[claim.former],
        club=", ".join(dict.fromkeys(isolated(club.link.name) for club, _claim in found)),
    )


def _confirming(club: Club) -> Node:
    for newcomer, former, answer in open_claims(club):
        if answer is None and club.person(newcomer) in club.members().keys() - {club.own_person}:
            names = history.labels(club)
            pair = {"newcomer": names[newcomer], "former": names[former]}
            text = _(
                "{newcomer} says they are {former}, on a new device. If you know that it is so, "
                "the two become one member, with the same results and seats.",
                **pair,
            )
            return [
                h2[_("Is {newcomer} the same as {former}?", **pair)],
                p[text],
                div(".row")[
                    action(_("The same person"), SameMember(club.id, newcomer, former, 1), "primary"),
                    action(_("Two people"), SameMember(club.id, newcomer, former, 0)),
                ],
            ]
    return None


def _waiting(club: Club) -> Node:
    for newcomer, former, answer in open_claims(club):
        if newcomer == ref(club.member):
            names = history.labels(club)
            text = _("Another member must confirm it, on their own device. You can play meanwhile.")
            if answer:
                text = _("{name} says that you are two people.", name=names[ref(answer.by)])
            return [
                h2[_("You say you are {name}", name=names[former])],
                p[text],
                div(".row")[
                    answer and action(_("Ask again"), SameMember(club.id, newcomer, former, 1)),
                    action(_("I am someone else"), SameMember(club.id, newcomer, former, 0), "quiet"),
                ],
            ]
    return None


def _asking(club: Club, results: Ledger) -> Node:
    """Ask about an earlier member with this one's name, unless any of this member's keys has answered."""
    everyone, own = club.everyone(), ref(club.member)
    said = (row for row in club.board.every(Identity) if ref(row.by) == row.newcomer)
    answered = {club.person(row.former) for row in said if club.person(row.newcomer) == club.own_person}
    for person in list(everyone)[: list(everyone).index(club.own_person)]:
        if (
            name_key(everyone[person].name) == name_key(everyone[club.own_person].name)
            and person not in answered
        ):
            games = history.ranking(club, results, 0).get(person, Standing()).games
            text = ngettext(
                "This club already has {name}, with {n} game.",
                "This club already has {name}, with {n} games.",
                games,
                name=history.labels(club)[person],
            )
            return [
                h2[_("Is that you?")],
                p[text],
                div(".row")[
                    action(_("That is me"), SameMember(club.id, own, person, 1), "primary"),
                    action(_("I am someone else"), SameMember(club.id, own, person, 0)),
                ],
            ]
    return None


def separating(club: Club, person: str) -> Node:
    """Say who confirmed a member's later keys, and offer to undo that. A key's own confirmation is final."""
    names, own, lines = history.labels(club), ref(club.member), list[Node]()
    for newcomer, former, answer in identities.claims(club.board):
        if answer and answer.is_same and club.person(newcomer) == person and ref(answer.by) != former:
            text = _("Came back on a new device, as {name} confirmed.", name=names[ref(answer.by)])
            undo = own and action(_("They are two people"), SameMember(club.id, newcomer, former, 0))
            lines += [p(".aside")[text], undo]
    return lines
