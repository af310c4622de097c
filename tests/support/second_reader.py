"""A reader of codes that follows docs/formats.md and docs/sealed-deal.md, and imports none of the product.

It knows no rules, so it gives the moves and each source's outcomes, but not how they interleave.
"""

import hashlib
import io
import itertools
import string
import zlib

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase

COLOURS = ["red", "yellow", "green", "blue", "purple"]
TYPES = ["leaf", "crystal", "bottle", "shell", "animal"]
PLAIN = [f"{colour}-{kind}" for colour in COLOURS for kind in TYPES]
TILES = PLAIN + [f"{curio}-crown" for curio in PLAIN] + ["sweep", "dip"]
CARDS = [
    "four-corners", "top-and-bottom", "bookends", "rainbow", "naturalist", "royal-collection", "twins",
    "tall-story", "odd-shelves", "two-sets", "favourite-colour", "specialist", "painted-shelf", "staircase",
    "odd-columns", "colour-block",
]  # fmt: skip
ITEMS = range(1, 49)
BIDS = sorted(
    {cards for size in range(1, 10) for cards in itertools.combinations((1, 1, 1, 2, 2, 2, 3, 3, 5), size)},
    key=lambda cards: (sum(cards), len(cards), cards.count(1), cards.count(2), cards.count(3)),
)


def each(verb, objects):
    return [f"{verb} {thing}" for thing in objects]


MOVES = {
    "whatnot": [
        *each("column", "12345"),
        *each("discard", TILES),
        *each("take", TILES),
        *each("place", (letter + row for row in "1234" for letter in "abc")),
    ],
    "wunderkammer": [
        "pass",
        *each("bid", ("+".join(map(str, cards)) for cards in BIDS)),
        *each("pick", ITEMS),
        *each("place", ("left", "right")),
    ],
}


def base62(text):
    return sum(DIGITS.index(digit) * 62**power for power, digit in enumerate(reversed(text)))


class Payload(io.BytesIO):
    def byte(self):
        return self.read(1)[0]

    def varint(self):
        byte = self.byte()
        return byte if byte < 128 else byte - 128 + 128 * self.varint()

    def block(self):
        return self.read(self.varint())


def read(code):
    assert code[:4] == "TKY1"
    assert base62(code[4:7]) == len(code[7:-6])
    assert base62(code[-6:]) == zlib.crc32(code[:-6].encode("ascii"))
    data = Payload(base62(code[7:-6]).to_bytes(len(code), "big").lstrip(b"\0"))

    game = {1: "whatnot", 2: "wunderkammer"}[data.byte()]
    found = {"game": game, "edition": data.byte()}
    flags = data.byte()
    found |= {"purpose": ["continue", "view", "deal"][flags & 3], "by_link": bool(flags & 4)}
    found |= {"id": data.read(6).hex(), "seed": data.varint()}
    found["options"] = {"payment": ["winner", "all"][data.byte()]} if game == "wunderkammer" else {}
    kinds = ["person", "easy", "medium", "hard", "expert"]
    found["seats"] = [[kinds[data.byte()], data.block().decode("utf-8")] for _ in range(data.byte())]
    found["amendments"] = data.varint()
    count, number, base = data.varint(), int.from_bytes(data.block(), "big"), len(MOVES[game])
    assert number < base**count
    found["moves"] = [MOVES[game][number // base**n % base] for n in range(count)]
    found |= {"orders": {}, "stirs": {}, "keyless": [], "pledges": {}, "built_in": ""}
    while tag := data.read(1):
        section = data.block()
        assert tag[0] < 128 or tag[0] in (129, 130)
        if tag[0] == 1:
            found["orders"][str(section[0])] = list(section[1:])
        if name := {(17, 16): "secret", (18, 64): "secret", (19, 8): "maker"}.get((tag[0], len(section))):
            found[name] = section.hex()
        if tag[0] == 129:
            found |= read_seal(Payload(section), count)
        if tag[0] == 130:
            found["built_in"] = {("wunderkammer", 1): "grand"}[game, Payload(section).varint()]
    return found


def varints(data):
    stream, numbers = Payload(data), []
    while stream.tell() < len(data):
        numbers.append(stream.varint())
    return numbers


def hashed(value, times):
    for _ in range(times):
        value = hashlib.sha256(value).digest()[:12]
    return value.hex()


def value_of(key, game_id, seat, place):
    text = f"trinketry/1/chain/{key.hex()}/{game_id}/{seat}"
    return hashed(hashlib.sha256(text.encode("ascii")).digest()[:12], 512 - place)


def read_seal(data, count):
    """Each stir and pledge as its seat, its place and its value."""
    chains = {number: (data.byte(), data.read(12)) for number in range(1, data.varint() + 1)}
    digits, base = int.from_bytes(data.block(), "big"), len(chains) + 1
    marks, pledged = varints(data.block()), varints(data.read())
    highest, stirs = dict.fromkeys(chains, 0), {}
    for move in range(count):
        if number := digits // base**move % base:
            highest[number] += 1 + (move in marks)
            stirs[move] = number, highest[number]
    pledges = list(zip(pledged[::2], pledged[1::2], strict=True))
    for number, place in pledges:
        highest[number] = max(highest[number], place)

    def spelt(number, place):
        seat, value = chains[number]
        return [seat, place, hashed(value, highest[number] - place)]

    return {
        "stirs": {str(move): spelt(*stir) for move, stir in stirs.items()},
        "keyless": [move for move in marks if move not in stirs],
        "pledges": {str(chains[number][0]): spelt(number, place) for number, place in pledges},
    }


def pools(found):
    """The pool before the first move, and after each."""
    each_pool = [str(found["seed"])]
    for move in range(len(found["moves"])):
        pool, stir = each_pool[-1], found["stirs"].get(str(move))
        each_pool.append(hashlib.sha256(f"{pool}/{stir[2]}".encode("ascii")).hexdigest() if stir else pool)
    return each_pool


def empty_out(pools, source, pile, held_back=()):
    """What a pile gives from each pool in turn. What is `held_back` cannot come in the first four."""
    dealt = []
    for pool in pools[: len(pile)]:
        choices = [thing for thing in pile if len(dealt) >= 4 or thing not in held_back]
        digest = hashlib.sha256(f"{pool}/{source}/{len(dealt)}".encode("ascii")).hexdigest()
        dealt.append(choices[int(digest, 16) % len(choices)])
        pile.remove(dealt[-1])
    return dealt


def bag(players):
    copies, offsets, specials = (3, (0, 1, 2), 5) if players >= 3 else (2, (0, 1), 3)
    tiles = ["sweep", "dip"] * specials
    for (c, colour), (t, kind) in itertools.product(enumerate(COLOURS), enumerate(TYPES)):
        tiles += [f"{colour}-{kind}"] * (copies - 1)
        tiles.append(f"{colour}-{kind}-crown" if (t - c) % 5 in offsets else f"{colour}-{kind}")
    return sorted(tiles, key=TILES.index)


def chance(game, players, pools):
    """By verb, the steps of chance before any refill of the bag, given the pool at each of them."""
    piles = {"first": ("first", range(players))}
    if game == "whatnot":
        piles |= {"curiosity": ("curiosity", CARDS), "wonder": ("wonder", TYPES), "rival": ("rival", PLAIN)}
        piles["draw"] = ("bag", bag(players))
    else:
        piles["reveal"] = ("deck", ITEMS)
    return {
        verb: each(verb, empty_out(pools[verb], source, list(pile), held_back=("sweep", "dip")))
        for verb, (source, pile) in piles.items()
    }
