"""The views of the table and the score sheet."""
