"""A long reply in pages, which "more" turns."""

import re
from collections.abc import Iterator

PAGE_BREAK = "\f"
PAGE_WORDS = 40
MORE = "To go on, say more."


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
        yield from _shortened(sentence, room) if len(sentence.split()) > room else [sentence]


def _shortened(sentence: str, room: int) -> Iterator[str]:
    """A list too long for a page is made into several sentences, which part at its commas."""
    part = ""
    for clause in re.split(r"(?<=[,;:] )", sentence):
        if part and len(f"{part}{clause}".split()) > room:
            yield f"{part.rstrip(',;: ')}. "
            part = "Continuing, "  # the tail of a sentence must not read as a command
        part += clause
    yield part
