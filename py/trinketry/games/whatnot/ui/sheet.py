"""The rows of the score sheet."""

from trinketry.engine.protocol import State
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.i18n import N_, _
from trinketry.ui.game_view import SheetRow

PART_NAMES = {
    "rows": N_("Rows"),
    "columns": N_("Columns"),
    "crowns": N_("Crowns"),
    "curiosities": N_("Curiosities"),
    "dips": N_("Lucky dips"),
    "wonder": N_("Wonder"),
    "landscape": N_("Landscape"),
}
TIE_BREAKS = (
    N_("The scores were tied, and the most blank tokens broke the tie."),
    N_("Scores and blank tokens were tied, and the pawn nearest space 1 broke the tie."),
)
SOLO_RANKS = (
    N_("Passer-by"),
    N_("Beachcomber"),
    N_("Collector"),
    N_("Connoisseur"),
    N_("Curator"),
    N_("Keeper of Wonders"),
)


def rows(state: State) -> list[SheetRow]:
    breakdown = state.breakdown()
    return [SheetRow(_(name), [parts[part] for parts in breakdown]) for part, name in PART_NAMES.items()]


def part_name(part: int) -> str:
    return _(list(PART_NAMES.values())[part])


def blank_tokens(state: Whatnot) -> SheetRow:
    return SheetRow(_("Blank tokens"), [tokens.count(0) for tokens in state.tokens])
