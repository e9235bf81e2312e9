"""Moments of a game with something said in each, for fitting the confidence and for the report."""

import contextlib
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from assistant.conversation import Conversation
from assistant.voice.listening import labels
from assistant.voice.training.sentences import ANSWERS, CHANGERS, NAMES, Script, said

Place = tuple[int, int]  # a column from 0, and a row from 1

_STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
# The head has no labels for these, and the grammar knows only half.
_LOOSE_VERBS = "bump coax drag ease ferry flick haul heave nudge ping roll scoot tow yank".split()
_MANNERS = ("", "", "", "straight ", "all the way ", "over ")
_RARE_NAMES = (
    "Aurelio Bronwen Chidubem Dagmar Eulalia Fenwick Gwendal Hyacinth Ilario Jorunn Kalinda "
    "Leocadia Mirembe Nkechi Ottilie Prakash Quillon Rosalind Sunniva Tiberius Ulrike Vasco "
    "Wojtek Yevgenia Zoltan Anouk Babatunde Cosimo Dimitra Esperanza"
).split()


class Trial(NamedTuple):
    setup: dict[str, Any]  # the arguments of a Conversation
    typed: tuple[str, ...]  # before it is said
    text: str
    is_talk: bool = False

    def conversation(self) -> Conversation:
        talk = Conversation(**self.setup)
        for line in self.typed:
            talk.say(line)
        return talk


class _Board(NamedTuple):
    """A board on which a certain move can be made."""

    puzzle: dict[str, Any]
    piece: str
    way: str
    start: Place
    stop: Place


