"""What every test may rely on: compiled translations, and the built site."""

import ctypes
import gc
import os
import platform
import struct
import subprocess
import sys
from itertools import islice
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from filelock import FileLock

from tools.host import DEAD_RELAY
from trinketry import games, i18n
from trinketry.cli import site
from trinketry.cli.builder.catalogues import compile_catalogues
from trinketry.cli.site import listing
from trinketry.engine import record
from trinketry.games import MANIFESTS
from trinketry.online.pairing import handshake
from trinketry.storage.kinds import identity, people

SCHED_SETATTR = {"x86_64": 314, "aarch64": 274}  # Linux's system call, which Python does not wrap
TIME_SLICE_NS = 12_000_000


def pytest_configure(config):
    compile_catalogues()
    if hasattr(config, "workerinput") and sys.platform == "linux":
        take_own_cores(
            int(config.workerinput["workerid"].removeprefix("gw")), config.workerinput["workercount"]
        )
        ask_for_long_time_slices()
    # Drawing whole games makes many short-lived objects, and collecting them often is slow.
    gc.set_threshold(50_000)


def take_own_cores(worker, workers):
    """Keep this worker and its browser to their share of the cores, since tests cost more on a shared one."""
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) % workers == 0:
        share = len(cores) // workers
        os.sched_setaffinity(0, cores[worker % workers * share :][:share])


def ask_for_long_time_slices():
    """Have the browser's threads interrupt each other less, which saves a tenth. A refusal does no harm."""
    if call := SCHED_SETATTR.get(platform.machine()):
        attributes = struct.pack("IIQiIQQQ", 48, os.SCHED_BATCH, 0, os.nice(0), 0, TIME_SLICE_NS, 0, 0)
        ctypes.CDLL(None).syscall(call, 0, attributes, 0)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Mark the tests that need the built site as slow, and order the tests for the workers."""
    for item in items:
        if "built" in item.fixturenames:
            item.add_marker("slow")
    if hasattr(config, "workerinput"):
        items[:] = browser_tests_first(items, config.workerinput["workercount"])
    gc.freeze()  # or each full collection would walk through every module and test


def browser_tests_first(items, workers):
    """Start each worker's share with browser tests, then slow ones, so that the workers finish together.

    The first worker gets all the warm ones, so that only it has to start a pool of pages.
    """
    warm = [item for item in items if item.get_closest_marker("warm")]
    cold = [item for item in items if "browser" in item.fixturenames and item not in warm]
    rest = iter([item for item in items if "browser" not in item.fixturenames])
    ordered = []
    for share in [warm, *(cold[n :: max(workers - 1, 1)] for n in range(max(workers - 1, 1)))]:
        others = islice(rest, max(len(items) // workers - len(share), 0))
        ordered += [*share, *sorted(others, key=lambda item: not item.get_closest_marker("slow"))]
    return [*ordered, *rest]


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, request):
    """A temporary folder that all of this run's processes share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if hasattr(request.config, "workerinput") else own


@pytest.fixture(scope="session")
def built(run_folder):
    """The site's files by path, built once however many processes share the run."""
    folder = run_folder / "site"
    with FileLock(run_folder / "site.lock"):
        if not folder.exists():
            command = [sys.executable, "-m", "trinketry.cli", "build", folder, "--relay", DEAD_RELAY]
            subprocess.run(command, env=os.environ | {"PYTHONPATH": str(site.PACKAGE.parent)}, check=True)
    return {path: content for path, content in site.read(folder).items() if path != listing.NAME}


@pytest.fixture(scope="session")
def expert_answers():
    return {}


@pytest.fixture
def remembering_expert(monkeypatch, expert_answers):
    """Have the expert value each position once, however many hints, reviews and tests ask.

    The same view always gives the same answer, as engine/test_bots.py checks without this.
    """

    def remembering(expert):
        def recall(view):
            fields = {name: value for name, value in vars(view).items() if name != "box"}
            key = expert, view.box, repr(fields)
            if key not in expert_answers:
                expert_answers[key] = expert(view)
            return expert_answers[key].copy()

        return recall

    for manifest in MANIFESTS.values():
        parts = {name: remembering(getattr(manifest.bots, name)) for name in ("expert", "outlook")}
        monkeypatch.setattr(manifest, "bots", manifest.bots._replace(**parts))


@pytest.fixture(autouse=True)
def _repeatable(monkeypatch, request):
    """Seed the ids and keys by the test's name, and leave the language as it was."""
    for module in (record, identity, people, handshake):
        dice = Random(f"{module.__name__} {request.node.nodeid}")
        monkeypatch.setattr(module, "os", SimpleNamespace(urandom=dice.randbytes))
    yield
    i18n.use("en")


@pytest.fixture
def third_game():
    """Register the example game for the length of one test."""
    from tests.games.multiply.manifest import MANIFEST

    with patch.dict(games.GAMES), patch.dict(games.MANIFESTS):
        games.register(MANIFEST)
        yield
