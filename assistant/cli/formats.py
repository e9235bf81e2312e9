"""A turn as words or as JSON."""

import json
from collections.abc import Mapping

from assistant.cli.lines import Turn
from assistant.reply import Reply


def as_words(turn: Turn) -> str:
    if turn.reply is None:
        return f"Ignored: {turn.heard}"
    return f"Heard: {turn.heard}\n{turn.reply.text}" if turn.spoken else turn.reply.text


def as_object(turn: Turn, state: Mapping[str, object]) -> str:
    """One line of ASCII, which every reader and encoding takes."""
    reply = turn.reply or Reply("not_understood", "")
    told = {"status": reply.status, "text": reply.text, "events": reply.events}
    return json.dumps({"heard": turn.heard, **told, "state": state})
