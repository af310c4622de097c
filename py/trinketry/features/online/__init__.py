"""Online tables: the lobby, seats and the relays."""
