"""What the page shows before Python has loaded. The build puts it into index.html."""

from trinketry import i18n
from trinketry.app.model import Device, Model
from trinketry.features.learn.views.introduction import introduction
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.page import layout
from trinketry.storage.kinds import settings
from trinketry.ui.chrome import top_bar
from trinketry.ui.html import Element, div, fragment, main


def screens() -> dict[str, dict[str, str]]:
    """Render, for each language, the home screen, the empty frame of a table, and each game's invitation.

    An invitation is named by its game's number, which js/early.js finds in the first byte of a code.
    """
    painted = {}
    for language in i18n.LANGUAGES:
        i18n.use(language)
        model = Model(Device("", [language], can_share=False), settings.chosen_in({}))
        frame = [
            top_bar("Trinketry", "\xa0", tools=False),
            main("#main.table")[div(".prompt")[div(".say")[_("Setting the table…")]]],
        ]
        painted[language] = {"home": str(layout.render(model)), "frame": str(fragment[frame])}
        for game, manifest in MANIFESTS.items():
            painted[language][f"game-{manifest.rules.number}"] = str(_invitation(game))
    i18n.use("en")
    return painted


def _invitation(game: str) -> Element:
    return fragment[
        top_bar(MANIFESTS[game].title, "\xa0", tools=False),
        main("#main.sheet.lobby", data_game=game)[introduction(game)],
    ]
