"""Keeping the keyboard focus through redraws, and moving it with the arrow keys."""

from typing import Any

from pyscript import document, window

from trinketry.browser.device import options

CHOICES = "[data-move], [data-choice]:enabled"

# Looked up once: each step into JavaScript makes a proxy, and a click takes a hundred such steps.
_query = document.querySelector


def find(selector: str) -> Any:
    return _query(selector) or None


def is_ring_hidden() -> bool:
    """Whether the browser draws no ring round what has the focus, as after a click and unlike after a key."""
    return bool(document.activeElement.matches(":focus:not(:focus-visible)"))


def place() -> str:
    """Return a selector for the focused element, or "" if it could not be found again."""
    element = document.activeElement
    if not element:
        return ""
    if element.id:
        return "#" + str(window.CSS.escape(element.id))
    message = element.getAttribute("data-do")
    return f'[data-do="{window.CSS.escape(message)}"]' if message else ""


def restore(before: str, *, wants_choice: bool) -> None:
    """Put the focus back where it was before a redraw, or else on the next choice."""
    active = document.activeElement
    is_lost = not active or active.matches("body, :disabled")
    if find("#dialog"):
        target = (before and find(f"#dialog {before}:enabled")) or find("#dialog-body") if is_lost else None
    elif wants_choice or is_lost or active.id == "main":
        kept = before and not wants_choice and before != "#main" and find(f"{before}:not(:disabled)")
        target = kept or find(".is-advised[data-move]") or find(CHOICES) or find("#main")
    else:
        target = None
    if target:
        target.focus(options(preventScroll=True))


def step(key: str) -> bool:
    """Move the focus among the choices: left and right in order, up and down to the nearest one."""
    choices = list(document.querySelectorAll(CHOICES))
    if not choices:
        return False
    active = document.activeElement
    if active not in choices:
        target = choices[0]
    elif key in ("ArrowLeft", "ArrowRight"):
        target = choices[(choices.index(active) + (1 if key == "ArrowRight" else -1)) % len(choices)]
    else:
        target = _nearest(active, choices, 1 if key == "ArrowDown" else -1)
    target.focus()
    return True


def _nearest(active: Any, choices: list[Any], direction: int) -> Any:
    here = active.getBoundingClientRect()
    best, least = active, float("inf")
    for choice in choices:
        there = choice.getBoundingClientRect()
        along, across = (there.top - here.top) * direction, abs(there.left - here.left)
        if along > here.height / 2 and along + 4 * across < least:
            best, least = choice, along + 4 * across
    return best
