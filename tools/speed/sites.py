"""The sites that `./run compare` is given: a folder, a git revision, or the working tree."""

import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from trinketry.cli import CommandError, built_site
from trinketry.cli.builder.node import MODULES
from trinketry.cli.site import CHECKOUT, Files, read

RELEASE = "0e153f4"


@cache
def release() -> Files:
    return load(RELEASE)


def load(name: str) -> Files:
    """Return the site that an argument names."""
    if name == ".":
        return built_site.load()
    if Path(name, "sw.js").is_file():
        return read(Path(name))
    find = ["git", "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}"]
    found = subprocess.run(find, cwd=CHECKOUT, capture_output=True, text=True, check=False)
    if found.returncode:
        raise CommandError(f"{name} is neither a built site's folder nor a git revision")
    return _build(found.stdout.strip())


def _build(commit: str) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "source"), Path(scratch, "site")
        source.mkdir()
        archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
        subprocess.run(["tar", "-x"], cwd=source, input=archive, check=True)
        # With any other lock, the builder installs the packages of its own time.
        if (source / "package-lock.json").read_bytes() == (CHECKOUT / "package-lock.json").read_bytes():
            (source / "node_modules").symlink_to(MODULES)
        build = [sys.executable, "-m", "trinketry.cli", "build", str(output)]
        environment = os.environ | {"PYTHONPATH": str(source / "py")}
        if subprocess.run(build, cwd=source, env=environment, stdout=sys.stderr, check=False).returncode:
            raise CommandError(f"{commit} does not build")
        return read(output)
