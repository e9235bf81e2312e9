"""Prepares a reply for a voice."""

import re

_LONGEST_OPENING = 8  # words


def spoken_form(text: str) -> str:
    """Voices read "A5" and "column A is" with the article, as "uh"."""
    text = re.sub(r"\b([A-Z])(\d{1,2})\b", r"\1-\2", text)
    text = re.sub(r"\b([Cc]olumns? A)(?= \w)", r"\1,", text)
    # Piper takes what is in double brackets for phonemes.
    return re.sub(r"[\[\]\x00-\x1f\ud800-\udfff]", " ", text)


def phrases(text: str) -> list[str]:
    """Cuts a reply so that its opening can be heard while the rest is still being made."""
    parts = re.split(r"(?<=[.?!:;])\s+|(?<=[.?!][\"”])\s+|\n", text)
    parts = [part.strip() for part in parts if re.search(r"[^\W_]", part)]
    if parts and len(parts[0].split()) > _LONGEST_OPENING:
        parts[:1] = re.split(r"(?<=,)\s+", parts[0], maxsplit=1)
    return parts
