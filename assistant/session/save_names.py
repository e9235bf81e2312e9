"""Lets any listed name open its save, even one whose words the grammar has another use for."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.dialogue.scene import Scene
from assistant.dialogue.understanding import Understanding
from assistant.storage import library
from assistant.storage.keeper import Keeper
from grammar.commands.talk import OpenSave

_MOST_TRAILING = 4  # words such as "please" and the closing word


def with_listed_name(
    line: str, heard: Understanding, scene: Scene, keeper: Keeper | None
) -> Understanding:
    """Otherwise "resume Lesson 1" asks for a lesson called 1, and "resume Play" ends a pause."""
    opens = (
        (parse, command.name)
        for parse in heard.candidates
        if not parse.loose and isinstance(command := next(iter(parse.commands), None), OpenSave)
    )
    parse, name = next(opens, (None, ""))
    if parse is None or keeper is None:
        return heard
    is_chosen = any(each.commands == parse.commands for each in heard.parses)
    timer = scene.memory.timing.timer
    if not is_chosen and (scene.memory.paused or (timer and timer.since is None)):
        return heard  # there is something else to resume
    listed = {library.bare_words(title) for title in library.titles(keeper.folder).values()}
    whole = next((each for each in _widened(name, line) if library.bare_words(each) in listed), "")
    if not whole:
        return heard
    doubtful = any(each.doubtful for each in heard.parses)
    opening = replace(parse, commands=(OpenSave(whole),), doubtful=doubtful)
    return Understanding((opening,), heard.candidates, notes=heard.notes)


def _widened(name: str, line: str) -> Iterator[str]:
    """With the words around it that the grammar took for its own, the most of them first."""
    head, is_found, tail = line.rpartition(name)
    before, after = head.split()[1:], tail.split() if is_found else []
    for start in range(len(before) + 1):
        for end in range(min(len(after), _MOST_TRAILING), -1, -1):
            yield " ".join([*before[start:], name, *after[:end]])
