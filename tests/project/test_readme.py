"""The README's example runs, its Node version is true, and the manual's links lead somewhere."""

import doctest
import json
import re

import pytest

from tests.support import ROOT


@pytest.mark.slow
def test_the_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "README.md"), module_relative=False)
    assert attempted
    assert not failed


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    "name", ["README.md", "docs/deploying.md", "run", "package.json", "py/trinketry/cli/builder/node.py"]
)
def test_the_stated_node_version_is_the_highest_that_a_package_of_the_build_needs(name):
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    ranges = [
        p.get("engines", {}).get("node", "0") for path, p in locked.items() if path and not p.get("dev")
    ]
    needed = max([int(number) for number in re.findall(r"\d+", text)[:2]] for text in ranges)
    stated = re.findall(r'(?:Node |"node": ">=)([\d.]+)', (ROOT / name).read_text())
    assert set(stated) == {".".join(map(str, needed))}
