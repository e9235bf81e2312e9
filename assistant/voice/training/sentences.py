"""What the training voices say: sentences sampled from the grammar, dressed as people say them."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

from assistant.voice.listening import labels
from grammar.sampling import Sampler
from grammar.situation import Situation
from grammar.words.vocabulary import number_words

Item = TypeVar("Item")

NAMES = (
    "Anna Ben Carlos Dev Elena Farah Greg Hana Ivan Jess Kofi Lena Mia Noah Omar Pia Raj Sam Tom "
    "Uma Vera Will Yusuf Zoe Mum Dad Owls Foxes Tigers Badgers Fred Ted Ned Lou Rhonda Edie"
).split()
_TALK = [
    line
    for line in Path(__file__).with_name("talk.txt").read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
]
_USUAL_PIECES = ("runner", "blocker", "red", "green", "blue", "yellow")
_BEFORE = (
    "please|okay|um|now|so|and|then|can you|could you|can we|let's|I want to|right,|yeah,|next"
).split("|")
_AFTER = "please|now|again|thanks|next|for me".split("|")
CHANGERS = (
    "undo|take back|reverse|plan|add|try|what if|how about|can|could|should I|can I|did|don't|"
    "do not|never|not|no,|no I meant|sorry,|wait,|why|is|was|or|scratch that,|where can"
).split("|")
ANSWERS = "yes|yeah|okay|yes please|no|nope|undo|redo|take back|scratch that|do that".split("|")
_REQUESTS = (
    "start over|give up|help|hint|quit|stop|repeat|more|pause game|resume game|next chip|scores|"
    "close the bidding|read the board|the other way|go back|undo that|take that back|wait"
).split("|")


def said(number: int) -> str:
    return " ".join(number_words(str(number)))


class Script:
    """`words` are ordinary English ones, which teach the head what is not a word of the game."""

    def __init__(self, source: Random, words: Sequence[str]) -> None:
        self._source, self._words = source, words
        self._sampler = Sampler(Situation(_USUAL_PIECES, tuple(NAMES), size=(16, 16)), NAMES)

    def line(self) -> str:
        kinds: dict[Callable[[], str], float] = {
            lambda: self.dressed(self._move()): 26,
            self._chain: 9,
            self.cell: 11,
            self.way: 5,
            lambda: f"{self._pick(CHANGERS)} {self._move()}": 8,
            lambda: self._pick(ANSWERS + _REQUESTS): 6,
            self._bid: 4,
            lambda: self.sampled(self._pick(["step", "plain_route", "_history"])): 3,
            lambda: self.sampled(self._pick(["request", "start"])): 4,
            self._jumble: 12,
            self.talk: 6,
            self.other_words: 6,
        }
        return self._hesitant(self._source.choices(list(kinds), list(kinds.values()))[0]())

    def sampled(self, rule: str) -> str:
        while len((text := self._sampler.sample(self._source, rule).text).split()) > 10:
            pass
        return text

    def piece(self) -> str:
        return self._pick(_USUAL_PIECES if self._chance(0.85) else labels.PIECES)

    def way(self) -> str:
        return self._pick(labels.DIRECTIONS[: 4 if self._chance(0.85) else 8])

    def cell(self) -> str:
        column = self._source.randrange(16 if self._chance(0.7) else 26)
        row = self._source.randint(*((1, 16) if self._chance(0.88) else (0, 26)))
        return self.worded_cell(column, row)

    def worded_cell(self, column: int, row: int) -> str:
        letter = labels.NATO[column] if self._chance(0.15) else chr(ord("A") + column)
        if self._chance(0.03):
            return f"column {letter} row {said(row)}"
        return f"{letter} {said(row)}"

    def worded_move(self, piece: str, way: str, start: str, stop: str) -> str:
        forms = {
            "{verb} {piece} {way}": 8,
            "{piece} robot {way}": 0.5,
            "{piece} go {way}": 0.5,
            "{verb} {piece} to {stop}": 5,
            "{verb} {piece} {stop}": 2,
            "{put} {piece} {on} {stop}": 4,
            "{piece} {on} {stop}": 1,
            "{verb} {piece} {start} to {stop}": 3,
            "{verb} {piece} from {start} to {stop}": 2,
            "{verb} {piece} {way} to {stop}": 1,
            "{start} to {stop}": 1,
            "{start} {stop}": 0.5,
        }
        form = self._source.choices(list(forms), list(forms.values()))[0]
        verb = self._pick(["move", "move", "move the", "slide", "push", "send the", *[""] * 6])
        put, on = self._pick(["put", "place", "set"]), self._pick(["on", "at", "in"])
        parts = {"verb": verb, "put": put, "on": on, "start": start, "stop": stop}
        return form.format(piece=piece, way=way, **parts).strip()

    def worded_chain(self, steps: Sequence[tuple[str, str]]) -> str:
        link = self._pick([", ", ", ", " ", ", then ", " and "])
        return link.join(f"{piece} {way}" for piece, way in steps)

    def dressed(self, line: str) -> str:
        if self._chance(0.15):
            line = f"{self._pick(_BEFORE)} {line}"
        return f"{line} {self._pick(_AFTER)}" if self._chance(0.2) else line

    def talk(self) -> str:
        fillings: dict[str, Callable[[], str]] = {
            "piece": self.piece,
            "way": self.way,
            "cell": self.cell,
            "number": lambda: said(self._source.randint(2, 16)),
            "name": lambda: self._pick(NAMES),
        }
        return re.sub(r"{(\w+)}", lambda slot: fillings[slot[1]](), self._pick(_TALK))

    def other_words(self) -> str:
        return " ".join(self._pick(self._words) for _ in range(self._pick([1, 1, 1, 2, 4, 6])))

    def _move(self) -> str:
        move = self.worded_move(self.piece(), self.way(), self.cell(), self.cell())
        return f"{self._pick(NAMES)}, {move}" if self._chance(0.05) else move

    def _chain(self) -> str:
        length = self._source.randint(2, 6)
        return self.worded_chain([(self.piece(), self.way()) for _ in range(length)])

    def _bid(self) -> str:
        name = self._pick(NAMES if self._chance(0.5) else self._words)
        lead = self._pick([f"{name} bids", f"{name} bids", f"{name},", "I bid", ""])
        return f"{lead} {said(self._source.randint(1, 30))} {self._pick(['', '', 'moves'])}".strip()

    def _jumble(self) -> str:
        """Words in no order, so that the head goes by their sound and leaves the rest to others."""
        pools = (labels.WORDS, labels.WORDS, labels.WORDS, labels.LETTERS[:26], self._words)
        words = [self._pick(self._pick(pools)) for _ in range(self._source.randint(1, 7))]
        return " ".join(word.upper() if len(word) == 1 else word for word in words)

    def _hesitant(self, line: str) -> str:
        if self._chance(0.85):
            return line
        return re.sub(r"(?<=\w) ", lambda _: ", " if self._chance(0.4) else " ", line)

    def _pick(self, options: Sequence[Item]) -> Item:
        return self._source.choice(options)

    def _chance(self, share: float) -> bool:
        return self._source.random() < share
