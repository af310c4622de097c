"""Repeatable chance for the bots' slips and samples. `random` does not promise that across versions."""

from collections.abc import Iterable

_MASK = 2**64 - 1
_MULTIPLIER = 6364136223846793005  # Knuth's, for a 64-bit linear congruential generator
_INCREMENT = 1442695040888963407


class Dice:
    """A stream that depends only on the numbers it is made from."""

    def __init__(self, numbers: Iterable[int]) -> None:
        state = 0
        for number in numbers:
            state = ((state ^ state >> 29) + number) * _MULTIPLIER + _INCREMENT & _MASK
        self._state = state

    def below(self, limit: int) -> int:
        self._state = self._state * _MULTIPLIER + _INCREMENT & _MASK
        return (self._state >> 32) * limit >> 32

    def wobble(self, size: float) -> float:
        """An error from -size to size, most often small."""
        return (self.below(1001) - self.below(1001)) * size / 1000

    def blur(self, values: dict[int, float], size: float) -> dict[int, float]:
        return {move: value + self.wobble(size) for move, value in values.items()}
