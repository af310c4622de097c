"""The README's example runs, its Node version is true, and the manual's links and paths lead somewhere."""

import doctest
import json
import re

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

PATH = r"[\w*-]+(?:/[\w*.-]+)*(?:\.(?:py|m?js|css|[ch]|md|bin|jsonl|po|toml)|/)"
# The built site's files, installed packages, and files that the reader writes.
NOT_IN_THE_SOURCE = ("assets/", "node_modules/", "mybot.py")


@pytest.mark.slow
def test_the_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "README.md"), module_relative=False)
    assert attempted
    assert not failed


@every_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.fixture(scope="module")
def source_paths():
    """Every path of the source, one a line. A folder's ends with a slash."""
    folders = ("py", "js", "css", "docs", "tests", "tools", "art", "stubs", "requirements")
    paths = [*ROOT.iterdir(), *(path for name in folders for path in (ROOT / name).rglob("*"))]
    # A folder that has been moved may leave its bytecode behind, so only files count.
    files = [path.relative_to(ROOT) for path in paths if path.is_file() and path.suffix != ".pyc"]
    names = {f"/{file.as_posix()}" for file in files}
    return "\n".join(names | {f"/{folder.as_posix()}/" for file in files for folder in file.parents})


@every_page
def test_the_paths_that_a_page_names_exist(page, source_paths):
    """A path may leave out its first folders. A `*`, GAME, NAME or CODE in it stands for any name."""
    text = page.read_text()
    named = re.findall(f"`({PATH})`", text) + re.findall(rf"(?<= )(?:py|tools|tests)/{PATH}(?=\s)", text)
    named += [name.replace(".", "/") + "*.py" for name in re.findall(r"-m (tools[\w.]+)", text)]

    def exists(path):
        pattern = re.sub(r"\\\*|GAME|NAME|CODE", r"[\\w-]*", re.escape(path))
        return re.search(f"/{pattern}$", source_paths, re.MULTILINE)

    assert [path for path in named if not (path.startswith(NOT_IN_THE_SOURCE) or exists(path))] == []


@pytest.mark.parametrize(
    "name",
    [
        "README.md",
        "CONTRIBUTING.md",
        "docs/deploying.md",
        "run",
        "package.json",
        "py/trinketry/cli/builder/node.py",
    ],
)
def test_the_stated_node_version_is_the_highest_that_a_package_of_the_build_needs(name):
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    ranges = [
        p.get("engines", {}).get("node", "0") for path, p in locked.items() if path and not p.get("dev")
    ]
    needed = max([int(number) for number in re.findall(r"\d+", text)[:2]] for text in ranges)
    stated = re.findall(r'(?:Node |"node": ">=)([\d.]+)', (ROOT / name).read_text())
    assert set(stated) == {".".join(map(str, needed))}
