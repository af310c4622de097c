"""The names, pictures and flavour of the items and their categories. Icons are from game-icons.net."""

from typing import NamedTuple

from trinketry.games.wunderkammer.rules.names import ITEM_NAMES
from trinketry.i18n import N_


class Face(NamedTuple):
    name: str
    icon: str
    flavour: str = ""


# In the order of CATEGORIES. These are drawn as small as 14 px, so each has an outline of its own.
CATEGORY_FACES: tuple[Face, ...] = (
    Face(N_("Mechanism"), "cog"),
    Face(N_("Artifact"), "painted-pottery"),
    Face(N_("Medical"), "health-normal"),
    Face(N_("Fauna"), "flat-paw-print"),
    Face(N_("Flora"), "solid-leaf"),
    Face(N_("Mineral"), "cut-diamond"),
    Face(N_("Marine"), "anchor"),
    Face(N_("Occult"), "pointy-hat"),
)

# A flavour line accounts for every one of its item's categories.
_LOOKS = {
    1: ("sunflower", N_("Three turns of the key and it follows the sun, or any bright idea.")),
    2: ("orrery", N_("Turn the crank and the agate planets go round. Saturn squeaks.")),
    3: ("mini-submarine", N_("Pedals to the sea bed in a minute. Coming up is still being worked on.")),
    4: ("plague-doctor-profile", N_("Three centuries old. Patients got well just to make him leave.")),
    5: ("philosopher-bust", N_("The most famous man in ancient Rome, until his label fell off.")),
    6: ("magic-lamp", N_("From a sultan's tomb. One careful genie, half a wish left.")),
    7: ("snake-jar", N_("Take one spoonful after meals. Do not wake the viper.")),
    8: ("herbs-bundle", N_("A herbal cure for the common cold. Also the cause.")),
    9: ("sheep", N_("Grows on a stalk and bleats when it wants watering.")),
    10: ("porcupinefish", N_("Took a deep breath off Zanzibar and has yet to accept an apology.")),
    11: ("crystal-ball", N_("Flawless quartz. Foretells the future, about ten minutes late.")),
    12: ("galleon", N_("Haunts the seven seas, and on Sundays the bath.")),
    13: ("gauntlet", N_("Fitted by a surgeon in 1504. Its springs still drum their fingers.")),
    14: ("cuckoo-clock", N_("A palace heirloom with a real cuckoo, who keeps her own hours.")),
    15: ("dandelion-flower", N_("A Tudor queen's timepiece. The cogs are perfect, but nobody may sneeze.")),
    16: ("scarab-beetle", N_("A jade beetle on ruby bearings. Always found on a different shelf.")),
    17: ("sad-crab", N_("Wind it up and it makes for the sea, sideways.")),
    18: ("owl", N_("Put a penny in the slot and it foretells who. Never what or when.")),
    19: ("paddle-steamer", N_("Its engine burns kelp. You can smell it coming across an ocean.")),
    20: ("spinning-wheel", N_("Treadles itself at midnight, spinning nettles into curses.")),
    21: ("compass", N_("Gears and a magnetic rock steer your ship to the nearest anchor.")),
    22: ("pestle-mortar", N_("Solid granite. Ground the royal headache pills, very loudly.")),
    23: ("jeweled-chalice", N_("A king's cure for poison, fished from icy seas. No help with sprouts.")),
    24: ("bastet", N_("Carved from basalt, she has ignored people for three thousand years.")),
    25: ("sickle", N_("Dug from a barrow. Enchanted mistletoe still sprouts from the handle.")),
    26: ("amphora", N_("An alabaster urn from a sunken galley. Still slightly damp.")),
    27: ("trident", N_("A relic of Atlantis. Summons storms, and does three crumpets at once.")),
    28: ("honey-jar", N_("Wild thyme for the throat. The bees are still inside, supervising.")),
    29: ("eel", N_("Fresh from the sea. Patients who could not walk have been seen to run.")),
    30: ("tooth", N_("Pulled by a very brave dentist. Grows fur at the full moon.")),
    31: ("perfume-bottle", N_("Rock salt and lavender. Revives fainting aunts at forty paces.")),
    32: ("plant-roots", N_("A wizard's root for sleeplessness. Screams all night.")),
    33: ("skull-in-jar", N_("A surgeon's specimen, turned to chalk. Its ghost gives second opinions.")),
    34: ("frog-prince", N_("Under a spell, but fond of his lily pad. No kisses, thank you.")),
    35: ("algae", N_("Turned to flint an age ago, yet it still sways at high tide.")),
    36: ("oyster-pearl", N_("A cursed gem of the deep. Wherever it is worn, it drizzles.")),
    37: ("finch", N_("An ancient clockwork finch on a cherry bough. Knows one song.")),
    38: ("sextant", N_("A ghost captain's antique. Its dials find islands that are not there.")),
    39: ("teapot-leaves", N_("Pumps camomile through hot pebbles. Cures everything but the taste.")),
    40: ("heart-organ", N_("A spare, with garnet valves and a mainspring. Beats by sorcery.")),
    41: ("diving-helmet", N_("The pump cures seasickness. The ghost inside asks you to budge up.")),
    42: ("gargoyle", N_("A granite beast on springs. Scares off evil spirits and the postman.")),
    43: ("spiral-shell", N_("Prescribed in 1790. All he heard was the sea, and the whelk inside.")),
    44: ("wooden-pegleg", N_("A ship's surgeon's antique handiwork. Comes into leaf every spring.")),
    45: ("amber-mosquito", N_("A Viking's gem of pine resin, with a gnat who only stopped for a rest.")),
    46: ("ammonite-fossil", N_("A sea creature turned to stone. It came, it sank, it fossilised.")),
    47: ("cauldron", N_("Newt, nettles and a short spell. Removes warts, or moves them.")),
    48: ("rose", N_("Grown from sea salt and opals. Sings sailors off course.")),
    49: ("clockwork", N_("Ninety cogs, all turning nicely. Nobody has found out what for.")),
    50: ("key", N_("Opens the great gates of the ancient city, if you can find them.")),
    51: ("stethoscope", N_("Kept on ice between patients. Everybody takes a deep breath.")),
    52: ("dodo", N_("In the best of health and spirits. Please do not tell her the news.")),
    53: ("cactus-pot", N_("Flowers once in a hundred years, while you are out of the room.")),
    54: ("rock", N_("Experts agree that no other rock is quite so ordinary.")),
    55: ("big-wave", N_("Crossed the whole Pacific, and is still looking for the right beach.")),
    56: ("fairy-wand", N_("Casts every spell backwards. Has pulled several hats out of rabbits.")),
    57: ("bathtub", N_("Ancient pumps churn sea water and lotus petals. Good for a bad back.")),
    58: ("lighthouse", N_("Old Greek marble. Its clockwork beam cures passing sailors' colds.")),
    59: ("rock-golem", N_("Ancient granite, run by cogs and a spell. Very firm about bed rest.")),
    60: ("seahorse", N_("The ancients' first try: a pinewood beast with pedals. It took a reef.")),
    61: ("carnivorous-plant", N_("A bewitched plant with spring jaws. Pulls teeth, and is paid in flies.")),
    62: ("water-fountain", N_("Pumps enchanted rosewater over marble. Cures old age until teatime.")),
    63: ("butterfly-flower", N_("Opal wings, a tiny spring and a spell. It will only get up for jasmine.")),
    64: ("kraken-tentacle", N_("A winch and a curse raise the beast from the deep. It only wants kelp.")),
    65: ("parrot-head", N_("Magellan's parrot, on his antique perch. Prescribes limes for seasickness.")),
    66: ("sea-turtle", N_("An emperor's sea turtle, in a jade shell. Cures hiccups, very slowly.")),
    67: ("unicorn", N_("A magic beast from a Roman villa. Its horn heals whoever bumps into it.")),
    68: ("sea-dragon", N_("An enchanted beast with crystal scales. Grows a fine beard of seaweed.")),
}
ITEM_FACES = {item: Face(ITEM_NAMES[item], *looks) for item, looks in _LOOKS.items()}
