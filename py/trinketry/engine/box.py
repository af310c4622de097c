"""What is in a game's box. The rules of play are the same for every box."""

from typing import ClassVar


class Box:
    """A set of components, which each game's subclass adds. A box never changes once it is made."""

    game: ClassVar[str]

    name = ""
    text = ""  # its canonical JSON; empty for the built-in box
    packed = b""  # that JSON compressed, as a code holds it
    categories: tuple[str, ...] = ()  # those that its components belong to, if the game has any

    @property
    def is_built_in(self) -> bool:
        return not self.text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and (self.game, self.text) == (other.game, other.text)

    def __hash__(self) -> int:
        return hash(self.text)
