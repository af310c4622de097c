"""The editor for a box of Wunderkammer."""
