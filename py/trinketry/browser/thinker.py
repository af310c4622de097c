"""What the worker calls."""

from trinketry.coach.jobs import answer

__all__ = ["answer"]
