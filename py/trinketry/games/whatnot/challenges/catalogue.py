"""The challenges, from the easiest. `python -m tools.challenges measure` gives the order."""

from collections.abc import Collection
from functools import partial
from typing import Any

from trinketry.engine.challenges import Challenge, Rival
from trinketry.engine.challenges.goals import Score, Win, WinBy
from trinketry.games.whatnot.challenges import rivals
from trinketry.games.whatnot.challenges.cards import CARDS
from trinketry.games.whatnot.challenges.goals import AvoidPath, ClaimCard, NoBlanks, Part
from trinketry.games.whatnot.rules.box_format import FORMAT
from trinketry.games.whatnot.rules.components import COLOURS, TYPES
from trinketry.i18n import N_

_USUAL = FORMAT.built_in()
_USUAL_BAG = _USUAL["tiles"]["1-2"]
_challenge = partial(
    Challenge,
    game="whatnot",
    solo_note=N_(
        "The Rival scores nothing, but it blocks paths, clears tiles and can take a card that you need."
    ),
)


def _bag(tiles: dict[str, int]) -> dict[str, Any]:
    """Return the part of a box that holds the tiles for one or two players."""
    return {"tiles": {"1-2": tiles}}


def _curios(
    plain: int, crowned: int = 0, colours: Collection[str] = COLOURS, types: Collection[str] = TYPES
) -> dict[str, int]:
    """Return so many plain and crowned copies of each curio with these colours and types."""
    copies = {"": plain, "-crown": crowned}
    return {f"{c}-{t}{crown}": n for c in colours for t in types for crown, n in copies.items() if n}


def _cards(*ids: str) -> dict[str, Any]:
    """Return the part of a box that holds its cards. With just five, all are dealt."""
    known = {card["id"]: card for card in _USUAL["curiosities"]} | CARDS
    return {"curiosities": [known[card] for card in ids]}


