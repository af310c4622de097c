"""What is in a game's box. The rules of play are the same for every box."""

from typing import ClassVar

FIRST = "first"  # the name of the built-in box that a game came with


class Box:
    """A set of components, which each game's subclass adds. A box never changes once it is made."""

    game: ClassVar[str]

    key = ""  # the name of a later built-in box, which results hold
    number = 0  # and its number, from 1, which codes hold
    name = ""  # that its maker gave it
    text = ""  # its canonical JSON; empty for a built-in box
    packed = b""  # that JSON compressed, as a code holds it
    categories: tuple[str, ...] = ()  # those that its components belong to, if the game has any

    @property
    def is_built_in(self) -> bool:
        return not self.text

    @property
    def is_first(self) -> bool:
        return not (self.text or self.key)

    def __eq__(self, other: object) -> bool:
        identity = self.game, self.key, self.text
        return isinstance(other, Box) and identity == (other.game, other.key, other.text)

    def __hash__(self) -> int:
        return hash(self.text or self.key)
