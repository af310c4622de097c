"""One row of the benchmark's table."""

from typing import NamedTuple


class Row(NamedTuple):
    """`met` is None where a figure is reported with no target."""

    measure: str
    result: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return f"| {self.measure} | {self.result} | {self.target} | {verdict} |"
