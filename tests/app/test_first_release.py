"""The first release, taken from the history, reads what this one writes."""

import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from trinketry import Match

from .driver import DictStore, Tab
from .games import link, played
from .test_by_link import friends, leave_orders
from .test_two_copies import START, change_seats, in_turn

ROOT = Path(__file__).parents[2]
RELEASE = "0e153f4"
READ = """
import json, sys
from trinketry import Match
from trinketry.app import archive
from trinketry.app.library import Library

class Store(dict):
    set = dict.__setitem__
    def remove(self, key): self.pop(key, None)
    def items(self, prefix): return {key: self[key] for key in self if key.startswith(prefix)}

def told(match):
    return [match.transcript(), match.seats, sorted(match.record.orders.items()), match.by_link]

links, stored, export = json.load(sys.stdin)
kept, imported = both = Library(Store(stored)), Library(Store())
archive.start_import(imported, export.encode()).take(imported, 99)
games = [sorted([s.key, s.mine, told(each.open(s.key)[1])] for s in each.saves()) for each in both]
print(json.dumps([[told(Match.open(text)) for text in links], *games]))
"""


def told(match):
    return [match.transcript(), match.seats, sorted(match.record.orders.items()), match.by_link]


@pytest.fixture
def release(tmp_path):
    archive = subprocess.run(
        ["git", "archive", RELEASE, "py"],
        cwd=ROOT,
        capture_output=True,
        check=False,
    )
    if archive.returncode:
        pytest.skip("this copy has no history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path, filter="data")
    return tmp_path / "py"


def test_it_asks_for_an_update_on_a_box_or_a_table_for_two(release):
    sample = json.loads((ROOT / "tests/samples/boxes-v1.json").read_text())
    for code in (sample["link"], *(game["code"] for game in sample["games"])):
        command = [sys.executable, "-E", "-c", f"from trinketry import Match; Match.open({code!r})"]
        ran = subprocess.run(command, cwd=release, capture_output=True, text=True, check=False)
        assert "newer version" in ran.stderr


def test_it_opens_todays_links_saves_and_exports(release):
    first, second, third = in_turn(friends("wunderkammer"))
    leave_orders(second, limit=4)
    links = [second.copy_link()]
    change_seats(third, f"kind-{first.save.mine[0]}", "easy")
    second.go(third.copy_link())
    links += [third.clipboard, second.copy_link()]
    second.go(link(played(second.match)))
    links.append(second.copy_link())
    second.click("rematch")
    links.append(second.copy_link())
    blocked = Tab(link(START), DictStore(blocked=True))
    blocked.click("move pass")
    links.append(blocked.address)
    second.go(link(START, id="ab" * 6))
    second.model.device = second.model.device._replace(relays=["ws://relay.invalid"])
    second.click("open menu", "open go-online", "go-online", "copy invitation")
    links.append(second.clipboard)

    given = json.dumps([links, second.store.data, second.export().decode()])
    ran = subprocess.run(
        [sys.executable, "-E", "-c", READ],
        cwd=release,
        input=given,
        capture_output=True,
        text=True,
        check=True,
    )
    games = sorted([save.key, save.mine, told(Match.open(save.code))] for save in second.saves)
    assert len(games) == 3
    assert json.loads(ran.stdout) == json.loads(
        json.dumps([[told(Match.open(text)) for text in links], games, games])
    )
