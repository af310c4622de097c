"""The tests mirror the source. Those in `browser` use Chromium, and `support` has the shared helpers."""

import pytest

pytest.register_assert_rewrite("tests.support")
