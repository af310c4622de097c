"""Driving the box editor."""

import json
import re
from html import unescape

from tests.support.driver import Tab, hasty
from trinketry.engine import boxes
from trinketry.features.boxes.state import EditorState
from trinketry.storage.kinds.own_boxes import BOXES


def new_box(game="whatnot", **settings):
    tab = Tab("#/boxes", thinker=hasty, **settings)
    tab.click(f"new-box {game}")
    return tab


def with_box(game, name="Ours", tab=None, **parts):
    tab = tab or Tab(thinker=hasty)
    tab.import_file(json.dumps(boxes.blank(game, name) | parts).encode())
    return tab


def choose(tab, field, text):
    tab.fill(field, tab.options(field)[text])


def press(tab, text):
    """Click the first button with this label."""
    for attributes, content in re.findall(r"<button([^>]*)>(.*?)</button>", tab.html):
        if unescape(re.sub(r"<[^>]*>", "", content)) == text:
            return tab.click(unescape(re.search(r'data-do="([^"]*)"', attributes)[1]))
    raise AssertionError(f"no button says {text!r}")


def type_lines(tab, text):
    assert 'data-field="type-in-box lines"' in tab.html
    tab.send("type-in-box lines", text)


def lines_of(tab):
    return unescape(re.search(r"<textarea[^>]*>\n(.*?)</textarea>", tab.html, re.DOTALL)[1])


def box_of(tab):
    """The box or draft in view, as it is stored now."""
    key = tab.model.route.subject
    return (tab.app.library.store[BOXES].get(key) or tab.model.state[EditorState].untouched[key]).box


def items_of(tab):
    return [(item["name"], item["categories"]) for item in boxes.to_json(box_of(tab))["items"]]
