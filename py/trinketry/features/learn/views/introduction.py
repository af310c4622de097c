"""A game at a glance, for someone who has never played it."""

from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.ui.html import Element, Node, div, h2, li, ol, p, section
from trinketry.ui.icons import cover_picture


def introduction(game: str, below: Node = None) -> Element:
    """Draw a game's picture, how long it takes, and how to win."""
    cover = MANIFESTS[game].cover
    pictures = (
        li[div(".illustration", aria_hidden="true")[draw()], _(caption)] for draw, caption in cover.how_to_win
    )
    return section("#introduction.card.introduction", class_=f"game-{game}")[
        cover_picture(game),
        div(".heading")[h2[_("How to win")], p(".aside")[_("About {n} minutes", n=cover.minutes)]],
        p[_(cover.goal)],
        bool(cover.how_to_win) and ol[pictures],
        below,
    ]
