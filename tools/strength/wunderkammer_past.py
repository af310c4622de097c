"""The Wunderkammer expert of a git revision, playing by today's engine."""

import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from trinketry.bots import best_of
from trinketry.bots.evaluator import Evaluator
from trinketry.games.protocol import Game, State

_PACKAGE = "trinketry.bots.wunderkammer"


def _git(*arguments: str) -> bytes:
    root = Path(__file__).parents[2]
    return subprocess.run(["git", *arguments], cwd=root, check=True, stdout=subprocess.PIPE).stdout


@cache
def _evaluator(revision: str) -> tuple[Evaluator, TemporaryDirectory[str]]:
    """Its package is copied under another name. The folder lasts for as long as this answer is kept."""
    tree = _git("rev-parse", f"{revision}:py/{_PACKAGE.replace('.', '/')}").decode().strip()
    name, folder = f"wunderkammer_{tree}", TemporaryDirectory()
    package = Path(folder.name, name)
    package.mkdir()
    for file in _git("ls-tree", "--name-only", tree).decode().split():
        data = _git("show", f"{tree}:{file}")
        (package / file).write_bytes(data.replace(_PACKAGE.encode(), name.encode()))
    sys.path.append(folder.name)
    return import_module(f"{name}.evaluator").EVALUATOR, folder


def past_expert(revision: str, _game: Game, view: State, _random: Random) -> int:
    return best_of(_evaluator(revision)[0].expert(view))
