"""A drawing as a tree, to look things up in by class."""

import re
from xml.etree import ElementTree


def tree(html):
    """XML needs a value for every attribute."""
    return ElementTree.fromstring(re.sub(r" (disabled|data-choice)(?=[ >])", r' \1=""', html))


def has(element, name):
    return name in element.get("class", "").split()


def every(root, name):
    return [element for element in root.iter() if name in element.get("class", "") and has(element, name)]


def words(root, name):
    return ["".join(element.itertext()) for element in every(root, name)]


def rows_in(html, name):
    """The cells' texts in the body of the first table under that class."""
    body = re.search(rf'class="[^"]*\b{name}\b.*?<tbody>(.*?)</tbody>', html)[1]
    rows = ElementTree.fromstring(f"<tbody>{body}</tbody>")
    return [[" ".join(" ".join(cell.itertext()).split()) for cell in row] for row in rows]
