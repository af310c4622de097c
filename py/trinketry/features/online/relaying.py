"""Merging the posts that come in, and telling the courier which tables to keep in step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from trinketry.app import device_changes, online_steps, router
from trinketry.app.context import App
from trinketry.app.dialogs import Dialog, DialogKind
from trinketry.app.effects import Relay, Service, Wait
from trinketry.app.model import Action, Notice
from trinketry.app.names import seat_news
from trinketry.app.screens import Screen, Subject
from trinketry.app.sync import catch_up, keep, load_table
from trinketry.app.table import Table
from trinketry.engine.errors import BadLink, IllegalMove
from trinketry.features.online import reactions, seating
from trinketry.features.online.messages import BotOverdue, OnlineCommand
from trinketry.features.online.state import Inbox, Relaying
from trinketry.features.play import play
from trinketry.features.review.messages import ReviewCommand
from trinketry.i18n import _
from trinketry.online import admission, consent, seats
from trinketry.online.admission import PostVerdict
from trinketry.online.contact import Contact
from trinketry.online.courier import Courier
from trinketry.online.keys import slot_of
from trinketry.online.mailbox import MAX_SLOTS, Content, TableMail
from trinketry.online.overflow import MAX_PAGES, MissingPageError, Page
from trinketry.online.post import BadPostError, Post
from trinketry.online.reaction import NUDGE, Reaction
from trinketry.online.traffic import Letter, Report
from trinketry.page.messages import PageCommand
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds.relay_bans import RELAY_BANS
from trinketry.storage.kinds.save import Save

MAX_TABLES = 20
MAX_SET_ASIDE = 50
BOT_PATIENCE = 5000  # milliseconds


def tend(app: App) -> None:
    """Tell the courier what this device holds, and pass on its orders. Call this after every message."""
    model, now = app.model, app.clock.now()
    courier = app.work[Relaying].courier = app.work[Relaying].courier or Courier(model.device.relays)
    app.is_relaying = True
    paired = router.resolve("pairing.relaying:mail")(app) if app.library.has_pairing else {}
    for save in _followed(app).values():
        if (ours := save.online) and (
            ours.own != seating.own_ids(app, ours)
            or any(c.person == ours.device for c in ours.holders.values())
        ):
            seating.recognise(app, save.key, ours.device)
    clubs = router.resolve("clubs.relaying:mail")(app, courier) if app.library.has_clubs else {}
    is_watching = model.route.screen is Screen.SHARED or app.work[Relaying].watched
    watched = router.resolve("shared_screen.following:mail")(app, courier) if is_watching else {}
    shown = model.table.save.online if model.table and model.route.screen is Screen.GAME else None
    if shown and model.table and not model.table.save.free_seats:
        seating.keep_typed_name(app, model.table)
    if shown and model.table and shown.has_news:
        _mark_seen(app, model.table)
    while app.changed_tables:
        courier.hurry(app.changed_tables.pop())
    saves = _followed(app)
    mail = _mail(app, saves)
    with _stored_bans(app, courier):
        courier.follow(followed_mail := mail | watched | clubs | paired, now)
        if clubs:
            router.resolve("clubs.relaying:note_delivery")(app, courier, clubs)
        _note_deliveries(app, courier, {secret: saves[secret] for secret in mail})
        still = _followed(app) if any(save.is_finished for save in saves.values()) else saves
        if {*still, *watched, *clubs, *paired} != followed_mail.keys():  # a finished game needs nothing more
            courier.follow(_mail(app, still) | watched | clubs | paired, now)
    app.work[Relaying].inboxes = {s: box for s, box in app.work[Relaying].inboxes.items() if s in still}
    followed = {save.key for save in still.values()}
    unfollowed = frozenset(
        s.key for s in app.library.online_saves(now) if not (s.is_finished or s.key in followed)
    )
    model.contact = Contact(
        courier.trouble, shown is not None and courier.has_heard_of(shown.secret), unfollowed
    )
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
                courier.hear(report, partial(read, app), app.clock.now())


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
    """Return the saves to keep in step, by their secrets, with the one in view first.

    A table that ended lately is followed until it has been checked once, and while it stays in view.
    """
    model, work, recent = app.model, app.work[Relaying], app.library.online_saves(app.clock.now())
    recent = [save for save in recent if save.game_id not in work.watched]
    saves = [save for save in recent if save.needs_relays or save.key not in work.checked][:MAX_TABLES]
    table = model.table
    if table and table.save.online and model.route.screen.has_table and not table.is_deleted:
        if table.save.needs_relays or work.attended == table.key or any(s.key == table.key for s in recent):
            work.attended = table.key
            saves = [table.save, *(save for save in saves if save.key != table.key)]
    else:
        work.attended = None
    return {save.online.secret: save for save in saves if save.online and save.online.secret}


def _mail(app: App, saves: dict[str, Save]) -> dict[str, TableMail]:
    work, keys = app.work[Relaying], seating.own_keys(app)
    before, work.mail = work.mail, {}
    for secret, save in saves.items():
        if ours := save.online:
            basis = save.code, ours, keys, (reaction := reactions.outgoing(app, save.key))
            if secret in before and before[secret][0] == basis:  # as after most messages
                work.mail[secret] = before[secret]
                continue
            with suppress(BadLink):  # opening it will say that it is damaged
                post, signer, slot = Post.of(save.code, ours), ours.signer, slot_of(secret, ours.device)
                players = frozenset({signer, *seats.seated(ours.claims)} - {""})
                key = keys.get(signer, b"").hex()
                own = post.own_parts(ours)
                work.mail[secret] = basis, TableMail(slot, post, own, key, signer, players, reaction)
    return {secret: mail for secret, (_basis, mail) in work.mail.items()}


def _note_deliveries(app: App, courier: Courier, saves: dict[str, Save]) -> None:
    """Mark the tables that a relay now holds, and the finished ones that need no more checking."""
    for secret, save in saves.items():
        if not save.is_delivered:
            _mark_if_delivered(app, courier, save)
        has_heard = save.is_finished and courier.has_heard_of(secret) and courier.trouble is None
        if has_heard and courier.has_delivered(secret):
            app.work[Relaying].checked.add(save.key)


def _mark_seen(app: App, table: Table) -> None:
    if (latest := catch_up(app, table)) and (ours := latest.save.online):
        keep(app, latest._replace(save=latest.save._replace(online=ours._replace(has_news=False))))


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


def read(app: App, letter: Letter, is_live: bool) -> object:
    """Merge a letter, then retry those set aside, since it may be a page or hold a consent that one needs."""
    if reader := app.work[Relaying].readers.get(letter.secret):
        return reader(letter, is_live)
    if reaction := Reaction.from_text(letter.text):
        if reaction.choice == NUDGE and (save := _followed(app).get(letter.secret)):
            reactions.hear_nudge(app, save, letter.signer, reaction, is_live=is_live)
        else:
            reactions.hear(app, letter, reaction, is_live=is_live)
        return None
    if (before := _followed(app).get(letter.secret)) is None:
        return None
    inbox = app.work[Relaying].inboxes.setdefault(letter.secret, Inbox())
    tried = [_reading(letter, before)]
    if inbox.last and inbox.last[0] in tried:  # the same again, from another relay
        return inbox.last[1]
    if (page := Page.in_letter(letter.slot, letter.text)) and len(inbox.pages) < MAX_PAGES:
        inbox.pages[letter.slot], tried = page, []
    post = _read_one(app, letter, inbox, is_live=is_live)
    while (after := _followed(app).get(letter.secret)) and inbox.set_aside:
        if (reading := _reading(letter, after)) in tried:  # nothing has changed, or letters undo each other
            break
        tried.append(reading)
        for waiting in list(inbox.set_aside.values()):
            _read_one(app, waiting, inbox, is_live=False)
    if after:
        inbox.last = _reading(letter, after), post
        _follow_players(app, after, inbox)
    return post


def _reading(letter: Letter, save: Save) -> object:
    """Return all on which it depends what a letter does to a table."""
    return (
        letter.slot,
        letter.signer,
        letter.text,
        save.code,
        save.online and save.online._replace(delivered=""),
    )


def _read_one(app: App, letter: Letter, inbox: Inbox, *, is_live: bool) -> Content:
    """Merge what may be believed of a letter. Return what its slot holds."""
    save = _followed(app).get(letter.secret)
    if save is None or (member := save.online) is None or not letter.signer:
        return None
    inbox.set_aside.pop(letter.slot, None)
    try:
        ours = Post.of(save.code, member)
        parse = partial(Post.from_text, letter.text, ours.record.game.box, letter.signer)
        post = parse(inbox.pages)
        are_asks_signed = all(consent.is_authentic(member.secret, a.claim) for a in post.asks - member.asks)
        if not (are_asks_signed and post.record.is_same_game(ours.record)):
            return None
        proof = admission.exposing_claims(member, post)
        if proof and admission.has_played_on(member, ours.record, proof):
            return None
        if proof and letter.signer in seats.members(proof) - member.retired.keys():
            _change(app, save.key, partial(online_steps.with_true_table, record=post.record, claims=proof))
            save = _followed(app).get(letter.secret, save)
            member, ours = save.online or member, post
        if (verdict := admission.judge(member, ours.record, post, letter.signer)) is None:
            _set_aside(inbox, letter)
            _read_outsider(app, save, post, letter.signer)
            if letter.signer not in member.own:
                return None
        elif not _read_player(app, save, post, letter.signer, verdict, is_live=is_live):
            warn_once(app, _("A post was refused: it moves for a seat without that seat’s key."))
            return None
        elif len(inbox.admitted) < MAX_SLOTS or (letter.signer, letter.slot) in inbox.admitted:
            inbox.admitted[letter.signer, letter.slot] = post
        if verdict and verdict.is_partial:
            _set_aside(inbox, letter)
    except MissingPageError:
        _set_aside(inbox, letter)
        return parse
    except BadPostError as error:
        if error.newer:
            text = _("Someone at an online table has a newer version. Update to see their moves.")
            warn_once(app, text, Action(_("Update"), PageCommand.SEEK_UPDATE))
        return None
    except (BadLink, IllegalMove, UnreadableError):
        return None
    return parse if post.has_pages else post


def _set_aside(inbox: Inbox, letter: Letter) -> None:
    if len(inbox.set_aside) < MAX_SET_ASIDE:
        inbox.set_aside[letter.slot] = letter


def _read_player(
    app: App, save: Save, post: Post, signer: str, verdict: PostVerdict, *, is_live: bool
) -> bool:
    """Merge a player's post, and settle any claim that it brings. False if it moves with a wrong key."""
    assert save.online is not None
    member, ours = save.online, Post.of(save.code, save.online)
    merged = verdict.applied(member, len(ours.record.moves))
    post = post._replace(record=admission.with_signed_resignations(ours.record, post.record, merged.claims))
    has_times = any(entry.moves > ours.moved.get(seat, (0,))[0] for seat, entry in post.moved.items())
    is_known = ours.record.continues(post.record) and ours.covers(post._replace(claims=frozenset()))
    if is_known and merged == member and not has_times:
        return True
    if not member.fits(ours.record, post.record, merged.claims):
        return False

    def merge(table: Table) -> Table:
        now, is_own = app.clock.now(), signer in member.own
        table = online_steps.received(table, post, now, is_live=is_live, verdict=verdict, is_own=is_own)
        keys, is_full = seating.own_keys(app), not table.save.free_seats
        witnessed = consent.witnessing(online_steps.member(table), keys, is_full=is_full)
        return table._replace(save=table.save._replace(online=witnessed))

    _change(app, save.key, merge)
    return True


