"""A module for each kind of stored entry. `storage.registry` lists them."""
