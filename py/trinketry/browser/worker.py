"""What the worker calls."""

from trinketry.engine.coach.jobs import answer_in_steps

__all__ = ["answer_in_steps"]
