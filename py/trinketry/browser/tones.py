"""What each sound is made of: sine waves that swell and die away. The tunes are all in one key."""

from typing import NamedTuple

from trinketry.ui.game_view import Sound


class Tone(NamedTuple):
    start: float  # seconds into the sound
    hertz: float
    level: float  # at its loudest, of full scale
    seconds: float
    glide: float = 1.0  # its last pitch, as a multiple of its first
    attack: float = 0.004  # seconds to its loudest; any quicker would click


C4, G4, C5, D5, E5, G5, A5, C6, E6 = 261.6, 392.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5, 1318.5


def _knock(start: float, hertz: float, level: float) -> list[Tone]:
    """Make a knock on wood. The overtone is the part that a phone's small speaker can play."""
    return [Tone(start, hertz, level, 0.12, 0.8), Tone(start, hertz * 2.7, level * 0.45, 0.05, 0.9)]


def _clink(start: float, hertz: float, level: float) -> list[Tone]:
    """Make a clink of metal, whose overtones are out of tune."""
    return [Tone(start, hertz, level, 0.22), Tone(start, hertz * 1.51, level * 0.5, 0.14)]


def _bells(pitches: list[float], apart: float, level: float, seconds: float, start: float = 0) -> list[Tone]:
    """Make a run of notes that sound like a music box."""
    return [
        Tone(start + number * apart, hertz * overtone, level * share, seconds / overtone, attack=0.008)
        for number, hertz in enumerate(pitches)
        for overtone, share in ((1, 1), (2, 0.2))
    ]


TONES = {
    Sound.TAP: [Tone(0, 900, 0.035, 0.05, 0.8)],
    Sound.DRAW: [Tone(0, 520, 0.03, 0.08, 1.3, 0.012), Tone(0.06, 620, 0.025, 0.08, 1.3, 0.012)],
    Sound.PASS: [Tone(0, 440, 0.06, 0.18, 0.7, 0.012)],
    Sound.LIFT: [Tone(0, 440, 0.07, 0.13, 1.6, 0.01)],
    Sound.PAWN: [*_knock(0, 480, 0.05), *_knock(0.08, 400, 0.07)],
    Sound.SWEEP: [Tone(0.045 * n, 900 - 110 * n, 0.035, 0.09, 0.85, 0.012) for n in range(5)],
    Sound.TILE: _knock(0, 320, 0.1),
    Sound.COIN: _clink(0, 2093, 0.03),
    Sound.COINS: [*_clink(0, 2093, 0.025), *_clink(0.07, 2349, 0.025), *_clink(0.16, 1760, 0.03)],
    Sound.THEIR_POINTS: _bells([G4, C5], 0.09, 0.04, 0.45),
    Sound.MY_POINTS: _bells([E5, G5, C6], 0.08, 0.06, 0.6),
    Sound.TURN: _bells([D5, G5], 0.11, 0.04, 0.5),
    Sound.COUNT: _bells([C5], 0, 0.07, 0.4),
    Sound.END: [*_bells([G5, E5, D5], 0.16, 0.05, 0.7), *_bells([C4, G4, C5], 0.02, 0.04, 1.6, 0.5)],
    Sound.WIN: [*_bells([C5, E5, G5, A5], 0.11, 0.06, 0.6), *_bells([C5, G5, C6, E6], 0.04, 0.04, 1.8, 0.5)],
    Sound.CALL: _bells([E5, A5], 0.14, 0.11, 0.8),
}

# Milliseconds of buzzing and of rest, by turns.
VIBRATIONS = {
    Sound.TURN: [20],
    Sound.MY_POINTS: [15, 60, 15],
    Sound.END: [60],
    Sound.WIN: [30, 70, 30, 70, 60],
}
