"""Boxes at the command line."""

import json

import pytest

from trinketry import Match
from trinketry.cli.main import main
from trinketry.engine import boxes

BOX = boxes.blank("whatnot", "우리 상자") | {"landscape": [9, 9, 9]}
NO_CELL = [{"id": f"c{n}", "name": "C", "points": 1, "needs": [{"shape": ["d2"]}]} for n in range(5)]


def arena(*more):
    return main(["arena", "whatnot", "easy", "--deals", "2", "--jobs", "1", *map(str, more)])


def mean_score(printed):
    return float(printed.split("score")[1].split()[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_the_arena_plays_with_a_box_however_it_was_saved(encoding, tmp_path, capsys):
    path = tmp_path / "box.json"
    path.write_text(json.dumps(BOX, ensure_ascii=False, indent=2), encoding, newline="\r\n")
    assert arena() == 0
    usual = mean_score(capsys.readouterr().out)
    assert arena("--box", path) == 0
    printed = capsys.readouterr().out
    assert "whatnot, box 우리 상자: 2 games" in printed
    assert mean_score(printed) > usual


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(BOX | {"curiosities": NO_CELL}), "card 1: there is no cell d2"),
        ('{\n"format": }', "line 2, column 11: this is not JSON"),
        ("[]", "this is not a Trinketry box"),
        (" \n", "it is empty"),
        ("[" * 500_000, "it is nested too deeply"),
        (" " * 2_000_001, "the file is too large"),
    ],
    ids=["cell", "syntax", "list", "empty", "deep", "large"],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(text, cause, tmp_path, capsys):
    path = tmp_path / "box.json"
    path.write_text(text)
    assert arena("--box", path) == 1
    assert f"{path}: {cause}" in capsys.readouterr().err


def test_a_missing_file_or_another_games_box_is_named(tmp_path, capsys):
    path = tmp_path / "box.json"
    assert arena("--box", path) == 1
    assert "box.json" in capsys.readouterr().err
    path.write_text(json.dumps(BOX))
    assert main(["arena", "wunderkammer", "easy", "easy", "easy", "--box", str(path)]) == 1
    assert "this box is for whatnot, not wunderkammer" in capsys.readouterr().err


def test_a_replay_names_a_box_that_is_not_the_built_in_one(capsys):
    for box, line in ((BOX, "box: 우리 상자"), (None, "")):
        assert main(["replay", Match.new("whatnot", 2, 1, box=box).code()]) == 0
        assert capsys.readouterr().out.splitlines()[1] == line