def _read_outsider(app: App, save: Save, post: Post, signer: str) -> None:
    """Take only the ask from someone who is no player, and at a player's device a former key's late moves."""
    assert save.online is not None
    member, ours = save.online, Post.of(save.code, save.online)
    record, asks = ours.record, post.asks or admission.implied_asks(member, post, signer)
    if signer in member.retired and member.own_seats():
        record = admission.late_moves(member, record, post.record, signer)
    if record != ours.record or member.with_rows(asks=asks) != member:
        taken = Post(record, asks=asks)
        _change(app, save.key, partial(online_steps.received, post=taken, now=app.clock.now(), is_live=False))


def _follow_players(app: App, save: Save, inbox: Inbox) -> None:
    """With no seat, drop what was merged here from someone who has lost theirs, and no player has taken."""
    if (member := save.online) is None or member.own_seats():
        return
    seated = seats.seated(member.claims)
    posts = [post for (signer, _slot), post in inbox.admitted.items() if signer in seated]
    has_former = any(claim.chain and claim.person not in seated for claim in member.claims)
    if has_former and any(seats.seated(post.claims) == seated for post in posts):
        players, ours = Post.joined(*posts), Post.of(save.code, member).record
        players = players._replace(
            record=admission.with_signed_resignations(ours, players.record, member.claims)
        )
        with suppress(BadLink, IllegalMove, UnreadableError):
            if not players.covers(Post(ours)):
                _change(app, save.key, partial(online_steps.following, players=players))


