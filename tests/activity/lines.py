"""Hypothesis strategies for what one team might say."""

from hypothesis import strategies as st

from tests.activity.classroom import WINNING

DIRECTIONS = st.sampled_from(["up", "down", "left", "right"])
MOVES = st.builds("{} {}".format, st.sampled_from(["runner", "blocker"]), DIRECTIONS)
_CHAINS = st.lists(MOVES, min_size=1, max_size=3).map(", ".join)
_STEPS = st.integers(1, 3)

TEAM_LINES = st.one_of(
    _CHAINS,
    DIRECTIONS,
    st.builds("plan {}".format, _CHAINS),
    st.builds("step {} should be {}".format, _STEPS, MOVES),
    st.sampled_from(["check the plan", "start over", "take back"]),
    st.sampled_from(
        [
            *(WINNING, "move the blocker", "no, I meant right", "maybe runner down", "yes", "no"),
            *("scratch that", "redo", "give up", "hint", "grant another attempt", "runner to A3"),
            *("add runner to A0", "add C3 to C1", "add blocker up two cells", "delete step 1"),
            *("add runner to the corner", "add runner to column E", "add blocker to the top edge"),
            *("clear the plan", "where is the runner", "read the record"),
        ]
    ),
)
