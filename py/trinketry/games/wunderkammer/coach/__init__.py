"""Teaching Wunderkammer: its lesson, tips, reasons and puzzles."""
