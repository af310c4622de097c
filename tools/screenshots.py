"""Remake the README's pictures: `./run screenshots`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.host import Host, launch
from trinketry.cli.site import built_site
from trinketry.engine.coach.hints import suggest
from trinketry.engine.match import Match
from trinketry.engine.record import Record, Seat
from trinketry.games import MANIFESTS

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"

LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 844}

# The screen, then the game, its seats and seed, and the round and kind of the first seat's decision.
SCENES = {
    "whatnot": (LAPTOP, ("whatnot", 3, 11, 4, "place")),
    "wunderkammer": (LAPTOP, ("wunderkammer", 4, 8, 6, "pass")),
    "whatnot-phone": (PHONE, ("whatnot", 3, 4, 5, "take")),
    "wunderkammer-phone": (PHONE, ("wunderkammer", 3, 2, 5, "pass")),
}


def position(game: str, players: int, seed: int, from_round: int, verb: str) -> Match:
    """Let bots play until the first seat has that decision."""
    match = Match(Record(MANIFESTS[game].usual_rules, (Seat(), *[Seat("medium")] * (players - 1)), seed=seed))
    while match.to_move or match.state.round < from_round or not match.legal_moves()[0].startswith(verb):
        match.play(suggest(match, "medium"))
    return match


def main() -> None:
    """Photograph each game on a laptop and on a phone."""
    with Host(built_site.load()) as host, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, (screen, scene) in SCENES.items():
            page = browser.new_page(viewport=screen, device_scale_factor=1.5 if screen is PHONE else 1)
            page.goto(f"{host.url}#{position(*scene).code()}")
            page.wait_for_selector("[data-move]", timeout=120_000)
            page.screenshot(path=PICTURES / f"{name}.png", animations="disabled")
            print(PICTURES / f"{name}.png")


if __name__ == "__main__":
    main()
