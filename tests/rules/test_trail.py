from functools import reduce

import pytest

from assistant.rules.trail import Trail


def trail_of(items):
    return reduce(Trail.push, items, Trail())


def test_it_runs_from_oldest_to_newest():
    trail = trail_of("abc")
    assert (list(trail), list(reversed(trail))) == (["a", "b", "c"], ["c", "b", "a"])
    assert (len(trail), trail.last) == (3, "c")


def test_pushing_shares_the_past_and_leaves_it_alone():
    past = trail_of("ab")
    earlier, item = past.push("c").pop()
    assert earlier is past
    assert (item, list(past)) == ("c", ["a", "b"])


def test_an_empty_trail():
    assert not Trail()
    assert Trail().last is None
    with pytest.raises(IndexError):
        Trail().pop()


def test_trails_are_equal_by_their_items():
    assert {trail_of("abc")} == {trail_of("abc")}
    assert trail_of("abc") not in (trail_of("xbc"), trail_of("bc"), ["a", "b", "c"])


@pytest.mark.slow
def test_a_long_trail_needs_no_recursion():
    assert trail_of(range(50_000)) == trail_of(range(50_000))
    assert sum(1 for _ in trail_of(range(50_000))) == 50_000
