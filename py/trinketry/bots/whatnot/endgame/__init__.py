"""The last round, reckoned to the final standings by the rules, with no forecast from the network."""
