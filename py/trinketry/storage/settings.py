"""What a player has chosen for this device. The boot script reads the language and theme too."""

from typing import Any

from trinketry.i18n import LANGUAGES
from trinketry.storage.store import PREFIX, LenientStore, Store, read_object, write_object

KEY = PREFIX + "settings"
VERSION = 1

# The default comes first.
CHOICES = {
    "language": ("auto", *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "pace": ("brisk", "relaxed", "instant"),
    "shortcuts": ("on", "off"),
    "sound": ("on", "off"),
    "tips": ("on", "off"),
    "curtain": ("off", "on"),
    "notify": ("off", "on"),
}


def load(store: Store) -> dict[str, str]:
    return chosen_in(read_object(store.get(KEY)) or {})


def chosen_in(stored: dict[str, Any]) -> dict[str, str]:
    return {
        name: stored[name] if stored.get(name) in values else values[0] for name, values in CHOICES.items()
    }


def change(store: LenientStore, name: str, value: str) -> None:
    """Write one setting, and leave alone any that a newer version has added."""
    store.set(KEY, write_object({"version": VERSION, **(read_object(store.get(KEY)) or {}), name: value}))


def language(settings: dict[str, str], preferred: list[str]) -> str:
    wanted = [settings["language"], *(tag.split("-")[0].lower() for tag in preferred)]
    return next((code for code in wanted if code in LANGUAGES), "en")