def warn_once(app: App, text: str, *actions: Action) -> None:
    if text not in app.work[Relaying].warnings:
        app.work[Relaying].warnings.add(text)
        app.model.warn(text, *actions)


def _with_news_noted(before: Table, table: Table) -> Table:
    """Mark a finished game whose ending or rematch is new to one of its players, so that Home lists it."""
    was, ours = online_steps.member(before), online_steps.member(table)
    is_new = (before.match.record.line, was.has_rematch) != (table.match.record.line, ours.has_rematch)
    has_news = ours.has_news or (is_new and table.save.is_finished and bool(ours.own_seats()))
    return table._replace(save=table.save._replace(online=ours._replace(has_news=has_news)))


def _change(app: App, key: str, step: Callable[[Table], Table]) -> None:
    """Apply news from the relays to a table, in view or not. Save it, and tell the player."""
    model, now = app.model, app.clock.now()
    if model.table is None or model.table.key != key:
        if (before := load_table(app, key)) and before.save.online:
            save = _with_news_noted(before, step(before)).save
            if save != before.save:
                app.library.put(save._replace(played=now) if save.has_moved_on_from(before.save) else save)
        return
    before = catch_up(app, model.table)
    if before is None or before.save.online is None:
        return
    table = step(before)
    if table.save != before.save:
        if model.route.screen is Screen.GAME:
            table = table._replace(save=table.save._replace(seen=table.match.moves_made))
        else:
            table = _with_news_noted(before, table)
        table = keep(app, table)
    if model.route.screen is Screen.GAME and before.save.free_seats and not table.save.free_seats:
        model.notices = [notice for notice in model.notices if notice.is_problem]  # the rest were the lobby's
    was, holders = before.save.online.holders, online_steps.member(table).holders
    passed = [seat for seat in was.keys() & holders.keys() if was[seat].person != holders[seat].person]
    named = [table.match.seats[n] if n in passed else seat for n, seat in enumerate(before.match.seats)]
    news = table.save.mine and before.save.mine and seat_news(named, table.match.seats, table.save.ceded)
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
