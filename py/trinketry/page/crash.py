"""The page shown after an unexpected error. It uses as little other code as it can."""

from trinketry.i18n import _
from trinketry.ui.html import a, button, details, h1, main, p, pre, summary


def render(link: str, trace: str) -> str:
    return str(
        main("#main.sheet.crash", tabindex="-1")[
            h1[_("Something went wrong")],
            p[_("That was our mistake, not yours. Your saved games are as they were.")],
            link and [p[_("This link holds the game you were playing:")], p(".address")[a(href=link)[link]]],
            p(".row")[
                button(".button.primary", type="button", data_carry_on=True)[_("Carry on")],
                a(".button", href="#/home")[_("Home")],
            ],
            details[summary[_("Details")], pre[trace]],
        ]
    )
