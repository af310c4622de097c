"""What has happened is shown a beat at a time."""

import pytest

from .games import each_game, played, seated, tab_at


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("way_on", ["wait", "skip"])
def test_the_last_move_is_seen_on_the_table_before_the_score_sheet(game, way_on):
    match = played(seated(game))
    last_choice = next(frame for frame in reversed(match.frames) if frame.had_choice)
    tab = tab_at(match.rewound(last_choice.moves - 1), (0, 1, 2), pace="brisk")
    tab.holding = True
    tab.click(f"move {match.game.moves[last_choice.step]}")
    while tab.model.table.cursor < len(match.frames) - 1:
        tab.release()
    assert "data-score" not in tab.html
    assert tab.model.table.save.is_finished
    if way_on == "skip":
        tab.click("skip")
    else:
        tab.release()
    assert "data-score" in tab.html
    assert not tab.offers("skip")
