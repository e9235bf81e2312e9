"""What was last heard and said, for "repeat", "more" and "what did you hear"."""

from collections.abc import Sequence

from assistant.games.events import Event, event
from assistant.narration.narrator import PAGE_WORDS, paged, tell
from assistant.storage.settings import Settings

KINDS = frozenset({"repeat", "more", "heard"})
# A warning must not wait behind "more". Nor should the moves of a chain in the activity.
_WARNINGS = frozenset(
    (
        "save_failed save_recovered settings_damaged name_sounds_like names_sound_alike "
        "board_is_impossible board_is_unproved id_has_diagonals"
    ).split()
)
# Replies that are not about one team's board, so do not start with its name.
FOR_EVERYONE = frozenset(
    (
        "teams_seated teams_now standings results goodbye goodbye_saved paused help rules "
        "board_exported "
        "host_key reveal_key seat_these saves saved_as exported renamed welcome new_puzzle "
        "hints_on hints_off plan_first_on plan_first_off quiet_on quiet_off saved_always "
        "saved_as_other no_such_save no_saves team_added team_removed name_twice cannot_open"
    ).split()
)
_CHAINS = frozenset({"moved", "went", "plan_disagrees"})
_LONG_PAGE = 120
_LONGEST_ECHO = 200


class Pager:
    def __init__(self) -> None:
        self.heard = ""
        self._pages: list[str] = []
        self._page = 0

    def tell(self, events: Sequence[Event], settings: Settings, *, whole_chains: bool) -> str:
        names = {each.name for each in events}
        is_long = names & _WARNINGS or (whole_chains and names & _CHAINS) or "greeting" in names
        self._pages = paged(_text(events, settings), _LONG_PAGE if is_long else PAGE_WORDS)
        self._page = 0
        return self._pages[0]

    def announce(self, events: Sequence[Event], settings: Settings) -> str:
        """Breaks in without losing the place in a long answer."""
        if self._page + 1 < len(self._pages):
            return _text(events, settings)
        return self.tell(events, settings, whole_chains=False)

    def recall(self, kind: str, settings: Settings) -> str:
        if kind == "heard":
            line = " ".join(self.heard[:_LONGEST_ECHO].replace(".", ",").split()).strip(",")
            line = line.replace("?", ",").replace("!", ",")
            return _text([event("heard", line=line) if line else event("heard_nothing")], settings)
        if kind == "more":
            if self._page + 1 >= len(self._pages):
                return _text([event("no_more")], settings)
            self._page += 1
        return (
            self._pages[self._page]
            if self._pages
            else _text([event("nothing_to_repeat")], settings)
        )


def _text(events: Sequence[Event], settings: Settings) -> str:
    return tell(events, detail=settings.detail, nato=settings.nato)
