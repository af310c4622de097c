"""When the page makes a sound, and what the waves are like."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import FAST_TIMERS, RUN_PYTHON, click, live_moves, make_move
from tests.support.positions import new_game, play_until
from trinketry.ui.game_view import Sound

LISTENS = """
Object.assign(window, { contexts: 0, tones: 0, buzzes: 0 });
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts += 1; window.audio = this; }
};
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (time) { tones += 1; start.call(this, time); };
navigator.vibrate = () => { buzzes += 1; };
"""
AFTER_PAINT = "() => new Promise(done => requestAnimationFrame(() => setTimeout(() => setTimeout(done))))"

RENDERS_OFFLINE = """
window.AudioContext = function () {
  const context = new OfflineAudioContext(1, 3 * 44100, 44100);
  Object.defineProperty(context, "state", { value: "running" });
  context.suspend = () => {};
  return (window.offline = context);
};
"""
HOLDS_BACK = """
window.AudioContext = class extends AudioContext {
  get state() { return (window.held = this).allowed ? "running" : "suspended"; }
};
"""
ALLOW = "() => { held.allowed = true; held.dispatchEvent(new Event('statechange')); }"
PLAYS = """
from trinketry.browser.speaker import Speaker
from trinketry.ui.game_view import Sound
from trinketry.features.play.views.sounds import Cue
Speaker().play([Cue(Sound[name], %d) for name in %r])
"""
MEASURE = """async () => {
    const samples = (await offline.startRendering()).getChannelData(0), heard = [];
    let peak = 0, jolt = 0;
    samples.forEach((sample, n) => {
        peak = Math.max(peak, Math.abs(sample));
        if (sample) heard.push(n);
        if (n > 1) jolt = Math.max(jolt, Math.abs(sample - 2 * samples[n - 1] + samples[n - 2]));
    });
    const [first, last] = [heard[0], heard.at(-1)];
    const edge = Math.max(Math.abs(samples[first]), Math.abs(samples[last]));
    return { peak, jolt, edge, seconds: (last - first) / 44100 };
}"""


def counts(page):
    page.evaluate(AFTER_PAINT)
    return page.evaluate("() => ({ contexts, tones, buzzes })")


def play_a_turn(page):
    """Until the bot has had its go."""
    for _ in range(5):
        make_move(page, live_moves(page)[0])
    live_moves(page)


@pytest.mark.warm
def test_there_is_no_sound_before_the_first_tap_nor_when_muted_or_hidden(site, visit):
    match = new_game("whatnot", 2)
    while match.to_move == 0:
        match.play(match.legal_moves()[0])
    page = visit(f"{site.url}#{match.code()}", LISTENS)
    live_moves(page)  # the bot has played its turn
    assert counts(page) == {"contexts": 0, "tones": 0, "buzzes": 0}

    play_a_turn(page)
    heard = counts(page)
    assert heard["contexts"] == 1
    assert heard["tones"] > 5
    assert heard["buzzes"] > 0

    mute = page.get_by_role("button", name="Mute")
    click(mute)
    expect(mute).to_have_attribute("aria-pressed", "true")
    heard = counts(page)  # again, since the turn's chime may have begun just before the tap
    play_a_turn(page)
    assert counts(page) == heard

    click(mute)
    page.wait_for_function("before => tones > before", arg=heard["tones"])
    heard = counts(page)
    page.evaluate("() => { Object.defineProperty(document, 'hidden', { value: true, configurable: true }); }")
    play_a_turn(page)
    assert counts(page) == heard


def test_the_audio_context_is_suspended_when_muted_or_idle_and_wakes_for_the_next_sound(site, visit):
    page = visit(f"{site.url}#{new_game('whatnot', 1).code()}", LISTENS)

    def reaches(state):
        page.wait_for_function("state => window.audio?.state === state", arg=state, timeout=8000)

    make_move(page, live_moves(page)[0])
    reaches("running")
    click(page.locator("#mute"))
    reaches("suspended")

    page.evaluate(RUN_PYTHON, "from trinketry.browser import speaker; speaker.IDLE = 1")
    for wake in (lambda: click(page.locator("#mute")), lambda: make_move(page, live_moves(page)[0])):
        before = counts(page)["tones"]
        wake()
        page.wait_for_function("before => tones > before", arg=before)
        reaches("suspended")


@pytest.mark.warm
def test_no_tones_pile_up_while_sound_is_held_back_and_the_last_is_played_once(site, visit):
    page = visit(f"{site.url}#{new_game('whatnot', 2).code()}", LISTENS + HOLDS_BACK)
    play_a_turn(page)
    assert counts(page)["tones"] == 0
    page.evaluate(ALLOW)
    heard = counts(page)["tones"]
    assert heard > 0
    page.evaluate(ALLOW)
    assert counts(page)["tones"] == heard


@pytest.mark.warm
def test_a_browser_with_no_audio_and_no_vibration_plays_on(site, visit):
    match = play_until(new_game("wunderkammer", 2), "pass", from_round=7)
    lacks = "delete window.AudioContext; delete Navigator.prototype.vibrate;"
    page = visit(f"{site.url}#{match.code()}", lacks + FAST_TIMERS % 8)
    while moves := live_moves(page):
        make_move(page, moves[0])
    page.evaluate(AFTER_PAINT)
    expect(page.locator("[data-score]")).to_have_count(2)


@pytest.mark.warm
def test_every_sound_is_quiet_and_short_with_no_click(site, visit):
    page = visit(site.url, RENDERS_OFFLINE)
    fullest = [Sound.TILE, Sound.MY_POINTS, Sound.TURN]
    for semitones, sounds in [*((0, [sound]) for sound in Sound), (14, [Sound.COUNT]), (0, fullest)]:
        page.evaluate(RUN_PYTHON, PLAYS % (semitones, [sound.name for sound in sounds]))
        wave, sound = page.evaluate(MEASURE), sounds[-1]
        print(sound.name, wave)
        assert 0.02 < wave["peak"] < 0.2, sound
        assert wave["seconds"] < (2.5 if sound in (Sound.END, Sound.WIN) else 1.1), sound
        # A wave that starts, stops or jumps abruptly is heard as a click.
        assert wave["edge"] < 0.001, sound
        assert wave["jolt"] < 0.02, sound
