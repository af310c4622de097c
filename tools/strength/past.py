"""The bots of a git revision, playing on today's engine."""

import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from trinketry.bots import best_of
from trinketry.bots.evaluator import Evaluator
from trinketry.cli.site import CHECKOUT
from trinketry.games.protocol import Game, State


@cache
def _evaluator(game: str, revision: str) -> tuple[Evaluator, TemporaryDirectory[str]]:
    """Its package is copied under another name. The folder lasts for as long as this answer is kept."""
    command = ["git", "archive", "--end-of-options", f"{revision}:py/trinketry/bots/{game}"]
    archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"cannot take {revision} from git: {archive.stderr.decode().strip()}")
    folder, alias = TemporaryDirectory(), f"{game}_{revision.encode().hex()}"
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(Path(folder.name, alias), filter="data")
    for source in Path(folder.name).rglob("*.py"):
        source.write_text(source.read_text().replace(f"trinketry.bots.{game}", alias))
    sys.path.append(folder.name)
    return import_module(f"{alias}.evaluator").EVALUATOR, folder


def past_expert(revision: str, game: Game, view: State, _random: Random | None = None) -> int:
    return best_of(_evaluator(game.name, revision)[0].expert(view))
