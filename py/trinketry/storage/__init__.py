"""All that is kept on a device. `kinds` lists it, and `collection` reads and writes it."""
