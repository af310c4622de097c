"""Privacy and credits."""

from urllib.parse import urlsplit

from trinketry.app.model import Model
from trinketry.features.setup.views.seat_form import sealed_note
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, a, article, h2, p
from trinketry.ui.widgets import sentences


def screen(model: Model) -> Layout:
    content = article(".card.prose")[
        h2[_("Your games stay with you")],
        p[_("There is no account or tracking. Games and records are kept in this browser.")],
        p[sealed_note()],
        bool(model.device.relays)
        and [
            h2[_("Online tables, clubs and pairing")],
            p[_("No relay is contacted unless you have an online game or a club, or you pair devices.")],
            p[
                _(
                    "Moves travel through relays, encrypted. A relay learns each phone’s network address, "
                    "which phones play together or are paired, and the size and time of their posts, "
                    "but no name or move. It is asked to delete each post after 60 days. A taken seat "
                    "changes hands only if a player agrees."
                )
            ],
            p[_("A club’s names and scores are encrypted too. Whoever has its link can read them.")],
            p[_("Pairing gives your other device the key to your seats. Unpairing does not take it back.")],
            _relays(model),
        ],
        h2[_("An unofficial fan edition")],
        p[
            _(
                "Trinketry is not made or endorsed by the games’ designers or publishers, and uses none of "
                "their art or wording. If you like a game, look for the box."
            )
        ],
        (
            p[f"{_(cover.title)}: {_(cover.credit)}"]
            for cover in (manifest.cover for manifest in MANIFESTS.values())
        ),
        p[_("Where we had no source for a rule we chose our own. The rules pages mark each house rule.")],
        h2[_("Credits")],
        p[_("Pictures by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.")],
        p[_("The typefaces are Fraunces and Atkinson Hyperlegible. The page runs on PyScript and Pyodide.")],
        p[_("The Korean text is model-translated.")],
        p[a(".button", href="licences.txt")[_("All licences")]],
    ]
    return plain_screen(_("About"), content)


def _relays(model: Model) -> Element:
    hosts = ", ".join(urlsplit(relay).netloc for relay in model.device.relays)
    is_public = any(relay.startswith("wss:") for relay in model.device.relays)
    untried = is_public and _("Public relays are run by strangers, and Trinketry has not been tried on them.")
    return p[sentences([_("Relays: {hosts}.", hosts=hosts), untried])]
