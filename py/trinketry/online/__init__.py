"""Online tables: what devices tell each other, and how it crosses relays. docs/online.md has the protocol."""
