"""Seeded ways to spoil a file: its text, its encoding and its bytes."""

from pathlib import Path
from random import Random

from tests.fuzz.lines import any_word
from tests.fuzz.mutation import odd_text, spoil_json, spoil_text


def encoded(rng: Random, text: str) -> bytes:
    encoding = rng.choice(("utf-8",) * 6 + ("utf-16", "cp1252", "mac_roman"))
    data = bytearray(text.encode(encoding, "replace"))
    if data and rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def spoilt_file(rng: Random, text: str, folder: Path) -> Path:
    for _ in range(rng.randint(1, 3)):
        if text.startswith("{") and rng.random() < 0.7:
            text = spoil_json(rng, text)
        else:
            text = spoil_text(rng, text, lambda: rng.choice((any_word(rng), odd_text(rng, 1))))
    path = folder / "fuzzed.txt"
    path.write_bytes(encoded(rng, text))
    return path
