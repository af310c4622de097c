"""The protocol of clubs, which docs/clubs.md describes. It does no I/O."""
