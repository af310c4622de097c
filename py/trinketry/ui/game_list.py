"""A saved game as a line in a list."""

from collections.abc import Iterator

from trinketry.app.model import Model
from trinketry.app.names import result_names
from trinketry.app.screens import Route, Screen
from trinketry.engine.record import isolated
from trinketry.games import MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds.save import Save
from trinketry.ui.birds import bird
from trinketry.ui.html import Element, Node, a, li, span, strong
from trinketry.ui.icons import icon

MINUTE, HOUR, DAY = 60, 3600, 86400


def game_entry(model: Model, save: Save, beside: Node = None) -> Element:
    entry = a(
        ".entry",
        class_=[(save.waits_for_me or save.has_news) and "is-waiting"],
        href=Route(Screen.GAME, save.key).address,
    )
    return li(id=f"game-{save.key}")[entry[game_summary(model, save, _branch(model, save))], beside]


def game_summary(model: Model, save: Save, tag: Node = None) -> Node:
    summary = save.summary
    cover, names = MANIFESTS[summary.game].cover, result_names(summary, () if save.guessed else save.mine)
    facts = [
        _(cover.title),
        save.daily and _("Daily deal"),
        save.challenge and _("Challenge"),
        _("Practice") if not save.counts else _("With help") if save.assisted else "",
        _challenge_title(save) or isolated(summary.box),
        _("Online") if save.online else "",
        ago(model.listing.now - save.played),
    ]
    return [
        icon(cover.badge),
        span(".entry-text")[
            strong[_state(model, save, names)],
            tag,
            span[_players(save, names)],
            span[" · ".join(filter(None, facts))],
        ],
    ]


def _challenge_title(save: Save) -> str:
    challenges = MANIFESTS[save.summary.game].challenges if save.challenge else ()
    return next((_(challenge.title) for challenge in challenges if challenge.name == save.challenge), "")


def _players(save: Save, names: list[str]) -> Iterator[Node]:
    """List the players, with their scores once play has begun, and each bot with its face."""
    summary, last = save.summary, len(names) - 1
    is_in_lobby = bool(save.free_seats) and not any(summary.scores)
    for seat, (name, score) in enumerate(zip(names, summary.scores, strict=True)):
        words = name if is_in_lobby else scored(name, score, has_resigned=seat in summary.resigned)
        words += "" if seat == last else ","
        yield [
            span(".player")[bird(seat), words] if (summary.credited or summary.seats)[seat].is_bot else words,
            seat < last and " ",
        ]


def scored(name: str, score: int, *, has_resigned: bool) -> str:
    return _("{name} {score} (resigned)", name=name, score=score) if has_resigned else f"{name} {score}"


def _branch(model: Model, save: Save) -> Node:
    """Label a save if other branches of its game are saved, since they may look alike otherwise."""
    others = [other for other in model.listing.saves if other.game_id == save.game_id and other is not save]
    if not others:
        return None
    from trinketry.ui.branch_mark import branch_mark

    return branch_mark(save, others)


def _state(model: Model, save: Save, names: list[str]) -> str:
    summary = save.summary
    if save.has_news and save.online and save.online.has_rematch:
        return _("A rematch has been started.").removesuffix(".")
    if save.key in model.contact.unfollowed and not save.waits_for_me:
        return _("Too many online games to follow: open this one to catch up")
    if summary.to_move is None:
        if len(names) == 1:
            return _("Finished")
        winners = ", ".join(names[seat] for seat in summary.winners)
        return (
            _("{name} won. Send the result", name=winners)
            if save.link_is_due
            else _("{name} won", name=winners)
        )
    name = names[summary.to_move]
    if save.free_seats:
        return ngettext("Waiting for {n} more", "Waiting for {n} more", len(save.free_seats))
    if save.link_is_due:
        return _("Send the link to {name}, round {round}", name=name, round=summary.round)
    if save.guessed or (save.online and summary.seats[summary.to_move].is_bot):
        return _("{name} to move, round {round}", name=name, round=summary.round)
    if save.waits_for_me:
        return _("Your turn, round {round} of {rounds}", round=summary.round, rounds=summary.rounds)
    return _("Waiting for {name}, round {round}", name=name, round=summary.round)


def ago(seconds: int) -> str:
    if seconds < MINUTE:
        return _("just now")
    if seconds < HOUR:
        return ngettext("{n} minute ago", "{n} minutes ago", seconds // MINUTE)
    if seconds < DAY:
        return ngettext("{n} hour ago", "{n} hours ago", seconds // HOUR)
    return ngettext("{n} day ago", "{n} days ago", seconds // DAY)
