"""Reactions at an online table, and nudging a friend who keeps the others waiting."""

from trinketry.app import links
from trinketry.app.context import App
from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import Copy, LinkKind, Share, Wait
from trinketry.app.model import Action
from trinketry.app.names import seat_names
from trinketry.app.online_steps import member
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.features.online.messages import OnlineCommand, ReactionOver
from trinketry.features.online.state import REACTIONS, RecentReactions, Relaying, Shown
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.online.keys import slot_of
from trinketry.online.mail import DraftPost
from trinketry.online.reaction import NUDGE, Reaction
from trinketry.online.traffic import Letter
from trinketry.page.messages import Go, Open
from trinketry.storage.kinds.save import Controller, Save
from trinketry.ui import turns

SHOWN_MILLISECONDS = 4000
# A household shares its limit at a relay, so the whole table's reactions are counted together.
OWN_GAP_SECONDS, MOST_A_MINUTE = 10, 6
MAX_AGE = 300  # seconds, which allows for a wrong clock


def react(app: App, table: Table, choice: int) -> None:
    if choice not in range(len(REACTIONS)):
        return
    app.model.notices = []
    if obstacle := _obstacle(app, app.clock.now()):
        app.model.tell(obstacle)
    elif _send(app, table, choice):
        app.model.dialog = None


def _send(app: App, table: Table, choice: int) -> bool:
    """Give the courier a reaction or a nudge. False if this device has no seat."""
    ours, now, work = member(table), app.clock.now(), app.work[Relaying]
    seat = next((seat for seat, claim in ours.holders.items() if claim.person == ours.signer), None)
    if seat is None:
        return False
    work.last_reactions[ours.signer] = now  # so that its echo is not shown again
    slot = slot_of(ours.secret, f"{ours.device}/reaction")
    shown = _show(app, Shown(table.save.key, seat, choice, now))
    work.reaction = shown, DraftPost(slot, now, Reaction(choice, now).to_text())
    return True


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
    table = app.model.table
    if not (table and (ours := table.save.online) and ours.secret == letter.secret):
        return
    if (seat := _sender_if_new(app, table.save, letter.signer, reaction)) is None:
        return
    is_showing = any(
        (one.key, one.seat) == (table.key, seat) for one in app.model.state[RecentReactions].shown
    )
    is_in_view = app.model.route.screen is Screen.GAME
    if is_live and is_in_view and not is_showing and reaction.choice in range(len(REACTIONS)):
        _show(app, Shown(table.save.key, seat, reaction.choice, app.clock.now()))


def hear_nudge(app: App, save: Save, signer: str, nudge: Reaction, *, is_live: bool) -> None:
    """Tell the player who is to move of a nudge, on any screen, at most once a minute for each table."""
    model, now, last = app.model, app.clock.now(), app.work[Relaying].last_nudges
    if (seat := _sender_if_new(app, save, signer, nudge)) is None or not is_live:
        return
    _count(app, now)
    if save.mover is not Controller.HERE or now - last.get(save.key, 0) < 60:
        return
    last[save.key], route = now, Route(Screen.GAME, save.key)
    name, game = seat_names(save.summary.seats)[seat], MANIFESTS[save.summary.game].title
    ways = [] if model.route == route else [Action(_("Go to the table"), Go(route.address))]
    model.tell(_("{name} nudged you: it is your turn in {game}.", name=name, game=game), *ways)
    app.effects.append(turns.alert(model, save))


def _sender_if_new(app: App, save: Save, signer: str, reaction: Reaction) -> int | None:
    """Return the sender's seat, unless they have none, or the reaction is stale or has been heard."""
    holders, last = save.online.holders if save.online else {}, app.work[Relaying].last_reactions
    seat = next((s for s, claim in holders.items() if claim.person == signer and claim.chain), None)
    if seat is None or abs(app.clock.now() - reaction.sent) > MAX_AGE or reaction.sent <= last.get(signer, 0):
        return None
    last[signer] = reaction.sent
    return seat


def _count(app: App, now: int) -> None:
    state = app.model.state[RecentReactions]
    state.times = [*(time for time in state.times if now - time < 60), now]


def _show(app: App, shown: Shown) -> Shown:
    app.model.state[RecentReactions].shown.append(shown)
    _count(app, shown.time)
    app.effects.append(Wait(SHOWN_MILLISECONDS, ReactionOver(shown.key, shown.seat)))
    return shown


def hide(app: App, key: str, seat: int) -> None:
    state = app.model.state[RecentReactions]
    state.shown = [one for one in state.shown if (one.key, one.seat) != (key, seat)]


def nudge(app: App, table: Table) -> None:
    """Signal to the late player's device, and share or copy a reminder in case it is not connected.

    The reminder's watch link opens a player's own seat, and gives anyone else none.
    """
    if (seat := table.save.overdue_seat(app.clock.now())) is None:
        return
    name, link = seat_names(table.match.seats)[seat], links.link(app.model, table, LinkKind.WATCH)
    words = _("{name}, it is your turn in {game}.", name=name, game=table.manifest.title)
    app.model.notices = []
    if not _obstacle(app, app.clock.now()) and _send(app, table, NUDGE):
        outcome = _("{name} will see your nudge only if Trinketry is open on their device.", name=name)
    else:
        outcome = _("A nudge cannot be sent to {name}’s device just now.", name=name)
    app.model.tell(outcome, Action(_("Give to a bot"), Open(DialogKind.TO_BOT, str(seat))))
    can_share = app.model.device.can_share
    app.effects.append(
        Share(words, link) if can_share else Copy(f"{words} {link}", (OnlineCommand.NUDGE_COPIED,))
    )
