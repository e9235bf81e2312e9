"""Replies that are made of other replies, or of a fault."""

import logging
from dataclasses import replace

from assistant.events.talk import WentWrong
from assistant.narration.talk import went_wrong
from assistant.reply import Reply
from assistant.session.event_json import as_json


def joined(overdue: list[Reply], reply: Reply) -> Reply:
    if not overdue:
        return reply
    replies = [*overdue, reply]
    events = [event for each in replies for event in each.events]
    return replace(reply, text=" ".join(each.text for each in replies), events=events)


def fault_reply(error: Exception, *, changed: bool) -> Reply:
    logging.getLogger("assistant").exception("A line could not be answered.")
    news = WentWrong(type(error).__name__, changed=changed)
    # Not through the narrator, which may be the very thing that failed.
    return Reply("done" if changed else "refused", went_wrong(news), "refused", as_json([news]))
