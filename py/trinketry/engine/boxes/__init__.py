"""Boxes of anyone's making: checking one, and packing it into a code. docs/boxes.md has the format."""

import json
import zlib
from functools import lru_cache
from typing import Any

from trinketry import plain_json
from trinketry.engine.box import Box
from trinketry.engine.boxes import categories
from trinketry.engine.boxes.reading import BadBox, at, name, one_of, shown, table
from trinketry.games.whatnot.rules import box_format as whatnot
from trinketry.games.wunderkammer.rules import box_format as wunderkammer
from trinketry.i18n import _

__all__ = [
    "FORMAT",
    "MAX_BYTES",
    "BadBox",
    "blank",
    "built_in",
    "from_file",
    "missing",
    "read",
    "read_exact",
    "refusal",
    "size",
    "unpack",
    "written",
]

FORMAT = "trinketry-box"
VERSION = 1
MAX_BYTES = 4000
MAX_FILE_BYTES = 1_000_000
MAX_TEXT_BYTES = 200_000  # more than the longest box, unpacked

_READERS = {"whatnot": whatnot, "wunderkammer": wunderkammer}
_RAW = -15  # deflate, with no header or checksum


def blank(game: str, title: str) -> dict[str, Any]:
    """A box with the built-in components."""
    return {"format": FORMAT, "version": VERSION, "game": game, "name": title}


def built_in(game: str) -> dict[str, Any]:
    """What each key that is left out of a box stands for."""
    components: dict[str, Any] = _READERS[game].built_in()
    return components


def read(data: object, game: str | None = None) -> Box:
    """Return the box in parsed JSON that a person wrote. BadBox names the place and the cause of a fault."""
    box = read_exact(categories.unified(data) if isinstance(data, dict) else data)
    if game not in (None, box.game):
        raise BadBox(_("this box is for {game}, not {wanted}", game=box.game, wanted=game))
    return box


def read_exact(data: object, *, is_draft: bool = False) -> Box:
    """Like `read`, for a box that Trinketry wrote: no spelling is changed. A draft may be `missing` parts."""
    box = _checked(data, is_draft=is_draft)
    box.packed = _packed(box.text)
    if len(box.packed) > MAX_BYTES:
        cause = _("the box is too large for a link: it takes {size} bytes, and the limit is {limit}")
        raise BadBox(cause.format(size=f"{len(box.packed):,}", limit=f"{MAX_BYTES:,}"))
    return box


def missing(box: Box) -> list[str]:
    """Return a sentence for each thing that a draft needs before it can be played."""
    sentences: list[str] = _READERS[box.game].missing(box)
    return sentences


def from_file(data: bytes, game: str | None = None) -> Box:
    if len(data) > MAX_FILE_BYTES:
        raise BadBox(_("the file is too large for a box: the limit is 1 MB"))
    try:
        return read(plain_json.parse(data), game)
    except plain_json.BadJson as error:
        raise refusal(error) from None


def refusal(error: plain_json.BadJson) -> BadBox:
    """The refusal of a box whose JSON cannot be read. A repeated key is placed by its card, item or bag."""
    if not isinstance(error, plain_json.RepeatedKey):
        return BadBox(str(error))
    cause = _("{value} is given twice", value=shown(error.path[-1]))
    match error.path[:-1]:
        case ("curiosities", int(index), *_rest):
            place = _("card {number}", number=index + 1)
        case ("items", int(index), *_rest):
            place = _("item {number}", number=index + 1)
        case ("tiles", "1-2" | "3-4" as players):
            place = _("tiles for {size} players", size=players)
        case _:
            return BadBox(cause)
    return BadBox(f"{place}: {cause}")


def size(data: dict[str, Any]) -> int:
    """The bytes that it would take in a code, whether or not it is sound."""
    return len(_packed(_text(data)))


def written(box: Box) -> dict[str, Any]:
    return blank(box.game, box.name) | dict(json.loads(box.text))


@lru_cache(maxsize=32)
def unpack(packed: bytes) -> Box:
    """The box keeps these very bytes, since another zlib might pack it otherwise."""
    try:
        unpacker = zlib.decompressobj(_RAW)
        data = plain_json.read(unpacker.decompress(packed, MAX_TEXT_BYTES).decode())
    except (zlib.error, UnicodeDecodeError):
        data = None
    if not isinstance(data, dict) or len(packed) > MAX_BYTES:
        raise BadBox(_("this is not a Trinketry box"))
    box = _checked({"format": FORMAT, "version": VERSION} | data)
    box.packed = packed
    return box


def _checked(data: Any, *, is_draft: bool = False) -> Box:
    if not isinstance(data, dict):
        raise BadBox(_("this is not a Trinketry box"))
    if data.get("format") != FORMAT:
        raise BadBox(_("this is not a Trinketry box, whose format is {format}", format=FORMAT))
    version = table(data, ("version",), data)["version"]
    if type(version) is int and version > VERSION:
        raise BadBox(_("version {version} of a box needs a newer Trinketry", version=version), is_newer=True)
    if type(version) is not int or version != VERSION:
        raise BadBox(_("the version must be 1, not {value}", value=shown(version)))
    reader = _READERS[one_of(table(data, ("game",), data)["game"], _READERS, _("the game"))]
    table(data, ("format", "version", "game", "name"), reader.KEYS)
    with at(_("the box’s name")):
        title = name(data["name"])
    box: Box = reader.read(data, is_draft=is_draft)
    box.name, box.text = title, _text(data)
    return box


def _text(data: dict[str, Any]) -> str:
    own = {key: value for key, value in data.items() if key not in ("format", "version")}
    return json.dumps(own, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def _packed(text: str) -> bytes:
    return zlib.compress(text.encode(errors="replace"), 9, _RAW)
