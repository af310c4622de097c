"""Sending and opening links."""
