"""`Value`, a base class that acts like a frozen dataclass.

`dataclass` compiles six methods for each class. For the sixty small classes that the first screen needs, that
took about a tenth of the page's start-up.
"""

from typing import TYPE_CHECKING, ClassVar, NoReturn, dataclass_transform, get_origin


@dataclass_transform(frozen_default=True)
class Value:
    """An immutable object with annotated fields. It equals only one of the same class and fields."""

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        origins: dict[str, object] = {name: get_origin(kind) for name, kind in cls.__annotations__.items()}
        own = [name for name, origin in origins.items() if origin is not ClassVar]
        setattr(cls, "__match_args__", (*cls.__match_args__, *own))  # noqa: B010  # mypy forbids assigning it

    def __init__(self, *values: object, **named: object) -> None:
        kind, names = type(self), self.__match_args__
        rest = names[len(values) :]
        if len(values) > len(names) or any(name not in rest for name in named):
            raise TypeError(f"{kind.__name__} has the fields {names}")
        fields = vars(self)
        fields.update(zip(names, values, strict=False))
        for name in rest:
            if name not in named and not hasattr(kind, name):
                raise TypeError(f"{kind.__name__} needs {name}")
            fields[name] = named[name] if name in named else getattr(kind, name)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    if not TYPE_CHECKING:  # with these in view, mypy would not narrow a union of messages in a `match`

        def __eq__(self, other: object) -> bool:
            return type(other) is type(self) and vars(other) == vars(self)

        def __hash__(self) -> int:
            return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in vars(self).items())})"
