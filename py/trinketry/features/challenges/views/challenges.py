"""The list of challenges."""

from collections import Counter

from trinketry.app.model import Model
from trinketry.engine.challenges import Challenge
from trinketry.features.challenges import tries
from trinketry.features.challenges.views import parts
from trinketry.features.people.messages import Join
from trinketry.games import MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds.stars import MOST_STARS
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import (
    Element,
    Node,
    a,
    details,
    div,
    h2,
    li,
    p,
    section,
    small,
    span,
    strong,
    summary,
    ul,
)
from trinketry.ui.icons import cover_picture
from trinketry.ui.persons import person_tag
from trinketry.ui.widgets import action


def screen(model: Model) -> Layout:
    content = [
        p(".lead")[_("Each has a twist and three goals. They start gently, and get harder.")],
        parts.players(model),
        _claims(model),
        div(".columns")[(_game(model, game) for game, manifest in MANIFESTS.items() if manifest.challenges)],
    ]
    return plain_screen(_("Challenges"), content)


def _claims(model: Model) -> Node:
    """Offer to join the person in view with another who has stars, as an imported library's owner may.

    The offer is unfolded if one of them has no name or the same name, which is how such an owner arrives.
    """
    people, person = model.listing.people, model.listing.person
    totals: Counter[str] = Counter()
    for bests in model.listing.stars.values():
        totals.update({key: best.stars for key, best in bests.items()})
    others = [key for key in people.known() if totals[key] and key != person]
    if not others:
        return None
    is_likely = any(key != people.owner and people.name(key) in ("", people.name(person)) for key in others)
    rows = (
        div(".star-claim")[
            p[person_tag(people, key), " ", small[ngettext("{n} star", "{n} stars", totals[key])]],
            action(_("They are mine"), Join(key)),
        ]
        for key in others
    )
    effect = _("Their games and puzzles become yours too. You can separate them again in My record.")
    return details(".star-claims", open=is_likely)[
        summary[_("Are your stars under another name?")], rows, p(".aside")[effect]
    ]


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
