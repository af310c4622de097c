"""Calling a player back when an online game waits for them."""

from collections.abc import Collection

from trinketry.app.effects import Alert
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.i18n import _
from trinketry.storage.save import Controller, Save
from trinketry.views.games import VIEWS


def waiting(model: Model) -> list[Save]:
    return [save for save in model.listing.online if save.mover is Controller.HERE]


def alerts(model: Model, known: Collection[str]) -> list[Alert]:
    """For each game that was not waiting before."""
    sounds, notifies = model.settings["sound"] == "on", model.settings["notify"] == "on"
    return [
        Alert(_("Your turn"), _where(save), Route(Screen.GAME, save.key).address, sounds, notifies)
        for save in waiting(model)
        if save.key not in known
    ]


def _where(save: Save) -> str:
    summary = save.summary
    game = _(VIEWS[summary.game].title)
    return _("Round {round} of {rounds} in {game}.", round=summary.round, rounds=summary.rounds, game=game)
