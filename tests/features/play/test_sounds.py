"""Which sounds whole games make."""

from itertools import pairwise

import pytest

from tests.support.driver import DictStore, Tab, hasty
from tests.support.games import each_game, entry, finished, played_until, seated
from trinketry.browser.tones import TONES, VIBRATIONS
from trinketry.features.settings.messages import ChangeSetting
from trinketry.games import MANIFESTS
from trinketry.page.messages import Stored
from trinketry.ui.game_view import Sound

BOTS = ("person", "easy", "easy")
ENDINGS = {Sound.END, Sound.WIN}


class Listener(Tab):
    """A tab that notes each change's cues, with the table as it then was."""

    def __init__(self, match, mine=(0,), **options):
        self.changes = []
        options = {"pace": "brisk", "thinker": hasty} | options
        super().__init__(f"#/game/{match.record.id}", DictStore(entry(match, mine)), **options)

    def _handle(self, message):
        super()._handle(message)
        if self.shown.sounds:
            self.changes.append((self.shown.sounds, self.model.table))

    def heard(self):
        """Since this was last asked."""
        changes, self.changes = self.changes, []
        return [cue.sound for cues, _table in changes for cue in cues]

    def tables_at(self, sound):
        return [table for cues, table in self.changes if sound in [cue.sound for cue in cues]]


def test_every_sound_has_tones_and_only_my_own_moments_vibrate():
    assert TONES.keys() == set(Sound)
    assert VIBRATIONS.keys() == {Sound.TURN, Sound.MY_POINTS, *ENDINGS}


def test_every_kind_of_event_is_known_or_meant_to_be_silent():
    tables = [("whatnot", BOTS), ("whatnot", ("person",)), ("wunderkammer", BOTS)]
    frames = [frame for table in tables for seed in range(8) for frame in finished(*table, seed).frames]
    kinds = {event.kind for frame in frames for event in frame.events}
    silent = {"first", "round", "over", "curiosity", "wonder", "left", "card lost"}
    heard = {kind for each in MANIFESTS.values() for kind in (*each.view.sounds, *each.view.scoring_events)}
    assert kinds - silent == heard - ({"refilled"} - kinds)


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_a_game_sounds_its_pieces_my_points_a_rising_count_and_one_ending(game, seed):
    tab = Listener(seated(game, BOTS, seed))
    tab.play(seed=seed)
    match = tab.match
    scoring = [
        frame
        for frame in match.frames
        if any(
            e.kind in MANIFESTS[game].view.scoring_events and e.amount and e.seat == 0 for e in frame.events
        )
    ]
    assert len(tab.tables_at(Sound.MY_POINTS)) == len(scoring)
    assert max(len(cues) for cues, _table in tab.changes) <= 3
    pitches = [cues[0].semitones for cues, _table in tab.changes if cues[0].sound is Sound.COUNT]
    assert len(pitches) == sum(map(any, match.state.tally()))
    assert all(low < high for low, high in pairwise(pitches))
    heard = tab.heard()
    assert {Sound.TILE, Sound.DRAW, Sound.LIFT, Sound.TURN} <= set(heard)
    assert [sound for sound in heard if sound in ENDINGS] == heard[-1:]
    assert heard[-1] is (Sound.WIN if 0 in match.winners() else Sound.END)


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize("mine", [(0,), (0, 1, 2)])
def test_my_turn_is_called_each_time_that_it_comes_from_someone_else(game, mine):
    tab = Listener(seated(game, BOTS if mine == (0,) else ("person",) * 3), mine)
    tab.play()
    moves = [frame for frame in tab.match.frames if frame.actor >= 0]
    turns = [
        b.moves - 1 for a, b in pairwise(moves) if b.had_choice and b.actor in mine and a.actor != b.actor
    ]
    assert [table.match.moves_made for table in tab.tables_at(Sound.TURN)] == turns
    assert len(turns) > 3
    assert mine == (0,) or tab.heard()[-1] is Sound.WIN


