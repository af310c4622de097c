"""The features' tests ask for many hints and reviews of the same few games."""

import pytest


@pytest.fixture(autouse=True)
def _expert_remembers(remembering_expert):
    """Use it in every test of a feature."""
