"""The list of challenges."""

from trinketry.app.model import Model
from trinketry.engine.challenges import Challenge
from trinketry.features.challenges import tries
from trinketry.features.challenges.views import parts
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds.stars import MOST_STARS
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, a, div, h2, li, p, section, span, strong, ul
from trinketry.ui.icons import cover_picture


def screen(model: Model) -> Layout:
    content = [
        p(".lead")[_("Each has a twist and three goals. They start gently, and get harder.")],
        parts.players(model),
        div(".columns")[(_game(model, game) for game, manifest in MANIFESTS.items() if manifest.challenges)],
    ]
    return plain_screen(_("Challenges"), content)


def _game(model: Model, game: str) -> Element:
    challenges = MANIFESTS[game].challenges
    bests = [parts.best_in(model, challenge) for challenge in challenges]
    earned, total = sum(best.stars for best in bests), MOST_STARS * len(challenges)
    return section(".card")[
        cover_picture(game, is_optional=True),
        div(".challenge-heading")[
            h2[MANIFESTS[game].title], p(".aside")[_("Stars: {stars} of {total}.", stars=earned, total=total)]
        ],
        any(best.stars > best.unaided for best in bests)
        and p(".aside")[parts.star(is_earned=True, is_helped=True), " ", _("With help")],
        ul(".entries")[(_entry(model, number, challenge) for number, challenge in enumerate(challenges, 1))],
    ]


def _entry(model: Model, number: int, challenge: Challenge) -> Element:
    listing = model.listing
    is_begun = bool(tries.unfinished(listing.saves, challenge.name, listing.person, listing.people))
    return li[
        a(".entry", class_=[is_begun and "is-waiting"], href=parts.address(challenge))[
            span(".challenge-number")[number],
            span(".entry-text")[strong[_(challenge.title)], " ", is_begun and span[_("In progress")]],
            parts.stars(parts.best_in(model, challenge)),
        ]
    ]
