"""Stepping through a game, or through the position in someone's link."""

from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import LinkKind
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.features.play.messages import PlayOn
from trinketry.features.play.views import announcements
from trinketry.features.play.views.table import laid_table, log_button, round_text
from trinketry.features.review.messages import Seek
from trinketry.i18n import _
from trinketry.page.messages import Open
from trinketry.ui import event_text
from trinketry.ui.chrome import Layout, top_bar
from trinketry.ui.html import Element, div, input_element, p, span
from trinketry.ui.scene import scene_of
from trinketry.ui.widgets import action, sentences


def screen(model: Model) -> Layout:
    table = model.table
    assert table is not None
    match, scene, moves = table.match, scene_of(model, table), model.route.moves or 0
    # Playing on from one's own unfinished game would show what is still to be drawn.
    may_play_on = not scene.is_over and (match.to_move is None or table.key is None)
    is_private, is_live = table.hides_a_past_hand, table.save.is_live_online
    tools = [
        action(_("Play on from here"), PlayOn(moves), "worded", disabled=is_private or not may_play_on),
        action(
            _("Link to this position"),
            Open(DialogKind.SHARE, LinkKind.WATCH if is_live else LinkKind.POSITION),
            "tool wordy",
            "share",
            disabled=not table.save.needs_relays if is_live else is_private,
        ),
    ]
    last_move = (
        event_text.lines(table, range(match.frame_after(moves - 1) + 1, table.cursor + 1))[:1]
        if moves
        else []
    )
    words = sentences([*(line.text for line in last_move), announcements.status(model, table, scene)])
    back = Route(Screen.GAME, table.key).address if table.key else ""
    return Layout(
        top_bar(table.manifest.title, round_text(scene), tools, back),
        laid_table(
            model,
            table,
            scene,
            [div("#prompt.prompt")[p(".say")[span[words]], log_button()], _scrubber(table, moves)],
        ),
    )


def _scrubber(table: Table, moves: int) -> Element:
    last = table.match.moves_made

    def step(label: str, picture: str, target: int, key: str) -> Element:
        is_stuck = not 0 <= target <= last or target == moves
        return action(
            label,
            Seek(target),
            "tool",
            picture,
            id=f"seek-{picture}",
            disabled=is_stuck,
            aria_keyshortcuts=key,
        )

    return div("#strip.strip.scrubber")[
        step(_("To the start"), "first", 0, "Home"),
        step(_("One move back"), "back", moves - 1, "ArrowLeft"),
        input_element(
            "#scrub",
            type="range",
            min="0",
            max=str(last),
            value=str(moves),
            data_field=wire.prefix(Seek),
            aria_label=_("Position"),
            aria_valuetext=_("Move {move} of {moves}", move=moves, moves=last),
        ),
        step(_("One move on"), "forward", moves + 1, "ArrowRight"),
        step(_("To the end"), "last", last, "End"),
    ]
