"""Every challenge can be won, and what it says of itself, its goals and its rivals is true."""

import re
from collections import Counter

import pytest

from tests.challenges.solutions import SOLVED, solution
from tools.challenge_players import play, solver
from trinketry import i18n
from trinketry.engine.challenges import every, find
from trinketry.engine.coach import jobs
from trinketry.games import MANIFESTS
from trinketry.games.whatnot.challenges import rivals as whatnot
from trinketry.games.whatnot.rules.components import CELLS, TILES, TYPES
from trinketry.games.whatnot.rules.feasibility import is_hopeless
from trinketry.games.whatnot.rules.scoring import best_token
from trinketry.games.whatnot.ui.words import card_name
from trinketry.games.wunderkammer.challenges import rivals as wunderkammer
from trinketry.games.wunderkammer.rules.box import GRAND
from trinketry.games.wunderkammer.rules.box_format import components
from trinketry.storage.kinds.save import CHALLENGE_NAME

each = pytest.mark.parametrize("challenge", every(), ids=lambda challenge: challenge.name)


def test_each_game_has_fifteen_and_each_has_a_name_and_a_stored_game():
    assert min(len(MANIFESTS[game].challenges) for game in ("whatnot", "wunderkammer")) >= 15
    names = [challenge.name for challenge in every()]
    assert sorted(names) == sorted(SOLVED) == sorted(TWISTS)
    assert all(re.fullmatch(CHALLENGE_NAME, name) for name in names)


@each
def test_the_stored_game_earns_three_stars_against_the_rivals_that_the_page_plays(challenge):
    match = solution(challenge.name)
    assert challenge.is_played_in(match.record)
    assert (match.to_move, challenge.stars(match)) == (None, 3)
    turns = [frame for frame in match.frames if frame.had_choice and frame.actor > 0]
    made = [match.game.moves[frame.step] for frame in turns]
    assert [challenge.rival_move(match.rewound(frame.moves - 1)) for frame in turns] == made
    if turns:  # the worker answers by that function, from the game's code
        number = MANIFESTS[challenge.game].challenges.index(challenge)
        request = jobs.Request(jobs.Job.RIVAL, match.rewound(turns[-1].moves - 1).code(), number)
        assert jobs.answer(request.to_json()) == made[-1]


@pytest.mark.parametrize("name", ["red-and-blue", "sea-chest"])
def test_the_solver_makes_the_stored_game_again(name):
    challenge = find(name)
    match = play(challenge, solver(challenge.game, challenge.goals, SOLVED[name]["attempt"]))
    assert match.transcript() == solution(name).transcript()


def test_wunderkammers_items_all_come_from_the_grand_deck():
    grand = components(GRAND)["items"]
    for challenge in MANIFESTS["wunderkammer"].challenges:
        assert all(item in grand for item in components(challenge.start.game.box)["items"])


def test_the_cards_of_a_challenge_are_translated():
    i18n.use("ko")
    names = [card_name(card) for c in MANIFESTS["whatnot"].challenges for card in c.start.game.box.cards]
    i18n.use("en")
    assert [name for name in names if name.isascii()] == []


class Start:
    """A challenge as the player finds it, in the words of its twist."""

    def __init__(self, challenge):
        self.match, self.rivals = challenge.new_match(), challenge.rivals
        self.state, self.box, self.scores = self.match.state, self.match.game.box, self.match.scores()
        self.goals = [goal.text() for goal in challenge.goals]

    @property
    def bag(self):
        return +Counter(dict(zip(TILES, self.box.bag(self.state.players), strict=True)))

    def shown(self, part):
        """The colours (part 0) or the types (part 1) in the bag."""
        return {tile.split("-")[part] for tile in self.bag if "-" in tile}

    def tiles(self, word):
        return sum(count for tile, count in self.bag.items() if word in tile)

    def worth(self, card_id, picture):
        """The points of a dealt card if this cabinet meets it, and otherwise 0. A dash is an empty cell."""
        [card] = (self.box.cards[n] for n in self.state.cards if self.box.cards[n].id == card_id)
        cabinet = [-1 if tile == "-" else TILES.index(tile) for tile in picture.split()]
        return card.points * card.is_met(cabinet + [-1] * (len(CELLS) - len(cabinet)))

    @property
    def sizes(self):
        return {mask.bit_count() for mask in self.box.items.values()}

    @property
    def purse(self):
        return self.box.purse.cards(self.box.purse.full)


