"""What every test may rely on: compiled translations, and the built site."""

import gc
import os
import subprocess
import sys

import pytest
from filelock import FileLock

from tools.host import DEAD_RELAY
from trinketry.cli import site
from trinketry.cli.builder.catalogues import compile_catalogues
from trinketry.cli.site import listing

SLOW_FILES = {
    "test_anything.py",
    "test_bots.py",
    "test_group_chat.py",
    "test_least_browsers.py",
    "test_lobby.py",
    "test_online_play.py",
    "test_review.py",
    "test_told.py",
    "test_trimmed_library.py",
    "test_whatnot_box_bots.py",
    "test_wunderkammer_table.py",
}


def pytest_configure():
    compile_catalogues()
    # Drawing whole games makes many short-lived objects, and collecting them often is slow.
    gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Building the site is slow, and so are the tests that play or draw many whole games."""
    for item in items:
        if "built" in item.fixturenames or item.path.name in SLOW_FILES:
            item.add_marker("slow")


@pytest.fixture(scope="session")
def built(tmp_path_factory, request):
    """The site's files by path, built once however many processes share the run."""
    shared = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):
        shared = shared.parent
    folder = shared / "site"
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            command = [sys.executable, "-m", "trinketry.cli", "build", folder, "--relay", DEAD_RELAY]
            subprocess.run(command, env=os.environ | {"PYTHONPATH": str(site.PACKAGE.parent)}, check=True)
    return {path: content for path, content in site.read(folder).items() if path != listing.NAME}
