"""Help for players: hints, review, lessons and the daily deal."""