MIXED = " ".join(f"{c}-leaf {c}-shell {c}-bottle" for c in ("red", "blue", "green", "yellow"))
PAIRS = {"leaves": "leaf", "crystals": "crystal", "bottles": "bottle", "shells": "shell", "animals": "animal"}
TWISTS = {
    "red-and-blue": lambda s: s.shown(0) == {"red", "blue"},
    "low-tide": lambda s: s.shown(1) == {"crystal", "shell", "animal"} and s.tiles("-") == s.tiles(""),
    "crown-jewels": lambda s: 2 * s.tiles("crown") == s.tiles("-") and s.rivals == (whatnot.CROWN_LOVER,),
    "lucky-streak": lambda s: (s.bag["dip"], Start(find("sticky-fingers")).bag["dip"]) == (10, 3),
    "high-ground": lambda s: s.box.landscape == (9, 5, 2, 0, 0),
    "spring-cleaning": lambda s: (
        (s.bag["sweep"], Start(find("sticky-fingers")).bag["sweep"]) == (10, 3)
        and s.rivals == (whatnot.STRAGGLER,)
    ),
    "tricolour": lambda s: (
        len(s.shown(0)) == 3
        and s.worth("tricolour", "blue-leaf yellow-leaf red-leaf " * 4) == 9
        and not s.worth("tricolour", "red-leaf yellow-leaf blue-leaf " * 4)
    ),
    "the-cross": lambda s: (
        s.worth("the-cross", "red-leaf - blue-leaf - red-leaf - red-leaf - green-leaf") == 9
    ),
    "patchwork": lambda s: s.worth("mixed-rows", MIXED) == s.worth("mixed-columns", MIXED) == 9,
    "pairs-race": lambda s: all(s.worth(f"two-{n}", f"red-{t} blue-{t}") == 4 for n, t in PAIRS.items()),
    "head-start": lambda s: s.match.to_move == 0 and s.rivals == (whatnot.FRONT_RUNNER,) * 2,
    "bad-start": lambda s: (
        s.state.round == 2
        and s.scores[0] < s.scores[1]
        and 0 in [best_token(s.state.cabinets[0], line) for line in range(7)]
    ),
    "sticky-fingers": lambda s: s.rivals == (whatnot.SPOILER,),
    "blue-moon": lambda s: (
        s.tiles("blue") == s.tiles("crown") == 5
        and all(("blue" in tile) == ("crown" in tile) for tile in s.bag)
        and s.worth("blue-moon", "blue-leaf-crown - - " * 4) == 9
    ),
    "plain-and-simple": lambda s: (
        s.tiles("-") == s.tiles("") and not (s.tiles("crown") or any(s.box.landscape))
    ),
    "spendthrift": lambda s: s.rivals == (wunderkammer.SPENDTHRIFT,) and s.state.payment == "winner",
    "early-bird": lambda s: s.rivals == (wunderkammer.MISER,) * 2,
    "going-rate": lambda s: s.rivals == (wunderkammer.STEADY,) * 2,
    "small-change": lambda s: s.purse == [1, 1, 1, 1],
    "no-change": lambda s: s.purse == [1, 1, 10, 10],
    "everyone-pays": lambda s: s.state.payment == "all",
    "grudge": lambda s: s.rivals.count(wunderkammer.HOTHEAD) == 1 and s.state.payment == "winner",
    "out-of-spite": lambda s: s.rivals == (wunderkammer.SPOILER,) * 2,
    "sea-chest": lambda s: s.rivals.count(wunderkammer.SAILOR) == 1 and "Marine" in " ".join(s.goals),
    "slim-pickings": lambda s: s.sizes == {1, 2},
    "seeing-double": lambda s: s.sizes == {4, 5} and set(Counter(s.box.item_names.values()).values()) == {2},
    "window-shopping": lambda s: (
        len(s.rivals) == 3
        and f"End with {sum(s.purse) - 4} or more in money." in s.goals
        and s.state.payment == "winner"
    ),
    "empty-pockets": lambda s: (
        (s.state.round, s.state.priority[0], sum(s.purse), s.state.money_left(0)) == (1, 0, 20, 20 - 14)
    ),
    "late-arrival": lambda s: (
        (s.state.round, s.state.money_left(0)) == (4, sum(s.purse))
        and s.scores[0] < min(s.scores[1:])
        and not any(e.kind == "bid" and e.seat == 0 for frame in s.match.frames for e in frame.events)
    ),
    "full-house": lambda s: len({rival.style for rival in s.rivals if rival.style}) == len(s.rivals) == 4,
}


