"""Wunderkammer items as lines of text."""

import pytest

from trinketry.engine.boxes import BadBox
from trinketry.games.wunderkammer.ui.editor import item_lines

ITEMS = [("Wind-up owl", ["birds", "sea life"]), ("Glass eye", ["medical"])]


def read(text):
    return [line[1:] for line in item_lines.read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Wind-up owl: birds, sea life\nGlass eye: medical",
        "\ufeff\r\n Wind-up  owl :birds;sea\u00a0life,\r\n\r\nGlass eye： medical.\r\n",
        "1. Wind-up owl - birds, sea life\n2) Glass eye – medical",
        "```\n- Wind-up owl (birds, sea life)\n• Glass eye (medical)\n```",
        "Name\tCategory 1\tCategory 2\nWind-up owl\tbirds\tsea life\nGlass eye\tmedical\t\n\t\t",
        "No.\tItem\tCategories\n1\tWind-up owl\tbirds, sea life\n2\tGlass eye\tmedical",
        'name,categories\nWind-up owl,"birds, sea life"\n"Glass eye",medical\n,',
        "Wind-up owl: birds, sea life, Birds, sea\u200b  life, sealife, sea-life\nGlass eye: medical",
        "Wind-up owl;birds;sea life\nGlass eye;medical;",
        "Wind-up owl, birds, sea life\nGlass eye, medical",
    ],
)
def test_a_list_is_read_as_people_write_it(text):
    assert read(text) == ITEMS


@pytest.mark.parametrize(
    "name", ["Owl, stuffed", "Owl (stuffed)", "Owl - stuffed", "Owl: stuffed", "1812 coin"]
)
def test_punctuation_in_a_name_stays_there(name):
    assert read(f"{name}: birds, a\nEye: b\nBare") == [(name, ["birds", "a"]), ("Eye", ["b"]), ("Bare", [])]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "A: x\nB: y\nC, x, y",
            "line 3: in “C, x, y”, separate the name from its categories as the other lines do",
        ),
        ("A: x, y\nB: x, y\nC, x, y", "line 3: .* separate"),
        ("A: x\n: y", "line 2: the name is empty"),
        ("A: a, b, c, d, e, f", "line 1: its categories can number at most 5, not 6"),
        ("x" * 41 + ": a", "line 1: a name has at most 40"),
    ],
)
def test_a_doubtful_line_is_refused_by_its_number(text, words):
    with pytest.raises(BadBox, match=words):
        item_lines.read(text)
