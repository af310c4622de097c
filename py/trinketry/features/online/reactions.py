"""Reactions at an online table, and nudging a friend who keeps the others waiting."""

from trinketry.app import links
from trinketry.app.context import App
from trinketry.app.effects import Copy, LinkKind, Share, Wait
from trinketry.app.names import seat_names
from trinketry.app.online_steps import member
from trinketry.app.screens import Screen
from trinketry.app.table import Table
from trinketry.features.online.messages import ReactionOver
from trinketry.features.online.state import REACTIONS, RecentReactions, Relaying, Shown
from trinketry.i18n import _
from trinketry.online.keys import slot_of
from trinketry.online.mail import DraftPost
from trinketry.online.reaction import Reaction
from trinketry.online.traffic import Letter
from trinketry.page.messages import PageCommand

SHOWN_MILLISECONDS = 4000
# A household shares its limit at a relay, so the whole table's reactions are counted together.
OWN_GAP_SECONDS, MOST_A_MINUTE = 10, 6
MAX_AGE = 300  # seconds, which allows for a wrong clock


def react(app: App, table: Table, choice: int) -> None:
    ours, now, work = member(table), app.clock.now(), app.work[Relaying]
    seat = next((seat for seat, claim in ours.holders.items() if claim.person == ours.signer), None)
    if seat is None or choice not in range(len(REACTIONS)):
        return
    app.model.notices = []
    if obstacle := _obstacle(app, now):
        app.model.tell(obstacle)
        return
    app.model.dialog = None
    work.last_reactions[ours.signer] = now  # so that its echo is not shown again
    slot = slot_of(ours.secret, f"{ours.device}/reaction")
    shown = _show(app, Shown(table.save.key, seat, choice, now))
    work.reaction = shown, DraftPost(slot, now, Reaction(choice, now).to_text())


def _obstacle(app: App, now: int) -> str:
    """Say why no reaction can be sent now, or return "" if one can."""
    if app.model.contact.trouble:
        return _("Reactions cannot be sent for now.")
    own = app.work[Relaying].reaction
    recent = sum(now - time < 60 for time in app.model.state[RecentReactions].times)
    if recent >= MOST_A_MINUTE or (own and now - own[0].time < OWN_GAP_SECONDS):
        return _("Reactions are limited to a few a minute. Try again in a moment.")
    return ""


def outgoing(app: App, key: str) -> DraftPost | None:
    """Return this device's reaction at a table. It is posted only while it shows, so it is never late."""
    own = app.work[Relaying].reaction
    return own[1] if own and own[0].key == key and own[0] in app.model.state[RecentReactions].shown else None


def hear(app: App, letter: Letter, reaction: Reaction, *, is_live: bool) -> None:
    """Show a reaction if it is new, and from a player at the table in view who has none showing."""
    table, now, last = app.model.table, app.clock.now(), app.work[Relaying].last_reactions
    if not (table and (ours := table.save.online) and ours.secret == letter.secret and letter.signer):
        return
    seat = next(
        (s for s, claim in ours.holders.items() if claim.person == letter.signer and claim.chain), None
    )
    if seat is None or abs(now - reaction.sent) > MAX_AGE or reaction.sent <= last.get(letter.signer, 0):
        return
    last[letter.signer] = reaction.sent
    is_showing = any(
        (one.key, one.seat) == (table.key, seat) for one in app.model.state[RecentReactions].shown
    )
    is_in_view = app.model.route.screen is Screen.GAME
    if is_live and is_in_view and not is_showing and reaction.choice in range(len(REACTIONS)):
        _show(app, Shown(table.save.key, seat, reaction.choice, now))


def _show(app: App, shown: Shown) -> Shown:
    state = app.model.state[RecentReactions]
    state.shown.append(shown)
    state.times = [*(time for time in state.times if shown.time - time < 60), shown.time]
    app.effects.append(Wait(SHOWN_MILLISECONDS, ReactionOver(shown.key, shown.seat)))
    return shown


def hide(app: App, key: str, seat: int) -> None:
    state = app.model.state[RecentReactions]
    state.shown = [one for one in state.shown if (one.key, one.seat) != (key, seat)]


def nudge(app: App, table: Table) -> None:
    """Share or copy a reminder. Its watch link opens a player's own seat, and gives anyone else none."""
    if (seat := table.save.overdue_seat(app.clock.now())) is None:
        return
    name, link = seat_names(table.match.seats)[seat], links.link(app.model, table, LinkKind.WATCH)
    words = _("{name}, it is your turn in {game}.", name=name, game=table.manifest.title)
    can_share = app.model.device.can_share
    app.effects.append(Share(words, link) if can_share else Copy(f"{words} {link}", (PageCommand.COPIED,)))
