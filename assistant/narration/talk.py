"""The sentences for `events.talk`."""

from collections.abc import Sequence
from typing import assert_never

from assistant.events.talk import (
    ForName,
    HelpIs,
    LastHeard,
    LeftOut,
    ModelLacking,
    NotUnderstood,
    TakenAs,
    TalkEvent,
    TalkNews,
    TalkNote,
    WentWrong,
)
from assistant.games.activity.game import Activity
from assistant.narration.guidance import help_phrases, help_text
from assistant.narration.wording import listed, plural


def sentence(e: TalkEvent) -> str:
    match e:
        case ForName():
            return f"{e.name}:"
        case TalkNews.PAUSED:
            return "I am paused until you say resume game."
        case TalkNews.LISTENING_AGAIN:
            return "I am listening again."
        case TalkNews.GOODBYE:
            return "Thanks for playing."
        case TalkNews.GOODBYE_SAVED:
            return "Your game is saved. Thanks for playing."
        case NotUnderstood():
            return not_understood(e)
        case TakenAs():
            return f"I took that as {e.phrase}."
        case ModelLacking():
            return model_lacking(e)
        case LeftOut():
            return f"I left out {_these(e.words)}."
        case HelpIs():
            return help_text(e.topic, e.game, planning=e.planning)
        case LastHeard():
            return f"The last thing that I heard was {e.line}."
        case WentWrong():
            return went_wrong(e)
        case TalkNote.GREETING:
            return "You can say help at any time."
        case TalkNote.TAKEN_AS_REMARK:
            return "Nothing moved."
        case TalkNote.NOTHING_SAID:
            return "I am listening."
        case TalkNote.NOTHING_ASKED:
            return "I had no question open, so nothing has changed."
        case TalkNote.DROPPED:
            return "I have dropped that, and nothing has changed."
        case TalkNote.NOTHING_TO_REPEAT:
            return "I have said nothing yet."
        case TalkNote.HEARD_NOTHING:
            return "I have heard nothing yet."
        case TalkNote.NO_MORE:
            return "That was all."
        case TalkNote.STOPPED:
            return "I have stopped."
        case TalkNote.NOT_PAUSED:
            return "I was not paused."
        case TalkNote.OFFER_PLAIN:
            return "For no picture, say words only."
    assert_never(e)


def _these(words: Sequence[str]) -> str:
    return f"the {plural(words, 'word')} {listed(word[:20] for word in words)}"


def not_understood(e: NotUnderstood) -> str:
    if e.is_talk:
        opening = "I took that as table talk, so nothing moved."
    else:
        opening = (
            f"I did not understand {_these(e.words) if e.words else 'that'}, so nothing moved."
        )
    if e.nearest:
        return f"{opening} The nearest phrase that works here is {e.nearest}."
    phrase = help_phrases(e.game, planning=e.planning)[0]
    is_coached = isinstance(e.game, Activity) and e.game.card.origin == "tutorial"
    return opening if e.is_talk or is_coached else f"{opening} One phrase that works is {phrase}."


def model_lacking(e: ModelLacking) -> str:
    cost = "so I will catch fewer loose phrases"
    if e.cause == "coming":
        return "To follow loose phrases, I am fetching a 23 MB language model from Hugging Face."
    if e.cause == "unsupported":
        return f"The language model cannot run on this computer, {cost}."
    return f"The language model is {e.cause}, {cost} until you run ricochet fetch."


def went_wrong(e: WentWrong) -> str:
    outcome = "after carrying it out" if e.changed else "and nothing has changed"
    return f"I went wrong on that line, {outcome}. The fault was {e.cause}."
