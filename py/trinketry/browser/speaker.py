"""Playing sounds, and vibrating. A browser that can do neither stays quiet."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from trinketry.browser.tones import TONES, VIBRATIONS, Tone
from trinketry.views.sounds import Cue, Sound

# In seconds.
LEAD = 0.02  # a tone that is due before it has been set up would start with a click
BETWEEN_CUES = 0.16
FADE = 0.03

SILENCE = 0.0001  # an exponential ramp cannot reach nothing


class Speaker:
    """Use this only once the page has been tapped. Until then, browsers hold sounds back for later."""

    def __init__(self) -> None:
        self._context: Any = None
        self._playing: Any = None  # the volume of the last change's sounds
        self._waiting: Sequence[Cue] = ()  # for the browser to allow sound

    def play(self, cues: Sequence[Cue]) -> None:
        if document.hidden:
            return
        self._sound(cues)
        if pattern := next((VIBRATIONS[cue.sound] for cue in cues if cue.sound in VIBRATIONS), None):
            with suppress(JsException, AttributeError):
                if window.navigator.userActivation.hasBeenActive:  # or Chromium logs an error
                    window.navigator.vibrate(to_js(pattern))

    def call_back(self) -> None:
        """The one sound that a hidden page makes."""
        self._sound([Cue(Sound.CALL)])

    def hush(self) -> None:
        playing, self._playing, self._waiting = self._playing, None, ()
        if playing is None:
            return
        if self._context.state == "running":
            playing.gain.setTargetAtTime(0, self._context.currentTime, FADE)
        else:  # the rest of them would come when it runs again
            playing.disconnect()

    def _sound(self, cues: Sequence[Cue]) -> None:
        """These take over from whatever is still ringing, so sounds never pile up."""
        with suppress(JsException, AttributeError):
            self.hush()
            if self._context is None:
                self._context = window.AudioContext.new()
                self._context.addEventListener("statechange", create_proxy(lambda _event: self._catch_up()))
            self._waiting = cues
            if self._context.state != "running":
                self._context.resume()
            self._catch_up()

    def _catch_up(self) -> None:
        """A tone is freed only when it ends, so none is made while the browser holds sound back."""
        context = self._context
        if not self._waiting or context.state != "running":
            return
        cues, self._waiting = self._waiting, ()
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
