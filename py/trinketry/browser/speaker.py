"""Playing sounds, and vibrating. A browser that can do neither stays quiet."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from trinketry.browser.tones import TONES, VIBRATIONS, Tone
from trinketry.features.play.views.sounds import Cue
from trinketry.ui.game_view import Sound

# In seconds.
LEAD = 0.02  # a tone that is due before it has been set up would start with a click
BETWEEN_CUES = 0.16
FADE = 0.03
FADED = 0.2  # by then, a fade cannot be heard
IDLE = 10.0  # from the start of the last sound until the audio context is suspended

SILENCE = 0.0001  # an exponential ramp cannot reach zero


class Speaker:
    """Plays cues. Use it only after the first tap: until then, browsers queue sounds for later.

    A running audio context keeps the sound hardware awake, so it is suspended when muted or idle.
    """

    def __init__(self) -> None:
        self._context: Any = None
        self._playing: Any = None  # the gain node of the latest cues
        self._waiting: Sequence[Cue] = ()  # for the browser to allow sound
        self._suspension: asyncio.TimerHandle | None = None
        self._is_suspended = False  # by us; the context's own state follows a moment later

    def play(self, cues: Sequence[Cue]) -> None:
        if document.hidden:
            return
        self._sound(cues)
        if pattern := next((VIBRATIONS[cue.sound] for cue in cues if cue.sound in VIBRATIONS), None):
            with suppress(JsException, AttributeError):
                if window.navigator.userActivation.hasBeenActive:  # or Chromium logs an error
                    window.navigator.vibrate(to_js(pattern))

    def chime(self) -> None:
        """Play the turn alert, which is the only sound that a hidden page makes."""
        self._sound([Cue(Sound.CALL)])

    def mute(self) -> None:
        """Fade out whatever is ringing, and then suspend the context."""
        self._fade_out()
        if self._context is not None and not self._is_suspended:
            self._suspend_in(FADED)

    def _suspend_in(self, seconds: float) -> None:
        if self._suspension:
            self._suspension.cancel()
        self._suspension = asyncio.get_event_loop().call_later(seconds, self._suspend)

    def _suspend(self) -> None:
        self._is_suspended, self._playing, self._waiting = True, None, ()
        self._context.suspend()

    def _fade_out(self) -> None:
        playing, self._playing, self._waiting = self._playing, None, ()
        if playing is None:
            return
        if self._context.state == "running":
            playing.gain.setTargetAtTime(0, self._context.currentTime, FADE)
        else:  # the rest of them would come when it runs again
            playing.disconnect()

    def _sound(self, cues: Sequence[Cue]) -> None:
        """Start these cues in place of any that are still playing, so that sounds never pile up."""
        with suppress(JsException, AttributeError):
            self._fade_out()
            if self._context is None:
                self._context = window.AudioContext.new()
                self._context.addEventListener(
                    "statechange", create_proxy(lambda _event: self._play_waiting())
                )
            self._waiting = cues
            if self._is_suspended or self._context.state != "running":
                self._context.resume()
            self._is_suspended = False
            self._suspend_in(IDLE)
            self._play_waiting()

    def _play_waiting(self) -> None:
        """Play the waiting cues if audio is running. Tones made before then would never be freed."""
        context = self._context
        if not self._waiting or context.state != "running":
            return
        cues, self._waiting = self._waiting, ()
        self._suspend_in(IDLE)
        self._playing = context.createGain()
        self._playing.connect(context.destination)
        now = context.currentTime + LEAD
        for number, cue in enumerate(cues):
            for tone in TONES[cue.sound]:
                self._start(tone, now + number * BETWEEN_CUES, 2 ** (cue.semitones / 12))

    def _start(self, tone: Tone, time: float, pitch: float) -> None:
        start, hertz = time + tone.start, tone.hertz * pitch
        end = start + tone.seconds
        wave, envelope = self._context.createOscillator(), self._context.createGain()
        frequency, gain = wave.frequency, envelope.gain
        frequency.value, gain.value = hertz, 0
        if tone.glide != 1:
            frequency.setValueAtTime(hertz, start)
            frequency.exponentialRampToValueAtTime(hertz * tone.glide, end)
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(tone.level, start + tone.attack)
        gain.exponentialRampToValueAtTime(SILENCE, end)
        wave.connect(envelope).connect(self._playing)
        wave.start(start)
        wave.stop(end)
