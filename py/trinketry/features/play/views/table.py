"""A game in play, or a lesson."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import LinkKind, ShareMethod
from trinketry.app.message import Message
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine.protocol import AUTOMA, CHANCE, State
from trinketry.features.learn.messages import LessonCommand
from trinketry.features.play.messages import Move, PlayOn, TableCommand
from trinketry.features.play.views import announcements, log
from trinketry.features.settings.messages import ChangeSetting
from trinketry.features.setup.messages import QuickGame
from trinketry.features.sharing.messages import SendLink
from trinketry.i18n import _
from trinketry.page.messages import Go, Open
from trinketry.ui import event_text, turns
from trinketry.ui.cache import remembered
from trinketry.ui.chrome import Layout, settings_button, top_bar
from trinketry.ui.html import Classes, Element, Node, div, main, p, span
from trinketry.ui.icons import glyph
from trinketry.ui.scene import Scene, scene_of
from trinketry.ui.widgets import action, link, pawn, sentences, who


def screen(model: Model) -> Layout:
    table = model.table
    assert table is not None
    if table.save.free_seats:
        from trinketry.features.online.views import lobby

        return lobby.screen(model, table)
    scene, lesson = scene_of(model, table), table.lesson
    subtitle: str | Element
    if lesson:
        done, steps = lesson.progress(table.match.moves_made)
        subtitle = _("Lesson: {done} of {steps}", done=min(done + 1, steps), steps=steps)
    elif table.policy.uses_relays:
        from trinketry.features.online.views import status

        subtitle = status.subtitle(model, table, round_text(scene))
    else:
        subtitle = round_text(scene)
    above = [_introduction(table), _prompt(model, table, scene), _strip(model, table, scene)]
    return Layout(
        top_bar(
            _(challenge.title) if (challenge := table.challenge) else table.manifest.title,
            subtitle,
            _lesson_tools(model, table) if lesson else _tools(table, scene),
            style="others-wait" if table.policy.uses_relays and turns.elsewhere(model) else "",
        ),
        laid_table(model, table, scene, above),
    )


def _introduction(table: Table) -> Node:
    if table.is_introduced or table.save.is_finished:
        return None
    from trinketry.features.learn.views.introduction import introduction

    close = action(_("Go to the table"), LessonCommand.CLOSE_INTRODUCTION, "primary wide")
    return introduction(table.match.game.name, close)


def round_text(scene: Scene[State]) -> str:
    if scene.is_over:
        return _("Game over")
    return _("Round {round} of {rounds}", round=scene.state.round, rounds=scene.state.rounds)


def laid_table(model: Model, table: Table, scene: Scene[State], above: Node) -> Element:
    game, view = table.match.game.name, table.manifest.view
    if scene.is_over:
        from trinketry.features.play.views.score_sheet import score_sheet

        aside = score_sheet(model, table, scene)
    else:
        aside = log.recent(table)
    is_studied = bool(scene.advised) and not scene.live
    style: Classes = [
        game,
        f"players-{len(scene.names)}",
        scene.is_over and "is-over",
        is_studied and "is-studied",
        *view.style(scene),
    ]
    return main(
        "#main.table", class_=[scene.is_over and "has-ended"], tabindex="-1", data_code=table.save.code
    )[
        above,
        div("#board.board", class_=style)[
            scene.is_over and aside, view.board(scene), not scene.is_over and aside
        ],
        _blind_discards(scene),
    ]


def _blind_discards(scene: Scene[State]) -> Node:
    """Offer the moves behind the curtain, unnamed, so that a program finds `data-move` there too."""
    if not scene.blind_moves:
        return None
    # Always three, or their number would tell that two tiles are alike.
    moves = [*scene.blind_moves, *scene.blind_moves[:1]][:3]
    return div("#blind.blind", role="group", aria_labelledby="blind-title")[
        span("#blind-title")[_("Or discard one unseen:")],
        (
            action(str(n + 1), Move(move), data_move=move if n < len(scene.blind_moves) else None)
            for n, move in enumerate(moves)
        ),
    ]


@remembered
def _tool(
    label: str,
    message: Message,
    name: str,
    key: str = "",
    style: str = "tool wordy",
    *,
    disabled: bool = False,
) -> Node:
    """Make a button for the bars round a table. `name` is its glyph and its id, and `key` its shortcut."""
    return action(label, message, style, name, id=name, disabled=disabled, aria_keyshortcuts=key or None)


def log_button() -> Node:
    return _tool(_("Log"), Open(DialogKind.LOG), "log", "l", "tool bare")


def _tools(table: Table, scene: Scene[State]) -> Node:
    undo, policy = table.undo(), table.policy
    undo_label = _("Undo") if undo is None or undo.is_free else _("Take back")
    can_hint = table.is_my_turn and not (table.wants_hint or scene.is_curtained)
    sharing = Open(DialogKind.ONLINE) if policy.uses_relays else Open(DialogKind.SHARE, LinkKind.GAME)
    return [
        _goals_so_far(table, scene),
        policy.undo and _tool(undo_label, TableCommand.UNDO, "undo", "u", disabled=undo is None),
        policy.hints and _tool(_("Hint"), TableCommand.HINT, "hint", "h", disabled=not can_hint),
        policy.uses_relays and _orders_tool(table, scene),
        _tool(_("Goals"), Open(DialogKind.GOALS), "star", style="tool wordy captioned")  # it has the link too
        if table.challenge
        else _tool(_("Share"), sharing, "share", disabled=policy.passes_links and table.waits_for_bot),
        _rules_and_menu(table.match.game.name),
    ]


def _goals_so_far(table: Table, scene: Scene[State]) -> Node:
    if scene.is_over or not (challenge := table.challenge):
        return None
    from trinketry.features.challenges.views import at_table

    return at_table.summary(table, challenge)


@remembered
def _rules_and_menu(game: str) -> Node:
    return [
        link(_("Rules"), Route(Screen.RULES, game).address, "tool wordy roomy", "rules"),
        _tool(_("Menu"), Open(DialogKind.MENU), "menu", "m", "tool"),
    ]


@remembered
def _mute_button(sound: str) -> Node:
    other, picture = ("on", "muted") if sound == "off" else ("off", "sound")
    message, pressed = ChangeSetting("sound", other), str(sound == "off").lower()
    return action(_("Mute"), message, "tool bare", picture, id="mute", aria_pressed=pressed)


def _lesson_tools(model: Model, table: Table) -> Node:
    return [
        action(_("Start again"), LessonCommand.REPEAT, "worded brief", disabled=not table.match.moves_made),
        _back_to_friends(model, "worded brief")
        or action(_("Skip the lesson"), QuickGame(table.match.game.name), "worded brief"),
        settings_button(),
    ]


def _back_to_friends(model: Model, style: str, *, is_choice: bool = False) -> Element | None:
    save = turns.left_for_lesson(model)
    address = save and Route(Screen.GAME, save.key).address
    return action(_("Go to the table"), Go(address), style, data_choice=is_choice) if address else None


def _prompt(model: Model, table: Table, scene: Scene[State]) -> Element:
    tip = model.tip
    style: Classes = ["prompt", table.lesson is not None and "is-lesson", tip is not None and "has-tip"]
    style.append(not tip and table.has_had_tip and model.settings["tips"] != "off" and "keeps-tip-room")
    tip_line = tip and p("#tip.tip")[_(tip.text)]
    mute, reactions = _mute_button(model.settings["sound"]), _reactions(model, table)
    if not table.is_caught_up:
        skip = _tool(_("Skip"), TableCommand.SKIP, "skip", "f", "tool bare")
        return div("#prompt", class_=style)[
            mute, p(".say.is-story")[_latest(table, scene)], tip_line, reactions, skip
        ]
    # Where people share a device, the bar takes the colour of whoever is to move.
    if scene.live and len(scene.mine) > 1:
        style.append(f"is-shared seat-{scene.focus}")
    return div("#prompt", class_=style)[
        mute,
        p(".say")[
            bool(scene.live) and not table.lesson and who(scene, scene.focus),
            span[announcements.status(model, table, scene)],
        ],
        tip_line,
        reactions,
        log_button(),
    ]


def _reactions(model: Model, table: Table) -> Node:
    if not table.policy.uses_relays:
        return None
    from trinketry.features.online.views import reactions

    return [reactions.buttons(model, table), reactions.showing(model, table)]


def _latest(table: Table, scene: Scene[State]) -> Node:
    """Describe the moves that are being shown."""
    if scene.counted:
        return span[announcements.part_of_score(table, scene)]
    # Of a tile that is taken and placed in one beat, the placing is the news.
    moves = [index for index in table.beat if table.match.frames[index].actor != CHANCE]
    told = event_text.lines(table, range(max(moves, default=table.beat.start), table.beat.stop))
    if not told:
        return "…"
    seat = told[0].seat
    told = [line for line in told if line.seat == AUTOMA] if seat == AUTOMA else told
    words = sentences(line.text for line in told[:2])  # the bar has room for no more, and the log has all
    return [seat >= 0 and pawn(scene.names, seat), span[words]]


def _strip(model: Model, table: Table, scene: Scene[State]) -> Node:
    """Draw the strip under the prompt: a hint, the buttons that end a lesson, or the link to send."""
    match = table.match
    if table.lesson:
        if not table.is_caught_up or scene.live:
            return None
        return div("#strip.strip")[
            _back_to_friends(model, "primary", is_choice=True)
            or [
                action(_("Play on from here"), PlayOn(match.moves_made), "primary", data_choice=True),
                action(_("New game"), QuickGame(match.game.name)),
            ]
        ]
    if table.wants_hint or scene.advised:
        words = announcements.hint(table, scene) if scene.advised else _("The expert is thinking…")
        return p("#strip.strip.advice.is-hint")[glyph("hint"), span[words]]
    if not (table.policy.passes_links and table.is_caught_up) or table.waits_for_bot:
        return None
    if not scene.mine:
        return div("#strip.strip")[
            action(_("Choose a seat"), Open(DialogKind.SEATS), "", "seats"), _send_buttons(model, table)
        ]
    orders = _may_leave_orders(table, scene) and _orders_button(table, scene)
    if not scene.live:
        return div("#strip.strip")[_send_buttons(model, table), orders]
    purpose = span(".aside")[_("To send fewer links, plan the rest of this round.")]
    return div("#strip.strip.can-wait")[purpose, orders] if orders else None


def _may_leave_orders(table: Table, scene: Scene[State]) -> bool:
    orders = table.manifest.view.orders
    return bool(scene.mine and orders and orders.first_draft(scene.state, scene.focus))


def _orders_button(table: Table, scene: Scene[State], style: str = "") -> Element:
    return action(
        _("Standing orders"),
        Open(DialogKind.ORDERS),
        style,
        "orders",
        id="orders",
        aria_pressed=str(scene.focus in table.match.record.orders).lower(),
        disabled=not _may_leave_orders(table, scene),
    )


def _orders_tool(table: Table, scene: Scene[State]) -> Node:
    """Put Standing orders in the top bar, where it can come and go without moving the table."""
    has_orders = table.manifest.view.orders is not None
    return has_orders and bool(table.save.mine) and _orders_button(table, scene, "tool wordy")


def _send_buttons(model: Model, table: Table) -> Node:
    """Draw the ways to send the link. The first stands out only while there is something to send."""
    can_share, style = model.device.can_share, "primary" if table.save.link_is_due else ""
    share, copy, qr = (
        SendLink(way, LinkKind.GAME) for way in (ShareMethod.SHARE, ShareMethod.COPY, ShareMethod.QR)
    )
    return [
        can_share and action(_("Send"), share, style, "share", data_choice=True),
        action(_("Copy link"), copy, "" if can_share else style, "copy", data_choice=True),
        action(_("QR code"), qr, "tool wordy", "qr"),
    ]
