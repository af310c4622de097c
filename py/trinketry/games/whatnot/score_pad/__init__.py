"""The score pad, for a game of The Whatnot Cabinet that is played on cardboard."""
