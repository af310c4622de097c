"""A saved game as a line in a list."""

from trinketry.app.model import Model, Route
from trinketry.app.names import seat_names
from trinketry.app.save import Save
from trinketry.i18n import _, ngettext
from trinketry.views.games import VIEWS
from trinketry.views.html import Element, Node, a, li, span, strong
from trinketry.views.icons import icon

MINUTE, HOUR, DAY = 60, 3600, 86400


def game_entry(model: Model, save: Save, beside: Node = None) -> Element:
    style, address = ["entry", "is-waiting" * save.waits_for_me], Route("game", save.key).address
    return li(id=f"game-{save.key}")[a(class_=style, href=address)[game_summary(model, save)], beside]


def game_summary(model: Model, save: Save) -> Node:
    summary = save.summary
    view, names = VIEWS[summary.game], seat_names(summary.seats, save.mine)
    players = ", ".join(f"{name} {score}" for name, score in zip(names, summary.scores, strict=True))
    facts = [_(view.title), _("Daily deal") * bool(save.daily), _ago(model.device.now() - save.played)]
    return [
        icon(view.badge),
        span(".entry-text")[
            strong[_state(save, names)], span[players], span[" · ".join(filter(None, facts))]
        ],
    ]


def _state(save: Save, names: list[str]) -> str:
    summary = save.summary
    if summary.to_move is None:
        if len(names) == 1:
            return _("Finished")
        return _("{name} won", name=", ".join(names[seat] for seat in summary.winners))
    if save.waits_for_me:
        return _("Your turn, round {round} of {rounds}", round=summary.round, rounds=summary.rounds)
    return _("Waiting for {name}, round {round}", name=names[summary.to_move], round=summary.round)


def _ago(seconds: int) -> str:
    if seconds < MINUTE:
        return _("just now")
    if seconds < HOUR:
        return ngettext("{n} minute ago", "{n} minutes ago", seconds // MINUTE)
    if seconds < DAY:
        return ngettext("{n} hour ago", "{n} hours ago", seconds // HOUR)
    return ngettext("{n} day ago", "{n} days ago", seconds // DAY)
