"""How a recogniser fares in an exam, from the sound to the state of the game."""

from collections import Counter

from assistant.conversation import Conversation, session_of
from assistant.voice.listening.confidence import Weights
from assistant.voice.listening.ear import Ear
from assistant.voice.listening.recogniser import Recogniser
from assistant.voice.training.exams import Exam


def report(exam: Exam, recogniser: Recogniser, weights: Weights) -> str:
    """Rates count the trials that ask for a move or a bid. Any trial can be wrong."""
    counts: Counter[str] = Counter()
    for trial, sound in exam:
        talk, typed = trial.conversation(), trial.conversation()
        before = _play(talk)
        if not trial.is_talk:
            typed.say(trial.text)
        replies = Ear(recogniser, session_of(talk), weights).replies_to(sound)
        counts["wrong"] += _play(talk) not in (before, _play(typed))
        counts["talk"] += trial.is_talk
        counts["answered talk"] += trial.is_talk and bool(replies)
        if _play(typed) != before:
            counts["requests"] += 1
            counts["at once"] += _play(talk) == _play(typed)
            if _play(talk) == before and replies and replies[-1].status == "question":
                talk.say("yes")
            counts["after a yes"] += _play(talk) == _play(typed)
    requests = counts["requests"] or 1
    return (
        f"{counts['requests']} requests, {counts['at once'] / requests:.1%} right at once, "
        f"{counts['after a yes'] / requests:.1%} after one yes; {counts['wrong']} wrong in "
        f"{len(exam)} trials; {counts['answered talk']} of {counts['talk']} remarks answered."
    )


def _play(talk: Conversation) -> object:
    state = talk.state()
    return state["moves"], state.get("bids")
