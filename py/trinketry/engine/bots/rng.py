"""A seeded random number generator for the bots' noise and samples.

The `random` module does not promise the same stream on every Python version, and bots must repeat their
moves.
"""

from collections.abc import Iterable

_MASK = 2**64 - 1
_MULTIPLIER = 6364136223846793005  # Knuth's, for a 64-bit linear congruential generator
_INCREMENT = 1442695040888963407


class Rng:
    """A linear congruential generator, seeded by a sequence of integers."""

    def __init__(self, numbers: Iterable[int]) -> None:
        state = 0
        for number in numbers:
            state = ((state ^ state >> 29) + number) * _MULTIPLIER + _INCREMENT & _MASK
        self._state = state

    def below(self, limit: int) -> int:
        """Return a random integer from 0 to `limit` - 1."""
        self._state = self._state * _MULTIPLIER + _INCREMENT & _MASK
        return (self._state >> 32) * limit >> 32

    def noise(self, size: float) -> float:
        """Return an error from -size to size, with a triangular distribution."""
        return (self.below(1001) - self.below(1001)) * size / 1000

    def add_noise(self, values: dict[int, float], size: float) -> dict[int, float]:
        return {move: value + self.noise(size) for move, value in values.items()}
