"""A daily deal that the player has already played on another device, which only a club's board can tell."""

from datetime import date

from trinketry.app import router
from trinketry.app.model import Listing
from trinketry.storage.kinds import daily_results


def score_elsewhere(listing: Listing, game: str, day: date) -> int | None:
    """Return the player's first score at a deal, if a club has one that is not this device's."""
    first = router.resolve("clubs.history:first_daily")(listing.clubs, game, day) if listing.clubs else None
    here = listing.results.get(daily_results.name_of(game, day))
    return first.score if first and not (here and here.score == first.score) else None
