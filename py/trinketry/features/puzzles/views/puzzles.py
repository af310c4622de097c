"""The sets of puzzles."""

from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.features.puzzles import puzzle_sets
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import N_, _, ngettext
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, a, div, h2, li, p, progress, section, span, strong, ul
from trinketry.ui.icons import cover_picture, glyph
from trinketry.ui.persons import person_switch

SET_NAMES = {puzzle_sets.OWN: N_("From my games"), 1: N_("Gentle"), 2: N_("Tricky"), 3: N_("Fiendish")}


def screen(model: Model) -> Layout:
    cards = (
        section(".card")[
            cover_picture(game, is_optional=True),
            h2[MANIFESTS[game].title],
            ul(".entries.shelves")[(_set_entry(model, game, puzzle_set) for puzzle_set in SET_NAMES)],
        ]
        for game in GAMES
    )
    content = [
        p(".lead")[_("In each position one idea is clearly best. Miss it, and the puzzle comes back later.")],
        person_switch(model),
        div(".columns")[cards],
    ]
    return plain_screen(_("Puzzles"), content)


def _set_entry(model: Model, game: str, puzzle_set: int) -> Element | None:
    listing = model.listing
    waiting = puzzle_sets.unsolved(listing.puzzles, listing.person, game, puzzle_set)
    every = puzzle_sets.puzzles_in(listing.puzzles, listing.person, game, puzzle_set)
    if not every and puzzle_set != puzzle_sets.OWN:  # the game comes with no such puzzles
        return None
    solved, bar = len(every) - len(waiting), None
    if puzzle_set != puzzle_sets.OWN:
        state = _("Solved: {solved} of {total}", solved=solved, total=len(every))
        bar = progress(value=str(solved), max=str(len(every)), aria_hidden="true")
    elif waiting:
        state = ngettext("{n} mistake to put right", "{n} mistakes to put right", len(waiting))
    elif game in listing.awaiting_review:
        state = _("The expert is going over recent games, in the background.")
    else:
        state = _("None now. Clear mistakes from your finished games come back here.")
    words = span(".entry-text")[strong[_(SET_NAMES[puzzle_set])], " ", span[state], bar]
    if not every:
        return li(id=f"shelf-{game}-{puzzle_set}")[span(".entry.is-empty")[words]]
    entry = a(
        ".entry",
        class_=[puzzle_set == puzzle_sets.OWN and "is-waiting"],
        href=Route(Screen.PUZZLE, (waiting or every)[0].code).address,
    )
    return li(id=f"shelf-{game}-{puzzle_set}")[entry[words, glyph("forward" if waiting else "done")]]
