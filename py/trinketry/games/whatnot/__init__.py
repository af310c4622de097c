"""The Whatnot Cabinet, by Steve Finn and Eduardo Baraf. The solo Rival is our own."""
