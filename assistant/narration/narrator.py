"""Events into the pages of a reply."""

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from assistant.games.events import Event
from assistant.narration import changes, guidance, housekeeping, moves, openings, readback, reports
from assistant.narration.tellers import PAGE_BREAK
from assistant.narration.wording import fill

TELLERS: dict[str, Callable[..., str]] = {
    name: teller
    for module in (changes, guidance, housekeeping, moves, openings, readback, reports)
    for name, teller in module.TELLERS.items()
}
PAGE_WORDS = 40
MORE = "To go on, say more."
_NATO = (
    "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November "
    "Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
).split()


@cache
def sentences() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("sentences.toml").read_text(encoding="utf-8"))


def tell(events: Sequence[Event], *, detail: str = "normal", nato: bool = False) -> str:
    won_chip = any(each.name == "chip_won" for each in events)
    parts = []
    for is_slide, run in groupby(events, lambda each: each.name in ("moved", "stayed")):
        if is_slide:
            parts.append(moves.made(list(run), detail, announce_win=not won_chip))
        else:
            parts += [_sentence(each) for each in run]
    text = " ".join(part.strip(" ") for part in parts if part)
    # Names and heard words are the user's own, and must stay mere text in a terminal.
    text = "".join(char if char.isprintable() or char in "\n\f" else " " for char in text)
    return _in_nato(text) if nato else text


def paged(text: str, limit: int = PAGE_WORDS) -> list[str]:
    """Breaks between sentences. Each page but the last ends by offering the next."""
    pages: list[str] = []
    sections = text.split(PAGE_BREAK)
    for number, section in enumerate(sections, start=1):
        if number == len(sections) and len(section.split()) <= limit:
            pages.append(section)
            continue
        room, page = limit - len(MORE.split()), ""
        for unit in _units(section, room):
            if page and len(f"{page}{unit}".split()) > room:
                pages.append(page)
                page = ""
            page += unit
        pages.append(page)
    ends = ["\n" if "\n" in page.strip() else " " for page in pages]
    return [
        page.strip() + (end + MORE) * (n < len(pages))
        for n, (page, end) in enumerate(zip(pages, ends, strict=True), 1)
    ]


def _units(section: str, room: int) -> Iterator[str]:
    for sentence in re.split(r"(?<=[.?!][ \n])", section):
        words = re.findall(r"\S+\s*", sentence)
        for start in range(0, len(words), room - 1):
            # The tail of a broken sentence must not read as a command.
            yield "Continuing, " * bool(start) + "".join(words[start : start + room - 1])


def _sentence(event: Event) -> str:
    if event.name in TELLERS:
        return TELLERS[event.name](**event.facts)
    return fill(sentences()[event.name], event.facts)


def _in_nato(text: str) -> str:
    def spelt(letter: str) -> str:
        return _NATO[ord(letter) - ord("A")]

    text = re.sub(r"(?<![\w+(/\\])([A-Z])(\d\d?)\b(?!\+)", lambda m: f"{spelt(m[1])} {m[2]}", text)
    return re.sub(r"\b([Cc]olumn) ([A-Z])\b", lambda m: f"{m[1]} {spelt(m[2])}", text)
