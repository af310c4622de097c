"""Loads the sites to compare, from a folder, a git revision or the working tree, and serves them."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Page

from tools.host import Host, chromium_path
from tools.speed import MOVE, startup
from trinketry.cli import CommandError
from trinketry.cli.builder.node import MODULES
from trinketry.cli.site import CHECKOUT, Files, built_site, read

RELEASE = "5871e02"


@cache
def release() -> Files:
    """Build the release that the benchmarks compare against."""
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


OFFLINE_READY = "html[data-offline-ready]"


def quiet_chromium() -> str | None:
    """Return the headless shell if installed: a full browser's window would compete for the cores."""
    return shutil.which("chromium-headless-shell") or chromium_path()


@contextmanager
def hosts_for(sites: list[Files]) -> Iterator[list[Host]]:
    # The header would be the working tree's. Each page has its own policy in a meta tag.
    with ExitStack() as stack:
        yield [stack.enter_context(startup.gzip_host(files, policy=False)) for files in sites]


def open_game(page: Page, url: str, code: str) -> None:
    if not page.url.startswith(url):
        page.goto(url)
        page.wait_for_selector(OFFLINE_READY, state="attached")
    page.goto(f"{url}#/home")
    page.wait_for_selector("[data-code]", state="detached")
    page.goto(f"{url}#{code}")
    page.wait_for_selector(MOVE)
