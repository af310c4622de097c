"""`trinketry replay`: the transcript and the scores of a game link."""

import argparse
from collections.abc import Iterator

from trinketry.cli import CommandError
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.engine.protocol import CHANCE
from trinketry.engine.record import isolated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("link", metavar="LINK", help="a code, a link, or a message with a link in it")


def run(args: argparse.Namespace) -> int:
    """Print the game."""
    try:
        match = Match.open(args.link)
    except BadLink as error:
        raise CommandError(str(error)) from error
    print("\n".join(_lines(match)))
    return 0


def _lines(match: Match) -> Iterator[str]:
    options = [f"{name}={value}" for name, value in match.record.options.items()]
    yield " ".join([match.game.name, f"players={len(match.seats)}", *options])
    if not (box := match.game.box).is_first:
        yield f"box: {box.key or isolated(box.name)}"
    yield ""
    for frame, step in zip(match.frames[1:], match.transcript(), strict=True):
        yield f"{'chance' if frame.actor == CHANCE else f'seat {frame.actor}'}  {step}"
    yield ""
    yield "Final scores" if match.to_move is None else f"Scores so far, with seat {match.to_move} to move"
    for number, (seat, score) in enumerate(zip(match.seats, match.scores(), strict=True)):
        has_won = number in match.winners()
        notes = [isolated(seat.name), f"{seat.kind} bot" if seat.is_bot else "", "winner" if has_won else ""]
        yield f"seat {number}  {score:3}  {', '.join(filter(None, notes))}".rstrip()
