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
        words = re.findall(r"\S+\s*", sentence)
        for start in range(0, len(words), room - 1):
            # The tail of a broken sentence must not read as a command.
            yield "Continuing, " * bool(start) + "".join(words[start : start + room - 1])
