"""The words that go with a link."""

from trinketry.app import links
from trinketry.app.effects import Copy, LinkKind, Share, ShareLink, ShareMethod
from trinketry.app.model import Model
from trinketry.app.names import result_names
from trinketry.app.table import Table
from trinketry.features.play.views.score_sheet import tie_breaks
from trinketry.games import MANIFESTS
from trinketry.i18n import _
from trinketry.page.messages import PageCommand
from trinketry.ui import event_text
from trinketry.ui.widgets import sentences

LATEST_LINES = 4


def passing_on(model: Model, table: Table, passing: ShareLink) -> Copy | Share:
    link, words = links.link(model, table, passing.kind), invitation(table, passing.kind)
    sent = (message,) if (message := links.sent(model, table, passing.kind)) else ()
    if passing.way is ShareMethod.SHARE:
        return Share(words, link, replies=sent)
    is_for_myself = passing.kind is LinkKind.GAME and not table.policy.has_friends
    return Copy(link if is_for_myself else f"{words} {link}", (*sent, PageCommand.COPIED))


def invitation(table: Table, kind: LinkKind) -> str:
    if kind in (LinkKind.POSITION, LinkKind.PUZZLE):
        return _("What would you play here?")
    if kind is LinkKind.INVITATION:
        return _("Join my table of {game}.", game=table.manifest.title)
    if kind is LinkKind.WATCH:
        return _("Watch our game of {game}.", game=table.manifest.title)
    if kind is LinkKind.DEAL:
        return _("Try this deal, and see who scores more.")
    table = table._replace(save=table.save._replace(mine=()))  # to its reader, the sender is not "You"
    match, names = table.match, result_names(table.save.summary)
    game = MANIFESTS[match.game.name].title
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, match.scores(), strict=True))
    if match.to_move is None:
        result = _("Final scores in {game}: {scores}.", game=game, scores=scores)
        ties = tie_breaks(match.state, names, match.resigned())
        return sentences([_("The game is over."), event_text.verdict(table), ties, result])
    return sentences(
        [
            _("Your turn, {name}.", name=names[match.to_move])
            if table.policy.has_friends
            else _("Here is my game."),
            _(
                "Round {round} of {rounds} in {game}.",
                round=match.state.round,
                rounds=match.state.rounds,
                game=game,
            ),
            *_latest(table),
            _("Scores: {scores}.", scores=scores),
            bool(match.record.orders) and _("It has standing orders: open it even if another link follows."),
        ]
    )


def _latest(table: Table) -> list[str]:
    """What the players did last."""
    lines = event_text.lines(table, range(table.match.frame_after(0) + 1, len(table.match.frames)))
    told = [line.text for line in lines if line.seat >= 0 and not line.starts_round][-LATEST_LINES:]
    return [_("Latest: {moves}", moves=sentences(told))] if told else []
