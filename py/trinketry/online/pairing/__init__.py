"""The protocol of pairing, which docs/online.md describes. It does no I/O."""
