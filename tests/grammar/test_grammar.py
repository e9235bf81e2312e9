"""The grammar on its own: its two halves agree, and it reads words by their place."""

import re
from pathlib import Path

import pytest

import grammar
from grammar.commands.moves import Step
from grammar.lalr import automaton
from grammar.lattice.readings import LEFT_OUT, PASSED_OVER
from grammar.lattice.spellings import spellings
from grammar.parser import parse
from grammar.situation import Situation
from grammar.words.templates import Phrases, Sense
from grammar.words.vocabulary import vocabulary

SMALL = Situation(pieces=("runner", "blocker"))
LARGE = Situation(pieces=("red", "green", "blue", "yellow"), names=("Anna", "Ben"))
MADE_BY_CODE = {"TEXT", "HEAD", "NAME", "STRANGER", "INITIAL", "DECIMAL", "GAME_ID"}


def test_every_terminal_has_words_and_every_word_a_place():
    worded = {
        e.terminal for first in vocabulary().phrases.start.after.values() for e in first.possible
    }
    outside = (PASSED_OVER | LEFT_OUT | {"REMARK"}) & worded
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
        ("read left", "moves", (Step("red", "left"),)),
        ("read red", "where", ()),
        ("red to before", "moves", (Step("red", stop=(1, 3)),)),
        ("red to a two", "moves", (Step("red", stop=(0, 1)),)),
        ("move a red robot up two", "moves", (Step("red", "up", distance=2),)),
        ("red to Anna five", "moves", (Step("red", stop=(0, 4)),)),
        ("Anna five", "bid", ()),
    ],
)
def test_a_words_place_decides_its_reading(line, kind, steps):
    [command] = parse(line, LARGE)[0].commands
    assert (command.kind, command.steps) == (kind, steps)


def test_no_direction_or_piece_is_ever_mended_into_another():
    valid = "up down left right north south east west runner blocker red green blue yellow black"
    for word in valid.split():
        assert {each.word for each in spellings(word)} == {word}


@pytest.mark.parametrize("word", ["night", "light", "town", "last", "test", "mouth", "bed", "glue"])
def test_a_real_word_is_never_acted_on_as_a_typo(word):
    assert [each.word for each in spellings(word) if each.sure] == [word]


def test_free_text_is_kept_as_typed():
    [command] = parse("teams are <script>, =SUM(A1) and Zoë please", SMALL)[0].commands
    assert command.texts == ("<script>, =SUM(A1) and Zoë",)


@pytest.mark.parametrize(
    ("text", "offered", "withheld"),
    [
        ("blo", "blocker", "blue"),
        ("runner ", "down", "quit"),
        ("runner d", "down", "describe"),
        ("where is the r", "runner", "red"),
        ("read the b", "board", "brief"),
    ],
)
def test_completion_offers_what_the_grammar_can_take_next(text, offered, withheld):
    words = completions(text, SMALL)
    assert offered in words[:5]
    assert withheld not in words


def test_a_damaged_parser_cache_is_rebuilt(tmp_path):
    (tmp_path / "grammar.lark-cache").write_bytes(b"not a parser")
    assert parse("runner down", SMALL, tmp_path)[0].commands[0].kind == "moves"
