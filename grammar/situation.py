"""The little that the grammar is told about the game."""

from grammar.frozen import Frozen


class Situation(Frozen):
    pieces: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    taught: tuple[tuple[str, str], ...] = ()
    closing_word: str = ""
    teams: bool = False  # names in this game are of teams, so they mostly end in a plural
    bidding: bool = False
    between_chips: bool = False
    has_solved: bool = False  # a puzzle that was played alone
    has_just_undone: bool = False
    is_paused: bool = False
    is_idle: bool = False  # no question is open, and no page is waiting
    awaiting_piece: bool = False
    # Only these cells are predicted and sampled. Any cell is parsed, so that it can be refused.
    size: tuple[int, int] = (26, 26)
