"""HTML from Python: `div("#id.class", role="cell")[children]`. Text and attributes are escaped.

The notation is htpy's. An element here is turned into text as it is made, which is several times quicker in
the page, and it keeps its children, so that `patches` can tell which parts of two pages differ.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from markupsafe import escape

Node: TypeAlias = "Element | str | int | bool | Iterable[Node] | None"  # None, True and False show nothing
Classes: TypeAlias = list[str | bool]  # as in ["notice", is_problem and "is-problem"]
Attribute: TypeAlias = str | int | bool | Classes | None

_VOID = frozenset({"", "input"})


class Element:
    """An immutable element, equal to any with the same HTML. One with no name is just its children."""

    __slots__ = ("attributes", "children", "html", "inner", "key", "name", "opening")

    def __init__(self, name: str, attributes: dict[str, str]) -> None:
        self.name, self.attributes, self.inner = name, attributes, ""
        self.children: list[Element | str] = []  # a `str` here is already escaped
        self.opening = f"<{name}{''.join(map(_written, attributes.items()))}>" if name else ""
        self.html = self.opening if name in _VOID else f"{self.opening}</{name}>"
        # `patches` pairs the elements of two drawings by this key.
        get = attributes.get
        self.key = name, get("id") or get("data-spot") or get("class", "").partition(" ")[0]

    def __call__(self, selector: str = "", /, **attributes: Attribute) -> "Element":
        """Set attributes. In a keyword, `_` stands for `-`; `class_` adds to the selector's classes."""
        for keyword, value in attributes.items():
            if isinstance(value, list):
                attributes[keyword] = classes(value) or None
        return _empty(self.name, selector, **attributes)  # type: ignore[arg-type]  # no list is left

    def __getitem__(self, content: Node) -> "Element":
        full = object.__new__(Element)
        full.name, full.key = self.name, self.key
        full.attributes, full.opening = self.attributes, self.opening
        texts: list[str] = []
        full.children = []
        _gather(content if type(content) is tuple else (content,), full.children, texts)
        full.inner = inner = "".join(texts)
        full.html = f"{self.opening}{inner}</{self.name}>" if self.name else inner
        return full

    __iter__ = None  # or `__getitem__` would make it an endless sequence

    def __str__(self) -> str:
        return self.html

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Element) and self.html == other.html

    def __hash__(self) -> int:
        return hash(self.html)


def classes(given: Attribute) -> str:
    """Join class names into the text of an attribute, dropping the false ones."""
    names = given if isinstance(given, list) else [given]
    return " ".join([name for name in names if name and isinstance(name, str)])


def _gather(nodes: Iterable[Node], children: list[Element | str], texts: list[str]) -> None:
    for node in nodes:
        if isinstance(node, Element):
            if node.name:
                children.append(node)
            else:
                children += node.children
            texts.append(node.html)
        elif node is None or node is False or node is True:
            continue
        elif not isinstance(node, (str, int)):
            _gather(node, children, texts)
        elif safe := _escaped(node):
            children.append(safe)
            texts.append(safe)


@lru_cache(maxsize=2000, typed=True)  # typed, since Markup passes unchanged and an equal `str` must not
def _escaped(value: str | int) -> str:
    return str(escape(value))


def _read_selector(selector: str) -> dict[str, Attribute]:
    key, *names = selector.split(".")
    return {"id": key.removeprefix("#") or None, "class_": " ".join(names) or None}


@lru_cache(maxsize=1000, typed=True)  # typed, since 0 is written and False is left out
def _empty(name: str, selector: str, /, **attributes: Attribute) -> Element:
    """Make an element with no children yet. Most are the same in every drawing, so they are cached."""
    if not selector:
        return _opened(name, attributes)
    selected = _read_selector(selector)
    if selected["id"] and attributes.get("id"):
        raise ValueError(f"{selector!r} has an id already")
    both: Classes = [classes(selected["class_"]), classes(attributes.get("class_"))]
    return _opened(name, selected | attributes | {"class_": both})


def _opened(name: str, keywords: dict[str, Attribute]) -> Element:
    attributes = {}
    for keyword, given in keywords.items():
        value = (classes(given) or None) if isinstance(given, list) else given
        if value is not None and value is not False:
            attributes[keyword.removesuffix("_").replace("_", "-")] = "" if value is True else str(value)
    return Element(name, attributes)


@lru_cache(maxsize=2000)
def _written(attribute: tuple[str, str]) -> str:
    name, value = attribute
    return f' {name}="{escape(value)}"' if value else f" {name}"


def _tags(names: str) -> list[Element]:
    return [Element(name, {}) for name in names.split()]


fragment = Element("", {})
article, div, footer, header, main, nav, section = _tags("article div footer header main nav section")
blockquote, details, dialog, h1, h2, h3, p, pre, summary = _tags(
    "blockquote details dialog h1 h2 h3 p pre summary"
)
a, bdi, kbd, mark, small, span, strong = _tags("a bdi kbd mark small span strong")
dd, dl, dt, li, ol, ul = _tags("dd dl dt li ol ul")
button, fieldset, input_element, label, legend = _tags("button fieldset input label legend")
option, output, progress, select, textarea = _tags("option output progress select textarea")
table_element, tbody, td, tfoot, th, thead, tr = _tags("table tbody td tfoot th thead tr")
g, svg, text, use = _tags("g svg text use")
circle, line, path, polygon, polyline, rect = _tags("circle line path polygon polyline rect")
