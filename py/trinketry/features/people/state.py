"""What My record remembers in one tab."""

from dataclasses import dataclass

from trinketry.app.stats import Records
from trinketry.storage.kinds.people import People


@dataclass
class Renaming:
    name: str = ""  # as typed


@dataclass
class PeopleWork:
    person: str | None = None  # the one chosen in this tab
    records: tuple[object, People, Records] | None = None  # after the results and people that they came from
