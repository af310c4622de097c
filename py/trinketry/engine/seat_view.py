"""What one seat can know, as plain JSON data. docs/your-own-bot.md lists the fields."""

from collections.abc import Sequence
from typing import Any

from trinketry.engine.protocol import Event, Game, State
from trinketry.games import MANIFESTS

HistoryStep = tuple[int, int, list[Event]]  # who acted, the step's number, and what came of it


def seat_view(game: Game, state: State, history: Sequence[HistoryStep], seat: int) -> dict[str, Any]:
    """Return a seat's view. Every list and dict in it is new, so the caller may change them."""
    seen = state.seen_by(seat)
    actor = seen.actor()
    return {
        "game": game.name,
        "players": seen.players,
        "seat": seat,
        "to_move": actor if actor >= 0 else None,
        "legal_moves": [game.moves[move] for move in seen.legal()] if actor == seat else [],
        "round": seen.round,
        "rounds": seen.rounds,
        "scores": seen.scores(),
        "winners": seen.winners(),
        **MANIFESTS[game.name].seat_view(seen),
        "history": [_as_seen(game, step, seat) for step in history],
    }


def _as_seen(game: Game, step: HistoryStep, seat: int) -> dict[str, Any]:
    actor, number, events = step
    text = game.steps[number]
    if any(event.secret and event.seat != seat for event in events):
        text = f"{text.split()[0]} ?"
    return {"seat": actor if actor >= 0 else None, "step": text}
