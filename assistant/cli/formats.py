"""A turn as words or as JSON."""

import json
from collections.abc import Mapping

from assistant.cli.lines import Turn


def as_words(turn: Turn) -> str:
    if turn.reply is None:
        return f"Ignored: {turn.heard}"
    return f"Heard: {turn.heard}\n{turn.reply.text}" if turn.spoken else turn.reply.text


def as_json(turn: Turn, state: Mapping[str, object]) -> str:
    """One line of ASCII, which every reader and encoding takes."""
    status, text = (turn.reply.status, turn.reply.text) if turn.reply else ("not_understood", "")
    return json.dumps({"heard": turn.heard, "status": status, "text": text, "state": state})
