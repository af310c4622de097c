"""How the page shows Multiply."""

from tests.games.multiply.rules import Multiply
from trinketry.engine.box import Box
from trinketry.engine.protocol import Event
from trinketry.features.play.messages import Move
from trinketry.ui.game_view import Cover, GameView, Section, SheetRow
from trinketry.ui.html import Node, div, p
from trinketry.ui.icons import icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import action

DIE = "perspective-dice-six"
COVER = Cover(
    "Multiply",
    "Save your high cards for high rolls.",
    "An example.",
    lambda: icon(DIE),
    DIE,
    minutes=2,
    goal="The highest total wins.",
)


def _board(scene: Scene[Multiply]) -> Node:
    return [
        p[_read_die(scene)],
        (p[_read_hand(scene, seat)] for seat in range(scene.state.players)),
        div(".row")[(action(move, Move(move), data_move=move) for move in sorted(scene.live))],
    ]


def _read_die(scene: Scene[Multiply]) -> str:
    return f"The die shows {scene.state.rolls[-1]}." if scene.state.rolls else ""


def _read_hand(scene: Scene[Multiply], seat: int) -> str:
    cards = ", ".join(map(str, scene.state.hands[seat])) or "none"
    return f"{scene.names[seat]}: score {scene.scores[seat]}, cards {cards}."


def _narrate(_box: Box, events: list[Event], names: list[str]) -> str:
    [event] = events
    if event.kind == "round":
        return f"Round {event.amount}: the die shows {event.piece}."
    return f"{names[event.seat]} played {event.piece} for {event.amount}."


VIEW = GameView(
    board=_board,
    prompt=lambda _scene: "Play a card.",
    narrate=_narrate,
    describe=lambda _state, move: f"{move.capitalize()}.",
    read_cabinet=_read_hand,
    read_offer=_read_die,
    sheet=lambda match: [SheetRow("Cards", match.scores())],
    part_name=lambda _part: "Cards",
    rules=lambda _box: [Section("A round", "Play a card, and score it times the die.")],
)
