"""Between the library and the courier: posts coming in, and which tables to keep in step."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from trinketry.app import device_changes, online_steps, router
from trinketry.app.context import App
from trinketry.app.dialogs import Dialog, DialogKind
from trinketry.app.effects import Relay, Service, Wait
from trinketry.app.model import Action, Notice
from trinketry.app.names import seat_news
from trinketry.app.screens import Screen, Subject
from trinketry.app.sync import Freshness, catch_up, keep
from trinketry.app.table import Table
from trinketry.engine.errors import BadLink, IllegalMove
from trinketry.features.online import lobby
from trinketry.features.online.messages import BotOverdue, OnlineCommand
from trinketry.features.online.state import Relaying
from trinketry.features.play import play
from trinketry.features.review.messages import ReviewCommand
from trinketry.i18n import _
from trinketry.online.contact import Contact
from trinketry.online.courier import Courier
from trinketry.online.keys import slot_of
from trinketry.online.post import BadPostError, Post
from trinketry.online.publisher import Mail
from trinketry.online.traffic import Letter, Report
from trinketry.page.messages import PageCommand
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds.relay_bans import RELAY_BANS
from trinketry.storage.kinds.save import Save

MAX_TABLES = 20
BOT_PATIENCE = 5000  # milliseconds


def tend(app: App) -> None:
    """Tell the courier what this device holds, and pass on its orders. Call this after every message."""
    model, now = app.model, app.clock.now()
    courier = app.work[Relaying].courier = app.work[Relaying].courier or Courier(model.device.relays)
    app.is_relaying = True
    shown = model.table.save.online if model.table and model.route.screen is Screen.GAME else None
    if shown and model.table and not model.table.save.free_seats:
        lobby.keep_typed_name(app, model.table)
    while app.changed_tables:
        courier.hurry(app.changed_tables.pop())
    mail = _mail(_followed(app))
    with _stored_bans(app, courier):
        courier.follow(mail, now)
        for save in _followed(app).values():
            if not save.is_delivered and save.online and save.online.secret in mail:
                _mark_if_delivered(app, courier, save)
        if (still := _followed(app)).keys() != mail.keys():  # a game's last move has been delivered
            courier.follow(_mail(still), now)
    model.contact = Contact(courier.trouble, shown is not None and courier.has_heard_of(shown.secret))
    if orders := courier.take_orders():
        app.effects.append(Relay(orders))
    if shown and model.table:
        _await_bot(app, model.table)
    if shown and not app.work[Relaying].is_refresh_due:
        app.work[Relaying].is_refresh_due = True
        app.effects.append(Service.REFRESH_LATER)


def hear(app: App, reports: tuple[Report, ...]) -> None:
    if courier := app.work[Relaying].courier:
        with _stored_bans(app, courier):
            for report in reports:
                courier.hear(report, partial(_read, app), app.clock.now())


def check_connections(app: App, command: OnlineCommand) -> None:
    """Act on a change of the network, the page's return, or the player's wish to try again."""
    if (courier := app.work[Relaying].courier) is None:
        return
    if command is OnlineCommand.OFFLINE:
        courier.probe()
    elif command is OnlineCommand.WAKE:
        courier.wake(app.clock.now())
    else:
        with _stored_bans(app, courier):
            courier.try_again(app.clock.now())


def bot_overdue(app: App, code: str) -> None:
    table = app.model.table
    if table and table.save.code == code and app.model.route.screen is Screen.GAME:
        play.advance(app, table._replace(defers_bot=False))


@contextmanager
def _stored_bans(app: App, courier: Courier) -> Iterator[None]:
    """Give the courier the bans that any tab has met, and store what it changes."""
    stored = app.library.store[RELAY_BANS]
    before = stored.get() or {}
    courier.bans.clear()
    courier.bans.update(before)
    yield
    if courier.bans != before:
        stored.put("", dict(courier.bans))


def _await_bot(app: App, table: Table) -> None:
    if table.waits_for_bot and table.defers_bot and app.work[Relaying].bot_awaited != table.save.code:
        app.work[Relaying].bot_awaited = table.save.code
        app.effects.append(Wait(BOT_PATIENCE, BotOverdue(table.save.code)))


def _followed(app: App) -> dict[str, Save]:
    """The saves to keep in step, by their secrets, with the one in view first.

    A finished table is followed while it stays in view, for word of a rematch.
    """
    model, saves = app.model, app.library.online_saves()[:MAX_TABLES]
    table = model.table
    if table and table.save.online and model.route.screen.has_table and not table.is_deleted:
        if table.save.needs_relays or app.work[Relaying].attended == table.key:
            app.work[Relaying].attended = table.key
            saves = [table.save, *(save for save in saves if save.key != table.key)]
    else:
        app.work[Relaying].attended = None
    return {save.online.secret: save for save in saves if save.online}


def _mail(saves: dict[str, Save]) -> dict[str, Mail]:
    mail = {}
    for secret, save in saves.items():
        if save.online:
            with suppress(BadLink):  # opening it will say that it is damaged
                post, device = Post.of(save.code, save.online), save.online.device
                mail[secret] = Mail(slot_of(secret, device), post, post.own_part(device))
    return mail


def _mark_if_delivered(app: App, courier: Courier, save: Save) -> None:
    member, table = save.online, app.model.table
    if not (member and courier.has_delivered(member.secret)):
        return
    with suppress(UnreadableError):
        if app.library.get(save.key) not in (save, None):  # another tab is ahead, and this one will follow
            return
        save = app.library.put(save._replace(online=member._replace(delivered=member.digest(save.code))))
        if table and table.key == save.key:
            app.model.table = table._replace(save=save)


def _read(app: App, letter: Letter, is_live: bool) -> Post | None:
    save = _followed(app).get(letter.secret)
    if save is None or save.online is None:
        return None
    try:
        ours = Post.of(save.code, save.online)
        post = Post.from_text(letter.text, ours.record.game.box)
        if not post.record.is_same_game(ours.record):
            return None
        has_times = any(entry.moves > ours.moved.get(seat, (0,))[0] for seat, entry in post.moved.items())
        if has_times or not (ours.record.continues(post.record) and ours.covers(post)):
            _merge_post(app, save.key, post, is_live=is_live)
    except BadPostError as error:
        if error.newer and not app.work[Relaying].has_met_newer:
            app.work[Relaying].has_met_newer = True
            text = _("Someone at an online table has a newer version. Update to see their moves.")
            app.model.warn(text, Action(_("Update"), PageCommand.SEEK_UPDATE))
        return None
    except (BadLink, IllegalMove, UnreadableError):
        return None
    return post


def _merge_post(app: App, key: str, post: Post, *, is_live: bool) -> None:
    model, now = app.model, app.clock.now()
    if model.table is None or model.table.key != key:
        if (opened := app.library.open(key)) and opened[0].online:
            save = online_steps.received(Table.at_end(opened[1], opened[0]), post, now, is_live=is_live).save
            if save != opened[0]:
                app.library.put(save._replace(played=now) if save.code != opened[0].code else save)
        return
    before, freshness = catch_up(app, model.table)
    if freshness is Freshness.UNREADABLE or before.save.online is None:
        return
    table = online_steps.received(before, post, now, is_live=is_live)
    if table.save != before.save:
        if model.route.screen is Screen.GAME:
            table = table._replace(save=table.save._replace(seen=table.match.moves_made))
        table = keep(app, table)
    news = before.save.mine and seat_news(before.match.seats, table.match.seats, table.save.ceded)
    if news and model.route.screen is Screen.GAME and not (before.save.free_seats or table.save.free_seats):
        model.notices = [Notice(news)]  # any earlier news may no longer be true
    if model.route.screen is Screen.GAME and (told := device_changes.since(table, len(before.match.frames))):
        model.tell(told)
    if model.form and model.dialog == Dialog(DialogKind.SEATS):
        model.form.follow(table)
    if model.route.screen is Screen.GAME:
        play.advance(app, table)
    elif model.route.screen.subject is Subject.SAVE:
        router.send(app, ReviewCommand.REFRESH)
