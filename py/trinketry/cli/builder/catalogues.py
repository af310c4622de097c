"""Compiles the translations."""

import io
import os

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from trinketry.cli.site import PACKAGE


def compile_catalogues() -> None:
    """Write a .mo file beside each .po file."""
    for source in PACKAGE.glob("locale/*/LC_MESSAGES/trinketry.po"):
        compiled = io.BytesIO()
        with source.open("rb") as text:
            write_mo(compiled, read_po(text, abort_invalid=True))
        target = source.with_suffix(".mo")
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            # Swapped in whole, because a test in another process may be reading it.
            draft = source.with_suffix(f".{os.getpid()}.tmp")
            draft.write_bytes(compiled.getvalue())
            draft.replace(target)
