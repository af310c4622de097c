"""The challenges of The Whatnot Cabinet, with their cards, goals and rivals."""
