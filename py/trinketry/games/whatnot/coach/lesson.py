"""The guided first deal of The Whatnot Cabinet."""

from trinketry.engine.coach.lessons import Lesson, Step, unguided
from trinketry.i18n import N_

_STEPS = (
    Step(
        "column 4",
        N_("You are filling a cabinet with curios. Each turn, a path finds you two. Choose path 4."),
    ),
    Step(
        "take green-shell-crown",
        N_("Two more tiles came outdoors. Take the green shell: its crown is a point."),
    ),
    Step("place a1", N_("A curio stays where you put it. Place this one at the top left.")),
    Step("take yellow-shell", N_("Rows care about type: three of a kind score 3. Take the yellow shell.")),
    Step("place b1", N_("Place it beside the green shell, to keep the top row all shells.")),
    *unguided("column 5, take red-crystal, place a1, take purple-shell, place c4"),
    *unguided("column 2, take green-animal, place b4, take purple-leaf-crown, place a4"),
    Step(
        "column 1",
        N_("With two players, each has two pawns. Low paths go first next round, so choose path 1."),
    ),
    Step(
        "discard red-bottle",
        N_("Path 1 draws three tiles, and you discard one. Tap the red bottle, which fits worst."),
    ),
    Step("take red-shell", N_("You keep the other two. Start with the red shell.")),
    Step(
        "place c1",
        N_("Finish the top row: the cell shows its 3 points. Three different types would score 1."),
    ),
    Step("take green-animal"),
    Step("place a2", N_("Columns care about colour: four alike score 4. Place this under the green shell.")),
    Step(
        "column 3",
        N_("A new round, and path 1 has put you first. There is a green tile outdoors: choose path 3."),
    ),
    Step("take green-bottle-crown", N_("Take the green bottle for your green column.")),
    Step("place a3", N_("Place it under the green animal. A green column needs just one more after this.")),
    Step(
        "take dip",
        N_("No green is left, but a Lucky dip is: it scores 1 and draws you another tile. Take it."),
    ),
    Step(
        "place a4",
        N_("What luck! This fills the column, and two green bottles claim the Twins card. Place it."),
    ),
)

LESSON = Lesson(
    "whatnot",
    players=2,
    seed=3249,
    steps=_STEPS,
    farewell=N_(
        "A row, a column and a card: enough to start. Play until the cabinets fill. Tips add the rest."
    ),
)