CHALLENGES = (
    _challenge(
        name="low-tide",
        title=N_("Low tide"),
        twist=N_("The bag holds only crystals, shells and animals."),
        idea=N_(
            "A row of one type scores 3, and a row of three types only 1. Start rows that you can match."
        ),
        box=_bag(_curios(2, 1, types=("crystal", "shell", "animal")))
        | _cards("four-corners", "rainbow", "twins", "two-sets", "specialist"),
        seed=16,
        goals=(Part("rows", 9), Part("rows", 12), Score(30)),
    ),
    _challenge(
        name="lucky-streak",
        title=N_("Lucky streak"),
        twist=N_("The bag has ten Lucky dips instead of three."),
        idea=N_(
            "A Lucky dip is a point and a tile that you cannot choose. Take it while many cells are free."
        ),
        box=_bag(_USUAL_BAG | {"dip": 10}),
        seed=1,
        goals=(Part("dips", 3), Part("dips", 5), Score(30)),
    ),
    _challenge(
        name="spring-cleaning",
        title=N_("Spring cleaning"),
        twist=N_("The bag has ten Sweeps instead of three, and your rival likes to clear the outdoors."),
        idea=N_("Take what you need before a Sweep, because it replaces every tile outdoors."),
        box=_bag(_USUAL_BAG | {"sweep": 10}),
        rivals=(rivals.STRAGGLER,),
        seed=503,
        goals=(Win(), Part("rows", 8), Score(36)),
    ),
    _challenge(
        name="red-and-blue",
        title=N_("Red and blue"),
        twist=N_("Every curio in the bag is red or blue."),
        idea=N_("A column of one colour scores 4. Give each column its colour early, and keep to it."),
        box=_bag(_curios(3, 1, ("red", "blue")))
        | _cards("four-corners", "naturalist", "twins", "two-sets", "colour-block"),
        seed=1,
        goals=(Part("columns", 8), Part("columns", 12), Score(35)),
    ),
    _challenge(
        name="high-ground",
        title=N_("High ground"),
        twist=N_("The first three landscape spaces score 9, 5 and 2."),
        idea=N_(
            "Your paths in the last round are your landscape spaces. A low path in the round before lets you "
            "choose sooner."
        ),
        box={"landscape": [9, 5, 2]},
        rivals=(Rival(),),
        seed=1,
        goals=(Win(), Part("landscape", 11), WinBy(8)),
    ),
    _challenge(
        name="the-cross",
        title=N_("The cross"),
        twist=N_("A card worth 9 wants five curios of one type, in an X across the top three rows."),
        idea=N_(
            "Choose the type early and keep its five cells free. Other curios can go in the other seven."
        ),
        box=_cards("the-cross", "specialist", "staircase", "four-corners", "rainbow"),
        seed=702,
        goals=(Score(30), ClaimCard("the-cross"), Score(42)),
    ),
    _challenge(
        name="crown-jewels",
        title=N_("Crown jewels"),
        twist=N_("Half of the curios wear a crown, and your rival loves them."),
        idea=N_("A crown is 1 point, and a spoilt line can cost 4. Take the crowns that also fit."),
        box=_bag(_curios(1, 1)),
        rivals=(rivals.CROWN_LOVER,),
        seed=1,
        goals=(Win(), Part("crowns", 7), NoBlanks()),
    ),
    _challenge(
        name="bad-start",
        title=N_("A bad start"),
        twist=N_("Someone has played your first round carelessly, and you are behind."),
        idea=N_(
            "A spoilt line cannot lose any more. Use its cells for the curios that your other lines need."
        ),
        rivals=(Rival(),),
        seed=10,
        opening=(
            "column 2, take red-crystal-crown, place a1, take blue-shell-crown, place b2, column 1, "
            "discard yellow-leaf, take yellow-leaf, place a1, take yellow-animal, place b1, column 3, "
            "take green-leaf, place c1, take green-crystal, place a2, column 4, take yellow-bottle-crown, "
            "place c3, take purple-animal-crown, place a4"
        ),
        goals=(Score(25), Win(), WinBy(5)),
    ),
    _challenge(
        name="sticky-fingers",
        title=N_("Sticky fingers"),
        twist=N_("Your rival cares more for your cabinet than for its own."),
        idea=N_("Do not count on a tile that you leave outdoors. Nobody can take what you draw on path 1."),
        rivals=(rivals.SPOILER,),
        seed=1203,
        goals=(Win(), NoBlanks(), WinBy(12)),
    ),
    _challenge(
        name="blue-moon",
        title=N_("Once in a blue moon"),
        twist=N_(
            "Only five curios are blue, and only they wear crowns. A card worth 9 wants a column of them."
        ),
        idea=N_("When a tile is rare, see as many as you can, and never leave one behind."),
        box=_bag(_curios(2, colours=("red", "yellow", "green", "purple")) | _curios(0, 1, ("blue",)))
        | _cards("blue-moon", "four-corners", "rainbow", "twins", "two-sets"),
        rivals=(rivals.BLUE_LOVER,),
        seed=1,
        goals=(Win(), Part("crowns", 3), ClaimCard("blue-moon")),
    ),
    _challenge(
        name="head-start",
        title=N_("A head start"),
        twist=N_("You move first, and both rivals always hurry for the lowest path."),
        idea=N_(
            "Your path is your place in the next round. Let these two ahead, and you never pass them again."
        ),
        rivals=(rivals.FRONT_RUNNER, rivals.FRONT_RUNNER),
        seed=1005,
        goals=(Win(), AvoidPath(5), WinBy(8)),
    ),
    _challenge(
        name="tricolour",
        title=N_("Tricolour"),
        twist=N_(
            "The bag has three colours. "
            "A card worth 9 wants a blue, a yellow and a red column, in that order."
        ),
        idea=N_("Fill the three columns evenly, so that any colour you draw still has a place."),
        box=_bag(_curios(2, 1, ("blue", "yellow", "red")))
        | _cards("tricolour", "four-corners", "naturalist", "twins", "two-sets"),
        seed=1,
        goals=(Part("columns", 8), ClaimCard("tricolour"), Score(45)),
    ),
    _challenge(
        name="plain-and-simple",
        title=N_("Plain and simple"),
        twist=N_("There are no crowns, Sweeps or Lucky dips, and the landscape scores nothing."),
        idea=N_("With so few other points, look for curios that serve a row and a column at once."),
        box=_bag(_curios(2)) | {"landscape": [0, 0, 0]},
        rivals=(Rival("hard"),),
        seed=1401,
        goals=(Win(), Score(28), WinBy(6)),
    ),
    _challenge(
        name="pairs-race",
        title=N_("The race for pairs"),
        twist=N_("Each of the five cards is worth 4, and wants just two neighbours of one type."),
        idea=N_("Only the first to meet a card gets it. See what your rivals have begun before you choose."),
        box=_cards("two-leaves", "two-crystals", "two-bottles", "two-shells", "two-animals"),
        rivals=(Rival(), Rival()),
        seed=902,
        goals=(Win(), Part("curiosities", 8), Part("curiosities", 12)),
    ),
    _challenge(
        name="patchwork",
        title=N_("Patchwork"),
        twist=N_(
            "One card worth 9 wants three types in every row. Another wants four colours in every column."
        ),
        idea=N_(
            "A mixed line is easy to start and harder to end. Leave last cells that many curios would fit."
        ),
        box=_cards("mixed-rows", "mixed-columns", "rainbow", "naturalist", "tall-story"),
        seed=800,
        goals=(ClaimCard("mixed-rows"), ClaimCard("mixed-columns"), Score(40)),
    ),
)
