"""Helpers that the tests share. `driver.Tab` is the page without a browser."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
