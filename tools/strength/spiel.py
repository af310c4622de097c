"""OpenSpiel's tree search, as an outside opponent."""

from random import Random

import numpy as np
from open_spiel.python.algorithms import mcts

from trinketry.games.protocol import Game, State
from trinketry.openspiel import SpielState, load


def tree_search(game: Game, view: State, random: Random, *, playouts: int) -> int:
    """OpenSpiel's MCTS with random playouts. Its solver is off, because that assumes no chance."""
    wrapped = load(game.name, view.players)
    generator = np.random.RandomState(random.getrandbits(32))
    evaluator = mcts.RandomRolloutEvaluator(1, generator)
    bot = mcts.MCTSBot(wrapped, 1.0, playouts, evaluator, solve=False, random_state=generator)
    return int(bot.step(SpielState(wrapped, view)))
