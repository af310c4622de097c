"""A game in play, or a lesson."""

from trinketry.app.model import Model, Route
from trinketry.app.table import Table
from trinketry.games.protocol import AUTOMA, State
from trinketry.i18n import _
from trinketry.views import log, speech, story
from trinketry.views.chrome import Screen, settings_button, top_bar
from trinketry.views.games import VIEWS
from trinketry.views.html import Element, Node, div, main, p, span
from trinketry.views.icons import glyph
from trinketry.views.memory import remembered
from trinketry.views.scene import Scene, scene_of
from trinketry.views.widgets import action, link, pawn, sentences, who


def screen(model: Model) -> Screen:
    table = model.table
    assert table is not None
    scene, lesson = scene_of(model, table), table.lesson
    if lesson:
        done, steps = lesson.progress(table.match.moves_made)
        subtitle = _("Lesson: {done} of {steps}", done=min(done + 1, steps), steps=steps)
    else:
        subtitle = round_text(scene)
    return Screen(
        top_bar(
            _(VIEWS[table.match.game.name].title), subtitle, _lesson_tools(table) if lesson else _tools(table)
        ),
        laid_table(model, table, scene, [_prompt(model, table, scene), _strip(model, table, scene)]),
    )


def round_text(scene: Scene[State]) -> str:
    if scene.is_over:
        return _("Game over")
    return _("Round {round} of {rounds}", round=scene.state.round, rounds=scene.state.rounds)


def laid_table(model: Model, table: Table, scene: Scene[State], above: Node) -> Element:
    game = table.match.game.name
    if scene.is_over:
        from trinketry.views.score_sheet import score_sheet

        aside = score_sheet(model, table, scene)
    else:
        aside = log.recent(table)
    style = ["board", game, f"players-{len(scene.names)}", "is-over" * scene.is_over]
    return main("#main.table" + ".has-ended" * scene.is_over, tabindex="-1", data_code=table.save.code)[
        above,
        div("#board", class_=style)[
            scene.is_over and aside, VIEWS[game].board(scene), not scene.is_over and aside
        ],
    ]


@remembered
def log_button() -> Node:
    return action(_("Log"), "open log", "tool bare", "log", id="log", aria_keyshortcuts="l")


@remembered
def _skip_button() -> Node:
    return action(_("Skip"), "skip", "tool bare", "skip", id="skip", aria_keyshortcuts="f")


def _tools(table: Table) -> Node:
    undo, match = table.undo(), table.match
    return [
        _undo_button(is_possible=undo is not None, is_free=undo is None or undo.is_free),
        not match.by_link and _hint_button(is_possible=table.is_my_turn and not table.wants_hint),
        _other_tools(match.game.name, may_share=not (match.by_link and table.bot_to_move)),
    ]


@remembered
def _undo_button(*, is_possible: bool, is_free: bool) -> Node:
    label = _("Undo") if is_free else _("Take back")
    return action(
        label, "undo", "tool wordy", "undo", id="undo", disabled=not is_possible, aria_keyshortcuts="u"
    )


@remembered
def _hint_button(*, is_possible: bool) -> Node:
    return action(
        _("Hint"), "hint", "tool wordy", "hint", id="hint", disabled=not is_possible, aria_keyshortcuts="h"
    )


@remembered
def _other_tools(game: str, *, may_share: bool) -> Node:
    return [
        action(_("Share"), "open share game", "tool wordy", "share", id="share", disabled=not may_share),
        link(_("Rules"), Route("rules", game).address, "tool wordy roomy", "rules"),
        action(_("Menu"), "open menu", "tool", "menu", id="menu", aria_keyshortcuts="m"),
    ]


def _lesson_tools(table: Table) -> Node:
    return [
        action(_("Start again"), "repeat-lesson", "worded brief", disabled=not table.match.moves_made),
        action(_("Skip the lesson"), f"quick {table.match.game.name}", "worded brief"),
        settings_button(),
    ]


def _prompt(model: Model, table: Table, scene: Scene[State]) -> Element:
    style = ["prompt", "is-lesson" * bool(table.lesson)]
    if not table.is_caught_up:
        style.append("is-telling" * (not table.lesson))
        return div("#prompt", class_=style)[p(".say.is-story")[_latest(table, scene)], _skip_button()]
    # Where people share a device, the bar takes the colour of whoever is to move.
    if scene.live and len(scene.mine) > 1:
        style.append(f"is-shared seat-{scene.focus}")
    return div("#prompt", class_=style)[
        p(".say")[
            bool(scene.live) and not table.lesson and who(scene, scene.focus),
            span[speech.status(model, table, scene)],
        ],
        log_button(),
    ]


def _latest(table: Table, scene: Scene[State]) -> Node:
    """The beat in view, in words."""
    told = story.lines(table, table.beat)
    if not told:
        return "…"
    seat = told[0].seat
    # An automa's turn stays long enough to be read whole.
    words = sentences(line.text for line in (told if seat == AUTOMA else told[:2]))
    return [seat >= 0 and pawn(scene.names, seat), span[words]]


def _strip(model: Model, table: Table, scene: Scene[State]) -> Node:
    """Under the prompt: a hint, the way on from a lesson, or the link to send."""
    match = table.match
    if table.lesson:
        if not table.is_caught_up or scene.live:
            return None
        return div("#strip.strip")[
            action(_("Play on from here"), f"play-on {match.moves_made}", "primary", data_choice=True),
            action(_("New game"), f"quick {match.game.name}"),
        ]
    if table.wants_hint or scene.advised:
        words = speech.advice(match.game.name, scene) if scene.advised else _("The expert is thinking…")
        return p("#strip.strip.advice")[glyph("hint"), span[words]]
    if not (match.by_link and table.is_caught_up) or table.bot_to_move:
        return None
    if not scene.mine:
        return div("#strip.strip")[
            action(_("Choose a seat"), "open seats", "", "seats"), _send_buttons(model)
        ]
    orders = VIEWS[match.game.name].orders
    may_order = orders is not None and orders.first_draft(scene.state, scene.focus) is not None
    buttons = [
        None if scene.live else _send_buttons(model),
        action(_("Standing orders"), "open orders", "", "orders", id="orders") if may_order else None,
    ]
    return div("#strip.strip")[buttons] if any(buttons) else None


def _send_buttons(model: Model) -> Node:
    can_share = model.device.can_share
    return [
        can_share and action(_("Send"), "share game", "primary", "share", data_choice=True),
        action(_("Copy link"), "copy game", "" if can_share else "primary", "copy", data_choice=True),
        action(_("QR code"), "qr game", "tool wordy", "qr"),
    ]
