"""Where pieces travel."""

from trinketry.engine.match import Frame
from trinketry.games.whatnot.rules.components import DIP, SPACES
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.tasks import Task
from trinketry.ui.game_view import Flight


def flights(before: Whatnot, frame: Frame) -> list[Flight]:
    found = []
    for kind, seat, piece, place, *_rest in frame.events:
        match kind:
            case "found":
                found.append(Flight("bag", f"outdoors-{len(before.outdoors)}"))
            case "drew":
                found.append(Flight("bag", f"hand-{len(before.hand)}"))
            case "dipped":
                found.append(Flight("bag", f"dips-{seat}" if piece == DIP else "held"))
            case "took":
                found += _taking(before, piece)
            case "left":
                found.append(Flight(f"hand-{before.hand.index(piece)}", f"outdoors-{len(before.outdoors)}"))
            case "placed":
                found.append(Flight("held", f"cell-{seat}-{place}"))
            case "column":
                found.append(Flight(f"space-{before.landscape.index(seat)}", f"path-{place}"))
            case "token":
                found.append(Flight("", f"token-{seat}-{place}"))
            case "claimed" | "card lost":
                found.append(Flight("", f"claim-{piece}"))
            case "rival card":
                found.append(Flight("", "rival"))
            case "round":
                found += [Flight(f"path-{path}", f"space-{path}") for path in range(SPACES)]
    return found


def _taking(before: Whatnot, tile: int) -> list[Flight]:
    target = f"dips-{before.turn}" if tile == DIP else "held"
    if before.tasks[-1] != Task.TAKE_OUTDOORS:
        return [Flight(f"hand-{before.hand.index(tile)}", target)]
    index = before.outdoors.index(tile)
    closing_up = [
        Flight(f"outdoors-{n}", f"outdoors-{n - 1}") for n in range(index + 1, len(before.outdoors))
    ]
    return [Flight(f"outdoors-{index}", target), *closing_up]
