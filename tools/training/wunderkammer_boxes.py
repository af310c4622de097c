"""Prints the boxes that the Wunderkammer trainer plays with, one on each line. It picks among them evenly."""

import argparse
from random import Random

from tools.random_boxes import random_box
from trinketry.engine import boxes
from trinketry.games.wunderkammer.rules.box import BUILT_IN, GRAND, WunderkammerBox

FIRST_SEED = 1_000_000  # past any random box that strength is measured with
COINS = ((1,), (1, 2), (1, 5), (1, 2, 3), (1, 2, 5), (1, 3, 5), (1, 2, 3, 4), (1, 2, 3, 5), (1, 2, 4, 8))
NOTES = ((1, 5, 10), (1, 2, 5, 10), (1, 5, 10, 20), (2, 5, 10, 20))


def line(box: WunderkammerBox) -> str:
    cards = box.purse.cards(box.purse.full)
    return " ".join(map(str, [len(cards), *cards, len(box.items), *box.items.values()]))


def made_up(seed: int) -> WunderkammerBox:
    """Return a random box. Half have a purse such as a person might choose, and some have a built-in deck."""
    random = Random(seed)
    box = boxes.read(random_box("wunderkammer", seed, extreme=random.random() < 0.1))
    cards = box.purse.cards(box.purse.full)
    if random.random() < 0.5:
        values = random.choice(COINS + NOTES * 2)
        more = random.randint(4, 12) - len(values)
        cards = [*values, *random.choices(values, range(len(values), 0, -1), k=more)]
    mixed = WunderkammerBox(cards, random.choice((BUILT_IN, GRAND, box, box, box, box)).items)
    mixed.text = line(mixed)  # a box with no text equals the first one
    return mixed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1200, help="copies of the first box")
    parser.add_argument("--grand", type=int, default=1400, help="copies of the grand box")
    parser.add_argument("--random", type=int, default=1400, help="random boxes")
    parser.add_argument(
        "--purse", type=int, nargs="+", metavar="CARD", help="print only the first deck, with this"
    )
    args = parser.parse_args()
    if args.purse:
        print(line(WunderkammerBox(args.purse)))
        return
    others = map(made_up, range(FIRST_SEED, FIRST_SEED + args.random))
    print(*map(line, [*[BUILT_IN] * args.first, *[GRAND] * args.grand, *others]), sep="\n")


if __name__ == "__main__":
    main()
