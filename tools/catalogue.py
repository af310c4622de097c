"""Bring the translations up to date with the source, and list what is left to translate.

python -m tools.catalogue
"""

import sys
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "py" / "trinketry"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def catalogues(package: Path = PACKAGE) -> list[Path]:
    return sorted(package.glob("locale/*/LC_MESSAGES/*.po"))


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def messages(package: Path = PACKAGE) -> list[Message]:
    """Extract every marked message in source order, so that related ones are translated together."""
    found = Catalog()
    for path in sorted(package.rglob("*.py")):
        module = path.relative_to(package).as_posix()
        # Babel warns of an f-string even where it only fills a gap. A test looks for those that matter.
        with redirect_stderr(StringIO()):
            marked = list(extract("python", BytesIO(path.read_bytes()), KEYWORDS))
        for line, text, _comments, context in marked:
            found.add(text, locations=[(module, line)], context=context)
    return [message for message in found if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a message's forms as a list. Babel gives a string, or a sequence for a plural."""
    return [text] if isinstance(text, str) else list(text or [""])


def update(path: Path, wanted: list[Message]) -> list[Message]:
    """Rewrite a catalogue to hold just these messages. Returns those that need a translation."""
    old = read(path)
    new = Catalog(locale=old.locale)
    for message in wanted:
        entry = new.add(message.id, locations=message.locations, context=message.context)
        known = old.get(message.id, message.context)
        if known and not known.fuzzy and forms(known.id) == forms(message.id):
            entry.string = known.string
    body = BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    # The header is kept as written: Babel's own would bring dates and a placeholder for a person.
    header = path.read_bytes().partition(b"\n\n")[0].rstrip()
    path.write_bytes(header + b"\n\n" + body.getvalue().rstrip() + b"\n")
    return [message for message in new if message.id and not all(forms(message.string))]


def main() -> int:
    wanted = messages()
    complete = True
    for path in catalogues():
        missing = update(path, wanted)
        print(f"{path.relative_to(PACKAGE)}: {len(wanted) - len(missing)} of {len(wanted)} translated")
        for message in missing:
            print(f"  {message.locations[0][0]}: {forms(message.id)[0]}")
        complete &= not missing
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
