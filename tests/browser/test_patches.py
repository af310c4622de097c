"""A page that is patched from drawing to drawing stays what a fresh one would be."""

import json
from datetime import date
from itertools import pairwise
from random import Random

import pytest

from tests.support.driver import DictStore
from trinketry import Match
from trinketry.app import wire
from trinketry.app.context import App, Clock
from trinketry.app.model import Device
from trinketry.features.play.messages import Tick
from trinketry.page import layout
from trinketry.page.update import update
from trinketry.ui import patches

FOLLOW = """(steps) => {
  const [patched, fresh] = [document.createElement("div"), document.createElement("div")];
  return steps.flatMap(([before, changes, after], number) => {
    if (before) patched.innerHTML = before;
    fresh.innerHTML = after;
    const patch = trinketry.preparePatches(patched, changes);
    patch?.();
    return patch && patched.isEqualNode(fresh) ? [] : [number];
  });
}"""


def drawings(game, players):
    """Every beat of a game, with a dialog now and then, and the screens that follow it."""
    app, dice = App(DictStore(), Device("", ["en"], False), Clock(int, lambda: date.min)), Random(1)
    model = app.model

    def after(message):
        update(app, wire.read(message) if type(message) is str else message)
        return layout.render(model)

    names = [f"<b>&\"'{seat}" for seat in range(players)]
    yield after("go #" + Match.new(game, players, seed=1, names=names).code())
    while model.table.match.to_move is not None:
        if model.table.match.moves_made % 10 == 0:
            yield after("open " + dice.choice(["log", "menu", "detail 0", "detail unseen", "settings"]))
        yield after(f"move {dice.choice(model.table.live_moves())}")
        while not model.table.is_caught_up:
            yield after(Tick(model.table.cursor))
    for screen in ("record", f"rules/{game}", "about", f"lesson/{game}"):
        yield after(f"go #/{screen}")


@pytest.mark.warm
def test_patches_keep_the_page_true_through_whole_games_and_refuse_an_altered_one(site, visit):
    tab = visit(site.url)
    for game, players in (("whatnot", 2), ("wunderkammer", 3)):
        pairs = list(pairwise(drawings(game, players)))
        steps = [["", json.dumps(patches.between(old, new)), new.html] for old, new in pairs]
        steps[0][0] = pairs[0][0].html
        assert len(steps) > 60
        assert tab.evaluate(FOLLOW, steps) == []
        assert tab.evaluate(FOLLOW, [["<p>Translated</p>", steps[1][1], "<p>Translated</p>"]]) == [0]
