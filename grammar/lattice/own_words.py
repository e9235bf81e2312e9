"""The words that belong to these users: the names they gave, and the words they taught."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from grammar import costs
from grammar.lattice.spellings import joined_by_sound, unjoin
from grammar.lattice.splitting import Word, plain_words, split
from grammar.situation import Situation
from grammar.words.vocabulary import digits_for, is_number, knows, ordinals_for, vocabulary

_BEFORE_A_NAME = ("for", "the", "team")
_NUMBERED_NOUNS = ("team", "group", "table", "t")
_AFTER_WERE = ("we", "you", "they", "there", "those", "these", "it", "i")


def own_words(line: str, situation: Situation) -> list[Word]:
    """The line's words, with each taught word replaced and a final closing word dropped."""
    words = without_closing_word(split(line), situation.closing_word)
    if words[1].text == "were" and words[2].text not in _AFTER_WERE and "?" not in line:
        words[1:2] = [words[1]._replace(text=text) for text in ("we", "are")]  # no apostrophe
    # In "forget rudder" and "rudder means blocker" the word itself is under discussion.
    if words[1].text != "forget" or words[2].text in ("it", "that"):
        for taught, meaning in situation.taught:
            words = _replaced(words, plain_words(taught), plain_words(meaning))
    # Dictation splits some words and joins others. The words of a name are left as they are.
    in_names = {word for name in _by_words(situation.names) for word in name}
    for at in range(len(words) - 3, 0, -1):
        first, second = words[at : at + 2]
        whole = joined_by_sound(first.text, second.text)
        if (
            whole
            and not in_names & {first.text, second.text}
            and first.text[1:]
            and second.text[1:]
        ):
            words[at : at + 2] = [Word(whole, first.begin, second.end)]
    return [
        word._replace(text=text)
        for word in words
        for text in ((word.text,) if word.text in in_names else unjoin(word.text))
    ]


def without_closing_word(words: list[Word], closing_word: str) -> list[Word]:
    closing, last = plain_words(closing_word), words[-2]
    if closing and _texts(words[-1 - len(closing) : -1]) == closing:
        return [*words[: -1 - len(closing)], words[-1]]
    stem = last.text.removesuffix(closing[0]) if len(closing) == 1 else last.text
    if knows(stem) and not knows(last.text):  # "runner downsubmit"
        return [*words[:-2], last._replace(text=stem), words[-1]]
    return words


def names_at(
    texts: list[str], begin: int, names: tuple[str, ...]
) -> Iterator[tuple[str, int, float]]:
    """Each name that starts at a word, with where it ends and what the match costs."""
    starts = [begin]
    while names and texts[starts[-1]] in _BEFORE_A_NAME and len(starts) <= len(_BEFORE_A_NAME):
        starts.append(starts[-1] + 1)
    for words, name in _by_words(names).items():
        for start in starts:
            end = start + len(words)
            said = tuple(map(digits_for, texts[start:end]))
            if said == words:
                yield name, end, 0.0
            elif (
                end < len(texts)
                and said[:-1] == words[:-1]
                and _same_but_plural(said[-1], words[-1])
            ):
                yield name, end, costs.NAME_WITH_WRONG_PLURAL


@lru_cache(maxsize=16)
def numbered(names: tuple[str, ...]) -> dict[str, str]:
    """The names that end in a number of their own, by that number."""
    endings = [(digits_for(plain_words(name)[-1]), name) for name in names if plain_words(name)]
    counts = Counter(ending for ending, _ in endings)
    return {ending: name for ending, name in endings if ending.isdigit() and counts[ending] == 1}


@lru_cache(maxsize=16)
def _by_words(names: tuple[str, ...]) -> dict[tuple[str, ...], str]:
    table = {}
    for name in names:
        words = tuple(map(digits_for, plain_words(name)))
        spoken = tuple(word for word in words if word.isalnum())  # nobody says the signs
        for form in filter(None, (spoken, words)):
            table[form[1:] if form[0] == "the" and form[1:] else form] = name
    # Whatever a numbered team is called, a class also calls it a group or a table.
    for number, name in numbered(names).items():
        for noun in _NUMBERED_NOUNS:
            for words in _ways_to_number(noun, number):
                table.setdefault(words, name)
    # "The Jays" will do for the Blue Jays, unless that could be another name or word.
    endings = Counter(words[-1] for words in table)
    for words, name in list(table.items()):
        if endings[words[-1]] == 1 and len(words[-1]) > 2 and not knows(words[-1]):
            table[words[-1:]] = name
    return table


def _ways_to_number(noun: str, number: str) -> Iterator[tuple[str, ...]]:
    """Such as "group 2", "group number 2", "second group" and, from dictation, "group to"."""
    yield from ((noun, number), (noun, "number", number))
    yield from ((word, noun) for word in ordinals_for(number))
    if noun == "team":  # "the table to the left" is no team
        alikes = vocabulary().sound_alikes.items()
        yield from ((noun, heard) for heard, meant in alikes if (number, True) in meant)


def _same_but_plural(said: str, name: str) -> bool:
    """Dictation is careless with a last s."""
    stems = {re.sub(r"e?s?$", "", word, count=1) for word in (said, name)}
    return len(name) > 3 and len(stems) == 1 and not knows(said)


def _replaced(words: list[Word], taught: tuple[str, ...], meaning: tuple[str, ...]) -> list[Word]:
    result, index = [], 0
    while index < len(words):
        end = index + len(taught)
        is_said = taught and _texts(words[index:end]) == taught and words[end].text != "means"
        if is_said and (taught[1:] or taught[0][1:] or _is_key(words, index)):
            result += [Word(text, words[index].begin, words[end - 1].end) for text in meaning]
            index = end
        else:
            result.append(words[index])
            index += 1
    return result


def _is_key(words: list[Word], at: int) -> bool:
    """A taught letter is not taken away from the cells, nor "a" and "I" from the sentence."""
    if words[at].text in ("a", "i"):
        return len(words) == 3
    return not is_number(words[at + 1].text) and words[at - 1].text != "column"


def _texts(words: list[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words)
