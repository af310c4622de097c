"""Choosing which of the differences between two moves are worth telling."""

from collections.abc import Iterable

from trinketry.engine.protocol import Fact

Weighed = tuple[float, Fact]  # with roughly the points by which it favours the best move

_LEAST_WEIGHT = 0.1
_SECONDS_SHARE = 0.5  # of the first fact's weight, which a second fact needs to be told


def weightiest(found: Iterable[Weighed]) -> list[Fact]:
    """Return the fact that favours the best move most, and the next if it matters nearly as much."""
    ranked = sorted((pair for pair in found if pair[0] >= _LEAST_WEIGHT), key=lambda pair: -pair[0])
    return [fact for weight, fact in ranked[:2] if weight >= _SECONDS_SHARE * ranked[0][0]]