class Examiner:
    """How often it sets each kind of trial is what the confidence will expect of a table."""

    def __init__(self, source: Random, words: Sequence[str]) -> None:
        self._source, self._script = source, Script(source, words)

    def trial(self) -> Trial:
        kinds: dict[Callable[[], Trial], float] = {
            self._move: 26,
            self._illegal_move: 11,
            self._chain: 9,
            self._answer: 9,
            self._changed_move: 6,
            self._half_move: 3,
            self._bare_move: 2,
            self._loose_move: 4,
            self._yes_or_no: 6,
            self._bid: 14,
            self._other_command: 18,
            lambda: self.talk(self._script.talk()): 13,
            lambda: self.talk(self._script.other_words()): 4,
        }
        return self._source.choices(list(kinds), list(kinds.values()))[0]()

    def talk(self, text: str) -> Trial:
        board = self._board()
        move = f"{board.piece} {board.way}"
        typed = self._source.choice(
            [(), (), (move,), (f"move {board.piece}",), (f"how about {move}",)]
        )
        return Trial({"puzzle": board.puzzle}, typed, text, is_talk=True)

    def cell_answer(self, place: Place, text: str) -> Trial:
        """Three times in four it is a cell that can be reached, and otherwise next to one."""
        board = self._board(place if self._source.random() < 0.75 else self._near(place, 16))
        return Trial({"puzzle": board.puzzle}, (f"move {board.piece}",), text)

    def _move(self) -> Trial:
        board = self._board()
        line = self._script.dressed(self._worded(board))
        if self._source.random() < 0.04:
            line += f" {self._script.other_words().split()[0]}"
        return Trial({"puzzle": board.puzzle}, (), line)

    def _illegal_move(self) -> Trial:
        board = self._board()
        size, chance = board.puzzle["size"][0], self._source.random()
        if chance < 0.15:
            board = board._replace(piece=self._source.choice(labels.PIECES[2:]))
        else:
            board = board._replace(stop=self._near(board.stop, size if chance < 0.8 else 26))
        return Trial({"puzzle": board.puzzle}, (), self._script.dressed(self._worded(board)))

    def _chain(self) -> Trial:
        puzzle = self._board().puzzle
        talk, length = Conversation(puzzle=puzzle), self._source.randint(2, 6)
        steps: list[tuple[str, str]] = []
        for _ in range(30):
            step = self._source.choice(list(puzzle["pieces"])), self._source.choice(list(_STEPS))
            if len(steps) < length and talk.say(" ".join(step)).status == "done":
                steps.append(step)
        return Trial({"puzzle": puzzle}, (), self._script.worded_chain(steps))

    def _answer(self) -> Trial:
        board = self._board()
        text = board.way if self._source.random() < 0.6 else self._script.worded_cell(*board.stop)
        return Trial({"puzzle": board.puzzle}, (f"move {board.piece}",), text)

    def _changed_move(self) -> Trial:
        board = self._board()
        line = f"{self._source.choice(CHANGERS)} {board.piece} {board.way}"
        return Trial({"puzzle": board.puzzle}, (), line)

    def _half_move(self) -> Trial:
        board = self._board()
        verb = self._source.choice(["move", "move the", "move the", "slide the", "push the"])
        return Trial({"puzzle": board.puzzle}, (), self._script.dressed(f"{verb} {board.piece}"))

    def _bare_move(self) -> Trial:
        """The piece is left unsaid, although something else has come since its last move."""
        board = self._board()
        typed = f"{board.piece} {board.way}", "how many moves"
        return Trial({"puzzle": board.puzzle}, typed, self._script.way())

    def _loose_move(self) -> Trial:
        board = self._board()
        verb, manner = self._source.choice(_LOOSE_VERBS), self._source.choice(_MANNERS)
        return Trial({"puzzle": board.puzzle}, (), f"{verb} the {board.piece} {manner}{board.way}")

    def _yes_or_no(self) -> Trial:
        board, text = self._board(), self._source.choice(ANSWERS)
        move = f"{board.piece} {board.way}"
        is_asked = ANSWERS.index(text) < ANSWERS.index("undo")
        return Trial({"puzzle": board.puzzle}, (f"how about {move}" if is_asked else move,), text)

    def _bid(self) -> Trial:
        setup = self._contest()
        name = self._source.choice(setup["players"] if self._source.random() < 0.9 else NAMES)
        lead = self._source.choice([f"{name} bids ", f"{name} bids ", f"{name}, ", ""])
        return Trial(setup, ("next chip",), lead + said(self._source.randint(2, 20)))

    def _other_command(self) -> Trial:
        text = self._script.sampled(self._source.choice(["request", "request", "_sentence"]))
        if self._source.random() < 0.3:
            return Trial(self._contest(), ("next chip",), text)
        return Trial({}, ("runner down",), text)

    def _contest(self) -> dict[str, Any]:
        players = self._source.sample([*NAMES, *_RARE_NAMES], self._source.randint(2, 5))
        return {"game": "robots", "players": players, "seed": self._source.randrange(1000)}

    def _worded(self, board: _Board) -> str:
        start, stop = (self._script.worded_cell(*each) for each in (board.start, board.stop))
        return self._script.worded_move(board.piece, board.way, start, stop)

    def _near(self, place: Place, size: int) -> Place:
        if self._source.random() < 0.7:
            return self._source.randrange(size), place[1]
        return place[0], self._source.randint(1, size)

    def _board(self, stop: Place | None = None) -> _Board:
        size = 16 if stop or self._source.random() < 0.7 else 5
        while True:
            with contextlib.suppress(ValueError):  # the cells that were drawn do not fit
                return self._drawn(size, stop or self._place(size))

    def _drawn(self, size: int, stop: Place) -> _Board:
        names = labels.PIECES[2:6] if size > 5 else labels.PIECES[:2]
        piece, way = self._source.choice(names), self._source.choice(list(_STEPS))
        (across, down), distance = _STEPS[way], self._source.randrange(1, size)
        start = stop[0] - across * distance, stop[1] - down * distance
        blocked = {(stop[0] + across, stop[1] + down), *(self._place(size) for _ in names[2:] * 8)}
        puzzle = {
            "size": [size, size],
            "blocked": sorted(_name(c, r) for c, r in blocked if 0 <= c < size and 0 < r <= size),
            "pieces": {name: _name(*self._place(size)) for name in names} | {piece: _name(*start)},
            "target": {"cell": _name(*self._place(size)), "piece": names[0]},
        }
        talk = Conversation(puzzle=puzzle)
        talk.say(f"{piece} {way}")
        if talk.state()["pieces"][piece] != _name(*stop) or talk.state()["solved"]:
            raise ValueError("Something is in the way.")
        return _Board(puzzle, piece, way, start, stop)

    def _place(self, size: int) -> Place:
        return self._source.randrange(size), self._source.randint(1, size)


def _name(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row}"
