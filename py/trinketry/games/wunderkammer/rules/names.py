"""The English names of the built-in items, and the comparison of category names."""

from unicodedata import normalize

from trinketry.i18n import N_

ITEM_NAMES = {
    1: N_("Wind-up Sunflower"),
    2: N_("Pocket Orrery"),
    3: N_("Submarine for One"),
    4: N_("Plague Doctor's Mask"),
    5: N_("Marble Nobody"),
    6: N_("Second-hand Lamp"),
    7: N_("Pickled Viper"),
    8: N_("Sneezewort Posy"),
    9: N_("Vegetable Lamb"),
    10: N_("Offended Pufferfish"),
    11: N_("Cloudy Crystal Ball"),
    12: N_("Very Small Ghost Ship"),
    13: N_("Knight's Spare Hand"),
    14: N_("Tsar's Cuckoo Clock"),
    15: N_("Dandelion Clock"),
    16: N_("Ticking Scarab"),
    17: N_("Clockwork Crab"),
    18: N_("Oracle Owl"),
    19: N_("Seaweed Steamer"),
    20: N_("Witch's Spinning Wheel"),
    21: N_("Lodestone Compass"),
    22: N_("Pharaoh's Mortar"),
    23: N_("Narwhal Cup"),
    24: N_("Temple Cat"),
    25: N_("Druid's Sickle"),
    26: N_("Shipwreck Jar"),
    27: N_("Neptune's Toast Fork"),
    28: N_("Cough Honey"),
    29: N_("Doctor's Electric Eel"),
    30: N_("Werewolf's Milk Tooth"),
    31: N_("Smelling Salts"),
    32: N_("Bawling Mandrake"),
    33: N_("Chatty Skull"),
    34: N_("Frog Prince"),
    35: N_("Stone Seaweed"),
    36: N_("Sulking Pearl"),
    37: N_("Emperor's Songbird"),
    38: N_("Phantom's Sextant"),
    39: N_("Patent Tonic Teapot"),
    40: N_("Alchemist's Heart"),
    41: N_("Haunted Diving Helmet"),
    42: N_("Wind-up Gargoyle"),
    43: N_("Admiral's Ear Trumpet"),
    44: N_("Pirate's Peg Leg"),
    45: N_("Amber Amulet"),
    46: N_("Caesar's Paperweight"),
    47: N_("Granny's Cauldron"),
    48: N_("Mermaid's Rose"),
}


def category_key(name: str) -> str:
    """Normalise a category's name, ignoring case, outer spaces and Unicode form."""
    return normalize("NFKC", normalize("NFKC", name).casefold()).strip()
