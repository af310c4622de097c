"""Translation. Messages are whole sentences with {named} gaps, so that each language can order them."""

import gettext
from functools import cache
from io import BytesIO

LANGUAGES = {"en": "English", "ko": "한국어"}

_current = "en"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    import pkgutil  # in the page, the package is a zip with no files to open

    data = pkgutil.get_data("trinketry", f"locale/{language}/LC_MESSAGES/trinketry.mo")
    return gettext.GNUTranslations(BytesIO(data or b""))


def use(language: str) -> None:
    global _current  # noqa: PLW0603
    _current = language


def current() -> str:
    return _current


def _(message: str, /, **values: object) -> str:
    return _fill(_catalogue(_current).gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The form that fits the number, which fills the gap {n}."""
    return _fill(_catalogue(_current).ngettext(one, many, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _fill(_catalogue(_current).pgettext(context, message), values)


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for the catalogue. It is translated later, by `_`."""
    return message


def _fill(message: str, values: dict[str, object]) -> str:
    return message.format(**values) if values else message
