"""Translation. Messages are whole sentences with {named} gaps, so that each language can order them."""

import gettext
import re
from functools import cache
from io import BytesIO

LANGUAGES = {"en": "English", "ko": "한국어"}

# A Korean particle takes its form from the sound before it, which a gap hides from the translator.
# So the catalogue writes the neutral form, which becomes these after a vowel, ㄹ or another consonant.
PARTICLES = {
    "이(가)": ("가", "이", "이"),
    "을(를)": ("를", "을", "을"),
    "은(는)": ("는", "은", "은"),
    "와(과)": ("와", "과", "과"),
    "(으)로": ("로", "로", "으로"),
}
_GAP_AND_PARTICLE = r"\{(\w+)\}(" + "|".join(map(re.escape, PARTICLES)) + ")"
_DIGITS_ALOUD = str.maketrans("0123456789", "영일이삼사오육칠팔구")  # 십, 백 and 천 take the same forms as 영
_FINALS, _FINAL_RIEUL = 28, 8  # Unicode orders the syllables by their final consonant, with none first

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
    """Translate the singular or the plural, whichever fits `n`. It also fills the gap {n}."""
    return _fill(_catalogue(_current).ngettext(one, many, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _fill(_catalogue(_current).pgettext(context, message), values)


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for the catalogue. It is translated later, by `_`."""
    return message


def _fill(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    if _current == "ko":
        # Before the gaps are filled, so that nothing a player typed is taken for a particle.
        message = re.sub(
            _GAP_AND_PARTICLE, lambda gap: _inflect(gap[1], str(values[gap[1]]), gap[2]), message
        )
    return message.format(**values)


def _inflect(gap: str, value: str, particle: str) -> str:
    """Return the template for a gap and the form of its particle that suits the gap's value."""
    if (value, particle) == ("나", "이(가)"):
        return "내가"  # the player's own seat, whose pronoun is irregular
    last = value.rstrip(" )]’”'\".!?~")[-1:].translate(_DIGITS_ALOUD)
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % _FINALS
        particle = PARTICLES[particle][{0: 0, _FINAL_RIEUL: 1}.get(final, 2)]
    return f"{{{gap}}}{particle}"
