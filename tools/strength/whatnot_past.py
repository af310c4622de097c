"""The Whatnot expert of a git revision, playing on today's engine."""

import subprocess
import sys
import tarfile
import tempfile
from hashlib import sha256
from importlib import import_module
from io import BytesIO
from pathlib import Path

from trinketry.bots import best_of
from trinketry.bots.evaluator import Evaluator
from trinketry.games.whatnot.position import Position

CHECKOUT = Path(__file__).parents[2]
_PACKAGE, _ALIAS = "trinketry.bots.whatnot", "whatnot_as_it_was"


def evaluator_at(revision: str) -> Evaluator:
    """The revision's package is imported under another name, so that both can play in one process."""
    command = ["git", "archive", "--end-of-options", f"{revision}:py/{_PACKAGE.replace('.', '/')}"]
    archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"cannot take {revision} from git: {archive.stderr.decode().strip()}")
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(Path(scratch, _ALIAS), filter="data")
        for source in Path(scratch).rglob("*.py"):
            source.write_text(source.read_text().replace(_PACKAGE, _ALIAS))
        sys.path.append(scratch)
        evaluator: Evaluator = import_module(f"{_ALIAS}.evaluator").EVALUATOR
        sys.path.remove(scratch)
    return evaluator


def fingerprint(view: Position) -> str:
    return sha256(repr(sorted((vars(view) | {"box": view.box.text}).items())).encode()).hexdigest()[:20]


class PastExpert:
    """Its moves never change, so they are remembered: in `memory` too, if that file is given."""

    def __init__(self, revision: str, memory: Path | None = None) -> None:
        self._revision, self._memory, self._judge = revision, memory, evaluator_at(revision).expert
        lines = memory.read_text().splitlines() if memory and memory.exists() else []
        self._moves = {key: int(move) for by, key, move in map(str.split, lines) if by == revision}

    def __call__(self, view: Position) -> int:
        if (key := fingerprint(view)) not in self._moves:
            self._moves[key] = best_of(self._judge(view))
            if self._memory:
                with self._memory.open("a") as file:
                    print(self._revision, key, self._moves[key], file=file)
        return self._moves[key]
