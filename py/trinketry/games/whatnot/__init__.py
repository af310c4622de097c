"""The Whatnot Cabinet, by Steve Finn and Eduardo Baraf, with a solo game by Keith Matejka."""