@each
def test_the_twist_is_true(challenge):
    assert TWISTS[challenge.name](Start(challenge))


@pytest.mark.parametrize("challenge", MANIFESTS["whatnot"].challenges, ids=lambda challenge: challenge.name)
def test_the_wonder_and_every_card_on_show_can_score_with_the_bag(challenge):
    start = Start(challenge)
    assert TYPES[start.state.wonder] in start.shown(1)
    cards, bag = [start.box.cards[n] for n in start.state.cards], start.box.bag(start.state.players)
    assert [card.name for card in cards if is_hopeless(card, bag)] == []


def _takes(word):
    return lambda view, move: word in move or not any(re.match(f"take .*{word}", m) for m in view["legal"])


def _total(view, move):
    return view["laid"] + sum(map(int, move.removeprefix("bid ").split("+")))


def _gain(view, move):
    """What the picked item would score for the player."""
    masks, cabinet = view["state"].box.items, view["state"].cabinets[0]
    return max(
        ((masks[int(move[5:])] & masks[end]).bit_count() for end in cabinet[:1] + cabinet[-1:]), default=0
    )


def _is_marine(view, move):
    return "marine" in components(GRAND)["items"][int(move[5:]) - 1]["categories"]


# For each style: the start of the moves that it governs, and whether such a move fits its sentence.
STYLES = {
    whatnot.CROWN_LOVER: ("take", _takes("crown")),
    whatnot.BLUE_LOVER: ("take", _takes("blue")),
    whatnot.FRONT_RUNNER: ("column", lambda view, move: move == min(view["legal"])),
    whatnot.STRAGGLER: ("column", lambda view, move: move == max(view["legal"])),
    wunderkammer.SPENDTHRIFT: ("pass|bid", lambda _view, move: move != "pass"),
    wunderkammer.MISER: ("pass|bid", lambda view, move: move == "pass" or view["state"].round >= 5),
    wunderkammer.STEADY: (
        "pass|bid",
        lambda view, move: _total(view, view["legal"][1]) > 3 if move == "pass" else _total(view, move) <= 3,
    ),
    wunderkammer.HOTHEAD: ("pass|bid", lambda view, move: move != "pass" or view["last_bidder"] != 0),
    wunderkammer.SPOILER: (
        "pick",
        lambda view, move: (
            view["state"].priority.index(0) < view["state"].priority.index(view["state"].turn)
            or _gain(view, move) == max(_gain(view, other) for other in view["legal"])
        ),
    ),
    wunderkammer.SAILOR: (
        "pick",
        lambda view, move: _is_marine(view, move) or not any(_is_marine(view, m) for m in view["legal"]),
    ),
}


def _choices_of(rival):
    """Yield what a rival faced and chose, at each of its choices in the stored games."""
    for challenge in every():
        match, last_bidder = solution(challenge.name), None
        for before, frame in zip(match.frames, match.frames[1:], strict=False):
            if frame.had_choice and frame.actor > 0 and challenge.rivals[frame.actor - 1] == rival:
                state = before.state
                laid = state.worth(state.laid[frame.actor]) if challenge.game == "wunderkammer" else 0
                legal = [match.game.moves[move] for move in state.legal()]
                view = {"state": state, "legal": legal, "laid": laid, "last_bidder": last_bidder}
                yield view, match.game.moves[frame.step]
            for event in frame.events:
                last_bidder = {"bid": event.seat, "round": None}.get(event.kind, last_bidder)


