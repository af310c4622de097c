"""Help for players: hints, review, puzzles, ratings, lessons, tips and the daily deal."""
