"""The screens and dialogs of clubs, and what they add to Home and to a score sheet."""
