"""Settings: language, theme, pace and sound."""