@pytest.mark.parametrize("rival", STYLES, ids=lambda rival: rival.style)
def test_a_rival_keeps_to_its_style(rival):
    verbs, fits = STYLES[rival]
    choices = [(view, move) for view, move in _choices_of(rival) if re.match(verbs, move)]
    assert choices
    assert [move for view, move in choices if not fits(view, move)] == []


def test_the_spoiler_takes_the_tile_that_would_finish_the_players_row():
    assert {rival for c in every() for rival in c.rivals if rival.style} == {*STYLES, whatnot.SPOILER}
    view = next(v for v, move in _choices_of(whatnot.SPOILER) if move[0] == "t" and not v["state"].hand)
    state, game = view["state"].copy(), find("sticky-fingers").start.game
    leaf, shell, state.wonder, state.cards, state.claims = (
        *map(TILES.index, ("red-leaf", "red-shell")),
        1,
        [],
        [],
    )
    state.cabinets, state.outdoors = [[tile, tile, *[-1] * 10] for tile in (leaf, shell)], [leaf, shell]
    assert game.moves[whatnot.SPOILER.choose(game, state)] == "take red-leaf"


def _recount(text, match):
    """Judge a goal from its English sentence and the final position, with none of its own code."""
    state, (own, *others) = match.state, match.scores()
    n = int(found[0]) if (found := re.search(r"\d+", text)) else 0
    mine = [match.game.moves[frame.step] for frame in match.frames if frame.actor == 0]
    if match.game.name == "wunderkammer":
        items = components(state.box)["items"]
        shelf = [set(items[item - 1]["categories"]) for item in state.cabinets[0]]
        pairs = [len(left & right) for left, right in zip(shelf, shelf[1:], strict=False)]  # noqa: RUF007
        pickers = [frame.actor for frame in match.frames if match.game.steps[frame.step].startswith("pick")]
    parts = {"Curiosity cards": "curiosities", "Lucky dips": "dips", "the landscape": "landscape"}
    match re.sub(r"\d+|“.*”", "N", text).removesuffix(".").split(" from "):
        case ["Win the game"]:
            return state.standing(0) == max(map(state.standing, range(state.players)))
        case ["Win by N or more"]:
            return own >= max(others) + n
        case ["Score N or more"]:
            return own >= n
        case ["Score N or more", part]:
            return state.breakdown()[0][parts.get(part, part)] >= n
        case ["Score in every row and column"]:
            return all(best_token(state.cabinets[0], line) for line in range(7))
        case ["Claim the card N"]:
            claims = (e for frame in match.frames for e in frame.events if (e.kind, e.seat) == ("claimed", 0))
            return any(f"“{state.box.cards[event.piece].name}”" in text for event in claims)
        case ["Never take path N"]:
            return f"column {n}" not in mine
        case ["End with N or more in money"]:
            return state.box.purse.total - state.worth(state.spent[0]) >= n
        case ["Pick first in N or more rounds"]:
            return pickers[:: state.players].count(0) >= n
        case ["Score N with one pair of neighbours"]:
            return n in pairs
        case ["Score N or more with every pair of neighbours"]:
            return min(pairs) >= n
        case ["Line up N Marine items side by side"]:
            return "1" * n in "".join("01"["marine" in item] for item in shelf)
    raise AssertionError(text)


@each
def test_a_goal_is_met_just_when_its_sentence_is_true(challenge):
    careless = challenge.new_match()
    while careless.to_move is not None:
        legal = careless.state.legal()
        careless.push(
            legal[-1] if challenge.game == "whatnot" else legal[careless.to_move % min(len(legal), 2)]
        )
    assert challenge.stars(careless) < 3
    for match in (careless, solution(challenge.name)):
        for goal in challenge.goals:
            assert goal.is_met(match) == _recount(goal.text(), match), goal.text()
            assert goal.progress(match)
            if 0 < goal.measure(match) < goal.target:
                assert re.search(rf"\b{goal.measure(match)} of (the )?{goal.target}\b", goal.progress(match))
            assert goal.progress(challenge.new_match())
