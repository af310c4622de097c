"""Messages as the text of a `data-` attribute. Views write them, and the listeners read them back."""

import json
from enum import StrEnum

from trinketry.features.online.messages import GuestName, Offer, OnlineCommand
from trinketry.games.whatnot.score_pad.messages import MarkPad, PadField
from trinketry.page import messages as m

_VERBS: dict[type, str] = {
    m.Move: "move",
    m.Draft: "draft",
    m.DraftOrders: "draft-orders",
    m.LeaveOrders: "leave-orders",
    m.Sit: "sit",
    m.Seek: "seek",
    m.PlayOn: "play-on",
    m.SendLink: "",  # its way is the verb
    m.QuickGame: "quick",
    m.PlayDaily: "daily",
    m.SetPlayers: "form players",
    m.SetName: "form name",
    m.SetKind: "form kind",
    m.SetOption: "form option",
    GuestName: "guest-name",
    Offer: "offer",
    m.SetBox: "form box",
    m.NewBox: "new-box",
    m.EditBox: "edit-box",
    m.TypeInBox: "type-in-box",
    m.ReplaceBox: "replace-box",
    MarkPad: "pad",
    m.SeatPerson: "form person",
    m.ReviewSeat: "review-seat",
    m.ShowPerson: "person",
    m.NewName: "new-name",
    m.SetColour: "colour",
    m.Separate: "separate",
    m.Join: "join",
    m.OwnLibrary: "own-library",
    m.PlayAs: "play-as",
    m.Challenge: "challenge",
    m.ShowMonth: "month",
    m.Delete: "delete",
    m.PutBack: "restore",
    m.Import: "import-text",
    m.Sent: "sent",
    m.Go: "go",
    m.Paste: "paste",
    m.Open: "open",
    m.ChangeSetting: "set",
    m.CopyText: "copy-text",
}
_COMMANDS: dict[str, m.Message] = {
    **{command.value: command for command in m.TableCommand},
    **{command.value: command for command in m.FormCommand},
    **{command.value: command for command in OnlineCommand},
    **{command.value: command for command in m.BoxCommand},
    **{command.value: command for command in m.PersonCommand},
    **{command.value: command for command in m.LibraryCommand},
    **{command.value: command for command in m.PageCommand},
}


def write(message: m.Message) -> str:
    return message.value if isinstance(message, StrEnum) else opening(type(message), *message)


def opening(kind: type, *parts: object) -> str:
    """A message but for its last part, which a field will give."""
    words = [_VERBS[kind]]
    for part in parts:
        if isinstance(part, tuple):
            words += map(str, part)
        elif part not in (None, b""):
            words.append(str(part))
    return " ".join(filter(None, words))


def read(text: str, value: str = "") -> m.Message:
    """`value` is that of the field, if the message is from one."""
    if text in _COMMANDS:
        return _COMMANDS[text]
    match text.split(" "):
        case ["move", *words]:
            return m.Move(" ".join(words))
        case ["draft", *words]:
            return m.Draft(" ".join(words))
        case ["draft-orders", *numbers]:
            return m.DraftOrders(tuple(map(int, numbers)))
        case ["leave-orders", seat, *numbers]:
            return m.LeaveOrders(int(seat), tuple(map(int, numbers)))
        case ["sit"]:
            return m.Sit(None)
        case ["sit", seat]:
            return m.Sit(int(seat))
        case ["seek"]:
            return m.Seek(int(value))
        case ["seek", moves]:
            return m.Seek(int(moves))
        case ["play-on", moves]:
            return m.PlayOn(int(moves))
        case ["copy" | "share" | "qr" as way, kind]:
            return m.SendLink(m.Way(way), m.LinkKind(kind))
        case ["quick", game]:
            return m.QuickGame(game)
        case ["daily", game]:
            return m.PlayDaily(game)
        case ["form", "players", players]:
            return m.SetPlayers(int(players))
        case ["form", "name", seat]:
            return m.SetName(int(seat), value)
        case ["form", "kind", seat]:
            return m.SetKind(int(seat), value)
        case ["form", "option", name, choice]:
            return m.SetOption(name, choice)
        case ["guest-name"]:
            return GuestName(value)
        case ["offer", seat]:
            return Offer(int(seat), value)
        case ["form", "box"]:
            return m.SetBox(value)
        case ["new-box", game, *start]:
            return m.NewBox(game, "".join(start))
        case ["type-in-box", field]:
            return m.TypeInBox(field, value)
        case ["replace-box", older]:
            return m.ReplaceBox(older)
        case ["edit-box", path, "text"]:
            return m.EditBox(path, json.dumps(value))
        case ["edit-box", path, *words]:
            return m.EditBox(path, " ".join(words) or value)
        case ["pad", field, *words]:
            return MarkPad(PadField(field), " ".join(words) or value)
        case ["form", "person", *words]:
            return m.SeatPerson(" ".join(words))
        case ["review-seat", seat]:
            return m.ReviewSeat(int(seat))
        case ["person", *words]:
            return m.ShowPerson(" ".join(words))
        case ["new-name"]:
            return m.NewName(value)
        case ["colour", colour]:
            return m.SetColour(int(colour))
        case ["join", *words]:
            return m.Join(" ".join(words))
        case ["own-library", *words]:
            return m.OwnLibrary(" ".join(words))
        case ["play-as", *words]:
            return m.PlayAs(" ".join(words))
        case ["separate", *words]:
            return m.Separate(" ".join(words))
        case ["challenge", game, level]:
            return m.Challenge(game, level)
        case ["month", month]:
            return m.ShowMonth(int(month))
        case ["delete", *words]:
            return m.Delete(" ".join(words))
        case ["restore", name]:
            return m.PutBack(name)
        case ["import-text"]:
            return m.Import(value)
        case ["sent", code]:
            return m.Sent(code)
        case ["go", *words]:
            return m.Go(" ".join(words))
        case ["paste"]:
            return m.Paste(value)
        case ["open", kind, *words]:
            return m.Open(m.DialogKind(kind), " ".join(words))
        case ["set", name, choice]:
            return m.ChangeSetting(name, choice)
        case ["copy-text", *words]:
            return m.CopyText(" ".join(words))
    raise ValueError(f"{text!r} is not a message")
