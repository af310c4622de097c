"""Money and items. A set of categories is a bit mask, and a set of money cards is a count of each kind."""

from itertools import product

ROUNDS = 7
LEFT, RIGHT = 0, 1
ENDS = ("left", "right")

Money = tuple[int, ...]

DENOMINATIONS = (1, 2, 3, 5)
FULL_HAND: Money = (3, 3, 2, 1)
NO_MONEY: Money = (0, 0, 0, 0)

CATEGORIES = ("mechanism", "artifact", "medical", "fauna", "flora", "mineral", "marine", "occult")
MECHANISM, ARTIFACT, MEDICAL, FAUNA, FLORA, MINERAL, MARINE, OCCULT = (1 << bit for bit in range(8))

ITEMS = {
    1: MECHANISM | FLORA,
    2: MECHANISM | MINERAL,
    3: MECHANISM | MARINE,
    4: ARTIFACT | MEDICAL,
    5: ARTIFACT | MINERAL,
    6: ARTIFACT | OCCULT,
    7: MEDICAL | FAUNA,
    8: MEDICAL | FLORA,
    9: FAUNA | FLORA,
    10: FAUNA | MARINE,
    11: MINERAL | OCCULT,
    12: MARINE | OCCULT,
    13: MECHANISM | ARTIFACT | MEDICAL,
    14: MECHANISM | ARTIFACT | FAUNA,
    15: MECHANISM | ARTIFACT | FLORA,
    16: MECHANISM | FAUNA | MINERAL,
    17: MECHANISM | FAUNA | MARINE,
    18: MECHANISM | FAUNA | OCCULT,
    19: MECHANISM | FLORA | MARINE,
    20: MECHANISM | FLORA | OCCULT,
    21: MECHANISM | MINERAL | MARINE,
    22: ARTIFACT | MEDICAL | MINERAL,
    23: ARTIFACT | MEDICAL | MARINE,
    24: ARTIFACT | FAUNA | MINERAL,
    25: ARTIFACT | FLORA | OCCULT,
    26: ARTIFACT | MINERAL | MARINE,
    27: ARTIFACT | MARINE | OCCULT,
    28: MEDICAL | FAUNA | FLORA,
    29: MEDICAL | FAUNA | MARINE,
    30: MEDICAL | FAUNA | OCCULT,
    31: MEDICAL | FLORA | MINERAL,
    32: MEDICAL | FLORA | OCCULT,
    33: MEDICAL | MINERAL | OCCULT,
    34: FAUNA | FLORA | OCCULT,
    35: FLORA | MINERAL | MARINE,
    36: MINERAL | MARINE | OCCULT,
    37: MECHANISM | ARTIFACT | FAUNA | FLORA,
    38: MECHANISM | ARTIFACT | MARINE | OCCULT,
    39: MECHANISM | MEDICAL | FLORA | MINERAL,
    40: MECHANISM | MEDICAL | MINERAL | OCCULT,
    41: MECHANISM | MEDICAL | MARINE | OCCULT,
    42: MECHANISM | FAUNA | MINERAL | OCCULT,
    43: ARTIFACT | MEDICAL | FAUNA | MARINE,
    44: ARTIFACT | MEDICAL | FLORA | MARINE,
    45: ARTIFACT | FAUNA | FLORA | MINERAL,
    46: ARTIFACT | FAUNA | MINERAL | MARINE,
    47: MEDICAL | FAUNA | FLORA | OCCULT,
    48: FLORA | MINERAL | MARINE | OCCULT,
}


def categories_in(mask: int) -> list[int]:
    return [bit for bit in range(len(CATEGORIES)) if mask >> bit & 1]


def worth(money: Money) -> int:
    return money[0] + 2 * money[1] + 3 * money[2] + 5 * money[3]


def cards_of(money: Money) -> list[int]:
    return [value for value, count in zip(DENOMINATIONS, money, strict=True) for _ in range(count)]


def plus(money: Money, more: Money) -> Money:
    return tuple(a + b for a, b in zip(money, more, strict=True))


def minus(money: Money, less: Money) -> Money:
    return tuple(a - b for a, b in zip(money, less, strict=True))


# Every way to lay cards, by value and then by fewest cards, so the first legal one is the cheapest raise.
BIDS: tuple[Money, ...] = tuple(
    sorted(
        (money for money in product(*(range(count + 1) for count in FULL_HAND)) if any(money)),
        key=lambda money: (worth(money), sum(money), money),
    )
)
