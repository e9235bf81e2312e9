"""What one page has yet to be sent. However far it has fallen behind, it is owed one update."""

from assistant.web.chat_log import ChatLog
from assistant.web.views.encoding import Parts, as_text


class Updates:
    def __init__(self, seen: int) -> None:
        """`seen` is the last entry of the log that the page has."""
        self._seen = seen
        self._sent: Parts | None = None

    def take(self, parts: Parts, log: ChatLog | None, done: list[str], now: float) -> str | None:
        """The parts that changed, the new entries and the ids that are `done`, if there are any."""
        is_whole, sent = self._sent is None, self._sent or {}
        changes = sorted(parts.items() - sent.items())
        changes += [(key, "null") for key in sorted(sent.keys() - parts.keys())]
        entries = log.after(self._seen) if log else []
        if not (changes or entries or done):
            return None
        self._sent = parts
        if entries:
            self._seen = entries[-1][0]
        # Joined by hand, since the parts and the entries are JSON already.
        parts_text = ",".join(f"{as_text(key)}:{text}" for key, text in changes)
        entries_text = ",".join(text for _, text in entries)
        return (
            f'{{"type":"update","whole":{as_text(is_whole)},"now":{now:.2f},'
            f'"parts":{{{parts_text}}},"entries":[{entries_text}],"done":{as_text(done)}}}'
        )
