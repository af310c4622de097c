"""The DOM calls that turn one drawing of the page into the next. Most of a table is untouched by a move."""

import json
from typing import NamedTuple

from trinketry.ui.html import Element

Path = tuple[int, ...]

# What a field holds is not in its markup, so a page with one must be compared with the DOM itself.
_FIELDS = ("<input", "<select", "<textarea")


class Patch(NamedTuple):
    path: Path  # from the root of the old drawing, counting elements and not text
    name: str  # of the element that should be there
    method: str
    arguments: tuple[str, ...] = ()


def between(old: Element, new: Element) -> list[Patch] | None:
    """List the patches from one drawing to the next. None if they must be compared with the live DOM."""
    if any(field in drawing.html for field in _FIELDS for drawing in (old, new)):
        return None
    patches: list[Patch] = []
    _patch(old, new, (), patches)
    return patches


def as_json(old: Element, new: Element) -> str | None:
    """Return the patches as JSON for `preparePatches` in js/morph.js, or None if there are none to give."""
    patches = between(old, new)
    return json.dumps(patches) if patches else None


def _patch(old: Element, new: Element, path: Path, patches: list[Patch]) -> None:
    if old.opening != new.opening:
        for name in old.attributes:
            if name not in new.attributes:
                patches.append(Patch(path, old.name, "removeAttribute", (name,)))  # noqa: PERF401
        for name, value in new.attributes.items():
            if value != old.attributes.get(name):
                patches.append(Patch(path, old.name, "setAttribute", (name, value)))
    if old.inner == new.inner:
        return
    if new.inner and "<" not in new.inner and "&" not in new.inner:  # plain text needs no parser
        patches.append(Patch(path, old.name, "replaceChildren", (new.inner,)))
        return
    before = [child for child in old.children if isinstance(child, Element)]
    after = [child for child in new.children if isinstance(child, Element)]
    if len(before) + len(after) == len(old.children) + len(new.children):
        _patch_children(old.name, before, after, path, patches)
    else:  # text is mixed with the elements, which are then few, so replace them all
        patches.append(Patch(path, old.name, "replaceChildren"))
        patches.append(Patch(path, old.name, "insertAdjacentHTML", ("beforeend", new.inner)))


def _patch_children(
    name: str, old: list[Element], new: list[Element], path: Path, patches: list[Patch]
) -> None:
    """Pair each new child with the next old one of its key, which keeps its focus and animation."""
    keys, passed, added = [child.key for child in old], 0, ""
    for child in new:
        try:
            index = keys.index(child.key, passed)
        except ValueError:
            added += child.html
            continue
        if index > passed:
            patches += [Patch((*path, n), old[n].name, "remove") for n in range(passed, index)]
        if added:
            patches.append(Patch((*path, index), child.name, "insertAdjacentHTML", ("beforebegin", added)))
        if old[index].html != child.html:
            _patch(old[index], child, (*path, index), patches)
        passed, added = index + 1, ""
    patches += [Patch((*path, n), old[n].name, "remove") for n in range(passed, len(old))]
    if added:
        patches.append(Patch(path, name, "insertAdjacentHTML", ("beforeend", added)))
