"""Teaching The Whatnot Cabinet: its lesson, tips, reasons and puzzles."""
