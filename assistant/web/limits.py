"""The limits that docs/web.md states, and the two ways in which a sender is slowed."""

LARGEST_MESSAGE = 20_000  # bytes, which hold the host's longest line in any script
LONGEST_GUEST_LINE = 500  # characters
LONGEST_RECORDING = 30  # seconds
LONGEST_UTTERANCE = 600  # bytes of text to be read aloud at once
MOST_DEVICES = 120
MOST_TABS = 6  # of one device; the oldest gives way
MOST_UNSEATED = 60  # connections from one address that hold no seat
MOST_SEARCHES = 8
HELLO_SECONDS = 10
LONGEST_HEAD_START = 10  # seconds by which a bid may have been begun before it arrived

MESSAGE_BURST, MESSAGES_A_SECOND = 40, 10
SUGGESTION_BURST, SUGGESTIONS_A_SECOND = 12, 2
# Pages with no seat are counted by their address, which a whole class may share.
UNSEATED_BURST, UNSEATED_A_SECOND = 400, 30
REQUEST_BURST, REQUESTS_A_SECOND = 3000, 300
REQUESTS_PER_SOCKET = 20
SECONDS_PER_MESSAGE = 0.005  # a line that takes longer counts as several
MOST_REFUSALS = 100  # for flooding, after which the connection is closed

FREE_GUESSES = 5
LONGEST_LOCKOUT = 30  # seconds
_GUESSES_FORGOTTEN = 600  # seconds


class Ration:
    """Allows a burst, and then a steady rate."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._at = burst, 0.0

    def allows(self, now: float, cost: float = 1) -> bool:
        self._left = min(self._left + max(now - self._at, 0) * self._rate, self._burst)
        self._at = now
        if self._left < cost:
            return False
        self._left -= cost
        return True

    def charge(self, cost: float) -> None:
        """For work that took longer than usual. One stall cannot use up more than half a burst."""
        self._left -= min(cost, self._burst / 2)


class Lockout:
    """After a few wrong guesses an address must wait, and twice as long after each one more."""

    def __init__(self) -> None:
        self._wrong: dict[str, tuple[int, float]] = {}  # how many, and when the last was

    def wait_for(self, address: str, now: float) -> float:
        count, at = self._wrong.get(address, (0, now))
        if count < FREE_GUESSES:
            return 0
        return max(at + min(2.0 ** min(count - FREE_GUESSES + 1, 10), LONGEST_LOCKOUT) - now, 0)

    def note_wrong(self, address: str, now: float) -> None:
        fresh = {
            key: each for key, each in self._wrong.items() if now - each[1] < _GUESSES_FORGOTTEN
        }
        self._wrong = fresh | {address: (fresh.get(address, (0, now))[0] + 1, now)}
