"""The sentences for `events.hints`."""

from collections.abc import Sequence
from typing import assert_never

from assistant.events.hints import (
    HintEvent,
    HintLength,
    HintMove,
    HintNote,
    HintPieces,
    KeyIs,
    SearchGaveUp,
    SearchProgress,
    ShortestIs,
    SolutionIs,
)
from assistant.games.actions import move_of
from assistant.narration.pages import PAGE_BREAK
from assistant.narration.slides import slides_told
from assistant.narration.wording import counted, listed, the
from assistant.rules.slide import Slide
from assistant.solver.host_key import HostKey


def sentence(e: HintEvent) -> str:
    match e:
        case HintLength():
            return hint_length(e.moves, e.begun)
        case HintPieces():
            return (
                f"A shortest way needs {listed(map(the, e.pieces))} to move. Another hint gives "
                "the next move."
            )
        case HintMove():
            return f"A shortest way would send {the(e.piece)} {e.direction} next."
        case SolutionIs():
            return solution(e.slides, e.begun, e.hide_stops)
        case ShortestIs():
            return shortest_is(e)
        case KeyIs():
            return host_key(e.key)
        case SearchGaveUp():
            return search_gave_up(e)
        case SearchProgress():
            return f"I am still searching. It takes at least {counted(e.at_least, 'move')}."
        case HintNote.SOLVABLE:
            return "It can still be solved from here."
        case HintNote.IMPOSSIBLE:
            return "This puzzle cannot be solved: no route exists."
        case HintNote.DEAD_END:
            return "It cannot be solved from here. Taking back or starting over may help."
        case HintNote.WALLED_OFF:
            return "It cannot be solved: the target is walled off."
        case HintNote.ABOUT_LAST_CHIP:
            return "That is for the last chip."
        case HintNote.SEARCHING:
            return "I am searching. To cancel, say stop."
        case HintNote.COMPILING:
            return "I am preparing the solver, which happens only once. To cancel, say stop."
        case HintNote.STILL_SEARCHING:
            return "I am still searching."
        case HintNote.SEARCH_DROPPED:
            return "The board has changed, so I stopped searching."
    assert_never(e)


def solution(slides: Sequence[Slide], begun: bool, hide_stops: bool) -> str:
    head = (
        f"A shortest route from {'here' if begun else 'the start'} has {counted(slides, 'move')}."
    )
    return f"{head} " + PAGE_BREAK.join(slides_told(slides, "would go", stops=not hide_stops))


def hint_length(moves: int, begun: bool) -> str:
    length = counted(moves, "more move" if begun else "move")
    return f"It can be done in {length}. Another hint names the pieces."


def host_key(key: HostKey) -> str:
    least = counted(key.shortest[0].moves, "move")
    count = len(key.shortest)
    many = f", and exactly {counted(count, 'route')} of that length exist{'s' * (count == 1)}"
    head = f"The minimum is {least}{many if key.complete else ''}."
    shown = key.example or key.shortest[0]
    title = "This is the worked example." if key.example else "This is one such route."
    pages = [" ".join([head, title, *slides_told(shown.moves, "went")])]
    for other in key.shortest:
        if set(map(move_of, other.moves)) != set(map(move_of, shown.moves)):
            pages.append(" ".join(["This is another.", *slides_told(other.moves, "went")]))
    return PAGE_BREAK.join(pages)


def shortest_is(e: ShortestIs) -> str:
    least = counted(e.moves, "move")
    if e.made is None:
        return f"The shortest route from the start has {least}."
    if e.made == e.moves:
        return f"Nothing shorter than your {least} exists."
    return f"A shorter route exists, with {least} to your {e.made}."


def search_gave_up(e: SearchGaveUp) -> str:
    why = "I stopped looking." if e.limit == "stopped" else f"I gave up at my {e.limit} limit."
    return f"{why} What I did prove is that it takes at least {counted(e.at_least, 'move')}."
