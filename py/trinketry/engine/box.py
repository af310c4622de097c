"""What is in a game's box. The rules of play are the same for every box."""

from typing import ClassVar


class Box:
    """Each game's own kind adds its components. None changes once it is made."""

    game: ClassVar[str]

    name = ""
    text = ""  # its JSON, in one spelling
    packed = b""  # as a code holds it

    @property
    def is_built_in(self) -> bool:
        return not self.text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and (self.game, self.text) == (other.game, other.text)

    def __hash__(self) -> int:
        return hash(self.text)
