"""All that is kept on a device: the library of games, daily results, lessons and settings."""
