"""My record, worked out from the library's summaries."""

from collections.abc import Iterable
from typing import NamedTuple

from trinketry.match.record import PERSON, SEAT_KINDS
from trinketry.storage.save import Save


class Tally(NamedTuple):
    games: int
    wins: int


class Stats(NamedTuple):
    games: int
    assisted: int
    shared: int  # several people played on this device, so the result is nobody's in particular
    against: dict[str, Tally]  # by the strongest bot at the table, or PERSON if there was none
    solo_scores: list[int]  # oldest first
    table_scores: list[int]


def stats(saves: Iterable[Save], game: str, box: str = "") -> Stats:
    """For the games with the box of that name, or with none, the built-in one."""
    played = (save for save in saves if (save.summary.game, save.summary.box) == (game, box))
    finished = [save for save in played if save.is_finished and save.mine]
    own = sorted((save for save in finished if len(save.mine) == 1), key=lambda save: save.played)
    contested = [save for save in own if len(save.summary.seats) > 1]
    against = {}
    for kind in (*SEAT_KINDS[1:], PERSON):
        if games := [save for save in contested if _strongest(save) == kind]:
            against[kind] = Tally(len(games), sum(save.mine[0] in save.summary.winners for save in games))
    return Stats(
        games=len(finished),
        assisted=sum(save.assisted for save in finished),
        shared=len(finished) - len(own),
        against=against,
        solo_scores=[save.summary.scores[0] for save in own if len(save.summary.seats) == 1],
        table_scores=[save.summary.scores[save.mine[0]] for save in contested],
    )


def previous_best(saves: Iterable[Save], game: Save) -> int | None:
    """My highest score in any other finished game with the same box and number of seats."""

    def table(save: Save) -> tuple[str, str, int]:
        return save.summary.game, save.summary.box, len(save.summary.seats)

    others = (save for save in saves if save.key != game.key and table(save) == table(game))
    own = (save for save in others if save.is_finished and len(save.mine) == 1)
    return max((save.summary.scores[save.mine[0]] for save in own), default=None)


def _strongest(save: Save) -> str:
    return max((seat.kind for seat in save.summary.seats), key=SEAT_KINDS.index)
