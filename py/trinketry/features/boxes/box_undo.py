"""Taking back one change to a box, while keeping whatever another tab has changed since."""

from typing import Any

_ABSENT = object()


class OverwrittenError(Exception):
    """What the change touched has been changed again."""


def reverted(now: Any, before: Any, after: Any) -> Any:
    """Return `now` with the difference between `before` and `after` undone: a three-way merge."""
    if before in (after, now):
        return now
    if now == after:
        return before
    values = now, before, after
    if all(isinstance(value, dict) for value in values):
        merged = {key: reverted(*(value.get(key, _ABSENT) for value in values)) for key in now | before}
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if all(isinstance(value, list) for value in values) and len(now) == len(before) == len(after):
        return list(map(reverted, now, before, after))
    raise OverwrittenError
