"""import-linter orders the layers. This looks for a circle within them, and at what a start loads."""

import re
import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

from tests.support import ROOT
from tests.support.driver import MESSAGE_MODULES


def test_there_is_no_import_circle():
    graph = grimp.build_graph("trinketry", cache_dir=None)
    imports = {
        name: graph.find_modules_directly_imported_by(name) for name in graph.find_descendants("trinketry")
    }
    # A manifest imports its parts only when they are asked for, and they stand on all the rest.
    imports = {name: set() if name.endswith(".manifest") else found for name, found in imports.items()}
    TopologicalSorter(imports).prepare()  # CycleError names the circle.


FIRST_DRAWING = """
import sys
from tests.support.driver import Tab
from tests.support.games import seated, tab_at
Tab.send = lambda tab, message, send=Tab.send: send(tab, message) or sys.exit(" ".join(sys.modules))
tab_at(seated("wunderkammer"), (0, 1, 2))
"""
# These hold only the shapes of data that a save or a table may have.
SHAPES = {
    "trinketry.online",
    "trinketry.online.contact",
    "trinketry.online.seats",
    "trinketry.online.membership",
}
# The driver imports every module of messages.
MESSAGES = {name for module in MESSAGE_MODULES for name in (module.__name__, module.__package__)}


def test_a_table_is_first_drawn_without_online_play_the_editor_puzzles_or_sound():
    command, root = [sys.executable, "-c", FIRST_DRAWING], ROOT
    loaded = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False).stderr.split()
    assert "trinketry.games.wunderkammer.ui.board" in loaded
    extra = re.compile(r"trinketry\..*(online|relay|editor|boxes\.editing|puzzle|pack|sounds|bots)")
    assert set(filter(extra.match, loaded)) <= SHAPES | MESSAGES
