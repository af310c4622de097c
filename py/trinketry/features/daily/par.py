"""Working out par: the expert plays a daily deal, one move a request, so that other bots get a turn."""

from trinketry.app.context import App
from trinketry.app.effects import Think
from trinketry.app.screens import Screen
from trinketry.engine.coach.daily import daily_deal
from trinketry.engine.coach.jobs import Job, Request
from trinketry.engine.match import Match
from trinketry.features.daily.messages import ParMoved
from trinketry.features.daily.state import Pars
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.daily_results import DAILY_RESULTS


def seek(app: App, name: str) -> None:
    """Start working out the par of a result that has none."""
    result, deal = app.library.store[DAILY_RESULTS].get(name), daily_results.deal_of(name)
    if deal and result and result.par is None and name not in app.work[Pars].sought.values():
        match = daily_deal(*deal)
        app.work[Pars].sought[match.record.id] = name
        app.effects.append(Think(Request(Job.PAR, match.code()), ParMoved))


def seek_any(app: App) -> None:
    """Start on the latest result that has no par, unless one is under way."""
    results = app.library.store[DAILY_RESULTS].every()
    deals = {name: daily_results.deal_of(name) for name, result in results.items() if result.par is None}
    lacking = [(deal[1], name) for name, deal in deals.items() if deal]
    if lacking and not app.work[Pars].sought:
        seek(app, max(lacking)[1])


def moved(app: App, code: str) -> None:
    """Ask for the expert's next move or, if its game is over, store the par."""
    match, store = Match.open(code), app.library.store
    if match.record.id not in app.work[Pars].sought:  # it was begun before a crash
        return
    if match.to_move is not None:
        app.effects.append(Think(Request(Job.PAR, code), ParMoved))
        return
    name = app.work[Pars].sought.pop(match.record.id)
    if result := store[DAILY_RESULTS].get(name):
        store[DAILY_RESULTS].put(name, result._replace(par=match.scores()[0]))
    if app.model.route.screen is Screen.DAILY:
        seek_any(app)
