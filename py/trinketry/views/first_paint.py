"""What the page shows before Python has loaded. The build puts it into index.html."""

from datetime import date

from trinketry import i18n
from trinketry.app.model import Device
from trinketry.app.update import start
from trinketry.i18n import _
from trinketry.views import page
from trinketry.views.chrome import top_bar
from trinketry.views.html import div, fragment, main


class NothingStored:
    def get(self, key: str) -> None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def items(self, prefix: str) -> dict[str, str]:
        return {}


def screens() -> dict[str, dict[str, str]]:
    """For each language, the home screen and the empty frame of a game."""
    painted = {}
    for language in i18n.LANGUAGES:
        i18n.use(language)
        model = start(NothingStored(), Device("", [language], False, int, lambda: date.min))
        frame = [
            top_bar("Trinketry", "\xa0", tools=False),
            main("#main.table")[div(".prompt")[div(".say")[_("Setting the table…")]]],
        ]
        painted[language] = {"home": str(page.render(model)), "frame": str(fragment[frame])}
    i18n.use("en")
    return painted
