"""The held-out Wunderkammer styles, and the tool that measures a player against them."""

import re

import pytest

from tools.strength import wunderkammer
from tools.strength.styles import STYLES
from trinketry.cli.arena.tournament import Player, Tournament, at_random


def test_every_style_beats_random_play_in_its_own_way():
    transcripts = set()
    for name, style in STYLES.items():
        seating = [Player(name, style), *[Player("random", at_random)] * 2]
        games = [Tournament("wunderkammer", seating).play(seating, seed) for seed in range(8)]
        assert sum(results[0].win for _, results in games) >= 5
        transcripts.add(repr([match.transcript() for match, _ in games]))
    assert len(transcripts) == len(STYLES)


def test_the_tool_gives_each_opponents_share_and_their_mean(capsys):
    wunderkammer.main(["hoarder", "easy", "--player", "medium", "--deals", "3"])
    shares = dict(re.findall(r"^(\S.*?) +([\d.]+)% \(", capsys.readouterr().out, re.MULTILINE))
    assert list(shares) == ["hoarder", "easy", "on average"]
    hoarder, easy, mean = map(float, shares.values())
    assert mean == pytest.approx((hoarder + easy) / 2, abs=0.1)
