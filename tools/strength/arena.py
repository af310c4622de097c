"""`trinketry arena`, with more opponents: simple tricks, and OpenSpiel's MCTS at several efforts."""

import argparse
import sys
from functools import partial

from tools.strength import spiel, tricks
from trinketry.cli import CommandError, arena

STRATEGIES = {
    **arena.STRATEGIES,
    "column-1": tricks.first_column,
    "never-bid": tricks.never_bid,
    "always-raise": tricks.always_raise,
    **{f"mcts-{count}": partial(spiel.tree_search, playouts=count) for count in (10, 30, 100, 300)},
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    arena.add_arguments(parser, STRATEGIES)
    try:
        sys.exit(arena.run(parser.parse_args(), STRATEGIES))
    except CommandError as error:
        sys.exit(str(error))
