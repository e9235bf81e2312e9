"""Names that cannot be used, and names that could be misheard."""

from collections.abc import Sequence
from itertools import combinations

from assistant.events import Event
from assistant.events.refusals import BadName, NameTwice, Refusal, TooManyNames
from assistant.events.teams import NameSoundsLike, NamesSoundAlike
from grammar.lattice.splitting import plain_words
from grammar.names import clash, sounds_alike

MOST_NAMES = 30
LONGEST_NAME = 40


def unusable(names: Sequence[str]) -> Refusal | None:
    if len(names) > MOST_NAMES:
        return TooManyNames(most=MOST_NAMES)
    if not names or not all(0 < len(name) <= LONGEST_NAME and plain_words(name) for name in names):
        return BadName(most=LONGEST_NAME)
    twins = [a for a, b in combinations(names, 2) if plain_words(a) == plain_words(b)]
    return NameTwice(name=twins[0]) if twins else None


def warnings(new: Sequence[str], names: Sequence[str], pieces: Sequence[str]) -> list[Event]:
    found: list[Event] = [NameSoundsLike(name=n, what=w) for n in new if (w := clash(n, pieces))]
    for first, second in combinations(names, 2):
        if {first, second} & set(new) and sounds_alike(first, second):
            found.append(NamesSoundAlike(first=first, second=second))
    return found
