"""What each word of the replies means, from glossary.txt."""

import re
from functools import cache
from pathlib import Path

_INDEX = (
    "I can explain any word that I use, such as blocker, slide, helper, route, chip, bid or "
    "vortex. Ask what it means."
)


@cache
def definitions() -> dict[str, str]:
    text = Path(__file__).with_name("glossary.txt").read_text(encoding="utf-8")
    entries = (line.partition(" = ") for line in re.sub(r"\n +", " ", text).splitlines()[1:])
    return {term: meaning for term, _, meaning in entries}


def definition(term: str) -> str:
    return _INDEX if term == "index" else definitions()[term]
