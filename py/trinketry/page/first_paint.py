"""What the page shows before Python has loaded. The build puts it into index.html."""

from trinketry import i18n
from trinketry.app.model import Device, Model
from trinketry.i18n import _
from trinketry.page import layout
from trinketry.storage.kinds import settings
from trinketry.ui.chrome import top_bar
from trinketry.ui.html import div, fragment, main


def screens() -> dict[str, dict[str, str]]:
    """Render, for each language, the home screen and the empty frame of a game.

    On a site with no relays, js/early.js removes the Invite buttons.
    """
    painted = {}
    for language in i18n.LANGUAGES:
        i18n.use(language)
        model = Model(Device("", [language], can_share=False, relays=["any"]), settings.chosen_in({}))
        frame = [
            top_bar("Trinketry", "\xa0", tools=False),
            main("#main.table")[div(".prompt")[div(".say")[_("Setting the table…")]]],
        ]
        painted[language] = {"home": str(layout.render(model)), "frame": str(fragment[frame])}
    i18n.use("en")
    return painted
