"""A checkout holds the same bytes whatever git's line-end settings are."""

import shutil
import subprocess

import pytest

from trinketry.cli import site
from trinketry.cli.site import CHECKOUT


def git(folder, *words):
    return subprocess.run(["git", *words], cwd=folder, capture_output=True, check=True).stdout


@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="needs a clone")
def test_a_crlf_checkout_changes_no_file(tmp_path):
    for name, autocrlf in (("unix", "false"), ("windows", "true")):
        git(tmp_path, "clone", "--shared", "--config", f"core.autocrlf={autocrlf}", CHECKOUT, name)
        shutil.rmtree(tmp_path / name / ".git")
    unix, windows = (site.read(tmp_path / name) for name in ("unix", "windows"))
    assert [path for path in unix if unix[path] != windows[path]] == []
    usage = subprocess.run([tmp_path / "windows/run", "--help"], capture_output=True, check=True)
    assert b"./run serve" in usage.stdout
