"""The player's settings on this device. js/early.js reads the language and the theme too."""

from typing import Any

from trinketry.i18n import LANGUAGES, N_
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Kind

# The default comes first.
CHOICES = {
    "language": ("auto", *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "pace": ("brisk", "relaxed", "instant"),
    "shortcuts": ("on", "off"),
    "sound": ("on", "off"),
    "tips": ("on", "off"),
    "figures": ("few", "all"),
    "curtain": ("on", "off"),
    "notify": ("off", "on"),
}

# Only what has been chosen is stored, so that a default can change.
SETTINGS = Kind[dict[str, Any]](
    "settings",
    N_("settings"),
    read=lambda _id, data: {name: data[name] for name in CHOICES if name in data},
    write=dict,
    is_single=True,
    merge=lambda ours, theirs: theirs | ours,
)


def load(store: Storage) -> dict[str, str]:
    return chosen_in(store[SETTINGS].get() or {})


def chosen_in(stored: dict[str, Any]) -> dict[str, str]:
    """Return every setting, with the default in place of a missing or invalid one."""
    return {
        name: stored[name] if stored.get(name) in values else values[0] for name, values in CHOICES.items()
    }


def change(store: Storage, name: str, value: str) -> None:
    store[SETTINGS].put("", (store[SETTINGS].get() or {}) | {name: value})


def language(settings: dict[str, str], preferred: list[str]) -> str:
    wanted = [settings["language"], *(tag.split("-")[0].lower() for tag in preferred)]
    return next((code for code in wanted if code in LANGUAGES), "en")
