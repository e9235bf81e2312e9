"""Picks out the words that look like the names of new teams or players."""

from grammar.mentions.spots import Mentions, Spot
from grammar.names import tidy
from grammar.words.vocabulary import everyday_words, knows

_FAMILY = frozenset(
    "mum mom mummy mommy mam dad daddy gran granny grandma grandad granddad grandpa nan nana nanna "
    "aunt auntie aunty uncle mr mrs ms".split()
)


def new_names(said: Mentions) -> list[str]:
    """Each is a whole list: the new names alone, and then with those already in the game."""
    spots = said.spots
    strange = {at for at, spot in enumerate(spots) if _is_namelike(spot, said.line)}
    # Whoever writes one name with a capital writes them all so.
    strange = {at for at in strange if spots[at].typed.istitle()} or strange
    strange |= _listed_with(strange | set(said.of("name")), said)
    lists = (_joined(sorted(places), said) for places in (strange, strange | {*said.of("name")}))
    return [each for each in lists if each]


def _is_namelike(spot: Spot, line: str) -> bool:
    if spot.kind == "name" or not spot.typed.isalpha() or spot.value in ("ricochet", "robots", "i"):
        return False
    opens_sentence = line.startswith(spot.typed) or f". {spot.typed}" in line
    if spot.typed.istitle() and not opens_sentence:
        return True
    is_ordinary = spot.value in everyday_words() or knows(spot.value) or spot.kind != "word"
    is_verb = spot.typed.islower() and spot.value[3:].endswith(("ed", "ing"))
    return spot.value in _FAMILY or not (is_ordinary or is_verb)


def _listed_with(found: set[int], said: Mentions) -> set[int]:
    """In "lions and tigers" everyday words are names, by their place in a list."""
    spots, listed = said.spots, set()

    def may_be_name(at: int) -> bool:
        is_word = 0 <= at < len(spots) and spots[at].kind == "word"
        return at in found or (is_word and not knows(said.word(at)))

    for at, spot in enumerate(spots):
        after = at + 1 + (said.word(at + 1) == "the")
        if spot.value == "and" and may_be_name(at - 1) and may_be_name(after):
            listed |= {at - 1, after}
            while spots[min(listed)].opens_clause and may_be_name(min(listed) - 1):
                listed.add(min(listed) - 1)
    has_capitals = any(spots[at].typed.istitle() for at in found - set(said.of("name")))
    return set() if has_capitals else listed - set(said.of("name"))


def _joined(places: list[int], said: Mentions) -> str:
    names: list[str] = []
    for at in places:
        spot = said.spots[at]
        if at - 1 in places and not spot.opens_clause and spot.kind != "name":
            names[-1] += f" {spot.typed}"
        else:
            names.append(spot.value if spot.kind == "name" else spot.typed)
    *others, last = dict.fromkeys(map(tidy, names)) or [""]
    return f"{', '.join(others)} and {last}" if others else last
