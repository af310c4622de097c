"""Runs the build steps that need Node and npm packages, and caches their results."""

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from trinketry.cli import CommandError, site
from trinketry.cli.builder.browsers import LEAST
from trinketry.cli.site import CHECKOUT, Files

MODULES = CHECKOUT / "node_modules"
CACHE = MODULES / ".cache" / "trinketry"
HERE = Path(__file__).parent


def install() -> None:
    """Fetch the pinned packages if they are not here, as when pip builds from a git URL."""
    needed = json.loads((CHECKOUT / "package.json").read_bytes())["dependencies"]
    if not all((MODULES / name).is_dir() for name in needed):
        _run("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")


def run_script(script: str, inputs: Files, *helpers: str) -> Files:
    """Return the files that a script of this folder makes from `inputs`, from the cache if they are there.

    The script is called with a folder to read, a folder to write, and a cache of its own.
    """
    tools = {name: (HERE / name).read_bytes() for name in (script, *helpers)}
    tools["lock"] = (CHECKOUT / "package-lock.json").read_bytes()
    home = CACHE / f"{Path(script).stem}-{digest(tools)}"

    def make(output: Path) -> None:
        with tempfile.TemporaryDirectory() as source:
            site.write(inputs, Path(source))
            _run("node", str(HERE / script), source, str(output), str(home))

    return _cached(home / "results" / digest(inputs), make)


def digest(files: Files) -> str:
    """Return a short hash of the names and contents of some files."""
    total = hashlib.sha256()
    for name, content in sorted(files.items()):
        total.update(name.encode() + hashlib.sha256(content).digest())
    return total.hexdigest()[:12]


def _cached(entry: Path, make: Callable[[Path], None], keep: int = 8) -> Files:
    if entry.is_dir():
        os.utime(entry)
        return site.read(entry)
    entry.parent.mkdir(parents=True, exist_ok=True)
    for old in sorted(entry.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-keep]:
        shutil.rmtree(old, ignore_errors=True)
    # An entry appears whole or not at all, because builds may run side by side.
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        make(draft)
        files = site.read(draft)
        try:
            draft.rename(entry)
        except OSError:
            if not entry.is_dir():
                raise
    return files


def _run(program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise CommandError(f"building the site needs Node 20.19 or later, and `{program}` is not on PATH")
    done = subprocess.run([path, *arguments], cwd=CHECKOUT, capture_output=True, text=True, check=False)
    if done.returncode:
        raise CommandError(f"{program} failed:\n{done.stdout}{done.stderr}".rstrip())


def bundle(script: bytes) -> bytes:
    """Return one minified module that imports nothing, and that the oldest browsers can read."""
    inputs = {"module.js": script, "least.json": json.dumps(LEAST).encode()}
    return run_script("bundle.mjs", inputs)["module.js"]
