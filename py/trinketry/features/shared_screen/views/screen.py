"""The shared screen: the table in play, or else tonight's standings and the club's QR code."""

from trinketry.app.model import Model
from trinketry.features.clubs.views import clubs
from trinketry.features.clubs.views.parts import shown_club
from trinketry.features.shared_screen.messages import ScreenCommand
from trinketry.features.shared_screen.views import between_games, in_play
from trinketry.i18n import _
from trinketry.online.contact import Trouble
from trinketry.ui.chrome import Layout
from trinketry.ui.html import header, main, p
from trinketry.ui.widgets import action


def screen(model: Model) -> Layout:
    club, results, watched = shown_club(model), model.listing.history, model.watched
    if club is None or results is None:  # another tab has left it
        return clubs.screen(model)
    table = watched.table if watched else None
    if watched and table and not table.save.free_seats:
        heading, body = in_play.parts(watched, table)
    else:
        heading, body = between_games.parts(model, club, results, table)
    is_cut_off = model.contact.trouble not in (None, Trouble.RATE_LIMITED)
    return Layout(
        header(".screen-bar")[
            heading,
            is_cut_off and p(".cut-off")[_("Not connected")],
            action(_("Close the shared screen"), ScreenCommand.CLOSE, "tool bare", "close"),
        ],
        main(
            "#main.shared-screen",
            tabindex="-1",
            data_shown_table=table and table.save.game_id,
            data_moves=table and table.match.frames[table.cursor].moves,
        )[body],
    )
