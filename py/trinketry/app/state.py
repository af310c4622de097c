"""Room for each feature's own state, so that the model and the app need not list it."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass
class States:
    """One instance of each class that is asked for, made on first use: `model.state[LibraryState]`."""

    _instances: dict[type, Any] = field(default_factory=dict)

    def __getitem__(self, kind: type[T]) -> T:
        if kind not in self._instances:
            self._instances[kind] = kind()
        instance: T = self._instances[kind]
        return instance
