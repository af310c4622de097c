"""A `Value` acts like the frozen dataclass that mypy takes it for."""

import pytest

from trinketry.app.value import Value


class Point(Value):
    x: int
    y: int = 0


class Spot(Point):
    pass


def test_it_compares_hashes_prints_and_matches_by_class_and_fields():
    assert Point(1) == Point(y=0, x=1) != Point(1, 2)
    assert len({Point(1), Point(1, 0), Spot(1)}) == 2
    assert repr(Spot(y=2, x=1)) == "Spot(x=1, y=2)"
    assert Spot.__match_args__ == ("x", "y")
    with pytest.raises(AttributeError):
        Point(1).x = 2


@pytest.mark.parametrize(("values", "named"), [((), {}), ((1, 2, 3), {}), ((1,), {"x": 1}), ((1,), {"z": 1})])
def test_wrong_fields_are_refused(values, named):
    with pytest.raises(TypeError):
        Point(*values, **named)
