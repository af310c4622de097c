"""The rules and components of Wunderkammer."""
