"""Reading, checking and packing the boxes that players make. docs/boxes.md has the format."""

import json
import zlib
from functools import lru_cache
from typing import Any

from trinketry import plain_json
from trinketry.engine.box import Box
from trinketry.engine.boxes.reading import BadBox as BadBox
from trinketry.engine.boxes.reading import Json, at, check_choice, check_name, check_object, quoted
from trinketry.games import WITH_BOXES
from trinketry.i18n import _

FORMAT = "trinketry-box"
VERSION = 1
MAX_BYTES = 4000
MAX_FILE_BYTES = 1_000_000
MAX_TEXT_BYTES = 200_000  # more than the longest box, unpacked

_RAW = -15  # deflate, with no header or checksum


def blank(game: str, title: str) -> Json:
    """Return the JSON of a box with the built-in components."""
    return {"format": FORMAT, "version": VERSION, "game": game, "name": title}


def built_in(game: str) -> Json:
    """Return the built-in components, which stand for any key that a box leaves out."""
    return WITH_BOXES[game].box_format.built_in()


def read(data: object, game: str | None = None) -> Box:
    """Return the box in parsed JSON that a person wrote. BadBox names the place and the cause of a fault."""
    if isinstance(data, dict) and (manifest := WITH_BOXES.get(str(data.get("game")))):
        data = manifest.box_format.normalise(data)
    box = read_exact(data)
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
    return WITH_BOXES[box.game].box_format.missing(box)


def from_file(data: bytes, game: str | None = None) -> Box:
    if len(data) > MAX_FILE_BYTES:
        raise BadBox(_("the file is too large for a box: the limit is 1 MB"))
    try:
        return read(plain_json.parse(data), game)
    except plain_json.BadJson as error:
        raise json_error(error) from None


def json_error(error: plain_json.BadJson) -> BadBox:
    """Return the BadBox for JSON that cannot be parsed. For a repeated key, it names the place."""
    if not isinstance(error, plain_json.RepeatedKey):
        return BadBox(str(error))
    cause = _("{value} is given twice", value=quoted(error.path[-1]))
    places = (manifest.box_format.place(error.path[:-1]) for manifest in WITH_BOXES.values())
    place = next(filter(None, places), "")
    return BadBox(f"{place}: {cause}" if place else cause)


def size(data: Json) -> int:
    """Return the number of bytes that a box's JSON would take in a code, whether or not it is valid."""
    return len(_packed(_canonical(data)))


def to_json(box: Box) -> Json:
    return blank(box.game, box.name) | dict(json.loads(box.text))


@lru_cache(maxsize=32)
def unpack(packed: bytes) -> Box:
    """Read the box in a code. It keeps these exact bytes, since another zlib might pack it differently."""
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
    version = check_object(data, ("version",), data)["version"]
    if type(version) is int and version > VERSION:
        raise BadBox(_("version {version} of a box needs a newer Trinketry", version=version), is_newer=True)
    if type(version) is not int or version != VERSION:
        raise BadBox(_("the version must be 1, not {value}", value=quoted(version)))
    game = check_choice(check_object(data, ("game",), data)["game"], WITH_BOXES, _("the game"))
    box_format = WITH_BOXES[game].box_format
    check_object(data, ("format", "version", "game", "name"), box_format.keys)
    with at(_("the box’s name")):
        title = check_name(data["name"])
    box = box_format.read(data, is_draft)
    box.name, box.text = title, _canonical(data)
    return box


def _canonical(data: Json) -> str:
    own = {key: value for key, value in data.items() if key not in ("format", "version")}
    return json.dumps(own, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def _packed(text: str) -> bytes:
    return zlib.compress(text.encode(errors="replace"), 9, _RAW)
