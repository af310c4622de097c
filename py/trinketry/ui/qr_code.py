"""A link as a QR code."""

from functools import lru_cache

from markupsafe import Markup

from trinketry.ui.html import Element, div


@lru_cache(maxsize=4)
def picture_of(link: str, label: str) -> Element | None:
    """Draw a link's QR code, or return None if the link is too long for one."""
    import segno  # slow to import, and seldom needed

    try:
        picture = segno.make_qr(link, error="l").svg_inline(omitsize=True, light="#fff")
    except segno.DataOverflowError:
        return None
    return div(".qr", role="img", aria_label=label)[Markup(picture)]