@pytest.mark.parametrize("game", each_game)
def test_at_the_instant_pace_only_my_own_moves_are_heard(game):
    tab = Listener(seated(game, BOTS), pace="instant")
    assert tab.heard() == []
    while tab.moves():
        tab.play(1)
        heard = [sound for sound in tab.heard() if sound not in ENDINGS]
        assert len(heard) <= 2
        assert heard or tab.scores
        assert not {Sound.THEIR_POINTS, Sound.TURN} & set(heard)


def test_skipping_makes_no_pile_of_sounds():
    tab = Listener(played_until(seated("whatnot", BOTS), lambda match: match.to_move == 0), holding=True)
    while tab.model.table.match.to_move == 0:
        tab.play(1) if tab.moves() else tab.release()
    while tab.model.table.match.to_move != 0:
        tab.release(-1)
    tab.heard()
    tab.send("skip")
    assert tab.heard() == [Sound.TURN]


@pytest.mark.parametrize("game", each_game)
def test_a_finished_game_that_is_opened_has_no_ending(game):
    match = finished(game)
    tab = Listener(match, (0, 1, 2))
    tab.send(Stored())
    assert tab.heard() == []
    for address in ("#/home", f"#/game/{match.record.id}", f"#/replay/{match.record.id}", f"#{match.code()}"):
        tab.go(address)
    assert set(tab.heard()) == {Sound.TAP}


def test_a_secret_tile_sounds_like_any_other():
    """Each draw and discard on path 1, whatever the tile, and whoever holds it."""
    heard, tiles = {}, set()
    for seed in range(4):
        tab = Listener(seated("whatnot", ("person",) * 2, seed), (0, 1))
        tab.play(seed=seed)
        for cues, table in tab.changes:
            events = [event for index in table.beat for event in table.match.frames[index].events]
            if all(event.secret for event in events):
                tiles |= {event.piece for event in events}
                heard.setdefault(events[0].kind, set()).add(tuple(cues))
    assert len(tiles) > 10
    assert {kind: len(cues) for kind, cues in heard.items()} == {"drew": 1, "discarded": 1}


def test_a_money_card_clinks_and_an_undo_only_taps():
    tab = Listener(seated("wunderkammer"), (0, 1, 2))
    tab.click(tab.offers("draft bid")[0])
    assert tab.heard() == [Sound.COIN]
    tab.click("move pass")
    assert tab.heard() == [Sound.PASS, Sound.TURN]
    tab.click("undo")
    assert tab.heard() == [Sound.TAP]


def test_the_mute_is_in_view_all_game_and_silences_everything():
    tab = Listener(seated("whatnot", BOTS))
    tab.heard()
    tab.click("set sound off")
    tab.holding = True
    while tab.moves() or tab.pending:
        [mute] = [control.attributes for control in tab.controls() if control.attributes.get("id") == "mute"]
        assert mute["aria-pressed"] == "true"
        tab.release() if tab.pending else tab.play(1)
    assert tab.scores
    assert tab.heard() == []
    tab.send(ChangeSetting("sound", "on"))
    assert tab.heard() == [Sound.TAP]


def test_settings_has_the_switch_on_a_site_with_no_relays():
    tab = Tab("#/home")
    tab.click("open settings", "set sound off")
    assert tab.model.settings["sound"] == "off"


def test_a_solo_game_ends_in_a_fanfare_only_for_a_best_score():
    best, endings = None, set()
    store = DictStore()
    for seed in range(6):
        match = seated("whatnot", ("person",), seed)
        for key, text in entry(match).items():
            store.set(key, text)
        tab = Tab(f"#/game/{match.record.id}", store, thinker=hasty)
        tab.play(seed=seed)
        [score], [ending] = tab.match.scores(), tab.shown.sounds
        assert (ending.sound is Sound.WIN) == (best is not None and score > best)
        best = max(score, best or 0)
        endings.add(ending.sound)
    assert endings == ENDINGS
