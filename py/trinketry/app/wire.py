"""Messages as the text of a `data-` attribute. Views write them, and the listeners read them back.

The text is the verb and then the fields, with spaces between. Only the last field may hold spaces. If it is
left out, the value of the form field that sent the message stands in for it.
"""

from typing import Any, get_origin

from trinketry.app.message import VERBS, DataMessage, Message, SimpleMessage


def write(message: Message) -> str:
    if isinstance(message, SimpleMessage):
        return message.value
    return prefix(type(message), *vars(message).values())


def prefix(kind: type[DataMessage], *fields: object) -> str:
    """Write a message without its last field, which a form field will give."""
    words = [kind.verb]
    for field in fields:
        if isinstance(field, tuple):
            words += map(str, field)
        elif field not in (None, ""):
            words.append(str(field))
    return " ".join(words)


def read(text: str, value: str = "") -> Message:
    """Read a message back. `value` is that of the form field that sent it, if any."""
    words = text.split(" ")
    verb = next((verb for n in (2, 1) if (verb := " ".join(words[:n])) in VERBS), "")
    match VERBS.get(verb):
        case SimpleMessage() as message if verb == text:
            return message
        case type() as kind:
            types = list(kind.__annotations__.values())
            *first, last = f"{text} ".removeprefix(f"{verb} ").split(" ", len(types) - 1)
            fields = [*first, last.removesuffix(" ") or value]
            return kind(*(_parse(*pair) for pair in zip(types, fields, strict=True)))
    raise ValueError(f"{text!r} is not a message")


def _parse(kind: Any, text: str) -> object:
    """Convert one field to its annotated type."""
    if get_origin(kind) is tuple:
        return tuple(map(int, text.split()))
    if kind == int | None:
        return int(text) if text else None
    return text if kind == bytes | str else kind(text)
