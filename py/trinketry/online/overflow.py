"""Pages: the parts of a post that do not fit in its own slot, as after many changes of seats."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from trinketry import plain_json
from trinketry.online import signature
from trinketry.online.membership import derived

MAX_BYTES = 2560  # the longest text that NIP-44 turns into at most 4,096 characters, which any relay takes
MAX_PAGES = 500  # for one table
PAGE_CLAIMS, PAGE_CODE = 5, 2400  # a page has room for so many claims, or so many characters of a code
SLOT_PREFIX = "page-"


class MissingPageError(LookupError):
    """A post names a page that has not been read."""


class Page(NamedTuple):
    """A part of a long post. Its slot is named by its hash, so it needs no signature."""

    text: str

    @property
    def slot(self) -> str:
        return SLOT_PREFIX + derived("page", self.text)[:32]

    @classmethod
    def in_letter(cls, slot: str, text: str) -> "Page | None":
        is_page = slot.startswith(SLOT_PREFIX) and text.isascii() and cls(text).slot == slot
        return cls(text) if is_page else None


Pages = Mapping[str, Page]
"""Pages by their slots."""


def split(fields: dict[str, Any]) -> tuple[str, list[Page]]:
    """Return a post's JSON within `MAX_BYTES`. Its first claims, and then its code, go to pages as needed."""
    claims, code, pages = fields["claims"], fields["code"], list[Page]()
    while True:
        earlier = pages[-1].slot if pages else ""
        text = _written(fields | {"claims": claims, "code": code, "earlier": earlier})
        if len(text.encode()) + signature.LENGTH <= MAX_BYTES or not (claims or code):
            return text, pages
        head = "" if claims else code[:PAGE_CODE]
        pages.append(Page(_written({"claims": claims[:PAGE_CLAIMS], "code": head, "earlier": earlier})))
        claims, code = claims[PAGE_CLAIMS:], code[len(head) :]


def whole(fields: Any, pages: Pages) -> Any:
    """Return a post's fields with what its pages hold. Raises MissingPageError, KeyError or TypeError."""
    claims, code, slot = fields["claims"], fields["code"], fields["earlier"]
    while slot != "":
        if slot not in pages:
            raise MissingPageError(slot)
        page = plain_json.read(pages[slot].text)
        claims, code, slot = page["claims"] + claims, page["code"] + code, page["earlier"]
    return fields | {"claims": claims, "code": code}


def _written(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)
