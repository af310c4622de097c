"""Which online games wait for this player, for the title, the alerts and the wake lock."""

from collections.abc import Collection

from trinketry.app.effects import Alert
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.storage.kinds.save import Controller, Save

LIVE_SECONDS = 600  # since the last change, for which a table counts as live


def is_live(model: Model) -> bool:
    """Whether the shared screen is in view, or an unfinished online table that has changed lately."""
    if model.route.screen is Screen.SHARED:
        return True
    save = model.table.save if model.table and model.route.screen is Screen.GAME else None
    if save is None or save.online is None or save.is_finished:
        return False
    return model.listing.now - save.played < LIVE_SECONDS


def waiting(model: Model) -> list[Save]:
    return [save for save in model.listing.online if save.mover is Controller.HERE]


def elsewhere(model: Model) -> bool:
    """Whether a game other than the one on the screen waits for this player."""
    key = model.table.key if model.table and model.route.screen.has_table else None
    return key is not None and any(save.key != key for save in waiting(model))


def left_for_lesson(model: Model) -> Save | None:
    """In a lesson, return my online table of that game, if it is still gathering or in its first round."""
    if model.route.screen is not Screen.LESSON:
        return None
    saves = (
        save
        for save in model.listing.online
        if save.summary.game == model.route.subject
        and save.mine
        and (save.free_seats or save.summary.round == 1)
    )
    return max(saves, key=lambda save: save.played, default=None)


def headline(model: Model) -> list[str]:
    """Return the "Your turn" part of the page's title, if there is one."""
    games = waiting(model)
    if elsewhere(model) and not any(model.table and save.key == model.table.key for save in games):
        return [_("Your turn in another game")]
    return [_("Your turn")] if games else []


def alerts(model: Model, known: Collection[str]) -> list[Alert]:
    """Return an alert for each waiting game whose key is not among the `known` ones."""
    return [alert(model, save) for save in waiting(model) if save.key not in known]


def alert(model: Model, save: Save) -> Alert:
    sounds, notifies = model.settings["sound"] == "on", model.settings["notify"] == "on"
    return Alert(_("Your turn"), _where(save), Route(Screen.GAME, save.key).address, sounds, notifies)


def _where(save: Save) -> str:
    summary = save.summary
    game = MANIFESTS[summary.game].title
    return _("Round {round} of {rounds} in {game}.", round=summary.round, rounds=summary.rounds, game=game)
