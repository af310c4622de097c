"""Makes each test repeatable, and leaves the language as it found it."""

from random import Random
from types import SimpleNamespace

import pytest

from trinketry import i18n
from trinketry.engine import record
from trinketry.storage.kinds import identity


@pytest.fixture(autouse=True)
def _repeatable(monkeypatch, request):
    monkeypatch.setattr(record, "os", SimpleNamespace(urandom=Random(request.node.nodeid).randbytes))
    monkeypatch.setattr(
        identity, "os", SimpleNamespace(urandom=Random(f"key {request.node.nodeid}").randbytes)
    )
    yield
    i18n.use("en")
