"""All that is kept on a device. `registry` lists the kinds, and `collection` reads and writes them."""
