"""The rules and components of The Whatnot Cabinet."""
