"""Anyone's bot in the arena: the manual's example, and every way for a bot to go wrong."""

import doctest
import json
import re
from pathlib import Path

import pytest

from tests.support import ROOT
from tools.random_boxes import random_box
from trinketry import Match
from trinketry.cli.main import main

PAGE = ROOT / "docs/your-own-bot.md"
EXAMPLE = re.findall(r"(?s)```python\n(.*?)```", PAGE.read_text())[0]


@pytest.fixture
def arena(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    def run(source, words):
        Path("mybot.py").write_text(source)
        return main(["arena", *words.split()]), *capfd.readouterr()

    return run


def results(printed):
    return re.findall(r"(?m)^(\S+) +wins +([\d.]+)% \(([\d.]+)% .* score (.*\))", printed)


@pytest.mark.parametrize(
    ("table", "even"), [("whatnot mybot:choose easy", 50), ("wunderkammer mybot:choose easy easy", 33.4)]
)
@pytest.mark.slow
def test_the_manuals_bot_beats_easy(arena, table, even):
    status, printed, _ = arena(EXAMPLE, f"{table} --deals 20 --jobs 1")
    name, _, low, _ = results(printed)[0]
    assert (status, name) == (0, "mybot:choose")
    assert float(low) > even


@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
def test_it_plays_with_a_box_and_worker_processes_change_nothing(arena, game):
    Path("box.json").write_text(json.dumps(random_box(game, 1)))
    words = f"{game} mybot:choose random --box box.json --deals 3 --jobs"
    alone, pooled = (results(arena(EXAMPLE, f"{words} {jobs}")[1]) for jobs in (1, 2))
    assert len(alone) == 2
    assert alone == pooled


@pytest.mark.parametrize(("game", "heading"), [("whatnot", "Whatnot"), ("wunderkammer", "Wunderkammer")])
def test_the_manual_lists_the_views_fields(game, heading):
    tables = re.findall(rf"(?s)\| (?:both games|{heading}) \| holds \|\n(.*?)\n\n", PAGE.read_text())
    cells = " ".join(row.split("|")[1] for table in tables for row in table.splitlines())
    assert set(re.findall(r"`(\w+)`", cells)) == Match.new(game).view(0).keys()


def test_the_manuals_openspiel_example_runs():
    pytest.importorskip("pyspiel")
    assert doctest.testfile(str(PAGE), module_relative=False) == (0, 4)


LATE_FAULT = """
import os, sys, time

def choose(view):
    if view["round"] < 2:
        return view["legal_moves"][0]
    {}
"""


@pytest.mark.parametrize(
    ("fault", "jobs", "cause"),
    [
        ("return 1 / 0  # oops", 1, r'raised ZeroDivisionError:\nTraceback.*\n  File ".*mybot.py", line 7'),
        ("raise BrokenPipeError", 2, "raised BrokenPipeError"),
        ("input()", 1, "raised EOFError"),
        ("sys.exit(0)", 2, r"called exit\(0\)"),
        ("os._exit(0)", 1, "ended its process, with status 0"),
        ("os._exit(3)", 2, "ended its process, with status 3"),
        ("return 'pick 1'", 2, "returned an illegal move: cannot play 'pick 1': a 'bid' or a 'pass' is due"),
        ("return 'fold'", 1, "returned an illegal move: 'fold' is not a move in wunderkammer"),
        ("return None", 2, "returned None, but a move is one of the texts"),
        ("return 0", 1, "returned 0, but a move is one of the texts"),
    ],
)
@pytest.mark.slow
def test_a_fault_is_named_with_the_link_of_its_position(arena, fault, jobs, cause):
    status, printed, error = arena(LATE_FAULT.format(fault), f"wunderkammer mybot:choose easy --jobs {jobs}")
    assert (status, printed) == (1, "")
    assert re.match(f"trinketry: mybot:choose, in seat 0, {cause}", error)
    view = Match.open(error).view(0)
    assert (view["round"], view["to_move"]) == (2, 0)


def test_a_bot_that_never_answers_is_stopped(arena):
    source = "import time\ndef choose(view): time.sleep(600)"
    status, _, error = arena(source, "whatnot mybot:choose --jobs 1 --time-limit 0.05")
    assert status == 1
    assert "gave no answer in 0.05 s" in error
    assert Match.open(error).moves_made == 0


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("nobot:choose", "", "there is no module nobot in "),
        ("mybot.py:choose", "", "leave out the .py"),
        ("mybot:choose", "choose = 1", "mybot.py has no function choose"),
        ("mybot:choose", "import no_such_thing", "No module named 'no_such_thing'"),
        ("mybot:choose", "def choose(:", "importing it raised SyntaxError"),
        ("mybot:choose", "raise SystemExit", "importing it called exit(None)"),
        ("mybot:choose", "import os; os._exit(0)", "ended its process"),
    ],
)
@pytest.mark.slow
def test_a_bot_that_cannot_be_imported_is_named(arena, name, source, cause):
    status, _, error = arena(source, f"whatnot {name} easy --jobs 2")
    assert status == 1
    assert error.startswith(f"trinketry: cannot load the bot {name}: ")
    assert cause in error


def test_what_a_bot_prints_stays_out_of_the_results(arena):
    source = "def choose(view):\n    print('thinking')\n    return view['legal_moves'][0]"
    status, printed, error = arena(source, "whatnot mybot:choose --deals 2 --jobs 1")
    assert (status, "thinking" in printed, "thinking" in error) == (0, False, True)


@pytest.mark.parametrize("name", ["mybot", "mybot:", ":choose"])
def test_a_name_that_is_no_bot_is_a_wrong_command_line(name, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "whatnot", name])
    assert "or your own as MODULE:FUNCTION" in capsys.readouterr().err
