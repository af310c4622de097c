"""The rules of css/: one stated order, a scope for each game, named breakpoints, and colours from tokens."""

import re
import shutil
from collections import Counter

import pytest

from tests.support.box_editing import new_box
from tests.support.driver import Tab
from tests.support.games import seated, tab_at
from trinketry.cli.builder import styles
from trinketry.games import GAMES

SHEETS = {
    path.relative_to(styles.SHEETS).as_posix(): re.sub(r"(?s)/\*.*?\*/", "", path.read_text(encoding="utf-8"))
    for path in styles.SHEETS.rglob("*.css")
}
# Black and white, at any opacity, are light and shade, and need no token.
COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}\b|\b(?:rgb|hsl|hwb|(?:ok)?l(?:ab|ch))a?\((?!0 0 0 /|255 255 255 /)")


def offenders(pattern, but=()):
    """What matches in each sheet, but for those with these file names."""
    found = {name: re.findall(pattern, css) for name, css in SHEETS.items() if name.split("/")[-1] not in but}
    return {name: matches for name, matches in found.items() if matches}


def selectors(lowered):
    """Each selector of a lowered sheet, outside keyframes and with its brackets emptied but for a scope's."""
    css = re.sub(r"(?ms)^( *)@keyframes .*?^\1}", "", lowered)
    for found in re.findall(r"(?m)^ *([^@\s].*) \{$", css):
        line = re.sub(r":where\((\.game-[\w-]+)\)", r"\1", found)
        while "(" in line:
            line = re.sub(r"\([^()]*\)", "", line)
        yield from line.split(", ")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(styles.SHEETS, tmp_path / "css")


def test_every_sheet_is_built_once(folder):
    for name in SHEETS:
        with (folder / name).open("a") as sheet:
            sheet.write(f"/* from {name} */\n")
    assert Counter(re.findall(r"/\* from (\S+\.css) \*/", styles.source(folder))) == Counter(SHEETS.keys())


def test_only_the_index_orders_the_cascade():
    assert offenders(r"@layer|@import|!important", but=["index.css"]) == {}
    stated = re.search(r"@layer (.*);", SHEETS["index.css"])[1].split(", ")
    imports = (styles.SHEETS / "index.css").read_text()  # SHEETS takes a `/*/` for a comment
    assert list(dict.fromkeys(re.findall(r"layer\((\w+)\)", imports))) == stated


def test_no_folder_is_crowded():
    assert max(Counter(name.rpartition("/")[0] for name in SHEETS).values()) <= 25


def test_a_new_games_folder_is_built_and_scoped_with_no_registration(folder):
    game = folder / "games/draughts"
    game.mkdir()
    (game / "breakpoints.css").write_text("@custom-media --draughts-fits (min-width: 12rem);\n")
    (game / "board.css").write_text(
        "@media (--draughts-fits) {\n  .man, .king { animation: hop 1s; }\n}\n"
        "@keyframes hop {\n  to { opacity: 0; }\n}\n"
    )
    built = " ".join(styles.lower(styles.source(folder)).split())
    assert "@media (min-width: 12rem) { :where(.game-draughts) .man, :where(.game-draughts) .king {" in built
    assert "@keyframes hop" in built


@pytest.mark.parametrize("game", GAMES)
def test_every_selector_of_a_game_is_inside_its_scope(game, tmp_path):
    shutil.copytree(styles.SHEETS / "games" / game, tmp_path / "games" / game)
    for name in ("index.css", "breakpoints.css"):
        shutil.copy(styles.SHEETS / name, tmp_path)
    found = list(selectors(styles.lower(styles.source(tmp_path))))
    assert found
    assert [selector for selector in found if not selector.startswith(f".game-{game}")] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_drawn_inside_its_scope(game):
    scope = f"game-{game}"
    for tab in (tab_at(seated(game)), Tab(f"#/rules/{game}")):
        assert tab.shown.root["class"] == scope
    for tab in (Tab("#/home"), new_box(game)):
        assert not tab.shown.root["class"]
        assert re.search(rf'class="[^"]*\b{scope}\b', tab.html)


def test_only_a_games_own_sheets_name_it():
    for game in GAMES:
        assert [name for name in offenders(f"(?i){game}") if not name.startswith(f"games/{game}/")] == []


def test_window_sizes_are_named():
    assert offenders(r"@media[^{]*(?:width|height)[^{]*") == {}
    assert offenders("@custom-media", but=["breakpoints.css"]) == {}


def test_every_breakpoint_is_used_and_none_is_left_for_the_browser():
    source = "".join(SHEETS.values())
    assert [name for name in re.findall(r"@custom-media (\S+)", source) if f"({name})" not in source] == []
    assert re.findall(r"@custom-media|@media[^{]*--", styles.sheet().decode()) == []


def test_colours_come_from_tokens():
    assert offenders(COLOUR, but=["tokens.css"]) == {}
