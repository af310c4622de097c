"""The base that `bytecode.py` gives our named tuples in the browser, with all that `NamedTuple` would add.

`NamedTuple` compiles a constructor for each class as it is imported. Here the builder has done that already.
"""

from collections import _tuplegetter  # type: ignore[attr-defined]
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self

new = tuple.__new__


class BuiltTuple(tuple[Any, ...]):
    """A subclass's fields are the parameters of its `__new__`."""

    __slots__ = ()
    if TYPE_CHECKING:  # Or they would be among each subclass's type hints.
        _fields: ClassVar[tuple[str, ...]]
        _field_defaults: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        code = cls.__new__.__code__
        fields = code.co_varnames[1 : code.co_argcount]
        defaults = cls.__new__.__defaults__ or ()
        cls._fields = cls.__match_args__ = fields  # type: ignore[attr-defined, misc]
        cls._field_defaults = dict(zip(fields[len(fields) - len(defaults) :], defaults, strict=True))
        for index, name in enumerate(fields):
            setattr(cls, name, _tuplegetter(index, None))

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    def _replace(self, /, **changes: object) -> Self:
        changed = new(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)}")
        return changed

    __replace__ = _replace

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"
