"""The editor for a box of The Whatnot Cabinet."""
