"""What every test may rely on: compiled translations, and the built site."""

import os
import subprocess
import sys

import pytest
from filelock import FileLock

from trinketry.cli import listing, site
from trinketry.cli.builder.catalogues import compile_catalogues


def pytest_configure():
    compile_catalogues()


@pytest.fixture(scope="session")
def built(tmp_path_factory, request):
    """The site's files by path, built once however many processes share the run."""
    shared = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):
        shared = shared.parent
    folder = shared / "site"
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            command = [sys.executable, "-m", "trinketry.cli", "build", folder]
            subprocess.run(command, env=os.environ | {"PYTHONPATH": str(site.PACKAGE.parent)}, check=True)
    return {path: content for path, content in site.read(folder).items() if path != listing.NAME}
