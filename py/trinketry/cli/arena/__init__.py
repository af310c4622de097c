"""Play bots against each other, and print win shares and scores with 95% intervals."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import tqdm

from trinketry.cli import CommandError
from trinketry.cli.arena.outside_bot import TIME_LIMIT, OutsideBot
from trinketry.cli.arena.tournament import (
    Level,
    Player,
    PlayerSummary,
    Strategy,
    Tournament,
    at_random,
    standings,
)
from trinketry.engine import boxes
from trinketry.engine.bots import LEVELS
from trinketry.engine.match import Match
from trinketry.engine.record import isolated
from trinketry.games import GAMES, MANIFESTS

STRATEGIES: dict[str, Strategy] = {"random": at_random, **{level: Level(level) for level in LEVELS}}

_DAY = 24 * 60 * 60
_OPTIONS = {name: values for game in GAMES.values() for name, values in game.options.items()}


def add_arguments(parser: ArgumentParser) -> None:
    choices = f"{', '.join(STRATEGIES)}, or your own as MODULE:FUNCTION"

    def bot(name: str) -> str:
        module, _, function = name.partition(":")
        if name in STRATEGIES or (module and function.isidentifier()):
            return name
        raise ArgumentTypeError(f"invalid choice: {name!r} (choose from {choices})")

    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("bots", nargs="+", type=bot, metavar="BOT", help=f"one a seat: {choices}")
    parser.add_argument(
        "--deals", type=int, default=100, help="each is played in every rotation of the seats"
    )
    parser.add_argument(
        "--seed", type=int, default=1, help="the first deal's seed; the rest count on from it"
    )
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes; one a core by default"
    )
    parser.add_argument(
        "--box", metavar="NAME|FILE", help="a built-in box's name, or a box's file; the first box by default"
    )
    parser.add_argument(
        "--time-limit",
        type=float,
        default=TIME_LIMIT,
        metavar="SECONDS",
        help="for a decision of your own bot; %(default)g by default",
    )
    for name, values in _OPTIONS.items():
        parser.add_argument(f"--{name}", choices=values, help="a table option, for a game that has it")


def run(args: Namespace) -> int:
    options = {name: getattr(args, name) for name in _OPTIONS if getattr(args, name)}
    seeds = range(args.seed, args.seed + args.deals)
    if args.deals < 2:
        raise CommandError(f"an interval needs at least 2 deals, not {args.deals}")
    if args.jobs < 1:
        raise CommandError(f"--jobs is at least 1, not {args.jobs}")
    if not 0 < args.time_limit <= _DAY:
        raise CommandError(f"--time-limit is above 0 and at most {_DAY:,} seconds, not {args.time_limit:g}")
    box = _read_box(args.box, args.game) if args.box else None
    try:
        for seed in (seeds[0], seeds[-1]):
            Match.new(args.game, len(args.bots), seed, None, box=box, **options)
    except ValueError as error:
        raise CommandError(str(error)) from None
    players = [Player(name, STRATEGIES.get(name) or OutsideBot(name, args.time_limit)) for name in args.bots]
    table = Tournament(args.game, players, options, box)
    played = table.play_deals(seeds, min(args.jobs, args.deals))
    deals = list(tqdm(played, total=args.deals, unit="deal", leave=False, disable=None))

    setting = "".join(f", {name} {value}" for name, value in options.items())
    setting += f", box {box if isinstance(box, str) else isolated(box['name'])}" if box else ""
    games = args.deals * len(table.seatings())
    print(f"{args.game}{setting}: {games} games on seeds {seeds[0]} to {seeds[-1]}, with 95% intervals")
    if len(args.bots) > 1:
        print(f"Wins are for one seat, and an even share is {1 / len(args.bots):.1%}.")
    for standing in standings(deals):
        print(row(standing, is_solo=len(args.bots) == 1))
    return 0


def row(standing: PlayerSummary, *, is_solo: bool) -> str:
    name, wins, score, seconds = standing
    parts = [f"{name:<12}", f"score {score.mean:5.2f} ({score.low:.2f} to {score.high:.2f})"]
    if not is_solo:
        parts.insert(1, f"wins {wins.mean:6.1%} ({wins.low:.1%} to {wins.high:.1%})")
    slow = seconds[len(seconds) * 95 // 100]
    parts.append(f"{1000 * fmean(seconds):.1f} ms a decision, {1000 * slow:.1f} at the 95th percentile")
    return "  ".join(parts)


def _read_box(name: str, game: str) -> dict[str, Any] | str:
    """Return a box's JSON if there is such a file, and otherwise the name if it is a built-in box's."""
    path = Path(name)
    if name in MANIFESTS[game].built_in_boxes and not path.is_file():
        return name
    with path.open("rb") as file:
        data = file.read(boxes.MAX_FILE_BYTES + 1)
    try:
        return boxes.to_json(boxes.from_file(data, game))
    except boxes.BadBox as error:
        raise CommandError(f"{path}: {error}") from None
