"""The views of a replay and a review."""
