"""Searches the last round to the final scores, by the rules and not by the network's forecast."""
