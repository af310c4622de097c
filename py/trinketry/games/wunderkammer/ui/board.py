"""The table of Wunderkammer, and where its pieces fly."""

from trinketry.engine.match import Frame
from trinketry.games.wunderkammer.rules.components import LEFT
from trinketry.games.wunderkammer.rules.game import Wunderkammer
from trinketry.games.wunderkammer.ui.controls import controls
from trinketry.games.wunderkammer.ui.offer import offer
from trinketry.games.wunderkammer.ui.seats import seats
from trinketry.ui.game_view import Flight
from trinketry.ui.html import Classes, Node
from trinketry.ui.scene import Scene


def board(scene: Scene[Wunderkammer]) -> Node:
    if scene.is_over or scene.counted:
        return seats(scene)
    return [offer(scene), not scene.is_shared_screen and controls(scene), seats(scene)]


def style(scene: Scene[Wunderkammer]) -> Classes:
    return [scene.shows_all_figures and "shows-all", bool(scene.counted) and "is-counting"]


def flights(before: Wunderkammer, frame: Frame) -> list[Flight]:
    found = []
    for kind, seat, item, place, *_rest in frame.events:
        match kind:
            case "revealed":
                found.append(Flight("", f"offer-{item}"))
            case "bid":
                found.append(Flight(f"hand-{seat}", f"laid-{seat}"))
            case "passed" | "won":
                found.append(Flight("", f"priority-{place}"))
            case "picked":
                found.append(Flight(f"priority-{before.priority.index(seat)}", f"owner-{item}"))
            case "started":
                found.append(Flight(f"offer-{item}", f"shelved-{item}"))
            case "placed":
                cabinet = before.cabinets[seat]
                pair = f"{item}-{cabinet[0]}" if place == LEFT else f"{cabinet[-1]}-{item}"
                found += [Flight(f"offer-{item}", f"shelved-{item}"), Flight("", f"match-{pair}")]
                found += [Flight(f"shelved-{other}", f"shelved-{other}") for other in cabinet]
            case "round":
                found.append(Flight("", "dealer"))
    return found
