"""What has happened is shown a beat at a time."""

import re

import pytest

from tests.support.games import each_game, played, seated, tab_at
from trinketry.ui.scene import scene_of


def at_last_move(match):
    """A tab that has just shown a finished game's last frame, and holds the pause after it."""
    last_choice = next(frame for frame in reversed(match.frames) if frame.had_choice)
    tab = tab_at(match.rewound(last_choice.moves - 1), tuple(range(len(match.seats))), pace="brisk")
    tab.holding = True
    tab.click(f"move {match.game.moves[last_choice.step]}")
    while tab.model.table.cursor < len(match.frames) - 1:
        tab.release()
    return tab


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("way_on", ["wait", "skip"])
def test_the_last_move_is_seen_on_the_table_before_the_score_sheet(game, way_on):
    tab = at_last_move(played(seated(game)))
    assert "data-score" not in tab.html
    assert tab.model.table.save.is_finished
    if way_on == "skip":
        tab.click("skip")
    else:
        tab.settle()
    assert "data-score" in tab.html
    assert not tab.offers("skip")


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("seed", range(6))
def test_the_count_adds_each_part_that_it_names_and_reaches_the_final_scores(game, seed):
    match = played(seated(game, seed=seed))
    tab = at_last_move(match)
    totals = [0] * len(match.seats)
    while not tab.scores:
        tab.release()
        scene = scene_of(tab.model, tab.model.table)
        if scene.counted:
            said = re.search(r'is-story">(.*?)</p>', tab.html)[1]
            gains = [re.search(rf"{name} \+(\d+)", said) for name in scene.names]
            totals = [
                total + (int(gain[1]) if gain else 0) for total, gain in zip(totals, gains, strict=True)
            ]
            assert any(gains)
            assert list(scene.scores) == totals
            assert tab.offers("skip")
    assert totals == tab.scores == match.scores()
