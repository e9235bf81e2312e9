"""The sentences that are proposed for a transcript that is nearly one."""

import pytest

from assistant.voice.listening.drafts import SOMEONE, Guide
from assistant.voice.listening.neighbours import neighbours


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("lead the bird", "read the board"),
        ("there is the target", "where is the target"),
        ("sons off", "sounds off"),
        ("how many chupes are left", "how many chips are left"),
        ("and some bits seven", f"{SOMEONE} bids seven"),
    ],
)
def test_a_near_miss_is_proposed(heard, meant):
    assert tuple(meant.split()) in neighbours(heard.split(), Guide().usual_start())


def test_other_talk_has_no_neighbour():
    assert neighbours("would anybody like a biscuit".split(), Guide().usual_start()) == []
