"""The grammar on its own: its two halves agree, and it reads words by their place."""

import re
from pathlib import Path

import pytest

import grammar
from grammar.commands.contest import PlaceBid
from grammar.commands.moves import Moves, Step, Undo, UndoRequest, steps_in
from grammar.commands.queries import Where
from grammar.commands.talk import FileRequest, TalkRequest
from grammar.commands.teams import Grant
from grammar.lalr import Automaton, automaton
from grammar.lattice.readings import LEFT_OUT, PASSED_OVER
from grammar.lattice.spellings import spellings
from grammar.parser import parse
from grammar.situation import Situation
from grammar.speakers import Cut, shares_of
from grammar.words.templates import Phrases, Sense
from grammar.words.vocabulary import vocabulary

SMALL = Situation(pieces=("runner", "blocker"))
LARGE = Situation(pieces=("red", "green", "blue", "yellow"), names=("Anna", "Ben"))
MADE_BY_CODE = {"TEXT", "HEAD", "NAME", "STRANGER", "INITIAL", "DECIMAL", "GAME_ID", "_LOOSE"}
MADE_BY_CODE |= {"KEYED_MOVES", "KEYED_TURNS"}


def test_every_terminal_has_words_and_every_word_a_place():
    worded = {
        e.terminal for first in vocabulary().phrases.start.after.values() for e in first.possible
    }
    outside = (PASSED_OVER | LEFT_OUT | {"REMARK", "INTRODUCING", "SPEAKING", "WISHING"}) & worded
    assert (worded - outside) | MADE_BY_CODE == automaton(None).terminals


def test_every_template_has_matching_brackets():
    for path in (Path(grammar.__file__).parent / "words").glob("[0-9]*.txt"):
        for entry in re.sub(r"\n +", " ", path.read_text(encoding="utf-8")).splitlines():
            brackets = "" if entry.startswith("#") else re.sub(r"[^][()]", "", entry)
            while (shorter := re.sub(r"\(\)|\[\]", "", brackets)) != brackets:
                brackets = shorter
            assert brackets == "", entry


@pytest.mark.parametrize(
    ("words", "matches"),
    [
        ("take back", True),
        ("take it back", True),
        ("undo", True),
        ("take it", False),
        ("back", False),
    ],
)
def test_a_template_stands_for_just_its_phrases(words, matches):
    phrases = Phrases({"$it": "it | that"})
    phrases.add("take [$it] back | undo", (Sense("UNDO"),))
    prefix = phrases.start
    for word in words.split():
        prefix = prefix and prefix.after.get(word)
    assert bool(prefix and prefix.complete) == matches


@pytest.mark.parametrize(
    ("line", "kind", "steps"),
    [
        ("read left", Moves, (Step("red", "left"),)),
        ("read red", Where, ()),
        ("red to before", Moves, (Step("red", stop=(1, 3)),)),
        ("red to a two", Moves, (Step("red", stop=(0, 1)),)),
        ("move a red robot up two", Moves, (Step("red", "up", distance=2),)),
        ("red to Anna five", Moves, (Step("red", stop=(0, 4)),)),
        ("Anna five", PlaceBid, ()),
        ("bluu down", Moves, (Step("blue", "down"),)),
        ("blud to C5", Moves, (Step("blue", stop=(2, 4)),)),
        ("blud", Moves, (Step("blue", "left"), Step(direction="up"), Step(direction="down"))),
    ],
)
def test_a_words_place_decides_its_reading(line, kind, steps):
    [command] = parse(line, LARGE)[0].commands
    assert (type(command), steps_in(command)) == (kind, steps)


@pytest.mark.parametrize(("line", "count"), [("zz", 2), ("z3", 3), ("z0", 0), ("undo 0", 0)])
def test_undo_keeps_the_count_that_was_given(line, count):
    assert parse(line, SMALL)[0].commands == (Undo(count),)


@pytest.mark.parametrize(
    ("line", "command", "doubtful"),
    [
        ("give us another go", Grant(), False),
        ("give us another bash", UndoRequest.START_OVER, True),
        ("have another try from the start", UndoRequest.START_OVER, True),
        ("pick up where we left off", FileRequest.RESUME_LAST, False),
        ("we're back, pick up where we left off", TalkRequest.RESUME, False),
    ],
)
def test_words_that_fit_two_requests_are_taken_as_the_likelier(line, command, doubtful):
    best = parse(line, SMALL)[0]
    assert (best.commands, best.doubtful) == ((command,), doubtful)


def test_no_direction_or_piece_is_ever_mended_into_another():
    valid = "up down left right north south east west runner blocker red green blue yellow black"
    for word in valid.split():
        assert {each.word for each in spellings(word)} == {word}


@pytest.mark.parametrize("word", ["night", "light", "town", "last", "test", "mouth", "bed", "glue"])
def test_a_real_word_is_never_acted_on_as_a_typo(word):
    assert [each.word for each in spellings(word) if each.sure] == [word]


def test_free_text_is_kept_as_typed():
    [command] = parse("teams are <script>, =SUM(A1) and Zoë please", SMALL)[0].commands
    assert command.names == ("<script>", "=SUM(A1)", "Zoë")


def test_a_damaged_parser_cache_is_rebuilt(tmp_path):
    Automaton(tmp_path)
    [cache] = tmp_path.iterdir()
    cache.write_bytes(b"not a parser")
    assert parse("runner down", SMALL, tmp_path)[0].commands == (Moves((Step("runner", "down"),)),)
    assert cache.read_bytes() != b"not a parser"


@pytest.mark.parametrize(
    ("names", "line", "is_guess"),
    [
        (("Team-1", "Team-2"), "Team-1 runner down, Team-2 blocker left", False),
        (("Table #1", "Table #2"), "Table #1 runner down, Table #2 blocker left", False),
        (("Team-1", "Team-2"), "Team-1 runner down, 2 blocker left", True),
        (("One", "Two"), "One runner down, Two blocker left", True),
    ],
)
def test_a_line_is_shared_out_however_the_teams_are_numbered(names, line, is_guess):
    shares = [f"{names[0]} runner down", f"{names[1]} blocker left"]
    assert shares_of(line, SMALL.but(names=names)) == Cut(shares, is_guess)
