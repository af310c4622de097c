"""The shelves of puzzles."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.puzzles import puzzle_sets
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import N_, _, ngettext
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.cover_picture import lid
from trinketry.ui.html import Element, a, div, h2, li, p, progress, section, span, strong, ul
from trinketry.ui.icons import glyph
from trinketry.ui.persons import person_switch

SHELF_NAMES = {puzzle_sets.OWN: N_("From my games"), 1: N_("Gentle"), 2: N_("Tricky"), 3: N_("Fiendish")}


def screen(model: Model) -> Layout:
    cards = (
        section(".card")[
            lid(game, is_optional=True),
            h2[_(MANIFESTS[game].cover.title)],
            ul(".entries.shelves")[(_shelf(model, game, shelf) for shelf in SHELF_NAMES)],
        ]
        for game in GAMES
    )
    content = [
        p(".lead")[_("In each position one idea is clearly best. Miss it, and the puzzle comes back later.")],
        person_switch(model),
        div(".columns")[cards],
    ]
    return plain_screen(_("Puzzles"), content)


def _shelf(model: Model, game: str, shelf: int) -> Element:
    listing = model.listing
    waiting = puzzle_sets.unsolved(listing.puzzles, listing.person, game, shelf)
    every = puzzle_sets.on_shelf(listing.puzzles, listing.person, game, shelf)
    solved, bar = len(every) - len(waiting), None
    if shelf != puzzle_sets.OWN:
        state = _("Solved: {solved} of {total}", solved=solved, total=len(every))
        bar = progress(value=str(solved), max=str(len(every)), aria_hidden="true")
    elif waiting:
        state = ngettext("{n} mistake to put right", "{n} mistakes to put right", len(waiting))
    elif game in listing.awaiting_review:
        state = _("The expert is going over recent games, in the background.")
    else:
        state = _("None now. Clear mistakes from your finished games come back here.")
    words = span(".entry-text")[strong[_(SHELF_NAMES[shelf])], " ", span[state], bar]
    if not every:
        return li(id=f"shelf-{game}-{shelf}")[span(".entry.is-empty")[words]]
    entry = a(
        ".entry",
        class_=[shelf == puzzle_sets.OWN and "is-waiting"],
        href=Route(Screen.PUZZLE, (waiting or every)[0].code).address,
    )
    return li(id=f"shelf-{game}-{shelf}")[entry[words, glyph("forward" if waiting else "done")]]
