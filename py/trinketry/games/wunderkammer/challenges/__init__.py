"""The challenges of Wunderkammer, with their goals and rivals."""
