"""Having the expert play a daily deal that was tried here: a move at a time, so other bots get a turn."""

from trinketry.app import daily_results
from trinketry.app.effects import Think
from trinketry.app.messages import on
from trinketry.app.model import Model
from trinketry.coach import jobs
from trinketry.coach.daily import daily_deal
from trinketry.match.match import Match


def seek(model: Model, name: str) -> None:
    result, deal = daily_results.get(model.library.store, name), daily_results.deal_of(name)
    if deal and result and result.par is None and name not in model.par_seekers:
        model.par_seekers.add(name)
        _par_moved(model, name, daily_deal(*deal).code())


def seek_any(model: Model) -> None:
    """Start on the latest deal that has no par, unless one is being played."""
    results = daily_results.every(model.library.store)
    deals = {name: daily_results.deal_of(name) for name, result in results.items() if result.par is None}
    lacking = [(deal[1], name) for name, deal in deals.items() if deal]
    if lacking and not model.par_seekers:
        seek(model, max(lacking)[1])


@on("par-moved")
def _par_moved(model: Model, name: str, code: str) -> None:
    match, store = Match.open(code), model.library.store
    if match.to_move is not None:
        model.effects.append(Think(jobs.ask_for_par(code), f"par-moved {name}"))
        return
    model.par_seekers.discard(name)
    if result := daily_results.get(store, name):
        daily_results.put(store, name, result._replace(par=match.scores()[0]))
    if model.route.screen == "daily":
        seek_any(model)
