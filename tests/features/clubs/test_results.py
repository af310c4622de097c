"""A table's result reads the same everywhere, and is dated by its last move."""

import json
import re
from functools import partial
from types import SimpleNamespace

from tests.features.clubs import clubs
from tests.features.shared_screen.test_shared_screen import move, open_table
from tests.support import ROOT
from tests.support.driver import DictStore
from tests.support.network import World
from trinketry.engine.protocol import State
from trinketry.features.clubs import store
from trinketry.features.play.views.score_sheet import tie_breaks
from trinketry.online.club.rows import ClubResult
from trinketry.ui.widgets import points


def test_a_leader_who_resigns_has_lost_everywhere_and_the_result_is_dated_by_the_last_move():
    world = World()
    ann, bob = clubs.founded(world)
    bob.clock_error = -40
    open_table(ann, "wunderkammer", bob)
    while ann.save.summary.round < 7:
        move(ann, bob)
    world.wait(300)
    stays, leaves = sorted((ann, bob), key=lambda phone: phone.save.summary.scores[phone.save.mine[0]])
    seat = leaves.save.mine[0]
    screen = world.phone("#" + clubs.club_of(ann).link.code)
    screen.click("open-shared-screen")
    leaves.give_to_bot(seat)
    world.play([ann, bob])
    ended = world.time
    world.wait(5)
    match, winner, loser = ann.match, clubs.NAMES[1 - seat], clubs.NAMES[seat]
    won, lost = match.scores()[1 - seat], match.scores()[seat]
    assert match.winners() == [seat]
    for device in (ann, bob, screen):
        assert f"{winner} won with {points(won)}! {loser} resigned." in device.text
        assert re.search(f"{winner} {won} ?Winner", device.text)
        assert re.search(f"{loser} {lost} ?Resigned", device.text)
    assert ["You win!" in phone.text for phone in (stays, leaves)] == [True, False]
    assert "Your rating: " in stays.text
    assert any(f"{winner} won with" in speech for speech in stays.spoken)
    for phone in (ann, bob):
        [result] = store.history(phone.app, clubs.club_of(phone)).every(ClubResult)
        assert result.time == phone.save.online.ended == ann.save.online.ended
        assert 0 <= ended - result.time < 43
        phone.go("#/library")
        assert f"{winner} won" in phone.text
        assert f"{loser} {lost} (resigned)" in phone.text
        clubs.show(phone)
        assert f"{winner} {won}, {loser} {lost} (resigned) Wunderkammer · just now" in phone.text


def test_a_frozen_table_at_which_a_player_resigned_keeps_its_winner_and_its_time():
    sample = json.loads((ROOT / "tests/samples/club-table-1.json").read_text())
    world = World()
    world.time = sample["time"]
    bob = world.phone("#/game/735c36362c5f", DictStore(sample["storage"]))
    assert "Ann resigned." in bob.text
    assert "You win!" in bob.text
    assert (bob.save.online.ended, bob.save.online.own_seats()) == (1_800_000_278, {1})
    clubs.show(bob)
    assert "Bob 6, Ann 7 (resigned)" in bob.text


def test_a_tie_behind_the_winner_is_explained_by_name():
    standings, names = [(10, 1), (29, 0), (10, 4)], ["Ann", "Ben", "Jisu"]
    state = SimpleNamespace(
        players=3, standing=standings.__getitem__, box=SimpleNamespace(game="wunderkammer")
    )
    state.tie_break_between = partial(State.tie_break_between, state)
    how = "The scores were tied, and the most money left broke the tie."
    assert tie_breaks(state, names) == f"Jisu finished ahead of Ann. {how}"
    assert (tie_breaks(state, names, [1]), tie_breaks(state, names, [0])) == (how, "")
