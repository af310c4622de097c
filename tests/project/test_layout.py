"""Where things are: each game in its own folders, and no folder too large to read."""

import re
from collections import Counter

from tests.support import ROOT
from trinketry.games import GAMES

MOST_FILES = 25
SOURCE = {".py", ".js", ".mjs", ".css", ".html"}
GAME_FOLDERS = ("py/trinketry/games/", "css/games/")
# The only files outside those folders that may name a game. Neither holds code.
MAY_NAME_A_GAME = re.compile(
    r"py/trinketry/locale/.*"  # each language has one catalogue, with every game's words
    r"|py/trinketry/cli/builder/credits\.txt"  # the site's licence file credits the designers
)


def files(*patterns):
    found = (path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file())
    names = (path.relative_to(ROOT) for path in found)
    return [
        name for name in names if not any(part.endswith(("__pycache__", ".egg-info")) for part in name.parts)
    ]


def test_nothing_outside_the_games_folders_names_a_game():
    any_game = re.compile("|".join(GAMES).encode(), re.IGNORECASE)
    shared = [path.as_posix() for path in files("py/trinketry/**/*", "js/**/*", "css/**/*", "*.html")]
    naming = [
        name
        for name in shared
        if not (name.startswith(GAME_FOLDERS) or MAY_NAME_A_GAME.fullmatch(name))
        and any_game.search(name.encode() + (ROOT / name).read_bytes())
    ]
    assert "py/trinketry/engine/match.py" in shared
    assert naming == []


def test_no_folder_holds_more_than_25_source_files():
    counts = Counter(
        path.parent for path in files("py/**/*", "css/**/*", "tests/**/*") if path.suffix in SOURCE
    )
    assert max(counts.values()) <= MOST_FILES, counts.most_common(3)
